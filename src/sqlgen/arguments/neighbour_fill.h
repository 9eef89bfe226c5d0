/*
 * The calls in "fill" that take an added row's value from the rows around it:
 * previous(), next() and linear().  Each becomes a window function's column in
 * a query level beneath the fills.
 */
#ifndef WRANGLE_NEIGHBOUR_FILL_H
#define WRANGLE_NEIGHBOUR_FILL_H

#include "sqlgen/arguments/lifted_calls.h"
#include "sqlgen/arguments/series.h"
#include "sqlgen/user_sql.h"

typedef struct Neighbours
{
	const Series *series;
	List *columns;	   /* those that the step returns */
	const char *added; /* the column that is NULL unless the row is added */
	LiftedCalls lifted;
} Neighbours;

extern Neighbours neighbours_start(const Series *series, List *columns,
								   const char *added);

/*
 * Lifts such calls out of the raw fill of a column.  Returns a source in which
 * to analyze what is left: the series' own, with a column for each call.
 */
extern StepSource *neighbours_lift(Neighbours *neighbours, UserSql *sql,
								   StepColumn *column, Node *raw);

/* Puts the level of window functions over a FROM item, if any is needed. */
extern char *neighbours_add_level(const Neighbours *neighbours, char *from);

#endif
