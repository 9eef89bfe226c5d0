/*
 * Order keys, partition keys and the keys that break ties.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "catalog/pg_type.h"
#include "nodes/nodeFuncs.h"
#include "parser/scansup.h"

#include "sqlgen/arguments/fragment.h"
#include "sqlgen/arguments/order_keys.h"
#include "sqlgen/write/sql_text.h"
#include "sqlgen/source/table_keys.h"
#include "sqlgen/text/text_operands.h"
#include "sqlgen/text/text_reading.h"

static OrderKey *
make_key(char *expression, Oid type, StepColumn *column)
{
	OrderKey *key = palloc0(sizeof(OrderKey));

	key->expression = expression;
	key->type = type;
	key->column = column;
	key->direction = "";
	return key;
}

static int
trimmed_length(const char *text, int length)
{
	while (length > 0 && scanner_isspace(text[length - 1]))
		length--;
	return length;
}

/* The length of the text without this last word, if it ends with it. */
static int
without_last_word(const char *text, int length, const char *word)
{
	int start = length - strlen(word);

	if (start > 0 && scanner_isspace(text[start - 1]) &&
		pg_strncasecmp(text + start, word, strlen(word)) == 0)
		return trimmed_length(text, start);
	return length;
}

static int
without_direction(const char *key, int length)
{
	static const char *const words[] = {"first", "last", "nulls", "asc",
										"desc"};

	for (int i = 0; i < lengthof(words); i++)
		length = without_last_word(key, length, words[i]);
	return length;
}

/*
 * If the key of this length is a column's name, with or without a direction,
 * returns it with the name quoted.  So "Flight Date desc" needs no quotes.
 */
static char *
quote_column_key(StepSource *source, const char *key, int length)
{
	int name_length = trimmed_length(key, length);
	StepColumn *column =
		column_find(source->columns, pnstrdup(key, name_length), false);

	if (column == NULL)
	{
		name_length = without_direction(key, name_length);
		column =
			column_find(source->columns, pnstrdup(key, name_length), false);
	}
	if (column == NULL)
		return NULL;
	return psprintf("%s%s", sql_name(column->name),
					pnstrdup(key + name_length, length - name_length));
}

static const char *
direction_sql(SortBy *sort)
{
	bool nulls_first = sort->sortby_nulls == SORTBY_NULLS_FIRST;

	if (sort->sortby_dir == SORTBY_USING)
		ereport(ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				errmsg("a key cannot have USING"),
				errhint("Write ASC or DESC."));
	if (sort->sortby_dir == SORTBY_DESC)
		return nulls_first ? " DESC NULLS FIRST" : " DESC NULLS LAST";
	return nulls_first ? " NULLS FIRST" : "";
}

typedef struct KeyText
{
	StepSource *source;
	const char *text;
} KeyText;

/* A misspelt name that has spaces is a syntax error to the parser. */
static void
suggest_column(void *arg)
{
	KeyText *key = arg;
	int length = trimmed_length(key->text, strlen(key->text));

	if (geterrcode() == ERRCODE_SYNTAX_ERROR && geterrposition() > 0)
		errhint("If that is a column's name, perhaps you meant \"%s\".",
				column_nearest(
					key->source->columns,
					pnstrdup(key->text, without_direction(key->text, length)))
					->name);
}

static OrderKey *
parse_key(StepSource *source, const char *text, const char *argument)
{
	ErrorContextCallback suggestion = {NULL, suggest_column,
									   &(KeyText){source, text}};
	UserSql sql;
	SortBy *sort;
	Node *expression;
	OrderKey *key;

	user_sql_begin(&sql, argument, "SELECT ORDER BY ", text, "");
	if (text[0] == '\0')
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("%s has an empty key", argument),
				errhint("Give columns or expressions, separated by commas."));
	suggestion.previous = error_context_stack;
	error_context_stack = &suggestion;
	sort = linitial(
		user_sql_parse_clause(&sql, offsetof(SelectStmt, sortClause)));
	error_context_stack = suggestion.previous;
	expression = fragment_analyze(source, &sql, sort->node);
	if (IsA(expression, Const))
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("key %s is a constant", text),
			errhint("Name a column, in double quotes if it needs quotes."));

	key =
		make_key(fragment_sql(source, expression), exprType(expression), NULL);
	key->direction = direction_sql(sort);
	if (IsA(sort->node, ColumnRef))
		key->column = source_column_of(source, expression);
	key->text = text_operand_column(source, sort->node, expression);
	column_check_sortable(
		key->type, key->column ? psprintf("column \"%s\"", key->column->name)
							   : psprintf("key %s", text));
	user_sql_end(&sql);
	return key;
}

List *
order_keys_parse(StepSource *source, const char *keys, const char *argument)
{
	UserList list = {.argument = argument};
	List *parsed = NIL;

	if (keys == NULL)
		return NIL;
	do
	{
		int length;
		char *key;

		while (scanner_isspace(*keys))
			keys++;
		length = strcspn(keys, ",");
		key = quote_column_key(source, keys, length);
		if (key == NULL)
		{
			length = user_sql_item_length(&list, keys, NULL);
			key = pnstrdup(keys, length);
		}
		parsed = lappend(parsed, parse_key(source, key, argument));
		if (list_length(parsed) > MaxHeapAttributeNumber)
			ereport(ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
					errmsg("%s has more than %d keys", argument,
						   MaxHeapAttributeNumber));
		keys += length;
	} while (*keys++ == ',');
	return parsed;
}

/*
 * Each partition or child table numbers its own ctids, so a ctid alone
 * would repeat.  This puts tableoid before it.
 */
static List *
complete_position(StepSource *source, List *keys)
{
	ListCell *cell;

	foreach(cell, keys)
	{
		OrderKey *key = lfirst(cell);
		OrderKey *part;

		if (strcmp(key->expression, "tableoid") == 0)
			break;
		if (key->column != NULL || strcmp(key->expression, "ctid") != 0 ||
			!table_has_parts(source->relation))
			continue;
		part = make_key("tableoid", OIDOID, NULL);
		part->direction = key->direction;
		return list_insert_nth(keys, foreach_current_index(cell), part);
	}
	return keys;
}

static List *
source_order_keys(StepSource *source)
{
	List *keys = NIL;
	bool needs_tableoid = false;
	ListCell *cell;

	foreach(cell, source->key ? source->key
							  : table_order_columns(source, &needs_tableoid))
	{
		StepColumn *column = lfirst(cell);
		OrderKey *key = make_key(sql_name(column->name), column->type, column);

		if (column == source->filled_date && column_type_is_text(column->type))
			key->text = column;
		keys = lappend(keys, key);
	}
	return needs_tableoid ? lappend(keys, make_key("tableoid", OIDOID, NULL))
						  : keys;
}

List *
order_keys_tie_break(StepSource *source, const char *ties)
{
	List *keys = ties != NULL ? order_keys_parse(source, ties, "ties")
							  : source_order_keys(source);

	if (keys == NIL && table_gives_position(source))
		keys = list_make1(make_key("ctid", TIDOID, NULL));
	return complete_position(source, keys);
}

bool
order_keys_ties_give_order(StepSource *source, const char *ties)
{
	return ties != NULL || source->is_sorted_by_key ||
		   (!source->is_sorted && source_order_keys(source) != NIL);
}

List *
order_keys_with_ties(List *keys, List *ties)
{
	List *all = list_copy(keys);
	ListCell *tie;

	foreach(tie, ties)
	{
		ListCell *cell;

		foreach(cell, keys)
			if (strcmp(((OrderKey *) lfirst(cell))->expression,
					   ((OrderKey *) lfirst(tie))->expression) == 0)
				break;
		if (cell == NULL)
			all = lappend(all, lfirst(tie));
	}
	return all;
}

List *
order_keys_sql(StepSource *source, List *keys)
{
	List *items = NIL;
	ListCell *cell;

	foreach(cell, keys)
	{
		OrderKey *key = lfirst(cell);
		char *sql =
			key->text ? text_reading_sql(source, key->text, USE_AS_ORDER, NIL)
					  : key->expression;

		items = lappend(items, psprintf("%s%s", sql, key->direction));
	}
	return items;
}
