/*
 * Applies a node's filter and projection, and hands on its rows.
 *
 * A wrangle node above reads all rows, so any projector serves it.  A node of
 * core's may stop at any row, and must not meet an error from a later one. For
 * it the projector runs only if it can foresee its errors, and otherwise
 * core's own expressions run, a row at a time.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "miscadmin.h"
#include "nodes/extensible.h"
#include "optimizer/tlist.h"

#include "engine/exec/jit.h"
#include "engine/exec/output.h"

void
output_init(BatchNode *node, ProduceRows produce)
{
	Plan *plan = node->scan.ss.ps.plan;
	List *targets = get_tlist_exprs(plan->targetlist, true);

	engine_temper_jit(&node->scan);
	node->produce = produce;
	node->produced =
		view_create(list_length(((CustomScan *) plan)->custom_scan_tlist));
	if (projector_accepts(plan->qual) && projector_accepts(targets))
		node->projector =
			projector_create(plan->qual, targets, node->scan.ss.ps.state);
}

void
output_reset(BatchNode *node)
{
	node->done = false;
	node->produced.count = node->row = node->result_rows = 0;
	if (node->projector != NULL)
		projector_forget_parameters(node->projector);
}

static bool
produce_rows(BatchNode *node)
{
	MemoryContext caller =
		MemoryContextSwitchTo(node->scan.ss.ps.state->es_query_cxt);

	CHECK_FOR_INTERRUPTS();
	node->row = node->produced.count = 0;
	node->done = node->done || !node->produce(node, &node->produced);
	MemoryContextSwitchTo(caller);
	return !node->done;
}

static const BatchView *
project_rows(BatchNode *node,
			 const BatchView *(*run)(Projector *, BatchView *) )
{
	while (node->produced.count > 0 || produce_rows(node))
	{
		int offered = node->produced.count;
		const BatchView *result = run(node->projector, &node->produced);

		InstrCountFiltered1(node,
							offered - node->produced.count - result->count);
		if (result->count > 0)
			return result;
	}
	return NULL;
}

static TupleTableSlot *
next_row_by_core(BatchNode *node)
{
	PlanState *plan = &node->scan.ss.ps;
	ExprContext *econtext = plan->ps_ExprContext;
	TupleTableSlot *slot = node->scan.ss.ss_ScanTupleSlot;

	econtext->ecxt_scantuple = slot;
	while (node->row < node->produced.count || produce_rows(node))
	{
		view_store_row(&node->produced, node->row++, slot);
		ResetExprContext(econtext);
		if (ExecQual(plan->qual, econtext))
			return plan->ps_ProjInfo ? ExecProject(plan->ps_ProjInfo) : slot;
		InstrCountFiltered1(plan, 1);
	}
	return NULL;
}

static inline TupleTableSlot *
next_result_row(BatchNode *node)
{
	TupleTableSlot *slot = node->scan.ss.ps.ps_ResultTupleSlot;

	view_store_row(node->result, node->row++, slot);
	return slot;
}

static pg_noinline TupleTableSlot *
next_row_without_result(BatchNode *node)
{
	if (node->projector == NULL || !projector_foresees_errors(node->projector))
		return next_row_by_core(node);
	node->result = project_rows(node, projector_run_ahead);
	node->result_rows = node->result ? node->result->count : 0;
	node->row = 0;
	return node->result ? next_result_row(node) : NULL;
}

TupleTableSlot *
output_next_row(CustomScanState *scan)
{
	BatchNode *node = (BatchNode *) scan;

	return likely(node->row < node->result_rows)
			   ? next_result_row(node)
			   : next_row_without_result(node);
}

bool
output_offers_views(const PlanState *plan)
{
	return IsA(plan, CustomScanState) &&
		   ((CustomScanState *) plan)->methods->ExecCustomScan ==
			   output_next_row &&
		   ((BatchNode *) plan)->projector != NULL;
}

const BatchView *
output_next_view(BatchNode *node)
{
	return project_rows(node, projector_run);
}
