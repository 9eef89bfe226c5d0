/*
 * Running a query for a look, and handing its rows to surveys as they come.
 */
#ifndef WRANGLE_SURVEY_QUERY_H
#define WRANGLE_SURVEY_QUERY_H

#include "nodes/pg_list.h"
#include "utils/queryenvironment.h"

/*
 * Gives each text column of the SELECT to the TextSurvey at its place in the
 * list, and returns the number of rows read.  Returns -1 if the query is
 * volatile, or fails for lack of a right or for any other cause of its own.
 */
extern int64 survey_query(const char *select, List *surveys,
						  bool stops_when_settled);

/* The same, for a SELECT that can also read these rows by their name. */
extern int64 survey_query_over(EphemeralNamedRelation rows, const char *select,
							   List *surveys, bool stops_when_settled);

#endif
