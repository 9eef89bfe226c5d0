/*
 * A maintained table's query, analyzed as it stands today.
 */
#ifndef WRANGLE_UPKEEP_H
#define WRANGLE_UPKEEP_H

#include "reach/chain.h"
#include "maintain/definition.h"
#include "maintain/watch.h"
#include "sqlgen/columns.h"

typedef struct Upkeep
{
	const Definition *definition;
	Query *query;	  /* rewritten, so with its views expanded */
	List *columns;	  /* the StepColumns of its result */
	List *ids;		  /* those among them */
	StepColumn *date; /* NULL if it has none */
	List *watches;
	Chain *chain; /* NULL unless it can be refreshed by ranges of dates */
} Upkeep;

/* Refuses a query that cannot be kept right, with the reason. */
extern Upkeep *upkeep_analyze(const Definition *definition);

/* Refuses a table whose columns are no longer the query's. */
extern void upkeep_check_table(const Upkeep *upkeep);

/* The chain of the query or of a copy, if it can be refreshed by ranges. */
extern Chain *upkeep_find_chain(const Upkeep *upkeep, Query *query);

#endif
