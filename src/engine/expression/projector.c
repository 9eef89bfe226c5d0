/*
 * Filters rows and computes expressions over them, a view at a time.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "utils/memutils.h"

#include "engine/expression/projector.h"

/* A run takes no more rows once its results fill this much. */
#define RUN_MEMORY ((Size) 256 * 1024)

struct Projector
{
	ExprState *qual;
	List *targets;
	ExprContext econtext;
	BatchView output;
};

static bool
needs_own_node(Node *node, void *context)
{
	if (node == NULL)
		return false;
	if (IsA(node, Var))
		return ((Var *) node)->varattno <= 0;
	return IsA(node, SubPlan) || IsA(node, CurrentOfExpr) ||
		   expression_tree_walker(node, needs_own_node, context);
}

bool
projector_accepts(List *expressions)
{
	return !needs_own_node((Node *) expressions, NULL) &&
		   !expression_returns_set((Node *) expressions) &&
		   !contain_volatile_functions((Node *) expressions);
}

static bool
describe_inputs(Node *node, TupleDesc row)
{
	if (node != NULL && IsA(node, Var))
	{
		Var *var = (Var *) node;

		TupleDescInitEntry(row, var->varattno, NULL, var->vartype,
						   var->vartypmod, 0);
	}
	return expression_tree_walker(node, describe_inputs, row);
}

Projector *
projector_create(List *quals, List *targets, EState *estate)
{
	Projector *projector = palloc0(sizeof(Projector));
	TupleDesc row = CreateTemplateTupleDesc(MaxTupleAttributeNumber);
	TupleTableSlot *slot;

	describe_inputs((Node *) list_make2(quals, targets), row);
	slot = MakeSingleTupleTableSlot(row, &TTSOpsVirtual);
	projector->qual = ExecInitQual(quals, NULL);
	projector->targets = ExecInitExprList(targets, NULL);
	projector->econtext = (ExprContext){
		.type = T_ExprContext,
		.ecxt_scantuple = slot,
		.ecxt_outertuple = slot,
		.ecxt_per_query_memory = CurrentMemoryContext,
		.ecxt_per_tuple_memory = AllocSetContextCreate(
			CurrentMemoryContext, "wrangle projector", ALLOCSET_DEFAULT_SIZES),
		.ecxt_param_exec_vals = estate->es_param_exec_vals,
		.ecxt_param_list_info = estate->es_param_list_info,
		.ecxt_estate = estate};
	projector->output = view_create(list_length(targets));
	for (int c = 0; c < projector->output.ncolumns; c++)
		projector->output.columns[c] =
			(BatchColumn){palloc(BATCH_STEP_ROWS * sizeof(Datum)),
						  palloc(BATCH_STEP_ROWS), true};
	return projector;
}

const BatchView *
projector_run(Projector *projector, BatchView *input)
{
	ExprContext *econtext = &projector->econtext;
	TupleTableSlot *slot = econtext->ecxt_scantuple;
	BatchView *output = &projector->output;
	int row = 0;

	ResetExprContext(econtext);
	output->count = 0;
	slot->tts_flags &= ~TTS_FLAG_EMPTY;
	slot->tts_nvalid = MaxTupleAttributeNumber;
	for (; row < input->count &&
		   MemoryContextMemAllocated(econtext->ecxt_per_tuple_memory, false) <
			   RUN_MEMORY;
		 row++)
	{
		for (int c = 0; c < input->ncolumns; c++)
			if (input->columns[c].values != NULL)
			{
				slot->tts_values[c] = input->columns[c].values[row];
				slot->tts_isnull[c] = input->columns[c].nulls[row];
			}
		if (!ExecQual(projector->qual, econtext))
			continue;
		for (int c = 0; c < output->ncolumns; c++)
			output->columns[c].values[output->count] =
				ExecEvalExprSwitchContext(
					list_nth(projector->targets, c), econtext,
					&output->columns[c].nulls[output->count]);
		output->count++;
	}
	view_skip(input, row);
	return output;
}
