/*
 * Giving a subquery in FROM another plan than the one that core made for it.
 */
#ifndef WRANGLE_SUBQUERY_PLAN_H
#define WRANGLE_SUBQUERY_PLAN_H

#include "nodes/pathnodes.h"

/*
 * "planned" must give the subquery's columns, and "parameters" are those that
 * planning it left in root->plan_params.  For set_rel_pathlist_hook.
 */
extern void subquery_replace_plan(PlannerInfo *root, RelOptInfo *rel,
								  PlannerInfo *planned, List *parameters);

#endif
