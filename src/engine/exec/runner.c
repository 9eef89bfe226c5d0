/*
 * Computes one window function's results, into a column that lines up with the
 * chunk being returned.  The kernel reads the backlog through a CallStore: by
 * itself if it is a seeking kernel, and through a Feeder if a streaming one.
 *
 * Each check is made when WindowAgg makes it: of privileges when the node
 * begins, of the frame's offsets when a scan does, and of the arguments only
 * once there is a row.
 */
#include "postgres.h"

#include "catalog/pg_proc.h"
#include "miscadmin.h"
#include "nodes/nodeFuncs.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"

#include "engine/exec/runner.h"
#include "engine/privileges.h"

/*
 * The least that a runner's results may take, however many runners there are.
 */
#define MIN_RESULT_ROOM ((Size) 16 * 1024)

/*
 * An offset reads no column.  But if the node has a column with the same
 * expression, such as $1, setrefs.c has put a reference to that in its place.
 */
static Node *
undo_references(Node *node, List *scan_list)
{
	if (node != NULL && IsA(node, Var))
		return (Node *) list_nth_node(TargetEntry, scan_list,
									  ((Var *) node)->varattno - 1)
			->expr;
	return expression_tree_mutator(node, undo_references, scan_list);
}

/* For when the node begins.  The runner must stay at its address. */
void
runner_init(Runner *runner, const FunctionSpec *function,
			const EngineSpec *spec, CustomScanState *node)
{
	CustomScan *plan = (CustomScan *) node->ss.ps.plan;
	KernelCall *call = function_spec_describe(function);
	const KernelDef *def = call->def;
	bool uses_peers =
		def->uses_peers || (def->uses_frame && frame_uses_peers(&call->frame));

	check_role_may_execute(GetUserId(), function->function, OBJECT_FUNCTION);
	*runner = (Runner){
		.grouping_keys =
			uses_peers ? function->peer_keys : function->partition_keys,
		.spec = function,
		.described = call,
		.expressions = list_nth(plan->custom_exprs, function->expressions)};
	for (int i = EXPRESSION_START_OFFSET; i <= EXPRESSION_END_OFFSET; i++)
	{
		Node *offset = list_nth(runner->expressions, i);

		if (offset != NULL && !IsA(offset, Const))
			runner->offsets[i] = late_argument_create(
				(Expr *) undo_references(offset, plan->custom_scan_tlist),
				node, spec);
	}
	call_store_init(&runner->store, function, runner->grouping_keys, spec,
					node);
	call->store = &runner->store.store;
	if (def->prepare != NULL)
		call->prepared = def->prepare(call);
}

static void
evaluate_offset(Runner *runner, FrameBound *bound, int place)
{
	const Const *constant = list_nth(runner->expressions, place);

	if (frame_bound_has_offset(bound))
		frame_set_offset(&runner->call->frame, bound,
						 runner->offsets[place] != NULL
							 ? late_argument_constant(runner->offsets[place])
							 : (NullableDatum){constant->constvalue,
											   constant->constisnull});
}

/* The scan's state goes in the current memory context. */
void
runner_begin_scan(Runner *runner, MemoryContext scratch, int nrunners)
{
	KernelCall *call = palloc(sizeof(KernelCall));
	Size share = (Size) work_mem * 1024 / nrunners;

	*call = *runner->described;
	runner->call = call;
	runner->seeking_kernel = NULL;
	runner->feeder = NULL;
	runner->scratch = scratch;
	runner->room = Max(Min(share, KERNEL_RESULT_ROOM), MIN_RESULT_ROOM);
	runner->results = (BatchColumn){palloc(0), palloc(0), true};
	runner->results_capacity = 0;
	runner->oldest_row = 0;
	call_store_begin_scan(&runner->store);

	evaluate_offset(runner, &call->frame.start, EXPRESSION_START_OFFSET);
	evaluate_offset(runner, &call->frame.end, EXPRESSION_END_OFFSET);
	runner->offsets_are_unchecked =
		frame_reads_order_key(&call->frame) && !call->def->uses_frame;
}

/* Core follows a RANGE frame even for a function that ignores it. */
static void
check_range_offsets(Runner *runner, const Batch *rows)
{
	const BatchColumn *keys = &rows->columns[runner->store.order_column];
	const bool *present = memchr(keys->nulls, false, rows->count);

	if (present == NULL)
		return;
	frame_check_range(&runner->call->frame,
					  keys->values[present - keys->nulls]);
	runner->offsets_are_unchecked = false;
}

/* An aggregate of ours has a kernel only if its options are constants. */
static void
create_seeking_kernel(Runner *runner)
{
	KernelCall *call = runner->call;

	for (int i = 0; i < call->noptions; i++)
	{
		const Const *option = list_nth_node(Const, runner->spec->arguments,
											call->options[i].position);

		kernel_option_set(
			call, &call->options[i],
			(NullableDatum){option->constvalue, option->constisnull});
	}
	runner->seeking_kernel = kernel_create(call);
	runner->seeking_kernel->results.room = runner->room;
}

/* The node starts to return the rows of this chunk. */
void
runner_begin_chunk(Runner *runner, Backlog *backlog, const Chunk *chunk)
{
	MemoryContext caller = MemoryContextSwitchTo(runner->store.memory);
	const KernelDef *def = runner->call->def;
	int rows = chunk->rows->count;

	runner->store.backlog = backlog;
	runner->store.returning = chunk;
	runner->ready = 0;
	if (runner->offsets_are_unchecked)
		check_range_offsets(runner, chunk->rows);
	if (chunk->first_row == 0 && kernel_def_is_seeking(def))
		create_seeking_kernel(runner);
	else if (chunk->first_row == 0)
		runner->feeder = feeder_create(runner->call, runner->spec->value_only,
									   runner->room, runner->scratch);
	if (rows > runner->results_capacity)
	{
		runner->results_capacity = rows;
		runner->results.values =
			repalloc(runner->results.values, rows * sizeof(Datum));
		runner->results.nulls = repalloc(runner->results.nulls, rows);
	}
	MemoryContextSwitchTo(caller);
}

/*
 * Gets the results of at least one more of the chunk's rows, and at most of
 * those before "rows".  A seeking kernel computes nothing that only later rows
 * need.  The results of earlier rows, which must have been returned, are gone
 * then.
 */
void
runner_produce(Runner *runner, int rows)
{
	const Chunk *chunk = runner->store.returning;
	const int *keys = runner->store.group_keys;
	Kernel *kernel = runner->seeking_kernel;
	int from = runner->ready;
	RowTask task = {chunk->first_row + from,
					rows - from,
					{chunk_starts(chunk, keys[GROUP_PARTITION]) + from,
					 chunk_starts(chunk, keys[GROUP_PEERS]) + from},
					runner->results.values + from,
					runner->results.nulls + from};

	if (kernel == NULL)
	{
		runner->ready += feeder_compute(runner->feeder, &task);
		runner->oldest_row = feeder_next_row(runner->feeder);
	}
	else
	{
		MemoryContext caller = MemoryContextSwitchTo(runner->scratch);

		runner->ready += kernel->compute(kernel, &task);
		runner->oldest_row = kernel->oldest_row;
		MemoryContextSwitchTo(caller);
		MemoryContextReset(runner->scratch);
	}
	call_store_release(&runner->store);
}
