/*
 * The verbs that replace parts of a text, in place: replace and its kin, and
 * convertpattern.
 */
#include "postgres.h"

#include "recipe/verbs/cuts.h"
#include "sqlgen/write/sql_text.h"

static PatternText
read_replacement(Compiler *compiler, Term *term)
{
	if (term->kind != TERM_PATTERN)
		term_string(compiler, term);
	return search_pattern(compiler, term);
}

/* A text that ends before the stretch stays as it is. */
static void
replace_stretch(Compiler *compiler, List *columns, int start, int end,
				Sql *with)
{
	ListCell *cell;

	foreach(cell, columns)
	{
		RecipeColumn *column = lfirst(cell);
		Sql *text = search_subject(compiler, column->value);

		verb_set_column(
			compiler, column,
			value_compute(
				compiler,
				"CASE WHEN pg_catalog.length($1)" SQL_OPERATOR(
					">") "$2\n"
						 "     THEN pg_catalog.concat($3, $4, $5) ELSE $1 END",
				list_make5(
					text, flow_integer(start),
					cuts_substring(compiler, text, 0, start).sql, with,
					cuts_substring(compiler, text, end, CUTS_NO_LIMIT).sql)));
	}
}

static void
replace_between(Compiler *compiler, List *columns, Sql *cuts, Sql *with)
{
	ListCell *cell;

	foreach(cell, columns)
	{
		RecipeColumn *column = lfirst(cell);

		verb_set_column(
			compiler, column,
			value_compute(compiler, "wrangle.replace_text($1, $2, $3)",
						  list_make3(search_subject(compiler, column->value),
									 with, cuts)));
	}
}

void
verb_replace(Action *action)
{
	Compiler *compiler = action->compiler;
	List *columns = verb_text_columns(action);
	Term *with = verb_value(action, "with");
	PatternText replacement = read_replacement(compiler, with);
	bool is_global = verb_flag(action, "global");
	PatternRequest request;
	Translation translation;
	ListCell *cell;
	int start;
	int end;

	/* The other parameters show the type. */
	verb_optional_value(action, "type");
	if (cuts_read_stretch(action, &start, &end))
	{
		replace_stretch(compiler, columns, start, end,
						value_string(with->text).sql);
		return;
	}
	request = cuts_read(action);
	if (request.on.text == NULL)
	{
		replace_between(compiler, columns,
						cuts_arguments(compiler, &request,
									   is_global ? CUTS_NO_LIMIT : 1, ""),
						value_string(with->text).sql);
		return;
	}

	/* An empty string finds the empty cells. */
	if (*request.on.text == '\0')
		request.on = search_own_regex(compiler, "^$");
	request.replacement = replacement;
	translation = search_translate(compiler, &request);
	foreach(cell, columns)
	{
		RecipeColumn *column = lfirst(cell);

		verb_set_column(
			compiler, column,
			search_replace(compiler, column->value, translation, is_global));
	}
}

/* The first case whose pattern is found is applied.  Other text stays. */
void
verb_convertpattern(Action *action)
{
	Compiler *compiler = action->compiler;
	List *columns = verb_text_columns(action);
	PatternRequest request = cuts_read_bounds(action);
	List *pairs = verb_pairs(action, "cases", "a pattern and its replacement");
	Translation *cases = palloc(list_length(pairs) * sizeof(Translation));
	ListCell *cell;

	foreach(cell, pairs)
	{
		Term *pattern = lfirst(cell);

		request.on = search_pattern(compiler, pattern);
		request.replacement = read_replacement(compiler, pattern->next);
		cases[foreach_current_index(cell)] =
			search_translate(compiler, &request);
	}
	foreach(cell, columns)
	{
		RecipeColumn *column = lfirst(cell);
		Value text = {.sql = search_subject(compiler, column->value)};
		List *branches = NIL;

		for (int i = 0; i < list_length(pairs); i++)
			branches = lappend(
				branches,
				flow_template(
					"WHEN @1" SQL_OPERATOR("~") "$2 THEN $3",
					list_make3(
						text.sql, value_string(cases[i].regex).sql,
						search_replace(compiler, text, cases[i], false).sql)));
		verb_set_column(
			compiler, column,
			value_compute(compiler, "CASE $1 ELSE $2 END",
						  list_make2(flow_joined(branches, "\n"), text.sql)));
	}
}
