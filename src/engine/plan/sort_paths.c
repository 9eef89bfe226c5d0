/*
 * Offers WrangleSort in place of the Sort for an ORDER BY.
 */
#include "postgres.h"

#include "optimizer/pathnode.h"
#include "optimizer/paths.h"

#include "engine/group/plan/grouping.h"
#include "engine/plan/demand.h"
#include "engine/plan/stage.h"

/* Up to this share of the rows, core's top-N sort or an index does better. */
#define SMALL_LIMIT_SHARE 0.125

/* Is it the engine's GROUP BY or DISTINCT, perhaps in a subquery? */
static bool
returns_groups(const Path *path)
{
	path = path_without_projection(path);
	if (IsA(path, SubqueryScanPath))
		return returns_groups(((const SubqueryScanPath *) path)->subpath);
	return grouped_input(path) != NULL;
}

/* Core's Sort learns of a LIMIT as it runs, even through a subquery. */
static bool
has_small_limit(Demand demand, double rows)
{
	return demand.limit < 0 ||
		   (demand.limit > 0 && demand.limit < SMALL_LIMIT_SHARE * rows);
}

/* The sort at the top of one of core's paths, or NULL. */
static const Path *
find_sort(const Path *core)
{
	const Path *sort = path_without_projection(core);

	if (IsA(sort, GatherMergePath))
		sort =
			path_without_projection(((const GatherMergePath *) sort)->subpath);
	return IsA(sort, SortPath) || IsA(sort, IncrementalSortPath) ? sort : NULL;
}

/* Can one of core's paths return its first rows without reading them all? */
static bool
core_streams(const RelOptInfo *ordered_rel)
{
	ListCell *cell;

	foreach(cell, ordered_rel->pathlist)
	{
		const Path *sort = find_sort(lfirst(cell));

		if (sort == NULL || IsA(sort, IncrementalSortPath))
			return true;
	}
	return false;
}

/*
 * Core has offered the ordered paths of input_rel to ordered_rel, and freed
 * those that lost.  So the cheapest is safe to use only if a sort of it is
 * still there.
 */
static Path *
cheapest_whole_input(RelOptInfo *input_rel, const RelOptInfo *ordered_rel)
{
	ListCell *cell;

	foreach(cell, ordered_rel->pathlist)
	{
		const SortPath *sort = (const SortPath *) find_sort(lfirst(cell));

		if (sort != NULL && sort->subpath == input_rel->cheapest_total_path)
			return sort->subpath;
	}
	return NULL;
}

static void
add_projected(PlannerInfo *root, RelOptInfo *ordered_rel, Path *path,
			  PathTarget *target)
{
	if (path == NULL)
		return;
	if (!equal(path->pathtarget->exprs, target->exprs))
		path =
			(Path *) create_projection_path(root, ordered_rel, path, target);
	engine_offer(ordered_rel, path);
}

void
engine_add_sort_paths(PlannerInfo *root, RelOptInfo *input_rel,
					  RelOptInfo *ordered_rel)
{
	Path *core = linitial(ordered_rel->pathlist); /* core's cheapest */
	PathTarget *target = core->pathtarget;
	double rows = Max(input_rel->rows, core->rows);
	Path *whole = cheapest_whole_input(input_rel, ordered_rel),
		 *partial = NULL;
	Demand demand;
	Stage *stage;

	if (input_rel->consider_parallel && input_rel->partial_pathlist != NIL)
		partial = linitial(input_rel->partial_pathlist);

	/*
	 * A grouping can deliver the order, but only by finishing its groups in
	 * one process.  It may be better to finish them in all, and sort those.
	 */
	if (find_sort(core) == NULL)
	{
		if (partial == NULL || !returns_groups(partial))
			return;
		whole = NULL;
	}
	if ((whole == NULL && partial == NULL) ||
		!stage_can_read(root, whole ? whole : partial))
		return;
	demand = demand_for_rows(root, root->sort_pathkeys);
	if (has_small_limit(demand, rows) ||
		(demand.may_stop && core_streams(ordered_rel)))
	{
		engine_decline("only the first rows in order may be needed");
		return;
	}

	stage = stage_create(root, root->parse->sortClause);
	stage->input = stage->output = (whole ? whole : partial)->pathtarget;
	if (whole != NULL)
		add_projected(root, ordered_rel,
					  stage_serial_path(root, ordered_rel, stage, whole),
					  target);
	if (partial != NULL)
		add_projected(
			root, ordered_rel,
			stage_funnel_path(root, ordered_rel, stage, partial, rows),
			target);
}
