/*
 * Writes previous(), next() and linear() as fill_forward, fill_backward and
 * interpolate.  Each may name another column than the one it fills, and the
 * first two a longest distance, as in previous(close, '1 hour').
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "parser/parse_coerce.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"

#include "sqlgen/arguments/fragment.h"
#include "sqlgen/arguments/neighbour_fill.h"
#include "sqlgen/text/text_reading.h"
#include "sqlgen/write/sql_text.h"
#include "values/number.h"

#define WINDOW_NAME "neighbours"

typedef struct NeighbourCall
{
	const char *name;
	StepColumn *column;
	Interval *max_age; /* NULL for any distance */
} NeighbourCall;

Neighbours
neighbours_start(const Series *series, List *columns, const char *added)
{
	return (Neighbours){series,
						columns,
						added,
						{series->source->columns, series->source->alias}};
}

static bool
is_neighbour_call(FuncCall *call)
{
	const char *name = strVal(linitial(call->funcname));

	return list_length(call->funcname) == 1 &&
		   (strcmp(name, "previous") == 0 || strcmp(name, "next") == 0 ||
			strcmp(name, "linear") == 0);
}

/* NULL if the expression is no constant interval. */
static Interval *
interval_of(Node *argument)
{
	Node *value =
		coerce_to_target_type(NULL, argument, exprType(argument), INTERVALOID,
							  -1, COERCION_IMPLICIT, COERCE_IMPLICIT_CAST, -1);

	value = value ? eval_const_expressions(NULL, value) : NULL;
	if (value == NULL || !IsA(value, Const) || ((Const *) value)->constisnull)
		return NULL;
	return DatumGetIntervalP(((Const *) value)->constvalue);
}

static NeighbourCall
read_call(const Neighbours *neighbours, UserSql *sql, StepColumn *filled,
		  FuncCall *raw)
{
	StepSource *source = neighbours->series->source;
	NeighbourCall call = {strVal(linitial(raw->funcname)), filled};
	bool is_linear = strcmp(call.name, "linear") == 0;
	bool is_valid = !raw->agg_star && !raw->agg_distinct && !raw->agg_order &&
					!raw->agg_filter && !raw->over;
	ListCell *cell;

	foreach(cell, raw->args)
	{
		Node *argument = fragment_analyze(source, sql, lfirst(cell));
		StepColumn *column = source_column_of(source, argument);

		if (cell == list_head(raw->args) &&
			list_member_ptr(neighbours->columns, column))
			call.column = column;
		else
			is_valid &= !is_linear && cell == list_last_cell(raw->args) &&
						(call.max_age = interval_of(argument)) != NULL;
	}
	if (!is_valid)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("%s() in the fill of \"%s\" has wrong arguments",
					   call.name, filled->name),
				is_linear
					? errhint("Write linear() or linear(column).")
					: errhint("Write %1$s(), %1$s('1 hour'), %1$s(column) "
							  "or %1$s(column, '1 hour').",
							  call.name));
	return call;
}

/* The window functions refuse a NULL, so rows without a date come last. */
static char *
axis_sql(const Series *series)
{
	return psprintf("COALESCE(%s, 'infinity')", series->time);
}

/* Only the source's rows that have a date lend their values. */
static char *
lent_sql(const Neighbours *neighbours, const char *value)
{
	return psprintf("CASE WHEN %s IS NULL AND %s IS NOT NULL THEN %s END",
					neighbours->added, neighbours->series->time, value);
}

static void
check_max_age(const Series *series, const NeighbourCall *call)
{
	if (!interval_is_positive(call->max_age))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("the distance in %s() must be positive", call->name),
				errhint("Give a length of time, such as '7 days'."));
	if (series->time_type == DATEOID &&
		call->max_age->time % USECS_PER_DAY != 0)
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg(
				"the distance in %s() must be whole days, since column \"%s\" holds dates",
				call->name, series->date->name),
			errhint("Name the unit, as in '7 days': a bare '7' is seven "
					"seconds."));
}

/*
 * The arguments "at" and "max_age".  The functions would count a timestamptz's
 * days in the reader's zone.  So periods of days are measured in the series'
 * local time, and between shorter periods a day is 24 hours.
 */
static char *
distance_sql(const Series *series, Interval max_age)
{
	char *at = axis_sql(series);

	if (series->time_type == TIMESTAMPTZOID &&
		series->periods.grain->unit != IN_MICROSECONDS)
		at = psprintf("pg_catalog.timezone(%s, %s)",
					  sql_literal(zone_name_for_core(series->period_zone)),
					  series_period_start_sql(series, at));
	else if (series->time_type == TIMESTAMPTZOID)
	{
		int128 days = (int128) max_age.month * DAYS_PER_MONTH + max_age.day;

		max_age =
			(Interval){.time = (int64) Min(days * USECS_PER_DAY + max_age.time,
										   PG_INT64_MAX / 2)};
	}
	return psprintf("%s, %s", at,
					fragment_constant_sql(series->source, INTERVALOID,
										  IntervalPGetDatum(&max_age)));
}

static char *
nearest_sql(const Neighbours *neighbours, const NeighbourCall *call)
{
	const Series *series = neighbours->series;
	const char *direction =
		strcmp(call->name, "next") == 0 ? "backward" : "forward";
	char *value = sql_name(call->column->name);

	/* Among numbers or dates, N/A and its like are blanks. */
	if (column_type_is_text(call->column->type) &&
		text_reading_converts(
			look_at_column(series->source, call->column, USE_AS_VALUE)))
		value = psprintf("wrangle.null_if_marker(%s, '{}')", value);
	value = lent_sql(neighbours, value);
	if (call->max_age == NULL)
		return psprintf("wrangle.fill_%s(%s) OVER " WINDOW_NAME, direction,
						value);
	check_max_age(series, call);
	return psprintf("wrangle.fill_%s_by(%s, %s) OVER " WINDOW_NAME, direction,
					value, distance_sql(series, *call->max_age));
}

/* Text is read as numbers, and the result has the column's decimal mark. */
static char *
linear_sql(const Neighbours *neighbours, StepColumn *column,
		   bool is_whole_fill)
{
	const Series *series = neighbours->series;
	Oid type = getBaseType(column->type);
	bool is_text = column_type_is_text(type);
	const TextVerdict *text =
		is_text ? look_at_column(series->source, column, USE_AS_AMOUNT) : NULL;
	char *sql;

	if (is_text ? text->has_no_fit || text_reading_is_date(text)
				: !number_is_type(type))
		ereport(ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
				errmsg("linear() needs numbers, but column \"%s\" has type %s",
					   column->name, format_type_be(column->type)),
				errhint("Use previous() or next(), or cast the column to "
						"numeric in the source."));
	sql = psprintf(
		"wrangle.interpolate(%s, %s) OVER " WINDOW_NAME,
		lent_sql(neighbours, is_text
								 ? text_reading_sql(series->source, column,
													USE_AS_AMOUNT, series->ids)
								 : sql_name(column->name)),
		axis_sql(series));
	if (!number_is_float(type))
		sql = psprintf("pg_catalog.trim_scale(%s)", sql);
	if (is_whole_fill && is_text && text->format &&
		strcmp(text->format, ",") == 0)
		sql =
			psprintf("pg_catalog.replace(%s::pg_catalog.text, '.', ',')", sql);
	return sql;
}

static SqlSelect
select_neighbours(const Neighbours *neighbours, List *items, const char *from)
{
	const Series *series = neighbours->series;

	return (SqlSelect){
		.items = list_concat(items, lifted_items(&neighbours->lifted)),
		.from = from,
		.windows =
			list_make1(sql_window(WINDOW_NAME, sql_column_names(series->ids),
								  list_make1(axis_sql(series)), NULL)),
	};
}

/* For analysis, the source itself stands in for the rows of the grid. */
static StepSource *
stand_in(const Neighbours *neighbours)
{
	StepSource *source = neighbours->series->source;
	SqlSelect marked = {sql_column_names(source->columns), source->from};
	SqlSelect select;

	if (column_find(source->columns, neighbours->added, true) == NULL)
		marked.items =
			lappend(marked.items, sql_alias("NULL", neighbours->added));
	select =
		select_neighbours(neighbours, sql_column_names(source->columns),
						  sql_subquery(sql_select(&marked), source->alias));
	return source_above(source, sql_select(&select));
}

StepSource *
neighbours_lift(Neighbours *neighbours, UserSql *sql, StepColumn *column,
				Node *raw)
{
	List *calls = calls_find(raw, is_neighbour_call);
	ListCell *cell;

	foreach(cell, calls)
	{
		NeighbourCall call = read_call(neighbours, sql, column, lfirst(cell));
		char *written =
			strcmp(call.name, "linear") == 0
				? linear_sql(neighbours, call.column,
							 lfirst(cell) == raw && call.column == column)
				: nearest_sql(neighbours, &call);

		lifted_replace(&neighbours->lifted, lfirst(cell),
					   lifted_add(&neighbours->lifted, call.name, written));
	}
	return calls != NIL ? stand_in(neighbours) : neighbours->series->source;
}

char *
neighbours_add_level(const Neighbours *neighbours, char *from)
{
	SqlSelect select;

	if (neighbours->lifted.names == NIL)
		return from;
	select = select_neighbours(neighbours,
							   lappend(sql_column_names(neighbours->columns),
									   pstrdup(neighbours->added)),
							   from);
	return sql_subquery(sql_select(&select), neighbours->lifted.alias);
}
