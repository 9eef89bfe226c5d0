/*
 * Reads a query level's windows from core's paths, and gives each call to the
 * engine or leaves it to a WindowAgg.
 *
 * Core computes a row's results only when that row is asked for, and the
 * engine normally works far ahead.  So where rows may go unread, a call that
 * can fail is paced, or else stays with core.  See "Rows that core never
 * reaches" in ../README.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/paths.h"
#include "utils/lsyscache.h"

#include "compat.h"
#include "engine/plan/demand.h"
#include "engine/plan/failure.h"
#include "engine/plan/key_order.h"
#include "engine/plan/windows.h"
#include "kernels/driver.h"

/* NULL below the last of the nodes that core adds for windows. */
static const Path *
next_core_node(const Path *path)
{
	const Path *below = NULL;

	if (IsA(path, WindowAggPath))
		below = ((const WindowAggPath *) path)->subpath;
	else if (IsA(path, SortPath) || IsA(path, IncrementalSortPath))
		below = ((const SortPath *) path)->subpath;
	return below != NULL && below->parent == path->parent ? below : NULL;
}

/* The first WindowAgg of one of core's paths, or the sort beneath it. */
const Path *
core_window_bottom(const Path *path)
{
	while (next_core_node(path) != NULL)
		path = next_core_node(path);
	return path;
}

static PlannedWindow *
read_window(PlannerInfo *root, const WindowAggPath *path)
{
	PlannedWindow *window = palloc0(sizeof(PlannedWindow));
	WindowClause *clause = path->winclause;
	bool measures_key =
		(clause->frameOptions & FRAMEOPTION_RANGE) &&
		(clause->startOffset != NULL || clause->endOffset != NULL);

	window->clause = clause;
	window->run_condition = window_path_run_condition(path);
	window->partition =
		without_redundant_keys(root, NIL, clause->partitionClause);
	window->order = measures_key
						? clause->orderClause
						: without_redundant_keys(root, window->partition,
												 clause->orderClause);
	return window;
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

/* The hook is not told of the windows, so we learn them from a path. */
static QueryWindows *
read_windows(PlannerInfo *root, const Path *path)
{
	QueryWindows *query = palloc0(sizeof(QueryWindows));
	bool reaches_output = true;
	List *outputs = NIL;
	ListCell *window_cell, *cell;

	query->output = path->pathtarget;
	for (; path != NULL; path = next_core_node(path))
	{
		PlannedWindow *window;

		reaches_output &= !IsA(path, SortPath);
		if (!IsA(path, WindowAggPath))
			continue;
		window = read_window(root, (const WindowAggPath *) path);
		window->reaches_output = reaches_output;
		query->quals = list_concat(query->quals, window->run_condition);
		query->windows = lcons(window, query->windows);
	}

	collect_calls((Node *) list_make2(query->output->exprs, query->quals),
				  &outputs);
	foreach(window_cell, query->windows)
	{
		PlannedWindow *window = lfirst(window_cell);

		foreach(cell, outputs)
			if (call_function(lfirst(cell))->winref == window->clause->winref)
				window->outputs = lappend(window->outputs, lfirst(cell));
	}
	return query;
}

/* Does core's path return its first row before it has read its input? */
static bool
streams_input(const Path *path)
{
	const Path *bottom = path;

	for (; path != NULL; path = next_core_node(path))
	{
		if (IsA(path, SortPath))
			return false;
		bottom = path;
	}
	path = IsA(bottom, WindowAggPath)
			   ? ((const WindowAggPath *) bottom)->subpath
			   : ((const SortPath *) bottom)->subpath;
	return path_streams(path);
}

/* An aggregate over all rows evaluates every argument for its first result. */
static bool
reads_everything_first(const WindowFunc *function, const WindowClause *window)
{
	int options = window->frameOptions;

	return function->winagg && window->partitionClause == NIL &&
		   (options & FRAMEOPTION_START_UNBOUNDED_PRECEDING) &&
		   !(options & FRAMEOPTION_EXCLUSION) &&
		   ((options & FRAMEOPTION_END_UNBOUNDED_FOLLOWING) ||
			(window->orderClause == NIL && (options & FRAMEOPTION_RANGE)));
}

static void
leave_to_core(PlannedWindow *window, Expr *output)
{
	window->core_functions = list_append_unique(
		window->core_functions, call_function((Node *) output));
}

/*
 * Core sorts the columns that an argument is made of, and leaves a toasted one
 * on disk.  A text or array computed from it could have any length.
 */
static bool
has_wide_argument(const WindowFunc *function, const Path *input)
{
	ListCell *cell;

	foreach(cell, function->args)
	{
		Node *argument = lfirst(cell);
		Oid type = exprType(argument);

		while (IsA(argument, RelabelType))
			argument = (Node *) ((RelabelType *) argument)->arg;
		if (!IsA(argument, Const) && type != NUMERICOID &&
			!list_member(input->pathtarget->exprs, argument) &&
			get_typlen(type) < 0)
			return true;
	}
	return false;
}

/* Can the call fail on harmless arguments, as a sum of floats can overflow? */
static bool
can_overflow(const PlannedCall *call, const WindowClause *window)
{
	Oid type = call->spec.result_type;

	return !function_spec_kernel(&call->spec)->is_core ||
		   ((window->frameOptions & FRAMEOPTION_RANGE) &&
			(window->startOffset != NULL || window->endOffset != NULL)) ||
		   (call_function((Node *) call->output)->winagg &&
			(type == FLOAT4OID || type == FLOAT8OID || type == INTERVALOID ||
			 type == MONEYOID));
}

/* How core comes to leave some of a window's rows alone */
typedef enum Skipping
{
	SKIPS_NOTHING,
	SKIPS_UNREAD,	   /* it is not asked for them */
	SKIPS_BELOW_CORE,  /* the same, but a WindowAgg would ask us for more */
	SKIPS_BY_CONDITION /* a run condition has failed */
} Skipping;

/* Returns whether the call has to be computed for core's rows alone. */
static bool
assign_call(PlannerInfo *root, PlannedWindow *window, Expr *output,
			const Path *input, Skipping skipping)
{
	WindowFunc *function = call_function((Node *) output);
	bool skips = skipping != SKIPS_NOTHING &&
				 !reads_everything_first(function, window->clause);
	bool can_fail =
		skips && expression_can_fail(
					 (Node *) list_make2(function->args, function->aggfilter),
					 input->pathtarget->exprs);
	PlannedCall *call =
		plan_call(root, output, window->clause, input,
				  can_fail || has_wide_argument(function, input));

	can_fail |=
		skips && call != NULL &&
		(call->spec.through_catalog ||
		 (skipping == SKIPS_BELOW_CORE && can_overflow(call, window->clause)));
	if (call != NULL && can_fail &&
		(skipping != SKIPS_UNREAD ||
		 !(call->spec.through_catalog ||
		   kernel_def_is_seeking(function_spec_kernel(&call->spec)))))
	{
		engine_decline("%s might fail on a row that is never read",
					   get_func_name(function->winfnoid));
		call = NULL;
	}
	if (call == NULL)
	{
		leave_to_core(window, output);
		return skips;
	}
	call->spec.partition_keys = list_length(window->partition);
	call->spec.peer_keys =
		call->spec.partition_keys + list_length(window->order);
	window->calls = lappend(window->calls, call);
	window->is_paced |= skips && skipping == SKIPS_UNREAD &&
						(can_fail || can_overflow(call, window->clause));
	return can_fail;
}

/* Only a WindowAgg can use a run condition to skip another one's work. */
static void
leave_run_condition_to_core(PlannedWindow *window)
{
	List *tested = NIL;
	ListCell *cell;

	collect_calls((Node *) window->run_condition, &tested);
	foreach(cell, window->calls)
	{
		Expr *output = ((PlannedCall *) lfirst(cell))->output;

		if (!list_member(tested, output))
			continue;
		leave_to_core(window, output);
		window->calls = foreach_delete_current(window->calls, cell);
	}
}

/* "at_output" is how core comes to skip rows of the level's output. */
static void
assign_calls(PlannerInfo *root, QueryWindows *query, const Path *input,
			 Skipping at_output, bool ends_scan)
{
	bool is_lazy = false;
	ListCell *cell, *output;

	foreach(cell, query->windows)
	{
		PlannedWindow *window = lfirst(cell);
		bool output_may_stop =
			at_output != SKIPS_NOTHING && window->reaches_output;
		Skipping skipping = output_may_stop ? at_output : SKIPS_NOTHING;

		window->calls = window->core_functions = NIL;
		window->is_paced = false;
		if (window->run_condition != NIL || (output_may_stop && ends_scan))
			skipping = SKIPS_BY_CONDITION;
		foreach(output, window->outputs)
			is_lazy |=
				assign_call(root, window, lfirst(output), input, skipping) &&
				output_may_stop;
		window->is_lazy = is_lazy;
		if (is_lazy || window->core_functions != NIL)
			leave_run_condition_to_core(window);
		query->needs_core |= is_lazy || window->core_functions != NIL;
	}
}

/*
 * A WindowAgg reads ahead, for a frame, a lead() or to find its peers.  That
 * would make a paced node beneath it compute rows that core never reaches.
 */
static bool
paces_below_core(const QueryWindows *query)
{
	bool is_paced = false, has_core = false;
	ListCell *cell;

	foreach(cell, query->windows)
	{
		const PlannedWindow *window = lfirst(cell);

		is_paced |= window->is_paced;
		has_core |= window->reaches_output && window->core_functions != NIL;
	}
	return is_paced && has_core;
}

/* Core's paths that stream their input would stop reading it early. */
static const char *
streaming_obstacle(PlannerInfo *root, List *core_paths, const Path *input,
				   bool ends_scan)
{
	ListCell *cell;

	/* The cost of such a WindowAgg does not show how little it reads. */
	if (ends_scan && streams_input(linitial(core_paths)))
		return "a filter on the window ends the scan early";
	foreach(cell, core_paths)
		if (streams_input(lfirst(cell)) && input_can_fail(root, input))
			return "its ordered input might fail on a row that is never read";
	return NULL;
}

/* NULL if the whole level stays with core. */
QueryWindows *
windows_plan(PlannerInfo *root, RelOptInfo *input_rel, RelOptInfo *window_rel)
{
	const Path *input = input_rel->cheapest_total_path;
	List *core_paths = NIL;
	QueryWindows *query;
	PlannedWindow *top;
	bool ends_scan, may_stop;
	const char *obstacle;
	ListCell *cell;

	foreach(cell, window_rel->pathlist)
		if (IsA(lfirst(cell), WindowAggPath))
			core_paths = lappend(core_paths, lfirst(cell));
	if (core_paths == NIL || !stage_can_read(root, input))
		return NULL;
	query = read_windows(root, linitial(core_paths));
	query->input = input->pathtarget;

	top = llast(query->windows);
	may_stop = ends_scan =
		top->run_condition != NIL && top->clause->partitionClause == NIL;
	foreach(cell, core_paths)
		may_stop |=
			rows_may_go_unread(root, ((Path *) lfirst(cell))->pathkeys);
	obstacle = may_stop
				   ? streaming_obstacle(root, core_paths, input, ends_scan)
				   : NULL;
	if (obstacle != NULL)
	{
		engine_decline("%s", obstacle);
		return NULL;
	}

	assign_calls(root, query, input, may_stop ? SKIPS_UNREAD : SKIPS_NOTHING,
				 ends_scan);
	if (paces_below_core(query))
		assign_calls(root, query, input, SKIPS_BELOW_CORE, ends_scan);
	return query;
}
