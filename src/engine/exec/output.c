/*
 * Applies a node's filter and projection, and hands on its rows.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "miscadmin.h"
#include "nodes/extensible.h"

#include "engine/exec/output.h"

/* The source of an attribute that is always NULL */
#define NULL_SOURCE (-1)

/*
 * A target list that only rearranges the scan list, or adds NULLs as for a
 * subquery's unused columns, needs no projection.  Returns each attribute's
 * place in the scan list, or else NIL.
 */
static List *
plain_result_sources(const Plan *plan)
{
	List *sources = NIL;
	ListCell *cell;

	if (plan->qual != NIL)
		return NIL;
	foreach(cell, plan->targetlist)
	{
		Expr *target = lfirst_node(TargetEntry, cell)->expr;

		if (IsA(target, Var))
			sources = lappend_int(sources, ((Var *) target)->varattno - 1);
		else if (IsA(target, Const) && ((Const *) target)->constisnull)
			sources = lappend_int(sources, NULL_SOURCE);
		else
			return NIL;
	}
	return sources;
}

static BatchColumn
null_column(void)
{
	static Datum values[BATCH_STEP_ROWS];
	static bool nulls[BATCH_STEP_ROWS];

	if (!nulls[0])
		memset(nulls, true, sizeof(nulls));
	return (BatchColumn){values, nulls, true};
}

void
output_init(BatchNode *node, ProduceRows produce)
{
	Plan *plan = node->scan.ss.ps.plan;

	node->produce = produce;
	node->produced =
		view_create(list_length(((CustomScan *) plan)->custom_scan_tlist));
	node->plain_sources = plain_result_sources(plan);
	node->result = view_create(list_length(plan->targetlist));
}

void
output_reset(BatchNode *node)
{
	node->done = false;
	node->produced.count = node->result.count = node->row = 0;
}

static bool
produce_rows(BatchNode *node)
{
	CHECK_FOR_INTERRUPTS();
	node->row = node->produced.count = node->result.count = 0;
	node->done = node->done || !node->produce(node, &node->produced);
	return !node->done;
}

static pg_noinline bool
produce_plain_result(BatchNode *node)
{
	ListCell *cell;

	if (!produce_rows(node))
		return false;
	foreach(cell, node->plain_sources)
		node->result.columns[foreach_current_index(cell)] =
			lfirst_int(cell) == NULL_SOURCE
				? null_column()
				: node->produced.columns[lfirst_int(cell)];
	node->result.count = node->produced.count;
	return true;
}

static pg_noinline TupleTableSlot *
next_computed_row(BatchNode *node)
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

TupleTableSlot *
output_next_row(CustomScanState *scan)
{
	BatchNode *node = (BatchNode *) scan;

	if (node->plain_sources == NIL)
		return next_computed_row(node);
	if (unlikely(node->row == node->result.count) &&
		!produce_plain_result(node))
		return NULL;
	view_store_row(&node->result, node->row++, scan->ss.ps.ps_ResultTupleSlot);
	return scan->ss.ps.ps_ResultTupleSlot;
}

bool
output_offers_views(const PlanState *plan)
{
	return IsA(plan, CustomScanState) &&
		   ((CustomScanState *) plan)->methods->ExecCustomScan ==
			   output_next_row &&
		   ((BatchNode *) plan)->plain_sources != NIL;
}

/* Goes on from the last row that was returned either way. */
bool
output_next_view(BatchNode *node, BatchView *rows)
{
	if (node->row == node->result.count && !produce_plain_result(node))
		return false;
	for (int c = 0; c < rows->ncolumns; c++)
		rows->columns[c] = column_from(node->result.columns[c], node->row);
	rows->count = node->result.count - node->row;
	node->row = node->result.count;
	return true;
}
