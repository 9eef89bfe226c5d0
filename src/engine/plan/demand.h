/*
 * What the rest of a statement will ask of the query level being planned.
 */
#ifndef WRANGLE_DEMAND_H
#define WRANGLE_DEMAND_H

#include "nodes/pathnodes.h"

typedef struct Demand
{
	bool may_stop; /* before the last row */
	double limit;  /* the rows that a LIMIT allows: 0 if none, -1 if unknown */
} Demand;

extern Demand demand_for_rows(PlannerInfo *root, List *pathkeys);
extern RelOptInfo *reading_relation(const PlannerInfo *root);

static inline bool
rows_may_go_unread(PlannerInfo *root, List *pathkeys)
{
	return demand_for_rows(root, pathkeys).may_stop;
}

#endif
