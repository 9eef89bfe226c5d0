/*
 * Runs a filter's terms in order, each on the rows that the earlier ones kept,
 * and then the targets' terms.  term.h says how terms work.
 */
#include "postgres.h"

#include "catalog/pg_proc.h"
#include "executor/executor.h"
#include "miscadmin.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "utils/acl.h"
#include "utils/memutils.h"

#include "engine/expression/projector.h"
#include "engine/expression/term.h"

/* With many terms runs are shorter, so that their arrays stay near 1MB. */
#define MAX_TERM_ROWS (64 * 1024)
#define MIN_RUN_ROWS 16

/* How many runs may be cut for a row that then raises no error; see call.c */
#define PATIENCE 64

struct Projector
{
	Evaluation evaluation;
	List *quals; /* Terms */
	List *targets;
	int step;		/* the next run takes at most so many rows */
	uint16 *passed; /* the rows that the quals have kept */
	BatchView output;
	BatchColumn *gathered; /* for each target, once a row has been dropped */
};

static bool
is_forbidden(Oid function, void *context)
{
	return object_aclcheck(ProcedureRelationId, function, GetUserId(),
						   ACL_EXECUTE) != ACLCHECK_OK;
}

/*
 * Core checks EXECUTE when a query starts.  A cursor may be fetched later by
 * another role, and must then go on with the expressions that core prepared.
 */
static bool
needs_own_node(Node *node, void *context)
{
	if (node == NULL)
		return false;
	if (IsA(node, Var))
		return ((Var *) node)->varattno <= 0;
	return IsA(node, SubPlan) || IsA(node, SubLink) ||
		   IsA(node, CurrentOfExpr) ||
		   check_functions_in_node(node, is_forbidden, NULL) ||
		   expression_tree_walker(node, needs_own_node, context);
}

bool
projector_accepts(List *expressions)
{
	return !needs_own_node((Node *) expressions, NULL) &&
		   !expression_returns_set((Node *) expressions) &&
		   !contain_volatile_functions((Node *) expressions);
}

static List *
compile_all(Evaluation *evaluation, List *expressions)
{
	List *terms = NIL;
	ListCell *cell;

	foreach(cell, expressions)
		terms = lappend(terms, compile_expression(evaluation, lfirst(cell)));
	return terms;
}

/* Columns that are only passed on need none of this. */
static void
prepare_memory(Evaluation *evaluation, EState *estate)
{
	ExprContext *econtext = makeNode(ExprContext);

	/* Small blocks keep mem_allocated close to what is used. */
	econtext->ecxt_per_tuple_memory = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle run", ALLOCSET_DEFAULT_MINSIZE,
		(Size) 32 * 1024, (Size) 64 * 1024);
	econtext->ecxt_per_query_memory = estate->es_query_cxt;
	econtext->ecxt_param_exec_vals = estate->es_param_exec_vals;
	econtext->ecxt_param_list_info = estate->es_param_list_info;
	econtext->ecxt_estate = estate;
	evaluation->econtext = econtext;
	evaluation->parameter_memory = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle parameters", ALLOCSET_SMALL_SIZES);
	arena_init(&evaluation->arena);
}

Projector *
projector_create(List *quals, List *targets, EState *estate)
{
	Projector *projector = palloc0(sizeof(Projector));
	Evaluation *evaluation = &projector->evaluation;

	evaluation->memory = CurrentMemoryContext;
	evaluation->foresees_errors = true;
	evaluation->patience = PATIENCE;
	projector->quals = compile_all(evaluation, quals);
	projector->targets = compile_all(evaluation, targets);
	if (evaluation->nterms > 0)
		prepare_memory(evaluation, estate);
	projector->step = evaluation->capacity =
		Min(Max(MAX_TERM_ROWS / (evaluation->nterms + 1), MIN_RUN_ROWS),
			BATCH_STEP_ROWS);
	projector->output = view_create(list_length(targets));
	if (quals != NIL)
	{
		projector->passed = palloc(evaluation->capacity * sizeof(uint16));
		projector->gathered =
			palloc0(list_length(targets) * sizeof(BatchColumn));
	}
	return projector;
}

bool
projector_foresees_errors(const Projector *projector)
{
	return projector->evaluation.foresees_errors;
}

void
projector_forget_parameters(Projector *projector)
{
	projector->evaluation.scan_number++;
	if (projector->evaluation.parameter_memory != NULL)
		MemoryContextReset(projector->evaluation.parameter_memory);
}

/* Moves the selected rows of a target together. */
static BatchColumn
gather(Projector *projector, int target, Selection selection)
{
	const Evaluation *evaluation = &projector->evaluation;
	const BatchColumn from =
		((Term *) list_nth(projector->targets, target))->result;
	BatchColumn to = projector->gathered[target];

	if (unlikely(to.values == NULL))
		to = projector->gathered[target] = (BatchColumn){
			MemoryContextAlloc(evaluation->memory,
							   evaluation->capacity * sizeof(Datum)),
			MemoryContextAlloc(evaluation->memory, evaluation->capacity),
			true};
	for (int i = 0; i < selection.count; i++)
		to.values[i] = from.values[selection.rows[i]];
	if (!from.has_nulls)
		return column_without_nulls(to.values);
	for (int i = 0; i < selection.count; i++)
		to.nulls[i] = from.nulls[selection.rows[i]];
	return to;
}

static Selection
evaluate_all(Projector *projector)
{
	Selection selection = {NULL, projector->evaluation.limit};
	ListCell *cell;

	foreach(cell, projector->quals)
	{
		Term *qual = lfirst(cell);

		selection = term_evaluate(qual, selection);
		selection = selection_where(selection, qual->result, IF_TRUE,
									projector->passed);
	}
	foreach(cell, projector->targets)
		selection = term_evaluate(lfirst(cell), selection);
	return selection;
}

static const BatchView *
run(Projector *projector, BatchView *input, bool ahead)
{
	Evaluation *evaluation = &projector->evaluation;
	BatchView *output = &projector->output;
	MemoryContext caller = CurrentMemoryContext;
	int offered = Min(input->count, projector->step);
	Selection selection;

	evaluation->input = input;
	evaluation->limit = offered;
	evaluation->ahead = ahead;
	if (evaluation->econtext != NULL)
	{
		ResetExprContext(evaluation->econtext);
		arena_reset(&evaluation->arena);
		MemoryContextSwitchTo(evaluation->econtext->ecxt_per_tuple_memory);
	}
	selection = evaluate_all(projector);
	MemoryContextSwitchTo(caller);

	output->count = selection.count;
	for (int c = 0; c < output->ncolumns && selection.count > 0; c++)
		output->columns[c] =
			selection.rows == NULL
				? ((Term *) list_nth(projector->targets, c))->result
				: gather(projector, c, selection);

	/* What was done for the rows behind a cut is wasted, so expect another. */
	projector->step = evaluation->limit < offered
						  ? evaluation->limit
						  : Min(2 * projector->step, evaluation->capacity);
	view_skip(input, evaluation->limit);
	return output;
}

const BatchView *
projector_run(Projector *projector, BatchView *input)
{
	return run(projector, input, false);
}

const BatchView *
projector_run_ahead(Projector *projector, BatchView *input)
{
	return run(projector, input, true);
}
