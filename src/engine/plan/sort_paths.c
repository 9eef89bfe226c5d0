/*
 * Offers WrangleSort in place of the Sort for an ORDER BY.
 */
#include "postgres.h"

#include "optimizer/pathnode.h"
#include "optimizer/paths.h"
#include "optimizer/planmain.h"

#include "engine/plan/stage.h"

/* Up to this share of the rows, core's top-N sort or an index does better. */
#define SMALL_LIMIT_SHARE 0.125

/* Of core's whole cost; more than what add_path() counts as no difference. */
#define MIN_SORT_SHARE 0.03

/* A fraction means an unknown LIMIT, or a cursor. */
static bool
may_stop_early(const PlannerInfo *root, double rows)
{
	return root->tuple_fraction > 0 &&
		   root->tuple_fraction < Max(1, SMALL_LIMIT_SHARE * rows);
}

/*
 * A cursor over core's Sort can fetch backward without being declared SCROLL.
 * A LIMIT or cursor_tuple_fraction can hide its fraction, and then the only
 * sign left is that it is never planned for parallel mode.
 */
static bool
may_be_cursor(const PlannerInfo *root)
{
	return !root->glob->parallelModeOK &&
		   (root->tuple_fraction > 0 || cursor_tuple_fraction >= 1);
}

static const Path *
skip_projection(const Path *path)
{
	return IsA(path, ProjectionPath) ? ((const ProjectionPath *) path)->subpath
									 : path;
}

/* False if an index, or something else below, gives the order for less. */
static bool
has_costly_sort(const Path *core)
{
	const Path *sort = skip_projection(core);

	if (IsA(sort, GatherMergePath))
		sort = skip_projection(((const GatherMergePath *) sort)->subpath);
	return (IsA(sort, SortPath) || IsA(sort, IncrementalSortPath)) &&
		   sort->total_cost - ((const SortPath *) sort)->subpath->total_cost >
			   MIN_SORT_SHARE * core->total_cost;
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
	add_path(ordered_rel, path);
}

/*
 * Core has offered every ordered path of input_rel to ordered_rel, and freed
 * those that lost.  The cheapest cannot have lost to a costly serial sort, but
 * it can to a parallel one, and must then not be touched.
 */
void
engine_add_sort_paths(PlannerInfo *root, RelOptInfo *input_rel,
					  RelOptInfo *ordered_rel)
{
	Path *core = linitial(ordered_rel->pathlist); /* core's cheapest */
	PathTarget *target = core->pathtarget;
	double rows = Max(input_rel->rows, core->rows);
	Path *whole = NULL, *partial = NULL;
	Stage *stage;

	if (!has_costly_sort(core))
		return;
	if (!IsA(skip_projection(core), GatherMergePath))
		whole = input_rel->cheapest_total_path;
	if (input_rel->consider_parallel && input_rel->partial_pathlist != NIL)
		partial = linitial(input_rel->partial_pathlist);
	if ((whole == NULL && partial == NULL) ||
		!stage_can_read(root, whole ? whole : partial))
		return;
	if (may_stop_early(root, rows) || may_be_cursor(root))
	{
		engine_decline("a LIMIT or a cursor may need only the first rows");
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
