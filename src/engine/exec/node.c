/*
 * The CustomScan callbacks of WrangleWindow, WrangleSort and WrangleRuns.
 *
 * A node takes its ordered rows from the backlog a chunk at a time, has each
 * function's runner compute results for them, and gives them to the output.
 * The callbacks for parallel plans set up the exchange's shared memory.
 */
#include "postgres.h"

#include "executor/execParallel.h"
#include "executor/executor.h"
#include "miscadmin.h"
#include "utils/memutils.h"

#include "engine/exec/node.h"

static bool produce_rows(BatchNode *node, BatchView *rows);

static void
begin_node(CustomScanState *node, EState *estate, int eflags)
{
	EngineState *state = (EngineState *) node;
	CustomScan *plan = (CustomScan *) node->ss.ps.plan;
	ListCell *cell;

	state->spec = spec_from_nodes(plan->custom_private);
	state->nrunners = list_length(state->spec->functions);
	state->runners = palloc(state->nrunners * sizeof(Runner));
	foreach(cell, state->spec->functions)
		runner_init(&state->runners[foreach_current_index(cell)], lfirst(cell),
					state->spec, node);
	output_init(&state->node, produce_rows);
	if (state->spec->packed_tid >= 0)
		state->tids = palloc(sizeof(TidBuffer));
	engine_make_plan_printable(plan, state->spec->columns,
							   state->spec->outputs);
	state->scan_memory = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle engine", ALLOCSET_DEFAULT_SIZES);

	if (state->spec->strategy != STRATEGY_PRESORTED &&
		!plan->scan.plan.parallel_aware &&
		(eflags & (EXEC_FLAG_REWIND | EXEC_FLAG_BACKWARD)))
		state->replay = replay_create(&state->node, produce_rows, eflags);
	if (state->spec->strategy != STRATEGY_PRESORTED)
		eflags &= ~EXEC_FLAG_REWIND;
	eflags &= ~(EXEC_FLAG_BACKWARD | EXEC_FLAG_MARK);
	node->custom_ps =
		list_make1(ExecInitNode(linitial(plan->custom_plans), estate, eflags));
}

/*
 * A funnel's input comes from the node beneath its Gather, once all processes
 * have sorted their shares there.
 */
static OrderedInput *
create_input(EngineState *state)
{
	const EngineState *source = state;
	dsa_area *area = state->node.scan.ss.ps.state->es_query_dsa;

	if (state->spec->strategy == STRATEGY_FUNNEL)
	{
		GatherState *gather =
			linitial_node(GatherState, state->node.scan.custom_ps);
		MemoryContext caller =
			MemoryContextSwitchTo(gather->ps.state->es_query_cxt);

		ExecProcNode(&gather->ps);
		MemoryContextSwitchTo(caller);
		source =
			(EngineState *) castNode(CustomScanState, outerPlanState(gather));
		area = gather->pei ? gather->pei->area : NULL;
	}
	return ordered_input_create(state->spec,
								linitial(source->node.scan.custom_ps),
								source->shared, area, &state->usage.own);
}

static void
begin_scan(EngineState *state)
{
	MemoryContext caller = MemoryContextSwitchTo(state->scan_memory);
	MemoryContext scratch = AllocSetContextCreate(
		state->scan_memory, "wrangle scratch", ALLOCSET_DEFAULT_SIZES);
	int grouping_keys = 0;

	for (int i = 0; i < state->nrunners; i++)
	{
		runner_begin_scan(&state->runners[i], scratch, state->nrunners);
		grouping_keys = Max(grouping_keys, state->runners[i].grouping_keys);
	}
	state->input = create_input(state);
	state->backlog = backlog_create(state->input, grouping_keys);
	MemoryContextSwitchTo(caller);
}

static void
end_scan(EngineState *state)
{
	if (state->backlog != NULL)
	{
		backlog_close(state->backlog);
		ordered_input_close(state->input);
	}
	if (state->replay != NULL)
		replay_forget(state->replay);
	MemoryContextReset(state->scan_memory);
	state->backlog = NULL;
	state->row = state->chunk_rows = 0;
	output_reset(&state->node);
}

static bool
next_chunk(EngineState *state)
{
	int64 oldest_row = KERNEL_UNLIMITED;
	const Chunk *chunk;

	if (state->backlog == NULL)
		begin_scan(state);
	for (int i = 0; i < state->nrunners; i++)
		oldest_row = Min(oldest_row, state->runners[i].oldest_row);
	chunk = backlog_take(state->backlog, oldest_row);
	if (chunk == NULL)
		return false;
	state->row = 0;
	state->chunk_rows = chunk->rows->count;
	for (int i = 0; i < state->nrunners; i++)
		runner_begin_chunk(&state->runners[i], state->backlog, chunk);
	state->rows = chunk->rows;
	return true;
}

/* Returns the chunk's next rows for which every function has a result. */
static bool
produce_rows(BatchNode *node, BatchView *rows)
{
	EngineState *state = (EngineState *) node;
	int ncolumns = list_length(state->spec->columns);
	int wanted, ready;
	ListCell *cell;

	if (state->row == state->chunk_rows && !next_chunk(state))
		return false;
	ready = wanted =
		state->spec->is_paced ? state->row + 1 : state->chunk_rows;
	for (int i = 0; i < state->nrunners; i++)
	{
		Runner *runner = &state->runners[i];

		if (runner->ready == state->row)
			runner_produce(runner, wanted);
		ready = Min(ready, runner->ready);
	}

	rows->count = ready - state->row;
	foreach(cell, state->spec->outputs)
	{
		int source = lfirst_int(cell);
		BatchColumn column = column_from(
			source < ncolumns ? state->rows->columns[source]
							  : state->runners[source - ncolumns].results,
			state->row);

		if (source >= ncolumns)
			column_find_nulls(&column, rows->count);
		else if (source == state->spec->packed_tid)
			column = tids_unpack(column, rows->count, state->tids);
		rows->columns[foreach_current_index(cell)] = column;
	}
	state->row = ready;
	return true;
}

/* Core passes changed parameters only to outer and inner plans. */
void
engine_rescan_child(CustomScanState *node)
{
	PlanState *child = linitial(node->custom_ps);

	if (node->ss.ps.chgParam != NULL)
		UpdateChangedParamSet(child, node->ss.ps.chgParam);
	if (child->chgParam == NULL)
		ExecReScan(child);
}

static void
rescan_node(CustomScanState *node)
{
	EngineState *state = (EngineState *) node;

	if (state->replay != NULL && node->ss.ps.chgParam == NULL)
	{
		replay_rewind(state->replay);
		return;
	}
	end_scan(state);
	engine_rescan_child(node);
}

static void
end_node(CustomScanState *node)
{
	end_scan((EngineState *) node);
	ExecEndNode(linitial(node->custom_ps));
}

static Size
estimate_shared(CustomScanState *node, ParallelContext *pcxt)
{
	return exchange_shared_size(pcxt->nworkers);
}

static void
initialize_shared(CustomScanState *node, ParallelContext *pcxt, void *shared)
{
	EngineState *state = (EngineState *) node;

	/* Without a segment there will be no workers either. */
	if (pcxt->seg == NULL)
		return;
	state->shared = shared;
	exchange_shared_init(state->shared, pcxt);
}

static void
reinitialize_shared(CustomScanState *node, ParallelContext *pcxt, void *shared)
{
	EngineState *state = (EngineState *) node;

	if (pcxt->seg == NULL)
		return;
	end_scan(state);
	state->shared = shared;
	exchange_shared_reset(state->shared, node->ss.ps.state->es_query_dsa);
}

static void
initialize_worker(CustomScanState *node, shm_toc *toc, void *shared)
{
	EngineState *state = (EngineState *) node;

	state->shared = shared;
	state->usage.own = exchange_shared_attach(shared);
}

/*
 * The shared memory is about to go.  This is also called between a cursor's
 * fetches, but a cursor never runs in parallel mode.
 */
static void
shut_down_node(CustomScanState *node)
{
	EngineState *state = (EngineState *) node;

	if (state->shared == NULL)
		return;
	end_scan(state);
	exchange_shared_report(state->shared, &state->usage);
	state->shared = NULL;
}

static const CustomExecMethods exec_methods = {
	.CustomName = "Wrangle",
	.BeginCustomScan = begin_node,
	.ExecCustomScan = output_next_row,
	.EndCustomScan = end_node,
	.ReScanCustomScan = rescan_node,
	.EstimateDSMCustomScan = estimate_shared,
	.InitializeDSMCustomScan = initialize_shared,
	.ReInitializeDSMCustomScan = reinitialize_shared,
	.InitializeWorkerCustomScan = initialize_worker,
	.ShutdownCustomScan = shut_down_node,
	.ExplainCustomScan = engine_explain,
};

static Node *
create_state(CustomScan *plan)
{
	EngineState *state = palloc0(sizeof(EngineState));

	NodeSetTag(state, T_CustomScanState);
	state->node.scan.methods = &exec_methods;
	return (Node *) state;
}

const CustomScanMethods engine_window_methods = {"WrangleWindow",
												 create_state};
const CustomScanMethods engine_sort_methods = {"WrangleSort", create_state};
const CustomScanMethods engine_runs_methods = {"WrangleRuns", create_state};
