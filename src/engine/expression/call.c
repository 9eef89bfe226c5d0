/*
 * The terms that run core's code: a function call, and any other expression.
 *
 * A call may have an OPERATION (operations/operation.h), which computes the
 * ordinary cases in a tight loop.  The function itself gets the rows that are
 * left, so every error and every odd result is core's own.
 */
#include "postgres.h"

#include "access/detoast.h"
#include "catalog/pg_type.h"
#include "executor/executor.h"
#include "miscadmin.h"
#include "nodes/nodeFuncs.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"

#include "engine/expression/inputs.h"
#include "engine/expression/operations/operation.h"

/* A loop cuts the run once it has allocated this much. */
#define LOOP_MEMORY ((Size) 256 * 1024)

/* An argument that is not a constant, and so is set for each call */
typedef struct VaryingArgument
{
	const Term *term;
	BatchColumn column;
	NullableDatum *place;
} VaryingArgument;

typedef struct CallTerm
{
	Term base;
	int narguments;
	Term **arguments;
	int nvarying;
	VaryingArgument *varying;
	FmgrInfo function;
	FunctionCallInfo call;
	bool returns_varlena;
	bool may_fail;
	OperationLoop loop; /* NULL if it has no operation */
	Operation operation;
} CallTerm;

typedef struct CoreTerm
{
	Term base;
	ExprState *expression;
	List *attributes; /* of the view, for each of the slot's */
	TupleTableSlot *slot;
	Term *case_subject;
	bool returns_varlena;
} CoreTerm;

/* Where the memory of a loop that starts now has to stop */
static Size
loop_memory_limit(const Evaluation *evaluation)
{
	return evaluation->econtext->ecxt_per_tuple_memory->mem_allocated +
		   LOOP_MEMORY;
}

/* Stores a row's result.  False if the run is cut after this row. */
static inline bool
store_result(Term *term, int row, NullableDatum result, bool is_varlena,
			 Size memory_limit)
{
	Evaluation *evaluation = term->evaluation;

	/*
	 * A result may be used twice, or be kept by copying its bytes.  Neither is
	 * safe with an expanded object.
	 */
	if (is_varlena && !result.isnull &&
		unlikely(VARATT_IS_EXTERNAL(DatumGetPointer(result.value))) &&
		!VARATT_IS_EXTERNAL_ONDISK(DatumGetPointer(result.value)))
		result.value = PointerGetDatum(detoast_external_attr(
			(struct varlena *) DatumGetPointer(result.value)));
	term->values[row] = result.value;
	term->nulls[row] = result.isnull;
	term->scales[row] = NOT_DECIMAL;
	term->result.has_nulls |= result.isnull;

	CHECK_FOR_INTERRUPTS();
	if (likely(evaluation->econtext->ecxt_per_tuple_memory->mem_allocated <=
			   memory_limit))
		return true;
	evaluation->limit = row + 1;
	return false;
}

static void
call_function(CallTerm *term, Selection selection)
{
	FunctionCallInfo call = term->call;
	VaryingArgument *varying = term->varying;
	int nvarying = term->nvarying;
	Size memory_limit = loop_memory_limit(term->base.evaluation);

	for (int v = 0; v < nvarying; v++)
		varying[v].column = varying[v].term->result;
	for (int i = 0; i < selection.count; i++)
	{
		int row = selection_row(selection, i);
		Datum value;

		for (int v = 0; v < nvarying; v++)
			*varying[v].place =
				(NullableDatum){unlikely(term->loop != NULL)
									? term_plain_value(varying[v].term, row)
									: varying[v].column.values[row],
								varying[v].column.nulls[row]};
		call->isnull = false;
		value = FunctionCallInvoke(call);
		if (!store_result(&term->base, row,
						  (NullableDatum){value, call->isnull},
						  term->returns_varlena, memory_limit))
			break;
	}
}

/* Gives NULL to the rows with a NULL argument, and returns the others. */
static Selection
settle_nulls(CallTerm *term, Selection selection)
{
	bool *nulls = term->base.nulls;

	for (int a = 0; a < term->narguments; a++)
	{
		const BatchColumn argument = term->arguments[a]->result;

		if (!argument.has_nulls)
			continue;
		for (int i = 0; i < selection.count; i++)
			nulls[selection_row(selection, i)] =
				argument.nulls[selection_row(selection, i)];
		term->base.result.has_nulls = true;
		selection = selection_where(selection, argument, IF_FALSE | IF_TRUE,
									term->base.row_lists[0]);
	}
	return selection;
}

/*
 * Returns the rows left for the function.  Such a row often raises an error,
 * and core would raise that of the first row that has one, in any term.  So
 * the rows before it are finished first.  Where such rows prove common and
 * harmless, as NaNs may be, that would be slow, and our patience runs out.
 */
static Selection
run_operation(CallTerm *term, Selection selection)
{
	Evaluation *evaluation = term->base.evaluation;
	uint16 *left = term->base.row_lists[1];

	selection = (Selection){
		left, term->loop(&term->operation, &term->base, selection, left)};
	if (likely(selection.count == 0) || evaluation->patience == 0)
		return selection;
	evaluation->patience--;
	return cut_before_errors(selection, evaluation);
}

static void
evaluate_call(Term *base, Selection selection)
{
	CallTerm *term = (CallTerm *) base;
	Evaluation *evaluation = base->evaluation;

	for (int a = 0; a < term->narguments; a++)
		selection = term_evaluate(term->arguments[a], selection);
	if (selection.count == 0)
		return;
	term_reserve(base);
	memset(base->nulls, false, evaluation->limit);
	base->result.has_nulls = false;

	if (term->function.fn_strict)
		selection = settle_nulls(term, selection);
	if (term->loop != NULL)
		selection = run_operation(term, selection);
	if (evaluation->ahead && term->may_fail)
		selection = cut_before_errors(selection, evaluation);
	call_function(term, selection);
}

/*
 * "expression" is what the function finds in its fn_expr.  The caller has
 * checked that the user may execute the function.
 */
Term *
call_term(Evaluation *evaluation, Oid function, Oid collation,
		  Expr *expression, List *arguments)
{
	CallTerm *term = term_create(evaluation, sizeof(CallTerm), evaluate_call);
	int count = list_length(arguments);

	fmgr_info(function, &term->function);
	fmgr_info_set_expr((Node *) expression, &term->function);
	term->call = palloc0(SizeForFunctionCallInfo(count));
	InitFunctionCallInfoData(*term->call, &term->function, count, collation,
							 NULL, NULL);
	term->returns_varlena = get_typlen(exprType((Node *) expression)) == -1;
	term->may_fail = !get_func_leakproof(function);

	term->narguments = count;
	term->arguments = palloc(count * sizeof(Term *));
	for (int a = 0; a < count; a++)
	{
		Term *argument = term->arguments[a] = list_nth(arguments, a);

		if (argument->constant != NULL)
			term->call->args[a] =
				(NullableDatum){argument->constant->constvalue,
								argument->constant->constisnull};
	}

	term->loop = operation_prepare(&term->operation, function, collation,
								   term->arguments);
	for (int a = 0; a < count; a++)
		term->arguments[a] =
			term->loop != NULL && term->operation.types[a] == NUMERICOID
				? term_in_decimal_form(term->arguments[a])
				: term_in_plain_form(term->arguments[a]);
	term->varying = palloc(count * sizeof(VaryingArgument));
	for (int a = 0; a < count; a++)
		if (term->arguments[a]->constant == NULL)
			term->varying[term->nvarying++] = (VaryingArgument){
				.term = term->arguments[a], .place = &term->call->args[a]};
	term->base.is_decimal =
		term->loop != NULL && term->operation.result_type == NUMERICOID;
	if (term->loop == NULL && term->may_fail)
		evaluation->foresees_errors = false;
	return &term->base;
}

static void
evaluate_by_core(Term *base, Selection selection)
{
	CoreTerm *term = (CoreTerm *) base;
	Evaluation *evaluation = base->evaluation;
	ExprContext *econtext = evaluation->econtext;
	TupleTableSlot *slot = term->slot;
	Size memory_limit = loop_memory_limit(evaluation);

	term_reserve(base);
	base->result.has_nulls = false;
	if (evaluation->ahead)
		selection = cut_before_errors(selection, evaluation);
	econtext->ecxt_outertuple = slot;
	for (int i = 0; i < selection.count; i++)
	{
		int row = selection_row(selection, i);
		NullableDatum result;

		for (int a = 0; a < slot->tts_nvalid; a++)
		{
			const BatchColumn *column =
				&evaluation->input
					 ->columns[list_nth_int(term->attributes, a) - 1];

			slot->tts_values[a] = column->values[row];
			slot->tts_isnull[a] = column->nulls[row];
		}
		if (term->case_subject != NULL)
		{
			const Term *subject = term->case_subject;

			econtext->caseValue_isNull = subject->result.nulls[row];
			if (!econtext->caseValue_isNull)
				econtext->caseValue_datum = term_plain_value(subject, row);
		}
		result.value =
			ExecEvalExpr(term->expression, econtext, &result.isnull);
		if (!store_result(base, row, result, term->returns_varlena,
						  memory_limit))
			break;
	}
}

/*
 * Has core's interpreter evaluate an expression, a row at a time.  Within the
 * conditions of a CASE x WHEN, the subject is the term of x.
 */
Term *
core_term(Evaluation *evaluation, Expr *expression, Term *case_subject)
{
	CoreTerm *term =
		term_create(evaluation, sizeof(CoreTerm), evaluate_by_core);
	List *inputs = NIL;

	expression = linitial(inputs_renumber(list_make1(expression), &inputs));
	term->expression = ExecInitExpr(expression, NULL);
	term->attributes = inputs_attributes(inputs);
	term->slot = ExecStoreVirtualTuple(MakeSingleTupleTableSlot(
		ExecTypeFromExprList(inputs), &TTSOpsVirtual));
	term->case_subject = case_subject;
	term->returns_varlena = get_typlen(exprType((Node *) expression)) == -1;
	evaluation->foresees_errors = false;
	return &term->base;
}
