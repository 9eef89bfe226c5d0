/*
 * Offers WrangleSort in place of the Sort for an ORDER BY.
 */
#include "postgres.h"

#include "optimizer/pathnode.h"
#include "optimizer/paths.h"

#include "engine/plan/stage.h"

/* Up to this share of the rows, core's top-N sort or an index does better. */
#define SMALL_LIMIT_SHARE 0.125

/*
 * A fraction means an unknown LIMIT, or a cursor.  A cursor over core's Sort
 * can also fetch backward without being declared SCROLL.
 */
static bool
may_stop_early(const PlannerInfo *root, const Path *input)
{
	return root->tuple_fraction > 0 &&
		   root->tuple_fraction < Max(1, SMALL_LIMIT_SHARE * input->rows);
}

/* Otherwise an index, or something else below, gives the order. */
static bool
sorts_its_input(const Path *path, const RelOptInfo *ordered_rel)
{
	if (IsA(path, ProjectionPath))
		path = ((const ProjectionPath *) path)->subpath;
	return path->parent == ordered_rel;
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

void
engine_add_sort_paths(PlannerInfo *root, RelOptInfo *input_rel,
					  RelOptInfo *ordered_rel)
{
	Path *cheapest = input_rel->cheapest_total_path;
	Path *core = linitial(ordered_rel->pathlist); /* core's cheapest */
	PathTarget *target = core->pathtarget;
	Stage *stage;

	if (!sorts_its_input(core, ordered_rel) ||
		!stage_can_read(root, input_rel))
		return;
	if (may_stop_early(root, cheapest))
	{
		engine_decline("a LIMIT or a cursor may need only the first rows");
		return;
	}

	stage = stage_create(root, root->parse->sortClause);
	stage->input = stage->output = cheapest->pathtarget;
	add_projected(root, ordered_rel,
				  stage_serial_path(root, ordered_rel, stage, cheapest),
				  target);
	if (input_rel->consider_parallel && input_rel->partial_pathlist != NIL)
		add_projected(root, ordered_rel,
					  stage_funnel_path(root, ordered_rel, stage,
										linitial(input_rel->partial_pathlist),
										cheapest->rows),
					  target);
}
