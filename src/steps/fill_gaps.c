/*
 * The step fill_gaps(source, id, date, grain, start, stop, fill, time_zone).
 *
 * Its SQL reads the source once.  The innermost level repeats each row for the
 * absent periods beside it, the next gives the copies their dates, and the
 * last clears their other columns.  A filter on the id passes all three.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "nodes/makefuncs.h"
#include "utils/date.h"
#include "utils/lsyscache.h"

#include "sqlgen/fill.h"
#include "sqlgen/fragment.h"
#include "runtime/row_label.h"
#include "sqlgen/sql_text.h"
#include "sqlgen/step_call.h"
#include "values/text_date.h"

/* The argument start or stop. */
typedef struct Bound
{
	bool is_given;
	bool is_instant; /* else a reading of the clock in the periods' zone */
	Timestamp time;
} Bound;

static Bound
read_bound(FunctionCallInfo fcinfo, int number, const char *argument)
{
	Oid type = getBaseType(get_fn_expr_argtype(fcinfo->flinfo, number));
	Bound bound = {.is_given = !PG_ARGISNULL(number),
				   .is_instant = type == TIMESTAMPTZOID};
	bool is_valid = true;

	if (!bound.is_given)
		return bound;
	if (type == DATEOID)
		bound.time = DatumGetTimestamp(
			DirectFunctionCall1(date_timestamp, PG_GETARG_DATUM(number)));
	else if (type == TIMESTAMPOID || type == TIMESTAMPTZOID)
		bound.time = PG_GETARG_TIMESTAMP(number);
	else
	{
		Oid output;
		bool is_varlena;
		char *text;

		getTypeOutputInfo(type, &output, &is_varlena);
		text = OidOutputFunctionCall(output, PG_GETARG_DATUM(number));
		is_valid =
			text_date_read(text, strlen(text), &bound.time, &bound.is_instant);
	}
	if (!is_valid || TIMESTAMP_NOT_FINITE(bound.time))
		ereport(ERROR, errcode(ERRCODE_INVALID_DATETIME_FORMAT),
				errmsg("%s is not a finite ISO 8601 date: \"%s\"", argument,
					   row_label_argument(fcinfo, number)),
				errhint("Write it as in '2016-01-04'."));
	return bound;
}

static Timestamp
local_time(const Series *series, Bound bound)
{
	return bound.is_instant ? periods_local_time(&series->periods, bound.time)
							: bound.time;
}

static char *
literal_sql(const Series *series, Oid type, Datum value)
{
	return fragment_sql(series->source,
						(Node *) makeConst(type, -1, InvalidOid,
										   get_typlen(type), value, false,
										   get_typbyval(type)));
}

/* SQL of the date's own type. */
static char *
bound_sql(const Series *series, Bound bound)
{
	Datum local;

	if (!bound.is_given)
		return "NULL";
	local = TimestampGetDatum(local_time(series, bound));
	if (series->time_type == DATEOID)
		return literal_sql(series, DATEOID,
						   DirectFunctionCall1(timestamp_date, local));
	if (series->time_type == TIMESTAMPOID)
		return literal_sql(series, TIMESTAMPOID, local);

	/* The connection's zone is the one at the time when the query runs. */
	if (!bound.is_instant && series->periods.time_zone == NULL)
		return psprintf("%s::%s", literal_sql(series, TIMESTAMPOID, local),
						sql_type(TIMESTAMPTZOID, -1));
	if (!bound.is_instant)
		bound.time = periods_instant(&series->periods, bound.time);
	return literal_sql(series, TIMESTAMPTZOID,
					   TimestampTzGetDatum(bound.time));
}

static void
check_bounds(const Series *series, Bound start, Bound stop)
{
	bool are_alike = start.is_instant == stop.is_instant;

	if (start.is_given && stop.is_given &&
		(are_alike ? start.time > stop.time
				   : local_time(series, start) > local_time(series, stop)))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("start is later than stop"));
}

/* A name, as SQL, for a column of our own. */
static char *
unused_name(StepSource *source, char *stem)
{
	char *name = stem;

	for (int i = 1; column_find(source->columns, name, true) != NULL; i++)
		name = psprintf("%s_%d", stem, i);
	return name;
}

static SqlSelect
repeat_rows(const Series *series, Bound start, Bound stop, const char *added)
{
	List *ids = sql_column_names(series->ids);
	const char *time = series->time;
	char *call = psprintf("wrangle.gap_dates(\n    %s,\n"
						  "    wrangle.next_value(%s) OVER ordered,\n"
						  "    pg_catalog.max(%s) OVER whole,\n"
						  "    pg_catalog.row_number() OVER ordered,\n"
						  "    pg_catalog.count(*) OVER whole,\n"
						  "    %s, %s, %s, %s)",
						  time, time, time, bound_sql(series, start),
						  bound_sql(series, stop), series_periods_sql(series),
						  series_keys_sql(series));

	return (SqlSelect){
		.items = lappend(sql_column_names(series->source->columns),
						 sql_alias(call, added)),
		.from = series->source->from,
		.windows = list_make2(
			sql_window("ordered", ids, list_make1(series->time), NULL),
			sql_window("whole", ids, NIL, NULL)),
	};
}

/*
 * A single series has its grid even if it has no rows.  The join then gives
 * it one to repeat, which the returned condition removes again.
 */
static char *
ensure_a_row(StepSource *source, SqlSelect *repeated, const char *added)
{
	char *present = unused_name(source, "present");
	SqlSelect marked = {
		.items = lappend(sql_column_names(source->columns),
						 sql_alias("true", present)),
		.from = source->from,
	};

	repeated->from = psprintf("%s\nRIGHT JOIN (SELECT) AS one_row ON true",
							  sql_subquery(sql_select(&marked), "marked"));
	repeated->items = lappend(repeated->items, present);
	return psprintf("%s OR %s IS NOT NULL", present, added);
}

/* A text column gets ISO 8601 that read_timestamptz reads back exactly. */
static const char *
added_date_sql(const Series *series, const char *added)
{
	const Grain *grain = series->periods.grain;
	const char *format = "YYYY-MM-DD\"T\"HH24:MI:SS\"Z\"";

	if (!series->date_is_text)
		return added;
	if (grain->unit == IN_MICROSECONDS && grain->size < USECS_PER_SEC)
		format = "YYYY-MM-DD\"T\"HH24:MI:SS.US\"Z\"";
	else if (grain->unit != IN_MICROSECONDS &&
			 pg_strcasecmp(text_to_cstring(series->periods.time_zone),
						   "UTC") == 0)
		format = "YYYY-MM-DD";
	return psprintf("pg_catalog.to_char(%s AT TIME ZONE 'UTC', %s)", added,
					sql_literal(format));
}

static List *
dated_items(const Series *series, char *added)
{
	List *items = sql_column_names(series->source->columns);
	ListCell *date = list_nth_cell(
		items, column_position(series->source->columns, series->date));

	lfirst(date) =
		sql_alias(psprintf("COALESCE(%s, %s)", added_date_sql(series, added),
						   (char *) lfirst(date)),
				  series->date->name);
	return lappend(items, added);
}

static List *
filled_items(const Series *series, List *values, const char *added)
{
	List *items = NIL;
	ListCell *column_cell;
	ListCell *value_cell;

	forboth(column_cell, series->source->columns, value_cell, values)
	{
		StepColumn *column = lfirst(column_cell);
		char *name = sql_name(column->name);
		char *value = lfirst(value_cell);

		/* A typed NULL keeps the likes of numeric(10, 2). */
		if (value == NULL)
			value = column->typmod < 0
						? "NULL"
						: psprintf("NULL::%s",
								   sql_type(column->type, column->typmod));
		items = lappend(
			items,
			series_is_key(series, column)
				? name
				: psprintf("CASE WHEN %s IS NULL THEN %s ELSE %s END AS %s",
						   added, name, value, name));
	}
	return items;
}

PG_FUNCTION_INFO_V1(wrangle_fill_gaps);
Datum
wrangle_fill_gaps(PG_FUNCTION_ARGS)
{
	StepSource *source =
		source_resolve(step_required_text(fcinfo, 0, "source"));
	Series series = series_read(source, step_optional_text(fcinfo, 1),
								step_required_text(fcinfo, 2, "date"),
								step_required_text(fcinfo, 3, "grain"),
								step_optional_text(fcinfo, 7));
	Bound start = read_bound(fcinfo, 4, "start");
	Bound stop = read_bound(fcinfo, 5, "stop");
	List *values = fill_parse(&series, step_optional_text(fcinfo, 6));
	char *added = unused_name(source, "added");
	SqlSelect repeated = repeat_rows(&series, start, stop, added);
	SqlSelect dated = {.items = dated_items(&series, added)};
	SqlSelect filled = {.items = filled_items(&series, values, added),
						.order_by = series_order(&series)};

	check_bounds(&series, start, stop);
	if (series.ids == NIL && start.is_given && stop.is_given)
		dated.where = ensure_a_row(source, &repeated, added);
	dated.from = sql_subquery(sql_select(&repeated), "repeated");
	/* A subquery in a fill refers to the columns by the source's alias. */
	filled.from = sql_subquery(sql_select(&dated), source->alias);
	PG_RETURN_TEXT_P(sql_step_result("fill_gaps", sql_select(&filled)));
}
