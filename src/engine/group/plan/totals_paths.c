/*
 * Plans WrangleTotals, which runs a stage by hash where each of its calls is
 * an aggregate over a whole partition.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "optimizer/tlist.h"
#include "utils/lsyscache.h"

#include "engine/exec/scatter.h"
#include "engine/group/accumulators/aggregates.h"
#include "engine/group/plan/grouping.h"
#include "kernels/tools/aggregate_parts.h"

/* A bucket's groups should fit the processor's cache, if each row is one. */
#define BUCKET_ROWS 16384
#define MIN_BUCKETS 32

/*
 * Arguments are kept with the rows, and a computed text can have any length.
 */
static bool
may_be_wide(const Node *argument)
{
	Oid type = exprType(argument);

	return get_typlen(type) < 0 && type != NUMERICOID && !IsA(argument, Var) &&
		   !IsA(argument, Const);
}

/*
 * An aggregate with a private state, such as array_agg, may keep all its rows.
 * A sort serves it better, as it then holds one partition at a time.
 */
static bool
suits_hashing(const PlannedCall *planned)
{
	const WindowFunc *function = (WindowFunc *) planned->output;
	Aggref *call;
	ListCell *cell;

	if (!IsA(function, WindowFunc) || !function->winagg)
		return false;
	foreach(cell, function->args)
		if (may_be_wide(lfirst(cell)))
			return false;
	call = window_call_as_aggregate(function);
	return aggregate_has_accumulator(call) ||
		   (call->aggtranstype != INTERNALOID && aggregate_can_merge(call) &&
			aggregate_definition(call->aggfnoid).aggfinalmodify ==
				AGGMODIFY_READ_ONLY);
}

/*
 * With no ORDER BY all rows are peers, so CURRENT ROW may take them all too.
 */
static bool
frame_is_whole(const WindowClause *window)
{
	int options = window->frameOptions;

	if (window->orderClause != NIL || window->startOffset != NULL ||
		window->endOffset != NULL || (options & FRAMEOPTION_EXCLUSION))
		return false;
	return !(options & FRAMEOPTION_ROWS) ||
		   ((options & FRAMEOPTION_START_UNBOUNDED_PRECEDING) &&
			(options & FRAMEOPTION_END_UNBOUNDED_FOLLOWING));
}

bool
totals_can_serve(const WindowClause *window, List *calls)
{
	ListCell *cell;

	if (!frame_is_whole(window) ||
		!grouping_is_hashable(window->partitionClause))
		return false;
	foreach(cell, calls)
		if (!suits_hashing(lfirst(cell)))
			return false;
	return calls != NIL;
}

/* The call, with the columns that an accumulator reads as its arguments */
PlannedCall *
totals_plan_call(PlannerInfo *root, const PlannedCall *planned)
{
	PlannedCall *call = palloc0(sizeof(PlannedCall));
	Grouping *grouping = grouping_create(root, NIL);

	grouping_add_call(
		grouping, window_call_as_aggregate((WindowFunc *) planned->output));
	call->output = planned->output;
	call->spec = planned->spec;
	call->spec.arguments = grouping->columns;
	call->column_arguments =
		bms_add_range(NULL, 0, list_length(grouping->columns) - 1);
	return call;
}

typedef struct ScanList
{
	List *inputs;
	List *calls;
	List *expressions;
} ScanList;

static bool
collect_inputs(Node *node, ScanList *scanned)
{
	if (node == NULL || IsA(node, Const) || list_member(scanned->calls, node))
		return false;
	if (!list_member(scanned->inputs, node))
		return expression_tree_walker(node, collect_inputs, scanned);
	scanned->expressions = list_append_unique(scanned->expressions, node);
	return false;
}

/* Sets the spec's outputs and columns, and returns the scan list. */
static List *
connect_columns(Grouping *grouping, const Stage *stage, List *calls,
				List *inputs)
{
	GroupSpec *spec = &grouping->spec;
	ScanList scanned = {inputs, calls, list_copy(stage->keys)};
	ListCell *cell;

	collect_inputs((Node *) list_make2(stage->output->exprs, stage->quals),
				   &scanned);
	foreach(cell, scanned.expressions)
		spec->outputs = lappend_int(spec->outputs,
									grouping_column(grouping, lfirst(cell)));
	for (int i = 0; i < list_length(calls); i++)
		spec->outputs =
			lappend_int(spec->outputs, list_length(grouping->columns) + i);

	spec->columns = input_attributes(inputs, grouping->columns);
	return list_concat(scanned.expressions, calls);
}

/*
 * The stage's calls are from totals_plan_call().  "rows" counts those of all
 * processes, and "is_partial" says whether the input is shared among several.
 */
Path *
totals_path(PlannerInfo *root, RelOptInfo *rel, const Stage *stage,
			Path *input, double rows, bool is_partial)
{
	Grouping *grouping = grouping_create(root, stage->clauses);
	List *calls = NIL, *scanned;
	Cost row_cost;
	Path *path;
	ListCell *cell;

	foreach(cell, stage->calls)
	{
		calls = lappend(calls, ((PlannedCall *) lfirst(cell))->output);
		grouping_add_call(grouping, window_call_as_aggregate(llast(calls)));
	}
	scanned =
		connect_columns(grouping, stage, calls, input->pathtarget->exprs);
	grouping->spec.buckets =
		scatter_limit_buckets(Max(rows / BUCKET_ROWS, MIN_BUCKETS));

	/* Input that is in order already is better streamed than hashed. */
	row_cost = grouping_row_cost(root, grouping) +
			   (stage->keys != NIL ? cpu_operator_cost : 0);
	path = grouping_path(rel, &engine_totals_methods, grouping->spec, scanned,
						 stage->quals, input,
						 row_cost * input->rows + stage->output->cost.startup);
	path->total_cost +=
		(cpu_tuple_cost / 2 + stage->output->cost.per_tuple) * input->rows;
	path->pathtarget = stage->output;
	path->parallel_aware = path->parallel_safe = is_partial;
	if (stage->keys == NIL)
		path->pathkeys = input->pathkeys;
	return path;
}
