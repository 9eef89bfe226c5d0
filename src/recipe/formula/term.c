/*
 * Reading the terms that are names: columns, ranges of columns and keywords.
 */
#include "postgres.h"

#include "recipe/formula/term.h"
#include "recipe/query/short_names.h"
#include "values/text/text_field.h"

bool
term_is_word(const Term *term, const char *word)
{
	return term->kind == TERM_WORD && pg_strcasecmp(term->text, word) == 0;
}

bool
term_is_source_number(const Term *term)
{
	return term->kind == TERM_VARIABLE &&
		   pg_strcasecmp(term->text, "$sourcerownumber") == 0;
}

Term *
term_unwrap(Term *values)
{
	return values->part_count == 1 && values->parts->kind == TERM_LIST
			   ? values->parts
			   : values;
}

const char *
term_keyword(Compiler *compiler, Term *term, const char *what)
{
	compiler->blame = term->at;
	if (term->kind != TERM_WORD && term->kind != TERM_STRING)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("expected %s", what));
	return term->text;
}

char *
term_plain_name(const char *name)
{
	char *plain = pstrdup(name);

	for (char *next = plain; *next != '\0'; next++)
		if (!char_is_letter(*next) && !char_is_digit(*next) &&
			!IS_HIGHBIT_SET(*next))
			*next = '_';
	return plain;
}

/*
 * A table holds only the beginning of a long name.  And the vendor's older
 * releases turned the spaces and symbols of a header into _, so their recipes
 * have Zip_Code for the column "Zip Code".
 */
static StepColumn *
find_by_other_spelling(List *columns, const char *name)
{
	StepColumn *found = NULL;
	ListCell *cell;

	if (strlen(name) >= NAMEDATALEN)
		return column_find(columns, short_names_clip(name), false);
	foreach(cell, columns)
	{
		StepColumn *column = lfirst(cell);

		if (pg_strcasecmp(term_plain_name(column->name), name) != 0)
			continue;
		if (found != NULL)
			return NULL;
		found = column;
	}
	return found;
}

RecipeColumn *
term_column(Compiler *compiler, Term *term)
{
	return term_column_among(compiler, compiler->columns, term);
}

RecipeColumn *
term_column_among(Compiler *compiler, List *columns, Term *term)
{
	StepColumn *column;

	compiler->blame = term->at;
	if (term->kind != TERM_WORD && term->kind != TERM_BRACED &&
		term->kind != TERM_STRING)
		ereport(
			ERROR, errcode(ERRCODE_SYNTAX_ERROR),
			errmsg("expected a column name"),
			errhint(
				"Put a name that has symbols or starts with a digit in braces, as in {net-price}."));
	column = column_find(columns, term->text, false);
	if (column == NULL)
		column = find_by_other_spelling(columns, term->text);
	return (RecipeColumn *) (column
								 ? column
								 : column_require(columns, term->text, false));
}

static int
position_of(Compiler *compiler, Term *name)
{
	return column_position(compiler->columns,
						   &term_column(compiler, name)->base);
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
		RecipeColumn *column = list_nth(compiler->columns, i);

		if (!column->is_chosen)
			chosen = lappend(chosen, column);
		column->is_chosen = true;
	}
	return chosen;
}

List *
term_columns(Compiler *compiler, Term *list)
{
	List *chosen = add_columns(compiler, list, NIL);
	ListCell *cell;

	compiler->blame = list->at;
	if (chosen == NIL)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("expected a column name"));
	foreach(cell, chosen)
		((RecipeColumn *) lfirst(cell))->is_chosen = false;
	return chosen;
}

/*
 * Exports call the recipe's own rows current_dataset, and older ones use their
 * name.  So any one name will do, but a second is a misspelt dataset.
 */
Dataset *
term_dataset(Scope *scope, Term *term)
{
	ListCell *cell;

	if (term->kind != TERM_DATASET)
		return NULL;
	scope->compiler->blame = term->at;
	if (pg_strcasecmp(term->text, "current_dataset") != 0)
		foreach(cell, scope->datasets)
			if (pg_strcasecmp(((Dataset *) lfirst(cell))->name, term->text) ==
				0)
				return lfirst(cell);
	if (scope->own_name != NULL &&
		pg_strcasecmp(scope->own_name, term->text) != 0)
		ereport(ERROR, errcode(ERRCODE_UNDEFINED_TABLE),
				errmsg("dataset \"%s\" is not in this step's \"with\"",
					   pg_strcasecmp(term->text, "current_dataset") == 0
						   ? scope->own_name
						   : term->text),
				errhint("Write the name as it is there, or current_dataset."));
	scope->own_name = term->text;
	return NULL;
}

RecipeColumn *
term_dataset_column(Scope *scope, Term *term)
{
	Dataset *dataset = term_dataset(scope, term);

	return term_column_among(
		scope->compiler, dataset ? dataset->columns : scope->compiler->columns,
		term->kind == TERM_DATASET ? term->parts : term);
}

const char *
term_string(Compiler *compiler, Term *term)
{
	compiler->blame = term->at;
	if (term->kind != TERM_STRING)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("expected a string"));
	return term->text;
}

int
term_count(Compiler *compiler, Term *term)
{
	char *end = NULL;
	int64 count =
		term->kind == TERM_NUMBER ? strtoi64(term->text, &end, 10) : 0;

	compiler->blame = term->at;
	if (count < 1 || count > PG_INT32_MAX || *end != '\0')
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("expected a whole number from 1 to %d", PG_INT32_MAX));
	return (int) count;
}
