/*
 * asof_join gives each row of a source the columns of the row of another that
 * has its id and is next to it in time.
 *
 * The step asof_join(source, other, id, date, columns, direction, tolerance,
 * exact, ties).
 *
 * Its SQL puts both sides into one stream with UNION ALL, has the window
 * function asof_value pass the other's values to the source's rows, and keeps
 * those rows.  That is one sort, with or without an index. shapes/asof_shape.h
 * shows the SQL, and others rely on that shape: engine/plan/asof_lookups.c
 * turns it into index lookups where they are cheaper.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "utils/lsyscache.h"

#include "runtime/names.h"
#include "runtime/step_call.h"
#include "sqlgen/arguments/order_keys.h"
#include "sqlgen/asof/join_keys.h"
#include "sqlgen/asof/name_pairs.h"
#include "sqlgen/asof/tolerance.h"
#include "sqlgen/write/sql_text.h"
#include "values/time_zone.h"

enum
{
	ARG_SOURCE,
	ARG_OTHER,
	ARG_ID,
	ARG_DATE,
	ARG_COLUMNS,
	ARG_DIRECTION,
	ARG_TOLERANCE,
	ARG_EXACT,
	ARG_TIES
};

/* A column of the result that comes from "other" */
typedef struct Added
{
	StepColumn named; /* as in the result */
	StepColumn *column;
} Added;

/* A column of the UNION ALL, with the SQL for it in each branch */
typedef struct Stacked
{
	StepColumn named;
	char *source_sql;
	char *other_sql;
} Stacked;

typedef struct AsofJoin
{
	StepSource *source;
	StepSource *other;
	List *ids; /* of JoinKey */
	JoinKey *date;
	List *added;
	List *stacked; /* the source's columns come first, in their order */
} AsofJoin;

static const char *
read_direction(const char *given)
{
	char *direction = name_fold_case(column_trim_name(given));

	if (strcmp(direction, "backward") != 0 &&
		strcmp(direction, "forward") != 0 && strcmp(direction, "nearest") != 0)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("direction \"%s\" does not exist", given),
				errhint("Use 'backward', 'forward' or 'nearest'."));
	return direction;
}

static List *
all_keys(const AsofJoin *join)
{
	return lappend(list_copy(join->ids), join->date);
}

static bool
is_key_of_other(const AsofJoin *join, const StepColumn *column)
{
	ListCell *cell;

	foreach(cell, all_keys(join))
		if (((JoinKey *) lfirst(cell))->other.column == column)
			return true;
	return false;
}

static void
add_column(AsofJoin *join, StepColumn *column, char *name)
{
	Added *added = palloc0(sizeof(Added));

	if (column_find(join->source->columns, name, true) != NULL)
		ereport(
			ERROR, errcode(ERRCODE_DUPLICATE_COLUMN),
			errmsg("column \"%s\" is in both source and the columns of other",
				   name),
			errhint(
				"List the columns that you want, and rename this one, as in columns => %s.",
				sql_literal(
					psprintf("%s as %s", sql_name(column->name),
							 sql_name(psprintf("other_%s", column->name))))));
	column_check_new_name(join->added, name);
	added->named.name = name;
	added->column = column;
	join->added = lappend(join->added, added);
	column_check_count(list_length(join->source->columns) +
					   list_length(join->added));
}

static void
read_columns(AsofJoin *join, const char *columns)
{
	List *available = join->other->columns;
	ListCell *cell;

	if (columns != NULL)
		foreach(cell, name_pairs_split(columns, " as ", available))
		{
			NamePair *pair = lfirst(cell);
			StepColumn *column =
				column_named(available, pair->first, "columns");

			add_column(join, column,
					   pair->second
						   ? name_pairs_new_name(pair->second, "columns")
						   : column->name);
		}
	else
		foreach(cell, available)
			if (!is_key_of_other(join, lfirst(cell)))
				add_column(join, lfirst(cell),
						   ((StepColumn *) lfirst(cell))->name);
	if (join->added == NIL)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("other has no column but its id and date"),
				errhint("For the date that matches, give columns => %s.",
						sql_literal(psprintf(
							"%s as matched",
							sql_name(join->date->other.column->name)))));
}

/* Adds a column to the UNION ALL, and returns its name as SQL. */
static char *
stack(AsofJoin *join, char *name, char *source_sql, char *other_sql)
{
	Stacked *stacked = palloc0(sizeof(Stacked));

	stacked->named.name = name;
	stacked->source_sql = source_sql;
	stacked->other_sql = other_sql;
	join->stacked = lappend(join->stacked, stacked);
	column_check_count(list_length(join->stacked));
	return sql_name(name);
}

/* The same for a working column, whose name no other may have. */
static char *
stack_working(AsofJoin *join, char *stem, char *source_sql, char *other_sql)
{
	char *name = stem;

	for (int i = 1; column_find(join->stacked, name, true) != NULL ||
					column_find(join->added, name, true) != NULL;
		 i++)
		name = psprintf("%s_%d", stem, i);
	return stack(join, name, source_sql, other_sql);
}

/*
 * The other branch has NULL for a column, which a domain might refuse.  So
 * values travel in their base type.
 */
static char *
base_type_sql(const StepColumn *column)
{
	int32 typmod = column->typmod;
	Oid type = getBaseTypeAndTypmod(column->type, &typmod);

	return sql_type(type, typmod);
}

static char *
value_sql(const StepColumn *column)
{
	return getBaseType(column->type) == column->type
			   ? sql_name(column->name)
			   : psprintf("%s::%s", sql_name(column->name),
						  base_type_sql(column));
}

static char *
null_sql(const StepColumn *column)
{
	return psprintf("NULL::%s", base_type_sql(column));
}

static void
stack_source(AsofJoin *join)
{
	ListCell *cell;

	foreach(cell, join->source->columns)
	{
		StepColumn *column = lfirst(cell);

		stack(join, column->name, value_sql(column), null_sql(column));
	}
}

/*
 * Where it can, a key takes the place of the source's column.  A filter on an
 * id then passes the window, and reaches both sides.
 */
static char *
stack_key(AsofJoin *join, JoinKey *key, char *stem)
{
	Stacked *stacked;

	if (!key->is_source_column)
		return stack_working(join, stem, key->source.sql, key->other.sql);
	stacked = list_nth(join->stacked, column_position(join->source->columns,
													  key->source.column));
	stacked->source_sql = key->source.sql;
	stacked->other_sql = key->other.sql;
	return sql_name(stacked->named.name);
}

/* A column for what only "other" has.  One that is there already serves. */
static char *
stack_from_other(AsofJoin *join, char *stem, char *null, char *sql)
{
	ListCell *cell;

	foreach(cell, join->stacked)
	{
		Stacked *stacked = lfirst(cell);

		if (strcmp(stacked->other_sql, sql) == 0)
			return sql_name(stacked->named.name);
	}
	return stack_working(join, stem, null, sql);
}

/* The window's keys that break ties.  NIL if nothing does. */
static List *
stack_ties(AsofJoin *join, const char *ties)
{
	List *order = NIL;
	ListCell *cell;

	foreach(cell, order_keys_tie_break(join->other, ties))
	{
		OrderKey key = *(OrderKey *) lfirst(cell);
		const char *direction = key.direction;
		char *sql;

		if (key.column != NULL && is_key_of_other(join, key.column))
			continue;
		key.direction = "";
		sql = linitial(order_keys_sql(join->other, list_make1(&key)));
		if (key.text == NULL && getBaseType(key.type) != key.type)
			sql =
				psprintf("(%s)::%s", sql, sql_type(getBaseType(key.type), -1));
		order = lappend(
			order, psprintf("%s%s", stack_from_other(join, "tie", "NULL", sql),
							direction));
	}
	return order;
}

/*
 * The last argument of asof_value, for its error about ties.  A collation of
 * the id's own would pass to the call's result, so such an id is not shown.
 */
static char *
shown_id_sql(const AsofJoin *join, List *names)
{
	const JoinKey *id = join->ids ? linitial(join->ids) : NULL;

	return id != NULL && !id->has_own_collation ? linitial(names)
												: "NULL::integer";
}

static char *
union_sql(const AsofJoin *join)
{
	SqlSelect source = {.from = join->source->from};
	SqlSelect other = {.from = join->other->from};
	List *conditions = NIL;
	ListCell *cell;

	foreach(cell, join->stacked)
	{
		Stacked *stacked = lfirst(cell);
		char *name = stacked->named.name;

		source.items = lappend(source.items,
							   strcmp(stacked->source_sql, sql_name(name)) == 0
								   ? stacked->source_sql
								   : sql_alias(stacked->source_sql, name));
		other.items = lappend(other.items, stacked->other_sql);
	}

	/* A window would put NULL ids together, but they match nothing. */
	foreach(cell, join->ids)
		conditions = lappend(
			conditions,
			psprintf(
				"%s IS NOT NULL",
				sql_name(((JoinKey *) lfirst(cell))->other.column->name)));
	if (conditions != NIL)
		other.where = sql_join(conditions, " AND ");
	return psprintf("%s\nUNION ALL\n%s", sql_select(&source),
					sql_select(&other));
}

/* A function's result has no type modifier, as in numeric(10, 2). */
static char *
result_sql(const Added *added)
{
	char *name = sql_name(added->named.name);
	int32 typmod = added->column->typmod;

	getBaseTypeAndTypmod(added->column->type, &typmod);
	return typmod < 0 ? name
					  : psprintf("%s::%s AS %s", name,
								 base_type_sql(added->column), name);
}

/* "options" is the SQL for asof_value's arguments from the direction on. */
static char *
join_sql(AsofJoin *join, const char *options, const char *ties)
{
	SqlSelect matched = {.items = sql_column_names(join->source->columns)};
	SqlSelect result = {.items = list_copy(matched.items)};
	List *ids = NIL, *values = NIL, *order;
	char *at, *is_source;
	ListCell *cell, *value;

	stack_source(join);
	foreach(cell, join->ids)
		ids = lappend(ids, stack_key(join, lfirst(cell), "key"));
	at = stack_key(join, join->date, "at");
	is_source = stack_working(join, "is_source", "true", "false");
	foreach(cell, join->added)
	{
		StepColumn *column = ((Added *) lfirst(cell))->column;

		values = lappend(
			values,
			stack_working(join, psprintf("value_%d", list_length(values) + 1),
						  null_sql(column), value_sql(column)));
	}
	order = stack_ties(join, ties);
	if (order == NIL)
		options = psprintf("%s, %s", options, shown_id_sql(join, ids));

	forboth(cell, join->added, value, values)
	{
		Added *added = lfirst(cell);

		matched.items = lappend(
			matched.items,
			sql_alias(psprintf("wrangle.asof_value(%s, %s, %s, %s) OVER w",
							   (char *) lfirst(value), at, is_source, options),
					  added->named.name));
		result.items = lappend(result.items, result_sql(added));
	}
	matched.items = lappend(matched.items, is_source);
	matched.from = sql_subquery(union_sql(join), "both_sides");
	matched.windows = list_make1(sql_window(
		"w", ids, list_concat(list_make2(at, is_source), order), NULL));
	result.from = sql_subquery(sql_select(&matched), "matched");
	result.where = is_source;
	return sql_select(&result);
}

PG_FUNCTION_INFO_V1(wrangle_asof_join);
Datum
wrangle_asof_join(PG_FUNCTION_ARGS)
{
	AsofJoin join = {
		.source =
			source_resolve(step_required_text(fcinfo, ARG_SOURCE, "source")),
		.other = source_resolve_as(
			step_required_text(fcinfo, ARG_OTHER, "other"), "other"),
	};
	const char *direction =
		read_direction(step_required_text(fcinfo, ARG_DIRECTION, "direction"));
	char *options;

	step_require(fcinfo, ARG_EXACT, "exact");
	join.ids = join_keys_read_ids(join.source, join.other,
								  step_optional_text(fcinfo, ARG_ID));
	join.date = join_keys_read_date(
		join.source, join.other, step_required_text(fcinfo, ARG_DATE, "date"),
		join.ids);
	read_columns(&join, step_optional_text(fcinfo, ARG_COLUMNS));

	options = psprintf(
		"%s, %s, %s, %s", sql_literal(direction),
		step_flag(fcinfo, ARG_EXACT) ? "true" : "false",
		tolerance_sql(join.source, fcinfo, ARG_TOLERANCE, join.date->type),
		join.date->type == TIMESTAMPTZOID &&
				step_is_given(fcinfo, ARG_TOLERANCE)
			? sql_literal(zone_connection_name())
			: "NULL");
	PG_RETURN_TEXT_P(sql_step_result(
		"asof_join",
		join_sql(&join, options, step_optional_text(fcinfo, ARG_TIES))));
}
