/*
 * The arguments that delta_kpi, fill_gaps and resample share.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/string.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"

#include "runtime/step_call.h"
#include "sqlgen/arguments/series.h"
#include "sqlgen/text/series_text.h"
#include "sqlgen/write/sql_text.h"
#include "values/measure.h"

static bool
holds_dates(const StepColumn *column)
{
	return is_calendar_type(getBaseType(column->type));
}

/* The likeliest id, to show in a hint; NULL if there is only the date. */
static StepColumn *
likely_id(List *columns, const char *date)
{
	StepColumn *first = NULL;
	ListCell *cell;

	foreach(cell, columns)
	{
		StepColumn *column = lfirst(cell);

		if (holds_dates(column) ||
			(date != NULL && pg_strcasecmp(column->name, date) == 0))
			continue;
		if (pg_str_endswith(column->name, "_id"))
			return column;
		if (first == NULL)
			first = column;
	}
	return first;
}

static StepColumn *
likely_date(List *columns)
{
	ListCell *cell;

	foreach(cell, columns)
		if (holds_dates(lfirst(cell)))
			return lfirst(cell);
	return column_nearest(columns, "date");
}

/* A default is easy to overlook, most of all in the outer call of a nest. */
static bool
lacks_default(List *columns, const char *given, const char *argument)
{
	return columns != NIL && strcmp(given, argument) == 0 &&
		   column_find(columns, given, false) == NULL;
}

static _Noreturn void
refuse_default(const char *argument, const char *hint)
{
	ereport(
		ERROR, errcode(ERRCODE_UNDEFINED_COLUMN),
		errmsg("column \"%s\" does not exist", argument),
		errdetail(
			"That is the default for %s. A call does not take it over from a step inside it.",
			argument),
		errhint("%s", hint));
}

List *
series_id_columns(List *columns, const char *id, const char *date)
{
	List *ids;
	ListCell *cell;

	if (lacks_default(columns, id, "id"))
	{
		StepColumn *example = likely_id(columns, date);

		refuse_default(
			"id",
			example
				? psprintf(
					  "Name the columns that tell the series apart, as in id => %s, or give id => NULL for one series.",
					  sql_literal(example->name))
				: "Give id => NULL for one series.");
	}
	ids = column_list(columns, id, "id");
	foreach(cell, ids)
	{
		StepColumn *column = lfirst(cell);

		column_check_sortable(column->type,
							  psprintf("column \"%s\"", column->name));
	}
	return ids;
}

StepColumn *
series_date_column(List *columns, const char *date)
{
	if (lacks_default(columns, date, "date"))
		refuse_default("date",
					   psprintf("Name the column of dates, as in date => %s.",
								sql_literal(likely_date(columns)->name)));
	return column_named(columns, date, "date");
}

static void
read_date(Series *series, const char *date)
{
	StepColumn *column = series_date_column(series->source->columns, date);

	if (list_member_ptr(series->ids, column))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("column \"%s\" is both id and date", column->name),
				errhint("Give id => NULL for one series."));
	series->date = column;
	series->time = sql_name(column->name);
	series->time_type = getBaseType(column->type);
	if (series->time_type != column->type)
		series->time =
			psprintf("%s::%s", series->time, sql_type(series->time_type, -1));
	series->order = series->time;
}

/* A number, such as a year, gives an order but no calendar. */
static void
check_date_type(const Series *series, bool needs_calendar)
{
	Oid type = series->time_type;

	if (type != DATEOID && type != TIMESTAMPOID && type != TIMESTAMPTZOID &&
		(needs_calendar || !column_type_is_number(type)))
		ereport(
			ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
			errmsg("date column \"%s\" has type %s", series->date->name,
				   format_type_be(series->date->type)),
			errhint(
				"Use a date, a timestamp, a timestamptz or text that holds dates."));
}

Series
series_read(StepSource *source, const char *id, const char *date,
			const char *grain, const char *time_zone)
{
	Series series = {.source = source};

	if (id != NULL)
		series.ids = series_id_columns(source->columns, id, date);
	read_date(&series, date);

	/* The SQL names the zone, so that all readers of a view get one answer. */
	series.time_zone = time_zone ? time_zone : zone_connection_name();
	if (column_type_is_text(series.date->type))
		series_text_read(&series, grain, time_zone != NULL);
	else if (series.time_type == TIMESTAMPTZOID)
		series.period_zone = series.time_zone;
	check_date_type(&series, grain != NULL);
	if (grain != NULL)
		series.periods = periods_make(series.time_type, grain,
									  series.period_zone ? series.period_zone
														 : series.time_zone);
	else
		zone_find(time_zone);
	return series;
}

void
series_read_origin(Series *series, FunctionCallInfo fcinfo, int number)
{
	if (!step_is_given(fcinfo, number))
		return;
	if (series->periods.grain == NULL)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("origin needs a grain"),
				errhint("Give one, such as grain => 'quarter'."));
	periods_set_origin(&series->periods,
					   get_fn_expr_argtype(fcinfo->flinfo, number),
					   PG_GETARG_DATUM(number));
}

Series
series_above(const Series *series, StepSource *level)
{
	Series above = *series;
	ListCell *cell;

	above.source = level;
	above.date = column_find(level->columns, series->date->name, true);
	above.ids = NIL;
	foreach(cell, series->ids)
		above.ids = lappend(
			above.ids, column_find(level->columns,
								   ((StepColumn *) lfirst(cell))->name, true));
	return above;
}

bool
series_is_key(const Series *series, StepColumn *column)
{
	return column == series->date || list_member_ptr(series->ids, column);
}

List *
series_order(const Series *series)
{
	return lappend(sql_column_names(series->ids), series->order);
}

/* NULL if the periods depend on no zone. */
static const char *
zone_sql(const Series *series)
{
	if (series->own_zone != NULL && series->time_type == TIMESTAMPTZOID)
		return series->own_zone;
	return series->period_zone ? sql_literal(series->period_zone) : NULL;
}

char *
series_periods_sql(const Series *series)
{
	const char *zone = zone_sql(series);

	return psprintf("%s, %s",
					sql_literal(periods_grain_text(&series->periods)),
					zone ? zone : "NULL");
}

char *
series_period_start_sql(const Series *series, const char *time)
{
	const char *zone = zone_sql(series);

	return psprintf("wrangle.period_start(%s, %s%s)", time,
					sql_literal(periods_grain_text(&series->periods)),
					zone ? psprintf(", NULL, %s", zone) : "");
}

char *
series_keys_sql(const Series *series)
{
	const char *date = series->date->name;

	return psprintf("%s, %s%s", sql_literal(date), sql_name(date),
					sql_named_values(series->ids));
}
