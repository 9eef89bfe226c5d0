/*
 * Compiling formulas: literals, variables and columns.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "recipe/errors.h"
#include "recipe/formula/formula.h"
#include "recipe/formula/function.h"
#include "recipe/formula/keys.h"

bool
formula_is_word(const Term *term, const char *word)
{
	return term->kind == TERM_WORD && pg_strcasecmp(term->text, word) == 0;
}

bool
formula_is_source_number(const Term *term)
{
	return term->kind == TERM_VARIABLE &&
		   pg_strcasecmp(term->text, "$sourcerownumber") == 0;
}

const char *
formula_keyword(Compiler *compiler, Term *term, const char *what)
{
	compiler->blame = term->at;
	if (term->kind != TERM_WORD && term->kind != TERM_STRING)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("expected %s", what));
	return term->text;
}

Column *
formula_column(Compiler *compiler, Term *term)
{
	compiler->blame = term->at;
	if (term->kind != TERM_WORD && term->kind != TERM_BRACED &&
		term->kind != TERM_STRING)
		ereport(
			ERROR, errcode(ERRCODE_SYNTAX_ERROR),
			errmsg("expected a column name"),
			errhint(
				"Put a name that has symbols or starts with a digit in braces, as in {net-price}."));
	return (Column *) column_require(compiler->columns, term->text, false);
}

static int
position_of(Compiler *compiler, Term *name)
{
	Column *column = formula_column(compiler, name);
	int position = 0;

	while (list_nth(compiler->columns, position) != column)
		position++;
	return position;
}

static List *
add_columns(Compiler *compiler, Term *term, List *chosen)
{
	int first = 0;
	int last = list_length(compiler->columns) - 1;

	if (term->kind == TERM_LIST)
	{
		for (Term *item = term->parts; item; item = item->next)
			chosen = add_columns(compiler, item, chosen);
		return chosen;
	}
	if (term->kind == TERM_RANGE)
	{
		first = position_of(compiler, term->parts);
		last = position_of(compiler, term->parts->next);
		compiler->blame = term->at;
		if (first > last)
			ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
					errmsg("range of columns runs backwards"),
					errhint("Column \"%s\" comes first.",
							term->parts->next->text));
	}
	else if (term->kind != TERM_STAR)
		first = last = position_of(compiler, term);

	for (int i = first; i <= last; i++)
	{
		Column *column = list_nth(compiler->columns, i);

		if (!column->is_chosen)
			chosen = lappend(chosen, column);
		column->is_chosen = true;
	}
	return chosen;
}

List *
formula_columns(Compiler *compiler, Term *list)
{
	List *chosen = add_columns(compiler, list, NIL);
	ListCell *cell;

	compiler->blame = list->at;
	if (chosen == NIL)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("expected a column name"));
	foreach(cell, chosen)
		((Column *) lfirst(cell))->is_chosen = false;
	return chosen;
}

Value
formula_read(Scope *scope, Column *column)
{
	scope->read = lappend(scope->read, column);
	return column->value;
}

static Value
compile_variable(Scope *scope, Term *term)
{
	static const char *const variables[] = {"$col", "$sourcerownumber", NULL};

	LOOK_UP("variable", term->text, variables);
	if (formula_is_source_number(term))
	{
		keys_of_source(scope->compiler);
		return (Value){.sql = scope->compiler->source_number};
	}
	if (scope->target == NULL)
		ereport(
			ERROR, errcode(ERRCODE_UNDEFINED_COLUMN),
			errmsg("$col means nothing here"),
			errhint("In a set step's formulas, it is each column in turn."));
	return scope->target->value;
}

Value
formula_compile(Scope *scope, Term *term)
{
	Compiler *compiler = scope->compiler;

	check_stack_depth();
	compiler->blame = term->at;
	value_count_operations(compiler, term->kind != TERM_CALL);
	switch (term->kind)
	{
		case TERM_WORD:
		case TERM_BRACED:
			if (formula_is_word(term, "true"))
				return (Value){.sql = flow_text("true", BOOLOID)};
			if (formula_is_word(term, "false"))
				return (Value){.sql = flow_text("false", BOOLOID)};
			if (formula_is_word(term, "null") &&
				column_find(compiler->columns, term->text, false) == NULL)
				return value_null();
			return formula_read(scope, formula_column(compiler, term));
		case TERM_VARIABLE:
			return compile_variable(scope, term);
		case TERM_NUMBER:
			return value_number(compiler, term->text);
		case TERM_STRING:
			return value_string(term->text);
		case TERM_CALL:
			return function_compile_call(scope, term);
		case TERM_REGEX:
		case TERM_PATTERN:
			ereport(
				ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				errmsg("patterns are not supported in formulas"),
				errhint(
					"Put plain text in straight quotes, and a column name in braces."));
		case TERM_STAR:
		case TERM_RANGE:
		case TERM_LIST:
			break;
	}
	ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
			errmsg("expected one value, not a list"));
}

Value
formula_condition(Scope *scope, Term *term)
{
	return cast_to_boolean(scope->compiler, formula_compile(scope, term));
}
