/*
 * The verb header, and rename with type: header.  They take the columns' names
 * from rows, which are read when the recipe is compiled, and remove those
 * rows.
 */
#include "postgres.h"

#include "mb/pg_wchar.h"

#include "recipe/data/probe.h"
#include "recipe/formula/keys.h"
#include "recipe/syntax/characters.h"
#include "recipe/verbs/verb.h"
#include "sqlgen/write/sql_text.h"

#define MAX_HEADER_ROWS 100

/* A column that numbers the rows was not in the file, so it keeps its name. */
static List *
named_columns(Compiler *compiler)
{
	List *columns = NIL;
	ListCell *cell;

	foreach(cell, compiler->columns)
		if (!((RecipeColumn *) lfirst(cell))->numbers_rows)
			columns = lappend(columns, lfirst(cell));
	return columns;
}

/*
 * Returns the text of these columns in the first rows, in this order, that
 * pass the condition.  The condition may be NULL.
 */
static List *
read_rows(Compiler *compiler, List *columns, Sql *condition, List *order,
		  int limit)
{
	Flow flow =
		probe_start(&compiler->flow, list_length(compiler->flow.slots));
	List *texts = NIL;
	ListCell *cell;

	foreach(cell, columns)
		texts = lappend(
			texts,
			probe_text(
				cast_to_text(compiler, ((RecipeColumn *) lfirst(cell))->value)
					.sql));
	if (condition != NULL)
		flow_add_slot(&flow, SLOT_FILTER, condition, NULL);
	flow.order_by = keys_items(order);
	return probe_rows(
		psprintf("%s\nLIMIT %d", probe_select(flow, texts), limit), NULL);
}

static List *
take_first_row(Compiler *compiler, List *columns)
{
	List *order;
	List *rows;

	if (compiler->sort_keys == NIL)
		keys_of_source(compiler);
	order = keys_with_ties(compiler, NIL);
	rows = read_rows(compiler, columns, NULL, order, 1);
	verb_keep_rows(compiler,
				   value_compute(compiler, "@1" SQL_OPERATOR(">") "1",
								 list_make1(keys_add_row_number(
									 compiler, NIL, order, "row_number"))),
				   true);
	return rows;
}

static List *
take_numbered_rows(Compiler *compiler, List *columns, Term *list)
{
	Sql *number = keys_source_number(compiler);
	List *wanted = NIL;
	List *literals = NIL;
	int last = 0;
	List *rows;
	Sql *is_wanted;
	ListCell *cell;

	if (list->part_count > MAX_HEADER_ROWS)
		ereport(ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				errmsg("a header has more than %d rows", MAX_HEADER_ROWS));
	for (Term *item = list->parts; item; item = item->next)
		wanted = list_append_unique_int(wanted, term_count(compiler, item));
	foreach(cell, wanted)
	{
		last = Max(last, lfirst_int(cell));
		literals = lappend(literals, flow_integer(lfirst_int(cell)));
	}
	is_wanted =
		value_condition("@1" SQL_OPERATOR("=") "ANY (ARRAY[$2])",
						list_make2(number, flow_joined(literals, ", ")));

	/* The upper bound lets the numbering stop early. */
	compiler->blame = list->at;
	rows = read_rows(
		compiler, columns,
		value_condition("@1 AND (@2" SQL_OPERATOR("<=") "$3)",
						list_make3(is_wanted, number, flow_integer(last))),
		list_make1(keys_make_directed(number, number, "")),
		list_length(wanted) + 1);
	if (list_length(rows) != list_length(wanted) &&
		(rows != NIL || read_rows(compiler, columns, NULL, NIL, 1) != NIL))
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("a row of the header is not in the data just once"),
			errhint(
				"Rows are numbered from 1, as they were before any step removed or repeated them."));
	verb_keep_rows(compiler, (Value){.sql = is_wanted}, false);
	return rows;
}

static bool
is_blank(const char *text)
{
	return column_trim_name(text)[0] == '\0';
}

/* Clears the blank cells of a row, or fills them from the left. */
static void
tidy_row(List *row, bool fills)
{
	char *previous = "";
	ListCell *cell;

	foreach(cell, row)
	{
		char *text = lfirst(cell);

		if (GetDatabaseEncoding() == PG_UTF8 &&
			strncmp(text, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
			text += strlen(BYTE_ORDER_MARK);
		if (is_blank(text))
			text = fills ? previous : "";
		lfirst(cell) = previous = text;
	}
}

/* With no rows to read, the names stay, so that the recipe still compiles. */
void
verb_header(Action *action)
{
	Compiler *compiler = action->compiler;
	List *columns = named_columns(compiler);
	bool sanitizes = verb_flag(action, "sanitize");
	bool fills = verb_flag(action, "filltype");
	const char *separator = verb_string(action, "separator", "_");
	Term *numbers = verb_optional_list(
		action, verb_has(action, "sourcerownumbers") ? "sourcerownumbers"
													 : "sourcerownumber");
	List *names = NIL;
	List *rows;
	ListCell *row;

	/* The other parameters say all that the method does. */
	verb_optional_value(action, "method");
	compiler->blame = action->step->at;
	if (columns == NIL)
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg(
				"there are no columns to name, other than the rows' numbers"));
	rows = numbers ? take_numbered_rows(compiler, columns, numbers)
				   : take_first_row(compiler, columns);
	foreach(row, rows)
		tidy_row(lfirst(row), fills);
	for (int i = 0; i < list_length(columns); i++)
	{
		List *parts = NIL;
		char *name;

		foreach(row, rows)
			if (((char *) list_nth(lfirst(row), i))[0] != '\0')
				parts = lappend(parts, list_nth(lfirst(row), i));
		name = parts ? sql_join(parts, separator)
					 : ((RecipeColumn *) list_nth(columns, i))->base.name;
		names = lappend(names, sanitizes ? term_plain_name(name) : name);
	}
	new_column_rename(compiler, columns, names);
}
