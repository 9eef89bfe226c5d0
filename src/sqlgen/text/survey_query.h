/*
 * Running a query for a look, so that it can change nothing.
 */
#ifndef WRANGLE_SURVEY_QUERY_H
#define WRANGLE_SURVEY_QUERY_H

#include "nodes/pg_list.h"

/*
 * Gives each text column of the SELECT to the TextSurvey at its place in the
 * list, and returns the number of rows read.  Returns -1 if the query is
 * volatile, or fails for lack of a right or for any other cause of its own.
 */
extern int64 survey_query(const char *select, List *surveys,
						  bool stops_when_settled);

#endif
