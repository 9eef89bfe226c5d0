/*
 * What all terms share, and the simplest ones: columns, constants, and the
 * conversions to and from decimal form.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "nodes/nodeFuncs.h"
#include "utils/lsyscache.h"

#include "engine/expression/term.h"

typedef struct InputTerm
{
	Term base;
	int column;
} InputTerm;

/* The same value in every row */
typedef struct UniformTerm
{
	Term base;
	Datum value;
	bool isnull;
	int scale;
	int filled; /* so many rows have the value */

	/* Unless it is a constant */
	ExprState *expression;
	int scan_number; /* of the value */
} UniformTerm;

typedef struct UnaryTerm
{
	Term base;
	Term *argument;
} UnaryTerm;

void *
term_create(Evaluation *evaluation, Size size, EvaluateTerm evaluate)
{
	Term *term = palloc0(size);

	term->evaluate = evaluate;
	term->evaluation = evaluation;
	evaluation->nterms++;
	return term;
}

/* Makes the term's own arrays at its first use, and makes them its result. */
void
term_reserve(Term *term)
{
	if (unlikely(term->values == NULL))
	{
		MemoryContext memory = term->evaluation->memory;
		int rows = term->evaluation->capacity;

		term->values = MemoryContextAlloc(memory, rows * sizeof(Datum));
		term->row_lists[0] = MemoryContextAllocZero(
			memory, rows * (2 * sizeof(uint16) + sizeof(bool) + sizeof(int8)));
		term->row_lists[1] = term->row_lists[0] + rows;
		term->nulls = (bool *) (term->row_lists[1] + rows);
		term->scales = (int8 *) (term->nulls + rows);
	}
	term->result = (BatchColumn){term->values, term->nulls, true};
}

/*
 * Any of these rows might raise an error.  Cuts the run so that only row 0
 * can, since every row before that has been returned.
 */
Selection
cut_before_errors(Selection selection, Evaluation *evaluation)
{
	int allowed = selection.count > 0 && selection_row(selection, 0) == 0;

	if (selection.count > allowed)
		evaluation->limit =
			Min(evaluation->limit, selection_row(selection, allowed));
	selection.count = allowed;
	return selection;
}

static void
evaluate_input(Term *term, Selection selection)
{
	term->result =
		term->evaluation->input->columns[((InputTerm *) term)->column];
}

Term *
input_term(Evaluation *evaluation, int column)
{
	InputTerm *term = palloc(sizeof(InputTerm));

	/* It has no arrays, so it is not counted among the terms. */
	*term = (InputTerm){{evaluate_input, evaluation}, column};
	return &term->base;
}

static void
evaluate_constant(Term *base, Selection selection)
{
	UniformTerm *term = (UniformTerm *) base;
	int end = selection_row(selection, selection.count - 1) + 1;

	if (likely(term->filled >= end))
		return;
	term_reserve(base);
	base->result.has_nulls = term->isnull;
	for (; term->filled < end; term->filled++)
	{
		base->values[term->filled] = term->value;
		base->nulls[term->filled] = term->isnull;
		base->scales[term->filled] = (int8) term->scale;
	}
}

Term *
constant_term(Evaluation *evaluation, const Const *constant)
{
	UniformTerm *term =
		term_create(evaluation, sizeof(UniformTerm), evaluate_constant);

	term->base.constant = constant;
	term->value = constant->constvalue;
	term->isnull = constant->constisnull;
	return &term->base;
}

static void
compute_uniform_value(UniformTerm *term)
{
	Evaluation *evaluation = term->base.evaluation;
	int16 length;
	bool by_value;

	term->value =
		ExecEvalExpr(term->expression, evaluation->econtext, &term->isnull);
	get_typlenbyval(exprType((Node *) term->expression->expr), &length,
					&by_value);
	if (!term->isnull)
	{
		MemoryContext caller =
			MemoryContextSwitchTo(evaluation->parameter_memory);

		term->value = datumCopy(term->value, by_value, length);
		MemoryContextSwitchTo(caller);
	}
	term->scan_number = evaluation->scan_number;
	term->filled = 0;
}

static void
evaluate_uniform(Term *base, Selection selection)
{
	UniformTerm *term = (UniformTerm *) base;
	Evaluation *evaluation = base->evaluation;

	if (unlikely(term->scan_number != evaluation->scan_number))
	{
		/* The first row that needs the value is the one that may fail. */
		if (selection_row(selection, 0) > 0)
		{
			evaluation->limit = selection_row(selection, 0);
			return;
		}
		compute_uniform_value(term);
	}
	evaluate_constant(base, selection);
}

/*
 * For an expression that is the same throughout a scan, such as a parameter or
 * current_date - 30.  Core computes it, once a row first needs it.
 */
Term *
uniform_term(Evaluation *evaluation, Expr *expression)
{
	UniformTerm *term =
		term_create(evaluation, sizeof(UniformTerm), evaluate_uniform);

	term->expression = ExecInitExpr(expression, NULL);
	term->scan_number = -1;
	return &term->base;
}

static Term *
unary_term(Term *argument, EvaluateTerm evaluate, bool is_decimal)
{
	UnaryTerm *term =
		term_create(argument->evaluation, sizeof(UnaryTerm), evaluate);

	term->argument = argument;
	term->base.is_decimal = is_decimal;
	return &term->base;
}

static void
evaluate_reused(Term *term, Selection selection)
{
	term->result = ((UnaryTerm *) term)->argument->result;
	term->scales = ((UnaryTerm *) term)->argument->scales;
}

/*
 * The result of a term that has just been evaluated, for these rows or more.
 */
Term *
reused_term(Term *evaluated)
{
	if (evaluated->constant != NULL)
		return constant_term(evaluated->evaluation, evaluated->constant);
	return unary_term(evaluated, evaluate_reused, evaluated->is_decimal);
}

/* Evaluates the argument of a conversion, whose NULLs are the argument's. */
static Selection
begin_conversion(Term *term, Selection selection)
{
	Term *argument = ((UnaryTerm *) term)->argument;

	selection = term_evaluate(argument, selection);
	term_reserve(term);
	term->result.nulls = argument->result.nulls;
	term->result.has_nulls = argument->result.has_nulls;
	return selection;
}

static inline int
read_decimal(Datum numeric, Datum *value)
{
	Decimal decimal;

	if (unlikely(!decimal_from_numeric(numeric, &decimal)))
	{
		*value = numeric;
		return NOT_DECIMAL;
	}
	*value = Int64GetDatum(decimal.units);
	return decimal.scale;
}

static void
evaluate_to_decimal(Term *term, Selection selection)
{
	const BatchColumn *from = &((UnaryTerm *) term)->argument->result;

	selection = begin_conversion(term, selection);
	for (int i = 0; i < selection.count; i++)
	{
		int row = selection_row(selection, i);

		if (!from->nulls[row])
			term->scales[row] =
				(int8) read_decimal(from->values[row], &term->values[row]);
	}
}

Term *
term_in_decimal_form(Term *term)
{
	UniformTerm *constant;

	if (term->is_decimal)
		return term;
	if (term->constant == NULL || term->constant->constisnull)
		return unary_term(term, evaluate_to_decimal, true);

	constant = (UniformTerm *) constant_term(term->evaluation, term->constant);
	constant->scale = read_decimal(constant->value, &constant->value);
	constant->base.is_decimal = true;
	return &constant->base;
}

static void
evaluate_to_plain(Term *term, Selection selection)
{
	const Term *from = ((UnaryTerm *) term)->argument;

	selection = begin_conversion(term, selection);
	for (int i = 0; i < selection.count; i++)
	{
		int row = selection_row(selection, i);

		term->values[row] =
			from->result.nulls[row] ? 0 : term_plain_value(from, row);
	}
}

Term *
term_in_plain_form(Term *term)
{
	return term->is_decimal ? unary_term(term, evaluate_to_plain, false)
							: term;
}
