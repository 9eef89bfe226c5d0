/*
 * Finds the values of some columns, for a step that makes a column of each.
 *
 * This can cost as much as running the recipe, so it does what it can to read
 * less.  It leaves out the steps that cannot change which values occur.  And
 * if the first rows show every value that the column has in its dataset, as is
 * usual after a join, there can be no others.
 */
#include "postgres.h"

#include "access/htup_details.h"

#include "recipe/data/categories.h"
#include "recipe/data/probe.h"
#include "recipe/formula/function.h"
#include "sqlgen/write/sql_text.h"

#define FIRST_ROWS 20000

/* '' and NULL are one category, so there may be more rows than columns. */
#define MAX_FOUND (2 * MaxHeapAttributeNumber)

/* Returns the column as a slot whose values can be written as literals. */
static Value
make_key(Compiler *compiler, RecipeColumn *column)
{
	Value key = cast_settle(compiler, column->value);

	key.missing = NULL;
	if (key.spelling != NULL ||
		!(value_is_number(key) || value_is_datetime(key) ||
		  value_type(key) == BOOLOID))
		key = cast_to_text(compiler, key);
	key = value_store_once(compiler, key, column->base.name);
	key.is_plain_text = true;
	return key;
}

/*
 * Returns the combinations among so many first rows, or among all for 0.  Each
 * is a List of strings, of which the last is its number of rows.
 */
static List *
read_combinations(Compiler *compiler, const Value *keys, int count, int rows)
{
	int length = compiler->flow.last_removal;
	List *slots = NIL;
	List *texts = NIL;
	Sql *size;
	Flow flow;

	for (int i = 0; i < count; i++)
	{
		length = Max(length, keys[i].sql->slot->number);
		slots = lappend(slots, keys[i].sql);
		texts =
			lappend(texts, probe_text(cast_to_text(compiler, keys[i]).sql));
	}

	/* The columns of a FROM clause come after it, and share its number. */
	while (length < list_length(compiler->flow.slots) &&
		   ((Slot *) list_nth(compiler->flow.slots, length))->kind ==
			   SLOT_FROM_COLUMN)
		length++;
	flow = probe_start(&compiler->flow, length);
	size = flow_new_column(&flow, INT8OID, "size");
	flow_add_from(
		&flow,
		flow_template(
			"(SELECT $1, pg_catalog.count(*) AS $2 FROM (SELECT $1 FROM $3$4) AS first_rows GROUP BY $1) AS found",
			list_make4(flow_joined(flow_unique_slots(slots), ", "), size,
					   flow_below(),
					   flow_text(rows > 0 ? psprintf(" LIMIT %d", rows) : "",
								 InvalidOid))),
		false);
	return probe_rows(
		psprintf("%s\nLIMIT %d",
				 probe_select(flow, lappend(texts, probe_text(size))),
				 MAX_FOUND + 1),
		NULL);
}

/* Is the key a column of a dataset that has just so many different values? */
static bool
has_no_other_values(const Compiler *compiler, Value key, int count)
{
	const Origin *origin = key.origin;
	ErrorData *error;

	/* If no rows have gone, to read the dataset would save nothing. */
	if (origin == NULL || origin->is_padded ||
		origin->input != key.sql->slot ||
		compiler->flow.last_removal < origin->input->number)
		return false;
	return list_length(probe_rows(
			   psprintf(
				   "SELECT ''::pg_catalog.text FROM %s GROUP BY %s.%s LIMIT %d",
				   origin->source->from, sql_name(origin->source->alias),
				   sql_name(origin->column->name), count + 1),
			   &error)) == count;
}

static List *
read_all_combinations(Compiler *compiler, const Value *keys, int count)
{
	List *found = read_combinations(compiler, keys, count, FIRST_ROWS);
	int rows = 0;
	ListCell *cell;

	foreach(cell, found)
		rows += atoi(llast((List *) lfirst(cell)));
	if (rows < FIRST_ROWS || list_length(found) > MaxHeapAttributeNumber ||
		(count == 1 &&
		 has_no_other_values(compiler, keys[0], list_length(found))))
		return found;
	return read_combinations(compiler, keys, count, 0);
}

static int
compare_combinations(const ListCell *a, const ListCell *b)
{
	ListCell *left;
	ListCell *right;

	forboth(left, (List *) lfirst(a), right, (List *) lfirst(b))
	{
		int order = strcmp(lfirst(left), lfirst(right));

		if (order != 0)
			return order;
	}
	return 0;
}

/* Returns the combinations in order, each once and without its size. */
static List *
sort_combinations(List *found, int count)
{
	List *sorted = NIL;
	ListCell *cell;

	foreach(cell, found)
		lfirst(cell) = list_truncate(lfirst(cell), count);
	list_sort(found, compare_combinations);
	foreach(cell, found)
		if (sorted == NIL ||
			compare_combinations(cell, list_last_cell(sorted)) != 0)
			sorted = lappend(sorted, lfirst(cell));
	return sorted;
}

static Value
make_literal(Compiler *compiler, Value key, const char *text)
{
	return value_is_text(key) || text[0] == '\0'
			   ? value_string(text)
			   : cast_to_type(compiler, value_string(text), value_type(key));
}

static Category *
make_category(Scope *scope, const Value *keys, List *texts)
{
	Category *category = palloc(sizeof(Category));
	Value *tests = palloc(list_length(texts) * sizeof(Value));
	ListCell *cell;

	foreach(cell, texts)
	{
		Value key = keys[foreach_current_index(cell)];

		tests[foreach_current_index(cell)] = function_apply(
			scope, "EQUAL",
			(Value[]){key, make_literal(scope->compiler, key, lfirst(cell))},
			2);
	}
	category->name = sql_join(texts, "_");
	category->test =
		function_apply(scope, "AND", tests, list_length(texts)).sql;
	return category;
}

/* One column is tested against a list, which PostgreSQL can hash. */
static Sql *
test_any(Scope *scope, const Value *keys, int count, List *combinations,
		 List *categories)
{
	Value *values = palloc((list_length(categories) + 1) * sizeof(Value));
	ListCell *cell;

	if (categories == NIL)
		return flow_text("false", BOOLOID);
	if (count > 1)
	{
		foreach(cell, categories)
			values[foreach_current_index(cell)] =
				(Value){.sql = ((Category *) lfirst(cell))->test};
		return function_apply(scope, "OR", values, list_length(categories))
			.sql;
	}
	values[0] = keys[0];
	foreach(cell, combinations)
		values[foreach_current_index(cell) + 1] = make_literal(
			scope->compiler, keys[0], linitial((List *) lfirst(cell)));
	return function_apply(scope, "IN", values, list_length(categories) + 1)
		.sql;
}

Categories
categories_find(Scope *scope, List *columns, int most)
{
	Compiler *compiler = scope->compiler;
	int count = list_length(columns);
	Value *keys = palloc(count * sizeof(Value));
	Categories categories = {0};
	List *texts = NIL;
	List *combinations;
	ListCell *cell;

	foreach(cell, columns)
	{
		Value key = make_key(compiler, lfirst(cell));

		keys[foreach_current_index(cell)] = key;
		texts = lappend(texts, probe_text(cast_to_text(compiler, key).sql));
	}
	combinations =
		sort_combinations(read_all_combinations(compiler, keys, count), count);
	if (list_length(combinations) > MaxHeapAttributeNumber)
		ereport(
			ERROR, errcode(ERRCODE_TOO_MANY_COLUMNS),
			errmsg("the result would have more than %d columns",
				   MaxHeapAttributeNumber),
			errhint(
				"Each value needs a column. Filter or bin the values first."));
	if (list_length(combinations) > most)
		ereport(
			ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
			errmsg("there are %d different values, but the step's limit is %d",
				   list_length(combinations), most),
			errhint("Write limit: %d, or filter the rows first.",
					list_length(combinations)));

	foreach(cell, combinations)
		categories.found = lappend(categories.found,
								   make_category(scope, keys, lfirst(cell)));
	categories.is_known =
		test_any(scope, keys, count, combinations, categories.found);
	categories.label =
		flow_template("pg_catalog.array_to_string(ARRAY[$1], '_', '')",
					  list_make1(flow_joined(texts, ", ")));
	return categories;
}
