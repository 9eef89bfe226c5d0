/*
 * Lifts calls out of an expression that a user wrote.
 *
 * In 'revenue / sum(revenue)' the step must write the call in its own way,
 * with an OVER clause or under a GROUP BY.  So each such call becomes a column
 * of a query level beneath, and what is left is an ordinary expression over
 * that level's columns.
 */
#ifndef WRANGLE_LIFTED_CALLS_H
#define WRANGLE_LIFTED_CALLS_H

#include "sqlgen/source/source.h"

/* The columns that one query level adds.  Set only "taken" and "alias". */
typedef struct LiftedCalls
{
	List *taken;	   /* StepColumns whose names a new one must avoid */
	char *alias;	   /* of the level, in the FROM clause above it */
	List *names;	   /* of the new columns, none of which needs quotes */
	List *expressions; /* their SQL */
} LiftedCalls;

/* The outermost FuncCalls that pass the test, but none within a subquery. */
extern List *calls_find(Node *raw, bool (*is_wanted)(FuncCall *call));

/* Returns the name of the column that holds this SQL, adding it if need be. */
extern char *lifted_add(LiftedCalls *level, const char *stem, char *sql);

/* Turns the raw call, where it stands, into a reference to that column. */
extern void lifted_replace(const LiftedCalls *level, FuncCall *call,
						   char *name);

/* The new columns, as items of a SELECT. */
extern List *lifted_items(const LiftedCalls *level);

#endif
