/*
 * Offers paths that run a query level's windows on the engine.
 *
 * windows.c decides who runs each call, and arrange.c stacks the steps.  This
 * file puts the steps over each useful input, in one process or in parallel.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/clauses.h"
#include "optimizer/cost.h"
#include "optimizer/optimizer.h"
#include "optimizer/pathnode.h"
#include "optimizer/paths.h"
#include "optimizer/tlist.h"

#include "compat.h"
#include "engine/first/paths.h"
#include "engine/group/plan/grouping.h"
#include "engine/plan/demand.h"
#include "engine/plan/distribution.h"
#include "engine/plan/windows.h"

typedef struct PathMaker
{
	PlannerInfo *root;
	RelOptInfo *rel;
	const QueryWindows *query;
	const FirstRows *first_rows; /* NULL if any row may matter */
	List *steps;
	bool uses_buckets; /* one process may scatter rows too */
	List *paths;	   /* the finished ones that are not partial */
} PathMaker;

/* A stage does not evaluate its calls' arguments: the node below it does. */
static Path *
with_arguments(const PathMaker *maker, const WindowStep *step, Path *input)
{
	PathTarget *target;
	Path *path;

	if (step->computed == NIL)
		return input;
	target = copy_pathtarget(step->input);
	cost_qual_eval(&target->cost, step->computed, maker->root);
	target->cost.startup += input->pathtarget->cost.startup;
	target->cost.per_tuple += input->pathtarget->cost.per_tuple;
	path = (Path *) create_projection_path(maker->root, input->parent, input,
										   target);

	/* Core takes the results of earlier windows for unsafe calls. */
	path->parallel_safe =
		input->parallel_safe &&
		is_parallel_safe(maker->root, (Node *) step->computed);
	return path;
}

/* Runs a stage on rows that are grouped as it needs, partial or not. */
static Path *
grouped_path(const PathMaker *maker, const Stage *stage, Path *input)
{
	Stage *grouped;

	if (stage->calls == NIL)
		return input;
	grouped = palloc(sizeof(Stage));
	*grouped = *stage;
	grouped->pathkeys = NIL;
	return stage_serial_path(maker->root, maker->rel, grouped, input);
}

/* The last WindowAgg applies the run conditions of all the other windows. */
static Path *
core_window_path(const PathMaker *maker, const WindowStep *step, Path *input)
{
	const PlannedWindow *window = step->window;
	bool is_top = step == llast(maker->steps);

	return (Path *) create_windowagg_path(
		maker->root, maker->rel, input, step->output, window->core_functions,
		window->run_condition, window->clause,
		is_top
			? list_difference_ptr(maker->query->quals, window->run_condition)
			: NIL,
		is_top);
}

static Path *
serial_step_path(const PathMaker *maker, const WindowStep *step, Path *input)
{
	Path *path;

	if (step->stage == NULL)
		return core_window_path(maker, step, input);
	input = with_arguments(maker, step, input);
	if (step->is_hashed)
		return totals_path(maker->root, maker->rel, step->stage, input,
						   input->rows, false);
	if (pathkeys_contained_in(step->stage->pathkeys, input->pathkeys) ||
		(!maker->query->needs_core && path_serves_stage(input, step->stage)))
		return grouped_path(maker, step->stage, input);
	path = maker->uses_buckets ? stage_bucketed_path(maker->root, maker->rel,
													 step->stage, input)
							   : NULL;
	return path ? path
				: stage_serial_path(maker->root, maker->rel, step->stage,
									input);
}

/* Puts the steps from the given one on over the path.  False if it cannot. */
static bool
finish_serially(PathMaker *maker, int first, Path *path)
{
	for (int i = first; i < list_length(maker->steps) && path != NULL; i++)
		path = serial_step_path(maker, list_nth(maker->steps, i), path);
	if (path != NULL)
		maker->paths = lappend(maker->paths, path);
	return path != NULL;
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
can_run_in_workers(PlannerInfo *root, const Stage *stage)
{
	List *expressions = list_make2(stage->output->exprs, stage->quals);
	ListCell *cell;

	foreach(cell, stage->calls)
		if (!call_is_parallel_safe(root, lfirst(cell)))
			return false;
	return is_parallel_safe(
		root, replace_calls_by_arguments((Node *) expressions, NULL));
}

/* NULL if the stage cannot run in every process, where it would run ahead. */
static Path *
partial_step_path(const PathMaker *maker, const WindowStep *step, Path *input,
				  double rows)
{
	const Stage *stage = step->stage;
	Path *path;

	if ((stage->is_paced && maker->query->needs_core) ||
		!can_run_in_workers(maker->root, stage))
		return NULL;
	if (step->is_hashed)
		return totals_path(maker->root, maker->rel, stage, input, rows, true);
	if (!path_serves_stage(input, stage))
		return stage_scatter_path(maker->root, maker->rel, stage, input, rows);
	path = grouped_path(maker, stage, input);
	path->parallel_safe = true;
	path->parallel_workers = input->parallel_workers;
	return path;
}

/*
 * Keeps the rows in the workers for as many stages as it can.  Each stage may
 * instead be a funnel, after which the leader runs the rest.
 */
static void
make_parallel_paths(PathMaker *maker, Path *path, double rows)
{
	PlannerInfo *root = maker->root;
	ListCell *cell;

	foreach(cell, maker->steps)
	{
		const WindowStep *step = lfirst(cell);

		if (step->stage == NULL)
			return;
		path = with_arguments(maker, step, path);
		if (!path->parallel_safe)
			return;
		if (!step->is_hashed)
			finish_serially(
				maker, foreach_current_index(cell) + 1,
				stage_funnel_path(root, maker->rel, step->stage, path, rows));
		path = partial_step_path(maker, step, path, rows);
		if (path == NULL)
			return;
	}
	maker->paths = lappend(maker->paths,
						   create_gather_path(root, maker->rel, path,
											  path->pathtarget, NULL, &rows));

	/* As a partial path it lets an outer query aggregate in the workers. */
	if (!root->parse->hasTargetSRFs)
	{
		Size size = ((WindowStep *) llast(maker->steps))->is_hashed
						? sizeof(GroupingPath)
						: sizeof(EnginePath);
		Path *partial = palloc(size);

		/* add_partial_path() frees a path that loses, so it gets a copy. */
		memcpy(partial, path, size);
		maker->rel->consider_parallel = true;
		add_partial_path(maker->rel, partial);
	}
}

/* Returns whether the steps could be put over the cheapest input. */
static bool
make_paths(PathMaker *maker, const RelOptInfo *input_rel)
{
	Path *cheapest = input_rel->cheapest_total_path;
	const Stage *first = ((WindowStep *) linitial(maker->steps))->stage;
	bool is_ordered =
		pathkeys_contained_in(first->pathkeys, cheapest->pathkeys);
	Path *needed =
		is_ordered ? cheapest
				   : first_rows_path(maker->root, maker->first_rows, cheapest);
	bool is_possible = finish_serially(maker, 0, needed);
	ListCell *cell;

	/*
	 * Buckets spare a large sort its merge, but leave the rows in no order. So
	 * the planner gets both paths, and takes the sort if something above needs
	 * that.
	 */
	if (!maker->query->needs_core && needed->rows >= MIN_BUCKETED_ROWS)
	{
		maker->uses_buckets = true;
		finish_serially(maker, 0, needed);
		maker->uses_buckets = false;
	}
	foreach(cell, input_rel->pathlist)
	{
		Path *input = lfirst(cell);

		if (input != cheapest &&
			(pathkeys_contained_in(first->pathkeys, input->pathkeys) ||
			 path_serves_stage(input, first)))
			finish_serially(maker, 0, input);
	}
	if (input_rel->consider_parallel && input_rel->partial_pathlist != NIL)
	{
		Path *partial = linitial(input_rel->partial_pathlist);

		needed =
			path_serves_stage(partial, first)
				? partial
				: first_rows_path(maker->root, maker->first_rows, partial);
		make_parallel_paths(maker, needed,
							cheapest->rows * needed->rows /
								Max(partial->rows, 1));
	}
	return is_possible;
}

static void
try_arrangement(PathMaker *maker, const RelOptInfo *input_rel,
				List *wanted_order, bool by_hash)
{
	maker->steps =
		windows_arrange(maker->root, maker->query, wanted_order, by_hash);
	if (maker->steps != NIL)
		make_paths(maker, input_rel);
}

static bool
engine_has_calls(const QueryWindows *query)
{
	ListCell *cell;

	foreach(cell, query->windows)
		if (((PlannedWindow *) lfirst(cell))->calls != NIL)
			return true;
	return false;
}

/*
 * The engine does what Sort and WindowAgg do in less time, however small their
 * share of the cost.  Only an incremental sort of the input is left to
 * compete.
 */
static void
withdraw_core_paths(RelOptInfo *window_rel)
{
	ListCell *cell;

	foreach(cell, window_rel->pathlist)
		if (IsA(lfirst(cell), WindowAggPath) &&
			!IsA(core_window_bottom(lfirst(cell)), IncrementalSortPath))
			window_rel->pathlist =
				foreach_delete_current(window_rel->pathlist, cell);
}

/*
 * If the level above keeps a filter on the rank, it will apply that filter's
 * selectivity, so the rows must not count as dropped twice.
 */
static void
restore_row_estimates(const PathMaker *maker, double rows)
{
	const RelOptInfo *reader = reading_relation(maker->root);
	ListCell *cell;

	if (reader == NULL || reader->baserestrictinfo == NIL)
		return;
	foreach(cell, maker->paths)
		((Path *) lfirst(cell))->rows = rows;
}

void
engine_add_window_paths(PlannerInfo *root, RelOptInfo *input_rel,
						RelOptInfo *window_rel)
{
	PathMaker maker = {.root = root,
					   .rel = window_rel,
					   .query = windows_plan(root, input_rel, window_rel)};
	ListCell *cell;

	if (maker.query != NULL)
		maker.steps = windows_arrange(root, maker.query, NIL, false);
	if (maker.steps == NIL)
		return;
	maker.first_rows = first_rows_of_windows(root, maker.query);
	if (make_paths(&maker, input_rel) && engine_has_calls(maker.query))
		withdraw_core_paths(window_rel);

	if (root->sort_pathkeys != NIL)
		try_arrangement(&maker, input_rel, root->parse->sortClause, false);
	if (maker.first_rows == NULL &&
		input_rel->cheapest_total_path->rows >= GROUPING_MIN_ROWS)
	{
		try_arrangement(&maker, input_rel, NIL, true);
		if (root->sort_pathkeys != NIL)
			try_arrangement(&maker, input_rel, root->parse->sortClause, true);
	}
	if (maker.first_rows != NULL)
		restore_row_estimates(&maker, input_rel->cheapest_total_path->rows);
	foreach(cell, maker.paths)
		engine_offer(window_rel, lfirst(cell));
}
