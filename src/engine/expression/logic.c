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
	Truth outcomes[3]; /* for each Truth of the argument */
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

static inline Truth
truth_at(const BatchColumn *column, int row)
{
	return column->nulls[row] ? TRUTH_NULL : DatumGetBool(column->values[row]);
}

static void
evaluate_test(Term *base, Selection selection)
{
	TestTerm *term = (TestTerm *) base;
	BatchColumn argument;

	selection = term_evaluate(term->argument, selection);
	argument = term->argument->result;
	term_reserve(base);
	base->result.has_nulls = term->outcomes[TRUTH_NULL] == TRUTH_NULL;
	for (int i = 0; i < selection.count; i++)
	{
		int row = selection.rows[i];
		Truth outcome = term->outcomes[truth_at(&argument, row)];

		base->values[row] = BoolGetDatum(outcome == TRUTH_TRUE);
		base->nulls[row] = outcome == TRUTH_NULL;
	}
}

/*
 * Only a NULL may give a NULL.  If the first two outcomes are the same, the
 * argument can have any type.
 */
Term *
test_term(Term *argument, Truth if_false, Truth if_true, Truth if_null)
{
	TestTerm *term =
		term_create(argument->evaluation, sizeof(TestTerm), evaluate_test);

	term->argument = argument;
	term->outcomes[TRUTH_FALSE] = if_false;
	term->outcomes[TRUTH_TRUE] = if_true;
	term->outcomes[TRUTH_NULL] = if_null;
	return &term->base;
}

/* A true argument decides an OR, and a false one an AND.  NULL does not. */
static void
evaluate_junction(Term *base, Selection selection)
{
	JunctionTerm *term = (JunctionTerm *) base;
	bool decisive = term->is_or;
	Datum *values;
	bool *nulls;
	uint16 *open;
	ListCell *cell;

	term_reserve(base);
	values = base->values;
	nulls = base->nulls;
	open = base->row_lists[0];
	memset(nulls, false, base->evaluation->limit);
	base->result.has_nulls = false;
	foreach(cell, term->arguments)
	{
		Term *argument = lfirst(cell);
		BatchColumn column;
		int nopen = 0;

		selection = term_evaluate(argument, selection);
		column = argument->result;
		base->result.has_nulls |= column.has_nulls;
		for (int i = 0; i < selection.count; i++)
		{
			int row = selection.rows[i];
			bool is_null = column.nulls[row];
			bool decided =
				!is_null & (DatumGetBool(column.values[row]) == decisive);

			values[row] = BoolGetDatum(decided == decisive);
			nulls[row] = (nulls[row] | is_null) & !decided;
			open[nopen] = (uint16) row;
			nopen += !decided;
		}
		selection = (Selection){open, nopen};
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
take_result(Term *term, Term *branch, Selection selection)
{
	Datum *values = term->values;
	bool *nulls = term->nulls;
	BatchColumn from;

	selection = term_evaluate(branch, selection);
	from = branch->result;
	term->result.has_nulls |= selection.count > 0 && from.has_nulls;
	for (int i = 0; i < selection.count; i++)
	{
		int row = selection.rows[i];

		values[row] = from.values[row];
		nulls[row] = from.nulls[row];
	}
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
		uint16 *chosen = base->row_lists[0], *open = base->row_lists[1];
		int nchosen = 0, nopen = 0;
		BatchColumn column;

		selection = term_evaluate(condition, selection);
		column = condition->result;
		for (int i = 0; i < selection.count; i++)
		{
			uint16 row = selection.rows[i];
			bool holds = DatumGetBool(column.values[row]) & !column.nulls[row];

			chosen[nchosen] = open[nopen] = row;
			nchosen += holds;
			nopen += !holds;
		}
		take_result(base, lfirst(result_cell), (Selection){chosen, nchosen});
		selection = (Selection){open, nopen};
	}
	take_result(base, llast(term->results), selection);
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
