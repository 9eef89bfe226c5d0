/*
 * Returns a node's columns and results as rows in a slot.
 */
#include "postgres.h"

#include "engine/exec/output.h"
#include "engine/packed_tid.h"

/* The source of an attribute that is always NULL */
#define NULL_SOURCE (-1)

/*
 * A target list that only rearranges the scan list, or adds NULLs as for a
 * subquery's unused columns, needs no projection: rows can be stored in the
 * result slot at once.  Returns each attribute's source, or else NIL.
 */
static List *
plain_result_sources(const Plan *plan, const EngineSpec *spec)
{
	List *sources = NIL;
	ListCell *cell;

	if (plan->qual != NIL)
		return NIL;
	foreach(cell, plan->targetlist)
	{
		Expr *target = lfirst_node(TargetEntry, cell)->expr;

		if (IsA(target, Var))
			sources = lappend_int(
				sources,
				list_nth_int(spec->outputs, ((Var *) target)->varattno - 1));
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

	memset(nulls, true, sizeof(nulls));
	return (BatchColumn){values, nulls, true};
}

void
output_init(SlotOutput *output, CustomScanState *node, const EngineSpec *spec)
{
	PlanState *plan = &node->ss.ps;
	List *sources = plain_result_sources(plan->plan, spec);
	ListCell *cell;

	if (sources != NIL)
		*output = (SlotOutput){plan->ps_ResultTupleSlot, NULL, spec, sources};
	else
		*output = (SlotOutput){node->ss.ss_ScanTupleSlot, plan->ps_ProjInfo,
							   spec, spec->outputs};

	output->columns =
		palloc(list_length(output->sources) * sizeof(BatchColumn));
	foreach(cell, output->sources)
		if (lfirst_int(cell) == NULL_SOURCE)
			output->columns[foreach_current_index(cell)] = null_column();
	if (spec->packed_tid >= 0)
	{
		output->tid_values = palloc(BATCH_STEP_ROWS * sizeof(Datum));
		output->tids = palloc(BATCH_STEP_ROWS * sizeof(ItemPointerData));
	}
}

static BatchColumn
unpack_tids(SlotOutput *output, BatchColumn column, int count)
{
	for (int i = 0; i < count; i++)
		output->tid_values[i] = tid_unpack(column.values[i], &output->tids[i]);
	column.values = output->tid_values;
	return column;
}

void
output_use_chunk(SlotOutput *output, const Batch *rows, const Runner *runners)
{
	int ncolumns = rows->layout->ncolumns;
	ListCell *cell;

	foreach(cell, output->sources)
	{
		BatchColumn *column = &output->columns[foreach_current_index(cell)];
		int source = lfirst_int(cell);

		if (source == NULL_SOURCE)
			continue;
		if (source >= ncolumns)
			*column = runners[source - ncolumns].results;
		else if (source == output->spec->packed_tid)
			*column = unpack_tids(output, rows->columns[source], rows->count);
		else
			*column = rows->columns[source];
	}
}
