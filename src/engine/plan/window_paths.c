/*
 * Offers WrangleWindow in place of a query's Sorts and WindowAggs.
 *
 * The engine takes all of a query's windows or none.  Windows whose keys are
 * a prefix of another's share its stage; the stages are stacked in the order
 * that core chose for the windows.
 */
#include "postgres.h"

#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/clauses.h"
#include "optimizer/cost.h"
#include "optimizer/optimizer.h"
#include "optimizer/pathnode.h"
#include "optimizer/paths.h"
#include "optimizer/tlist.h"

#include "engine/plan/stage.h"

/* What core's paths reveal of the query's windows. */
typedef struct QueryWindows
{
	List *clauses; /* in the order of evaluation */
	PathTarget *output;

	/* Run conditions, which may be the only copy of a filter like rn <= 3 */
	List *quals;
	bool stops_early; /* one of them can end the whole scan */
} QueryWindows;

/*
 * Learns the query's windows from a path that core has made, since the hook is
 * not told of them.  Returns false if that path has a shape that we do not
 * know.
 */
static bool
read_windows(const RelOptInfo *window_rel, QueryWindows *windows)
{
	Path *path = NULL;
	ListCell *cell;

	foreach(cell, window_rel->pathlist)
		if (IsA(lfirst(cell), WindowAggPath))
			path = lfirst(cell);
	if (path == NULL)
		return false;

	*windows = (QueryWindows){.output = path->pathtarget};
	while (path->parent == window_rel)
	{
		WindowAggPath *window = (WindowAggPath *) path;
		List *quals;

		if (IsA(path, SortPath) || IsA(path, IncrementalSortPath))
		{
			path = ((SortPath *) path)->subpath;
			continue;
		}
		if (!IsA(path, WindowAggPath))
			return false;
		quals = window_path_run_condition(window);
		windows->quals = list_concat(windows->quals, quals);
		windows->stops_early |=
			quals != NIL && window->winclause->partitionClause == NIL;
		windows->clauses = lcons(window->winclause, windows->clauses);
		path = window->subpath;
	}
	return true;
}

static bool
collect_calls(Node *node, List **outputs)
{
	if (node == NULL)
		return false;
	if (call_function(node) == NULL)
		return expression_tree_walker(node, collect_calls, outputs);
	*outputs = list_append_unique(*outputs, node);
	return false;
}

static bool
is_prefix(List *prefix, List *clauses)
{
	ListCell *left, *right;

	if (list_length(prefix) > list_length(clauses))
		return false;
	forboth(left, prefix, right, clauses)
		if (!equal(lfirst(left), lfirst(right)))
			return false;
	return true;
}

/* Returns the stage that the window can join, adding one if need be. */
static Stage *
find_stage(PlannerInfo *root, const WindowClause *window, List **stages)
{
	List *clauses =
		list_concat_copy(window->partitionClause, window->orderClause);
	int partition_keys = list_length(window->partitionClause);
	Stage *stage;
	ListCell *cell;

	foreach(cell, *stages)
	{
		stage = lfirst(cell);
		if (is_prefix(clauses, stage->clauses))
		{
			stage->common_partition_keys =
				Min(stage->common_partition_keys, partition_keys);
			return stage;
		}
	}
	stage = stage_create(root, clauses);
	stage->common_partition_keys = partition_keys;
	*stages = lappend(*stages, stage);
	return stage;
}

/* NIL if any call is left to core. */
static List *
plan_stages(PlannerInfo *root, const QueryWindows *windows, const Path *input)
{
	List *stages = NIL, *outputs = NIL;
	ListCell *window_cell, *cell;

	collect_calls((Node *) list_make2(windows->output->exprs, windows->quals),
				  &outputs);
	foreach(window_cell, windows->clauses)
	{
		WindowClause *window = lfirst(window_cell);

		foreach(cell, outputs)
		{
			PlannedCall *call;
			Stage *stage;

			if (call_function(lfirst(cell))->winref != window->winref)
				continue;
			call = plan_call(root, lfirst(cell), window, input);
			if (call == NULL)
				return NIL;
			stage = find_stage(root, window, &stages);
			stage->calls = lappend(stage->calls, call);
			outputs = foreach_delete_current(outputs, cell);
		}
	}
	return outputs == NIL ? stages : NIL;
}

/*
 * Sets each stage's input and output columns.  A stage does not evaluate its
 * calls' arguments: the node below it does.  All other columns, and the
 * results of earlier stages, are passed along.
 */
static void
connect_stages(PlannerInfo *root, List *stages, PathTarget *input,
			   const QueryWindows *windows)
{
	PathTarget *carried = copy_pathtarget(input);
	Stage *below = NULL;
	ListCell *stage_cell, *cell;

	foreach(stage_cell, stages)
	{
		Stage *stage = lfirst(stage_cell);

		stage->input = copy_pathtarget(carried);
		foreach(cell, stage->calls)
		{
			PlannedCall *call = lfirst(cell);

			for (int i = 0; i < list_length(call->spec.arguments); i++)
				if (bms_is_member(i, call->column_arguments))
					add_new_column_to_pathtarget(
						stage->input, list_nth(call->spec.arguments, i));
			add_column_to_pathtarget(carried, call->output, 0);
		}
		set_pathtarget_cost_width(root, stage->input);
		if (below != NULL)
		{
			/* What was computed below is not computed again. */
			below->output = stage->input;
			below->output->cost = (QualCost){0, 0};
		}
		below = stage;
	}
	Assert(below != NULL);
	below->output = windows->output;
	below->quals = windows->quals;
}

static Path *
with_arguments(PlannerInfo *root, const Stage *stage, Path *input)
{
	if (equal(stage->input->exprs, input->pathtarget->exprs))
		return input;
	return (Path *) create_projection_path(root, input->parent, input,
										   stage->input);
}

/* Puts the stages from the given one on over the path, and offers that. */
static void
add_serial_stages(PlannerInfo *root, RelOptInfo *window_rel, List *stages,
				  int first, Path *path)
{
	for (int i = first; i < list_length(stages) && path != NULL; i++)
		path = stage_serial_path(root, window_rel, list_nth(stages, i), path);
	if (path != NULL)
		add_path(window_rel, path);
}

static Node *
replace_calls_by_arguments(Node *node, void *context)
{
	if (node != NULL && IsA(node, WindowFunc))
	{
		WindowFunc *function = (WindowFunc *) node;
		CoalesceExpr *holder = makeNode(CoalesceExpr);

		holder->coalescetype = function->wintype;
		holder->args = lappend(list_copy(function->args), function->aggfilter);
		return (Node *) holder;
	}
	return expression_tree_mutator(node, replace_calls_by_arguments, context);
}

/*
 * Core keeps window functions out of workers, since no worker would see a
 * whole partition.  Under the scatter strategy each does, so we ask only
 * whether the arguments and the surrounding expressions are safe in parallel.
 */
static bool
can_run_in_workers(PlannerInfo *root, const QueryWindows *windows,
				   List *stages)
{
	List *expressions = list_make2(windows->output->exprs, windows->quals);
	ListCell *stage_cell, *cell;

	foreach(stage_cell, stages)
		foreach(cell, ((Stage *) lfirst(stage_cell))->calls)
			if (!call_is_parallel_safe(root, lfirst(cell)))
				return false;
	return is_parallel_safe(
		root, replace_calls_by_arguments((Node *) expressions, NULL));
}

static void
add_parallel_paths(PlannerInfo *root, RelOptInfo *window_rel, List *stages,
				   Path *partial_input, double rows)
{
	Path *path = with_arguments(root, linitial(stages), partial_input);

	add_serial_stages(
		root, window_rel, stages, 1,
		stage_funnel_path(root, window_rel, linitial(stages), path, rows));

	for (int i = 0; i < list_length(stages) && path != NULL; i++)
		path = stage_scatter_path(root, window_rel, list_nth(stages, i), path,
								  rows);
	if (path == NULL)
		return;
	add_path(window_rel,
			 (Path *) create_gather_path(root, window_rel, path,
										 path->pathtarget, NULL, &rows));

	/* As a partial path it lets an outer query aggregate in the workers. */
	if (!root->parse->hasTargetSRFs)
	{
		window_rel->consider_parallel = true;
		add_partial_path(window_rel, path);
	}
}

static bool
has_leading_order(const Stage *stage, const Path *path)
{
	return stage->pathkeys == NIL ||
		   (path->pathkeys != NIL &&
			linitial(path->pathkeys) == linitial(stage->pathkeys));
}

void
engine_add_window_paths(PlannerInfo *root, RelOptInfo *input_rel,
						RelOptInfo *window_rel)
{
	Path *cheapest = input_rel->cheapest_total_path;
	QueryWindows windows;
	List *stages;
	Stage *first;
	ListCell *cell;

	if (!read_windows(window_rel, &windows) || !stage_can_read(root, cheapest))
		return;
	stages = plan_stages(root, &windows, cheapest);
	if (stages == NIL)
		return;
	first = linitial(stages);

	/*
	 * With a filter such as row_number() <= 10 over ordered input, WindowAgg
	 * stops after a few rows.  Its cost does not show that, so we would win
	 * the comparison and be slower.
	 */
	foreach(cell, input_rel->pathlist)
		if (windows.stops_early && has_leading_order(first, lfirst(cell)))
		{
			engine_decline("a filter on the window ends the scan early");
			return;
		}

	connect_stages(root, stages, cheapest->pathtarget, &windows);
	foreach(cell, input_rel->pathlist)
	{
		Path *input = lfirst(cell);

		if (input == cheapest ||
			pathkeys_contained_in(first->pathkeys, input->pathkeys))
			add_serial_stages(root, window_rel, stages, 0,
							  with_arguments(root, first, input));
	}
	if (input_rel->consider_parallel && input_rel->partial_pathlist != NIL &&
		can_run_in_workers(root, &windows, stages))
		add_parallel_paths(root, window_rel, stages,
						   linitial(input_rel->partial_pathlist),
						   cheapest->rows);
}
