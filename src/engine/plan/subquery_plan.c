/*
 * Building a subquery's paths again, as set_subquery_pathlist would have.
 */
#include "postgres.h"

#include "optimizer/cost.h"
#include "optimizer/pathnode.h"
#include "optimizer/paths.h"
#include "optimizer/tlist.h"

#include "compat.h"
#include "engine/plan/subquery_plan.h"

static Path *
scan_of(PlannerInfo *root, RelOptInfo *rel, Path *path)
{
	List *order = convert_subquery_pathkeys(
		root, rel, path->pathkeys,
		make_tlist_from_pathtarget(path->pathtarget));

	return (Path *) subquery_scan_path(root, rel, path, order);
}

void
subquery_replace_plan(PlannerInfo *root, RelOptInfo *rel, PlannerInfo *planned,
					  List *parameters)
{
	RelOptInfo *result = fetch_upper_rel(planned, UPPERREL_FINAL, NULL);
	ListCell *cell;

	rel->subroot = planned;
	rel->subplan_params = parameters;
	set_subquery_size_estimates(root, rel);
	rel->pathlist = rel->partial_pathlist = NIL;
	foreach(cell, result->pathlist)
		add_path(rel, scan_of(root, rel, lfirst(cell)));
	if (rel->consider_parallel && bms_is_empty(rel->lateral_relids))
		foreach(cell, result->partial_pathlist)
			add_partial_path(rel, scan_of(root, rel, lfirst(cell)));
}
