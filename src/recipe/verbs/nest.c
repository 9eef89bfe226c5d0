/*
 * The verbs nest and unnest, which put columns into an array or an object, and
 * take them out of one.
 */
#include "postgres.h"

#include "recipe/verbs/verb.h"
#include "sqlgen/write/sql_text.h"

/* A key of unnest, such as name, [0] or address.lines[-1]. */
typedef struct JsonPath
{
	const char *key; /* as it was written */
	List *steps;	 /* of strings: keys of objects, and indexes of arrays */
	bool starts_at_array;
} JsonPath;

static Sql *
text_array(List *texts)
{
	return flow_template("ARRAY[$1]::pg_catalog.text[]",
						 list_make1(flow_joined(texts, ", ")));
}

void
verb_nest(Action *action)
{
	Compiler *compiler = action->compiler;
	bool is_array = verb_choice(action, "into",
								WORDS("array", "obj", "object", "map")) == 0;
	List *columns = term_columns(compiler, verb_list(action, "col"));
	List *names = NIL;
	List *texts = NIL;
	ListCell *cell;

	value_count_operations(compiler, list_length(columns));
	foreach(cell, columns)
	{
		RecipeColumn *column = lfirst(cell);

		names = lappend(names, value_string(column->base.name).sql);
		texts = lappend(texts, cast_to_text(compiler, column->value).sql);
	}
	verb_add_column(
		action, columns,
		value_compute(compiler,
					  is_array ? "pg_catalog.to_jsonb($2)"
							   : "pg_catalog.jsonb_object($1, $2)",
					  list_make2(text_array(names), text_array(texts))));
}

/* Returns the length of the [12] or [-1] that stands at "at", or 0. */
static int
index_length(const char *at)
{
	int sign = at[0] == '[' && at[1] == '-';
	int digits = at[0] == '[' ? strspn(at + 1 + sign, "0123456789") : 0;

	return digits > 0 && at[1 + sign + digits] == ']' ? sign + digits + 2 : 0;
}

static JsonPath *
read_path(Compiler *compiler, Term *term)
{
	JsonPath *path = palloc0(sizeof(JsonPath));
	const char *at = path->key = term_string(compiler, term);

	if (*at == '\0')
		ereport(ERROR, errcode(ERRCODE_INVALID_NAME),
				errmsg("a key must not be empty"));
	path->starts_at_array = index_length(at) > 0;
	while (*at != '\0')
	{
		int length = index_length(at);

		if (length > 0)
			path->steps = lappend(path->steps, pnstrdup(at + 1, length - 2));
		else
		{
			length = 1;
			while (at[length] != '\0' && at[length] != '.' &&
				   index_length(at + length) == 0)
				length++;
			path->steps = lappend(path->steps, pnstrdup(at, length));
		}
		at += length + (at[length] == '.' && at[length + 1] != '\0');
	}
	return path;
}

static Sql *
steps_sql(const JsonPath *path)
{
	List *steps = NIL;
	ListCell *cell;

	foreach(cell, path->steps)
		steps = lappend(steps, value_string(lfirst(cell)).sql);
	return text_array(steps);
}

/* A key such as a.b is an object's own key if it has one, and else a path. */
static bool
may_be_one_key(const JsonPath *path)
{
	return !path->starts_at_array && list_length(path->steps) > 1;
}

static Value
extract(Compiler *compiler, Value json, const JsonPath *path)
{
	return value_compute(
		compiler,
		may_be_one_key(path) ? "COALESCE(@1" SQL_OPERATOR(
								   "->>") "$3, @1" SQL_OPERATOR("#>>") "$2)"
		: path->starts_at_array ? "@1" SQL_OPERATOR("#>>") "$2"
								: "@1" SQL_OPERATOR("->>") "$3",
		list_make3(json.sql, steps_sql(path), value_string(path->key).sql));
}

static int
last_index(const JsonPath *path)
{
	return path->key[strlen(path->key) - 1] == ']'
			   ? (int) strtol(llast(path->steps), NULL, 10)
			   : 0;
}

/* To remove an element shifts those beyond it, so the furthest goes first. */
static int
compare_for_removal(const ListCell *a, const ListCell *b)
{
	int64 left = last_index(lfirst(a));
	int64 right = last_index(lfirst(b));

	return (left * left < right * right) - (left * left > right * right);
}

static Value
pluck(Compiler *compiler, Value json, List *paths)
{
	List *parts = list_make1(json.sql);
	bool counts_from[2] = {false, false};
	ListCell *cell;

	list_sort(paths, compare_for_removal);
	foreach(cell, paths)
	{
		JsonPath *path = lfirst(cell);

		if (may_be_one_key(path))
			parts = lappend(
				parts, text_array(list_make1(value_string(path->key).sql)));
		parts = lappend(parts, steps_sql(path));
		counts_from[last_index(path) < 0] |=
			path->key[strlen(path->key) - 1] == ']';
	}
	if (counts_from[0] && counts_from[1])
		ereport(
			ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
			errmsg("cannot pluck elements from both ends of an array at once"),
			errhint("Use a step for each end."));
	return value_compute(compiler, "$1",
						 list_make1(flow_joined(parts, SQL_OPERATOR("#-"))));
}

void
verb_unnest(Action *action)
{
	Compiler *compiler = action->compiler;
	RecipeColumn *source = term_column(compiler, verb_value(action, "col"));
	bool marks_lineage = verb_flag(action, "markLineage");
	int position = new_column_place(compiler, list_make1(source));
	Term *keys = verb_list(action, "keys");
	List *paths = NIL;
	Value json;
	ListCell *cell;

	new_column_check_room(compiler, keys->part_count);
	for (Term *key = keys->parts; key; key = key->next)
		paths = lappend(paths, read_path(compiler, key));
	json = ((JsonPath *) linitial(paths))->starts_at_array
			   ? cast_to_array(compiler, source->value)
			   : cast_to_object(compiler, source->value);
	json = value_store_once(compiler, json, "json");

	foreach(cell, paths)
	{
		JsonPath *path = lfirst(cell);
		const char *name =
			path->starts_at_array ? sql_join(path->steps, "_") : path->key;

		new_column_insert(
			compiler, position++,
			marks_lineage ? psprintf("%s_%s", source->base.name, name) : name,
			extract(compiler, json, path));
	}
	if (verb_flag(action, "pluck"))
	{
		Value rest = pluck(compiler, json, paths);

		verb_set_column(compiler, source,
						value_is_text(source->value)
							? cast_to_text(compiler, rest)
							: rest);
	}
}
