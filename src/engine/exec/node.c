/*
 * The executor's side of WrangleWindow and WrangleSort.
 */
#include "postgres.h"

#include "catalog/objectaccess.h"
#include "catalog/pg_proc.h"
#include "executor/executor.h"
#include "miscadmin.h"
#include "utils/acl.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"

#include "engine/exec/node.h"
#include "engine/packed_tid.h"

#define NULL_SOURCE (-1)

/* The check that WindowAgg would have made. */
static void
check_may_execute(Oid function)
{
	AclResult result = object_aclcheck(ProcedureRelationId, function,
									   GetUserId(), ACL_EXECUTE);

	if (result != ACLCHECK_OK)
		aclcheck_error(result, OBJECT_FUNCTION, get_func_name(function));
	InvokeFunctionExecuteHook(function);
}

/* Takes each attribute's source: a column, a function, or NULL_SOURCE. */
static void
map_outputs(EngineState *state, List *sources)
{
	int ncolumns = list_length(state->spec->columns);
	ListCell *cell;

	state->nrunners = list_length(state->spec->functions);
	state->runner_attributes = palloc(state->nrunners * sizeof(int));
	state->null_attributes = palloc(list_length(sources) * sizeof(int));
	state->passed = palloc(list_length(sources) * sizeof(PassedColumn));
	foreach(cell, sources)
	{
		int source = lfirst_int(cell), attribute = foreach_current_index(cell);

		if (source >= ncolumns)
			state->runner_attributes[source - ncolumns] = attribute;
		else if (source == NULL_SOURCE)
			state->null_attributes[state->nnulls++] = attribute;
		else
			state->passed[state->npassed++] =
				(PassedColumn){source, attribute};
	}
}

/*
 * A target list that only rearranges the scan list, or adds NULLs as for
 * a subquery's unused columns, needs no projection: rows can be stored in the
 * result slot at once.  Returns each attribute's source, or else NIL.
 */
static List *
plain_result_sources(const EngineState *state, const Plan *plan)
{
	int ncolumns = list_length(state->spec->columns), nresults = 0;
	List *sources = NIL;
	ListCell *cell;

	foreach(cell, plan->targetlist)
	{
		Expr *target = lfirst_node(TargetEntry, cell)->expr;
		int source = NULL_SOURCE;

		if (IsA(target, Var))
			source = list_nth_int(state->spec->outputs,
								  ((Var *) target)->varattno - 1);
		else if (!IsA(target, Const) || !((Const *) target)->constisnull)
			return NIL;
		if (source >= ncolumns && list_member_int(sources, source))
			return NIL;
		nresults += source >= ncolumns;
		sources = lappend_int(sources, source);
	}
	return plan->qual == NIL && nresults == list_length(state->spec->functions)
			   ? sources
			   : NIL;
}

static void
choose_slot(EngineState *state)
{
	PlanState *node = &state->scan.ss.ps;
	List *sources = plain_result_sources(state, node->plan);

	state->slot =
		sources ? node->ps_ResultTupleSlot : state->scan.ss.ss_ScanTupleSlot;
	state->projection = sources ? NULL : node->ps_ProjInfo;
	map_outputs(state, sources ? sources : state->spec->outputs);
}

static void
begin_node(CustomScanState *node, EState *estate, int eflags)
{
	EngineState *state = (EngineState *) node;
	CustomScan *plan = (CustomScan *) node->ss.ps.plan;
	ListCell *cell;

	state->spec = spec_from_nodes(plan->custom_private);
	foreach(cell, state->spec->functions)
		check_may_execute(((FunctionSpec *) lfirst(cell))->function);
	choose_slot(state);
	engine_make_plan_printable(plan);
	state->scan_memory = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle engine", ALLOCSET_DEFAULT_SIZES);

	eflags &= ~(EXEC_FLAG_BACKWARD | EXEC_FLAG_MARK);
	node->custom_ps =
		list_make1(ExecInitNode(linitial(plan->custom_plans), estate, eflags));
}

/* A funnel's input comes from the node beneath its Gather, once that has run.
 */
static OrderedInput *
create_input(EngineState *state)
{
	const EngineState *source = state;

	if (state->spec->strategy == STRATEGY_FUNNEL)
	{
		PlanState *gather = linitial(state->scan.custom_ps);
		MemoryContext caller =
			MemoryContextSwitchTo(gather->state->es_query_cxt);

		ExecProcNode(gather);
		MemoryContextSwitchTo(caller);
		source =
			(EngineState *) castNode(CustomScanState, outerPlanState(gather));
	}
	return ordered_input_create(state->spec, linitial(source->scan.custom_ps),
								source->shared, &state->usage);
}

/* Reads up to the first rows in order, and returns them; NULL if none. */
static const Chunk *
begin_scan(EngineState *state)
{
	MemoryContext caller = MemoryContextSwitchTo(state->scan_memory);
	MemoryContext scratch = AllocSetContextCreate(
		state->scan_memory, "wrangle scratch", ALLOCSET_DEFAULT_SIZES);
	List *functions = state->spec->functions;
	int grouping_keys = 0;
	const Chunk *first;
	Cursor start;

	for (int i = 0; i < state->nrunners; i++)
		grouping_keys =
			Max(grouping_keys, runner_grouping_keys(list_nth(functions, i)));
	state->input = create_input(state);
	state->backlog = backlog_create(state->input, grouping_keys);
	start = backlog_cursor(state->backlog);
	first = backlog_take(state->backlog);

	if (state->spec->packed_tid >= 0)
	{
		state->tid_values = palloc(BATCH_STEP_ROWS * sizeof(Datum));
		state->tids = palloc(BATCH_STEP_ROWS * sizeof(ItemPointerData));
	}
	state->runners = palloc(state->nrunners * sizeof(Runner));
	for (int i = 0; first != NULL && i < state->nrunners; i++)
		runner_init(&state->runners[i], list_nth(functions, i), state->backlog,
					start, first->rows, scratch);
	MemoryContextSwitchTo(caller);
	return first;
}

static void
end_scan(EngineState *state)
{
	if (state->backlog != NULL)
	{
		backlog_close(state->backlog);
		ordered_input_close(state->input);
	}
	MemoryContextReset(state->scan_memory);
	state->backlog = NULL;
	state->row = state->end = 0;
}

static const Datum *
unpack_tids(EngineState *state, const Datum *packed, int count)
{
	for (int i = 0; i < count; i++)
		state->tid_values[i] = tid_unpack(packed[i], &state->tids[i]);
	return state->tid_values;
}

static pg_noinline bool
next_chunk(EngineState *state)
{
	const Chunk *chunk =
		state->backlog ? backlog_take(state->backlog) : begin_scan(state);

	if (chunk == NULL)
		return false;
	for (int i = 0; i < state->npassed; i++)
	{
		PassedColumn *passed = &state->passed[i];
		const Column *column = &chunk->rows->columns[passed->column];

		passed->nulls = column->nulls;
		passed->values =
			passed->column == state->spec->packed_tid
				? unpack_tids(state, column->values, chunk->rows->count)
				: column->values;
	}
	state->row = 0;
	state->end = chunk->rows->count;
	return true;
}

static pg_noinline Datum
build_cell(EngineState *state, const Runner *runner,
		   const KernelResult *result, bool *isnull)
{
	MemoryContext caller = MemoryContextSwitchTo(
		state->scan.ss.ps.ps_ExprContext->ecxt_per_tuple_memory);
	Datum cell = kernel_result_datum(runner->kernel, result, isnull);

	MemoryContextSwitchTo(caller);
	return cell;
}

/* The slot is virtual and owns nothing, so it needs no clearing first. */
static inline void
store_next_row(EngineState *state, TupleTableSlot *slot)
{
	Datum *values = slot->tts_values;
	bool *nulls = slot->tts_isnull;
	const PassedColumn *passed = state->passed;
	Runner *runners = state->runners;
	int npassed = state->npassed, nrunners = state->nrunners;
	int row = state->row++;

	if (unlikely(TTS_SHOULDFREE(slot)))
		ExecClearTuple(slot);
	for (int i = 0; i < npassed; i++)
	{
		PassedColumn next = passed[i];

		values[next.attribute] = next.values[row];
		nulls[next.attribute] = next.nulls[row];
	}
	for (int i = 0; i < nrunners; i++)
	{
		const KernelResult *result = runner_next(&runners[i]);
		int attribute = state->runner_attributes[i];

		if (unlikely(runners[i].builds_cells))
			values[attribute] =
				build_cell(state, &runners[i], result, &nulls[attribute]);
		else
		{
			values[attribute] = result->value;
			nulls[attribute] = result->kind != RESULT_VALUE;
		}
	}
	for (int i = 0; i < state->nnulls; i++)
		nulls[state->null_attributes[i]] = true;
	slot->tts_flags &= ~TTS_FLAG_EMPTY;
	slot->tts_nvalid = (AttrNumber) slot->tts_tupleDescriptor->natts;
}

static TupleTableSlot *
next_row(CustomScanState *node)
{
	EngineState *state = (EngineState *) node;
	PlanState *plan = &node->ss.ps;
	ExprContext *econtext = plan->ps_ExprContext;
	TupleTableSlot *slot = state->slot;

	while (likely(state->row < state->end) || next_chunk(state))
	{
		if (!econtext->ecxt_per_tuple_memory->isReset)
			ResetExprContext(econtext);
		store_next_row(state, slot);
		econtext->ecxt_scantuple = slot;
		if (ExecQual(plan->qual, econtext))
			return state->projection ? ExecProject(state->projection) : slot;
		InstrCountFiltered1(plan, 1);
		CHECK_FOR_INTERRUPTS();
	}
	return NULL;
}

static void
rescan_node(CustomScanState *node)
{
	PlanState *child = linitial(node->custom_ps);

	end_scan((EngineState *) node);

	/* Core passes changed parameters only to outer and inner plans. */
	if (node->ss.ps.chgParam != NULL)
		UpdateChangedParamSet(child, node->ss.ps.chgParam);
	if (child->chgParam == NULL)
		ExecReScan(child);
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
	return exchange_shared_size(pcxt->nworkers,
								((EngineState *) node)->spec->buckets);
}

static void
initialize_shared(CustomScanState *node, ParallelContext *pcxt, void *shared)
{
	EngineState *state = (EngineState *) node;

	/* Without a segment there will be no workers either. */
	if (pcxt->seg == NULL)
		return;
	state->shared = shared;
	exchange_shared_init(state->shared, pcxt, state->spec->buckets);
	if (state->worker_usage == NULL)
	{
		state->nworkers = pcxt->nworkers;
		state->worker_usage = palloc0(state->nworkers * sizeof(EngineUsage));
	}
}

static void
reinitialize_shared(CustomScanState *node, ParallelContext *pcxt, void *shared)
{
	EngineState *state = (EngineState *) node;

	if (pcxt->seg == NULL)
		return;
	end_scan(state);
	state->shared = shared;
	exchange_shared_reset(state->shared);
}

static void
initialize_worker(CustomScanState *node, shm_toc *toc, void *shared)
{
	EngineState *state = (EngineState *) node;

	state->shared = shared;
	exchange_shared_attach(state->shared);
	state->usage = *exchange_shared_usage(shared, ParallelWorkerNumber);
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
	if (IsParallelWorker())
		*exchange_shared_usage(state->shared, ParallelWorkerNumber) =
			state->usage;
	for (int i = 0; i < state->nworkers; i++)
	{
		const EngineUsage *usage = exchange_shared_usage(state->shared, i);

		if (usage != NULL)
			state->worker_usage[i] = *usage;
	}
	state->shared = NULL;
}

static const CustomExecMethods exec_methods = {
	.CustomName = "Wrangle",
	.BeginCustomScan = begin_node,
	.ExecCustomScan = next_row,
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
	state->scan.methods = &exec_methods;
	return (Node *) state;
}

const CustomScanMethods engine_window_methods = {"WrangleWindow",
												 create_state};
const CustomScanMethods engine_sort_methods = {"WrangleSort", create_state};
const CustomScanMethods engine_runs_methods = {"WrangleRuns", create_state};
