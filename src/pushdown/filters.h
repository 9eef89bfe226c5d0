/*
 * The conditions that a query puts on one of its subqueries.
 */
#ifndef WRANGLE_PUSHDOWN_FILTERS_H
#define WRANGLE_PUSHDOWN_FILTERS_H

#include "nodes/pathnodes.h"

/*
 * The conditions that bound one date, from below for side 0 and above for 1.
 */
typedef struct DateFilter
{
	Node *date;
	Node *bounds[2]; /* one may be NULL */
	List *conditions;
} DateFilter;

typedef struct Filters
{
	List *pushed; /* the conditions that core has moved into the subquery */
	List *dates;  /* of DateFilter */
} Filters;

/*
 * There are no dates if we cannot be sure to have found all that was pushed.
 */
extern Filters filters_of_subquery(PlannerInfo *root, RelOptInfo *rel);

#endif
