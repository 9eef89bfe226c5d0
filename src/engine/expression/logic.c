/*
 * The terms that test and choose: NOT and IS, AND and OR, and CASE.  Each
 * evaluates an argument only for the rows that the earlier ones left open.
 */
#include "postgres.h"

#include "engine/expression/term.h"

typedef struct TestTerm
{
	Term base;
	Term *argument;
	int true_for;
	bool keeps_null;
} TestTerm;

typedef struct JunctionTerm
{
	Term base;
	bool is_or;
	List *arguments;
} JunctionTerm;

typedef struct ChoiceTerm
{
	Term base;
	Term *subject;
	List *conditions;
	List *results;
} ChoiceTerm;

static void
evaluate_test(Term *base, Selection selection)
{
	TestTerm *term = (TestTerm *) base;
	int true_for = term->true_for;
	BatchColumn argument;
	Datum *values;

	selection = term_evaluate(term->argument, selection);
	argument = term->argument->result;
	term_reserve(base);
	values = base->values;
	for (int i = 0; i < selection.count; i++)
	{
		int row = selection_row(selection, i);

		values[row] = BoolGetDatum(truth_is_in(true_for, &argument, row));
	}
	base->result = term->keeps_null ? argument : column_without_nulls(NULL);
	base->result.values = values;
}

/* Tells whether the argument is in a set of truth values. */
Term *
test_term(Term *argument, int true_for, bool keeps_null)
{
	TestTerm *term =
		term_create(argument->evaluation, sizeof(TestTerm), evaluate_test);

	term->argument = argument;
	term->true_for = true_for;
	term->keeps_null = keeps_null;
	return &term->base;
}

static void
take_result(Term *term, BatchColumn from, Selection selection)
{
	Datum *values = term->values;
	bool *nulls = term->nulls;

	for (int i = 0; i < selection.count; i++)
	{
		int row = selection_row(selection, i);

		values[row] = from.values[row];
		nulls[row] = from.nulls[row];
	}
	term->result.has_nulls |= selection.count > 0 && from.has_nulls;
}

/* A true argument decides an OR, and a false one an AND.  NULL does not. */
static void
evaluate_junction(Term *base, Selection selection)
{
	JunctionTerm *term = (JunctionTerm *) base;
	int undecided = IF_NULL | (term->is_or ? IF_FALSE : IF_TRUE);
	ListCell *cell;

	term_reserve(base);
	base->result.has_nulls = false;
	foreach(cell, term->arguments)
	{
		Term *argument = lfirst(cell);
		Selection were_null = {0};

		selection = term_evaluate(argument, selection);
		if (base->result.has_nulls)
			were_null = selection_where(selection, base->result, IF_NULL,
										base->row_lists[1]);
		take_result(base, argument->result, selection);

		/* A row that was NULL stays so, unless this argument decides it. */
		were_null = selection_where(were_null, argument->result, undecided,
									base->row_lists[1]);
		for (int i = 0; i < were_null.count; i++)
			base->nulls[selection_row(were_null, i)] = true;
		if (lnext(term->arguments, cell) != NULL)
			selection = selection_where(selection, argument->result, undecided,
										base->row_lists[0]);
	}
}

/* There is at least one argument. */
Term *
junction_term(Evaluation *evaluation, bool is_or, List *arguments)
{
	JunctionTerm *term =
		term_create(evaluation, sizeof(JunctionTerm), evaluate_junction);

	term->is_or = is_or;
	term->arguments = arguments;
	return &term->base;
}

static void
take_branch(Term *term, Term *branch, Selection selection)
{
	selection = term_evaluate(branch, selection);
	take_result(term, branch->result, selection);
}

static void
evaluate_choice(Term *base, Selection selection)
{
	ChoiceTerm *term = (ChoiceTerm *) base;
	ListCell *condition_cell, *result_cell;

	if (term->subject != NULL)
		selection = term_evaluate(term->subject, selection);
	term_reserve(base);
	base->result.has_nulls = false;
	forboth(condition_cell, term->conditions, result_cell, term->results)
	{
		Term *condition = lfirst(condition_cell);

		selection = term_evaluate(condition, selection);
		take_branch(base, lfirst(result_cell),
					selection_where(selection, condition->result, IF_TRUE,
									base->row_lists[0]));
		selection = selection_where(selection, condition->result,
									IF_FALSE | IF_NULL, base->row_lists[1]);
	}
	take_branch(base, llast(term->results), selection);
}

/*
 * A CASE.  There is a result for each condition, and a last one for ELSE.  The
 * subject, if any, is evaluated first, so that the others can reuse it.
 */
Term *
choice_term(Term *subject, List *conditions, List *results)
{
	ChoiceTerm *term = term_create(((Term *) linitial(results))->evaluation,
								   sizeof(ChoiceTerm), evaluate_choice);
	ListCell *cell;

	term->subject = subject;
	term->conditions = conditions;
	foreach(cell, results)
		term->results =
			lappend(term->results, term_in_plain_form(lfirst(cell)));
	return &term->base;
}
