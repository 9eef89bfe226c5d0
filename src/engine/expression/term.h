/*
 * The compiled form of an expression: a tree of terms, each of which computes
 * one column for some rows of a view.
 *
 * A term is given a SELECTION of the rows, and stores each result at the row's
 * own place.  A CASE, an AND or a filter hands on smaller selections, so a
 * term is evaluated for just the rows for which core would evaluate it.
 *
 * A term may also CUT the run short: the rows from some row on are then left
 * for the next run.  It does so to bound memory, and to put off an error.  So
 * after evaluating another term, a term goes on with the selection that
 * term_evaluate() returns.
 */
#ifndef WRANGLE_TERM_H
#define WRANGLE_TERM_H

#include "nodes/execnodes.h"

#include "engine/expression/selection.h"
#include "engine/scan/view.h"
#include "values/decimal.h"

/* What the terms of one projector share. */
typedef struct Evaluation
{
	MemoryContext memory;			/* of the terms */
	MemoryContext parameter_memory; /* of values that last until a rescan */
	int scan_number;
	int nterms;
	int capacity;		  /* the most rows of a run */
	bool foresees_errors; /* see projector.h */
	int patience;		  /* see call.c */

	/* The current run, whose values lie in the arena or in per-tuple memory */
	const BatchView *input;
	int limit;	/* the rows from here on are not in the run */
	bool ahead; /* only row 0 may raise an error */
	ExprContext *econtext;
	Arena arena;
} Evaluation;

typedef struct Term Term;
typedef void (*EvaluateTerm)(Term *term, Selection selection);

/* Each kind of term starts its state with this. */
struct Term
{
	EvaluateTerm evaluate;
	Evaluation *evaluation;
	const Const *constant; /* NULL unless it is one */

	/* Valid for the rows last selected */
	BatchColumn result;

	/*
	 * A numeric result may be in DECIMAL FORM, so that a chain of arithmetic
	 * builds no numerics on the way.  Each value is then the units of a
	 * Decimal with the row's scale, or an ordinary numeric if that is
	 * NOT_DECIMAL.
	 */
	bool is_decimal;
	int8 *scales;

	/* The term's own arrays, once term_reserve() has made them */
	Datum *values;
	bool *nulls;
	uint16 *row_lists[2];
};

#define NOT_DECIMAL (-1)

/* Returns the rows that are still in the run, which now have results. */
static inline Selection
term_evaluate(Term *term, Selection selection)
{
	selection = selection_before(selection, term->evaluation->limit);
	if (selection.count > 0)
		term->evaluate(term, selection);
	return selection_before(selection, term->evaluation->limit);
}

/* A result that is not NULL, as an ordinary Datum */
static inline Datum
term_plain_value(const Term *term, int row)
{
	Datum value = term->result.values[row];

	if (!term->is_decimal || term->scales[row] == NOT_DECIMAL)
		return value;
	return decimal_to_numeric(
		(Decimal){DatumGetInt64(value), term->scales[row]},
		&term->evaluation->arena);
}

/* term.c */
extern void *term_create(Evaluation *evaluation, Size size,
						 EvaluateTerm evaluate);
extern void term_reserve(Term *term);
extern Selection cut_before_errors(Selection selection,
								   Evaluation *evaluation);
extern Term *input_term(Evaluation *evaluation, int column);
extern Term *constant_term(Evaluation *evaluation, const Const *constant);
extern Term *uniform_term(Evaluation *evaluation, Expr *expression);
extern Term *reused_term(Term *evaluated);
extern Term *term_in_decimal_form(Term *term);
extern Term *term_in_plain_form(Term *term);

/* call.c */
extern Term *call_term(Evaluation *evaluation, Oid function, Oid collation,
					   Expr *expression, List *arguments);
extern Term *core_term(Evaluation *evaluation, Expr *expression,
					   Term *case_subject);

/* logic.c */
extern Term *test_term(Term *argument, int true_for, bool keeps_null);
extern Term *junction_term(Evaluation *evaluation, bool is_or,
						   List *arguments);
extern Term *choice_term(Term *subject, List *conditions, List *results);

/* compile.c */
extern Term *compile_expression(Evaluation *evaluation, Expr *expression);

#endif
