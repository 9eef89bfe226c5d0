/*
 * delta_kpi appends each measure's change since the
 * previous row or period of the same id.
 *
 * The step delta_kpi(source, id, date, kpis, grain, pct, digits, time_zone,
 * back, origin, suffix).
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "utils/lsyscache.h"

#include "sqlgen/arguments/fragment.h"
#include "sqlgen/arguments/series.h"
#include "sqlgen/write/sql_text.h"
#include "runtime/step_call.h"
#include "sqlgen/source/table_keys.h"
#include "sqlgen/text/text_reading.h"
#include "values/number.h"
#include "values/period_back.h"

#define MAX_DIGITS 1000

typedef struct DeltaKpi
{
	Series series;
	bool rounds;
	int digits;
	char *back; /* SQL for the interval; NULL to look at the row before */
	const char *suffix;
	List *columns; /* of the result so far */
	List *items;
} DeltaKpi;

static void
refuse_unique_id(const Series *series)
{
	List *key = series->source->filled_date ? NIL : series->source->key;
	char *index = table_unique_index_within(series->source, series->ids);

	if (index != NULL ||
		(key != NIL && list_difference_ptr(key, series->ids) == NIL))
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("id (%s) is unique, so every delta would be NULL",
				   sql_join(sql_column_names(series->ids), ", ")),
			index ? errdetail("Index \"%s\" allows one row for each.", index)
				  : errdetail("The source is grouped to one row for each."),
			errhint(
				"Give as id the columns that tell the series apart, such as a customer, or NULL for one series."));
}

/* In a table loaded as text, the columns that hold numbers. */
static List *
numbers_in_text(StepSource *source, List *columns)
{
	List *numbers = NIL;
	ListCell *cell;

	look_at_columns(source, columns, USE_AS_VALUE, NIL);
	foreach(cell, columns)
	{
		StepColumn *column = lfirst(cell);

		if (column_type_is_text(column->type) &&
			look_at_column(source, column, USE_AS_VALUE)->type == NUMERICOID)
			numbers = lappend(numbers, column);
	}
	return numbers;
}

static List *
default_kpis(const Series *series)
{
	List *keys = table_key_columns(series->source);
	List *candidates = NIL;
	List *kpis = NIL;
	ListCell *cell;

	foreach(cell, series->source->columns)
	{
		StepColumn *column = lfirst(cell);

		if (series_is_key(series, column) || list_member_ptr(keys, column) ||
			table_numbers_rows(series->source, column) || column->is_change)
			continue;
		candidates = lappend(candidates, column);
		if (column_type_is_number(column->type))
			kpis = lappend(kpis, column);
	}
	if (kpis == NIL)
		kpis = numbers_in_text(series->source, candidates);
	if (kpis == NIL)
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("source has no numeric column other than its keys"),
			errhint(
				"Name the columns in kpis. Text named there is read as numbers."));
	return kpis;
}

/*
 * Finds what the text KPIs hold, in one pass over their values, and
 * refuses those that hold dates.
 */
static void
look_at_kpis(StepSource *source, List *kpis)
{
	ListCell *cell;

	look_at_columns(source, kpis, USE_AS_AMOUNT, NIL);
	foreach(cell, kpis)
	{
		StepColumn *column = lfirst(cell);

		if (column_type_is_text(column->type) &&
			text_reading_is_date(
				look_at_column(source, column, USE_AS_AMOUNT)))
			ereport(
				ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
				errmsg("KPI column \"%s\" holds dates, not numbers",
					   column->name),
				errhint(
					"Leave it out of kpis. For the time between rows, use delta in wrangle.partition."));
	}
}

static List *
named_kpis(const Series *series, const char *names)
{
	List *kpis = column_list(series->source->columns, names, "kpis");
	ListCell *cell;

	foreach(cell, kpis)
	{
		StepColumn *column = lfirst(cell);

		if (list_member_ptr(series->ids, column))
			ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
					errmsg("column \"%s\" is both id and KPI", column->name),
					errhint("Leave it out of kpis."));
		if (!column_type_is_number(column->type) &&
			!column_type_is_text(column->type))
			ereport(
				ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
				errmsg("KPI column \"%s\" has type %s, which is not a number",
					   column->name, format_type_be(column->type)),
				errhint(
					"Leave it out of kpis, or cast it to a number in the source."));
	}
	return kpis;
}

/* With "back", the row before matters only if it shares the period. */
static char *
periods_apart_sql(const DeltaKpi *step)
{
	char *apart =
		psprintf("wrangle.delta(wrangle.period_number(%s, %s)) OVER w",
				 step->series.time, series_periods_sql(&step->series));

	return step->back ? psprintf("LEAST(%s, 1)", apart) : apart;
}

/*
 * Each result carries the checks of its row, so that they run whichever one a
 * query reads.  Equal window calls are computed once.
 */
static char *
checked_sql(const DeltaKpi *step, const char *result)
{
	const Series *series = &step->series;
	const char *order = series->order;

	if (series->periods.grain != NULL)
		return psprintf("wrangle.check_period(\n    %s,\n"
						"    %s,\n    %s, %s)",
						result, periods_apart_sql(step),
						sql_literal(series->periods.grain->name),
						series_keys_sql(series));
	return psprintf(
		"wrangle.check_date(\n    %s,\n"
		"    %s" SQL_OPERATOR("=") "wrangle.prev_value(%s) OVER w,\n"
								   "    %s)",
		result, order, order, series_keys_sql(series));
}

static char *
rounded_sql(const char *result, Oid kpi_type, int digits)
{
	/* A real would keep only six digits in a direct cast to numeric. */
	return psprintf("pg_catalog.round((%s)%s::numeric, %d)", result,
					kpi_type == FLOAT4OID ? "::double precision" : "", digits);
}

static void
add_column(DeltaKpi *step, const char *prefix, StepColumn *kpi,
		   const char *sql)
{
	char *name = psprintf("%s%s%s", prefix, kpi->name, step->suffix);

	column_check_new_name(step->columns, name);
	step->columns =
		lappend(step->columns, column_make(name, InvalidOid, -1, InvalidOid));
	column_check_count(list_length(step->columns));
	step->items =
		lappend(step->items, sql_alias(checked_sql(step, sql), name));
}

static char *
change_sql(DeltaKpi *step, const char *function, StepColumn *kpi)
{
	char *value = sql_name(kpi->name);
	Series in_one_zone = step->series;

	if (column_type_is_text(kpi->type))
		value = text_reading_sql(step->series.source, kpi, USE_AS_AMOUNT,
								 step->series.ids);
	if (step->back == NULL)
		return psprintf("wrangle.%s(%s) OVER w", function, value);

	/* A window function's options cannot change from row to row. */
	in_one_zone.own_zone = NULL;
	return psprintf("wrangle.%s_back(%s, %s, %s, %s) OVER w", function, value,
					step->series.time, series_periods_sql(&in_one_zone),
					step->back);
}

static void
add_delta(DeltaKpi *step, StepColumn *kpi)
{
	Oid type = getBaseType(kpi->type);
	bool is_integer = number_is_integer(type);
	char *sql = change_sql(step, "delta", kpi);

	if (step->rounds && (!is_integer || step->digits < 0))
		sql = rounded_sql(sql, type, step->digits);
	add_column(step, "delta_", kpi, sql);
}

static void
add_fraction(DeltaKpi *step, StepColumn *kpi)
{
	char *sql = change_sql(step, "pct_change", kpi);

	if (step->rounds)
		sql = rounded_sql(sql, getBaseType(kpi->type), step->digits + 2);
	add_column(step, "pct_", kpi, sql);
}

static void
check_back(const Periods *periods, Interval *back)
{
	const Grain *grain = periods->grain;
	PeriodBack unused;

	if (grain == NULL)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("back needs a grain"),
				errhint("Give the period that each row stands for, as in "
						"grain => 'month', back => '1 year'."));
	if (!interval_is_positive(back) ||
		!period_back_make(periods, *back, &unused))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("back must be a positive multiple of %s, not '%s'",
					   grain_length_name(grain),
					   DatumGetCString(DirectFunctionCall1(
						   interval_out, IntervalPGetDatum(back)))),
				errhint("Use an interval such as '%s'.", grain->example));
}

/*
 * The previous period can only be that of the row before, which is quicker to
 * look at, and which the periods' numbers confirm if they are consecutive.
 */
static char *
read_back(const Series *series, FunctionCallInfo fcinfo, int number)
{
	const Periods *periods = &series->periods;
	Interval back;

	if (step_is_given(fcinfo, number))
	{
		back = *PG_GETARG_INTERVAL_P(number);
		check_back(periods, &back);
	}
	else if (periods->grain == NULL || periods_are_consecutive(periods))
		return NULL;
	else
		back = grain_interval(periods->grain, 1);
	return fragment_constant_sql(series->source, INTERVALOID,
								 IntervalPGetDatum(&back));
}

PG_FUNCTION_INFO_V1(wrangle_delta_kpi);
Datum
wrangle_delta_kpi(PG_FUNCTION_ARGS)
{
	StepSource *source =
		source_resolve(step_required_text(fcinfo, 0, "source"));
	DeltaKpi step = {
		.series = series_read(source, step_optional_text(fcinfo, 1),
							  step_required_text(fcinfo, 2, "date"),
							  step_optional_text(fcinfo, 4),
							  step_optional_text(fcinfo, 7)),
		.rounds = !PG_ARGISNULL(6),
		.digits = PG_ARGISNULL(6) ? 0 : PG_GETARG_INT32(6),
		.suffix =
			step_is_given(fcinfo, 10) ? step_optional_text(fcinfo, 10) : "",
		.columns = list_copy(source->columns),
		.items = sql_column_names(source->columns),
	};
	const Series *series = &step.series;
	char *names = step_optional_text(fcinfo, 3);
	SqlSelect select = {.from = source->from,
						.order_by = series_order(series)};
	List *kpis;
	ListCell *cell;

	if (step.digits < -MAX_DIGITS || step.digits > MAX_DIGITS)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("digits must be between %d and %d, not %d", -MAX_DIGITS,
					   MAX_DIGITS, step.digits));
	series_read_origin(&step.series, fcinfo, 9);
	step.back = read_back(series, fcinfo, 8);
	refuse_unique_id(series);
	kpis = names ? named_kpis(series, names) : default_kpis(series);
	look_at_kpis(source, kpis);
	foreach(cell, kpis)
		add_delta(&step, lfirst(cell));
	if (step_flag(fcinfo, 5))
		foreach(cell, kpis)
			add_fraction(&step, lfirst(cell));

	select.items = step.items;
	select.windows = list_make1(sql_window("w", sql_column_names(series->ids),
										   list_make1(series->order), NULL));
	PG_RETURN_TEXT_P(sql_step_result("delta_kpi", sql_select(&select)));
}
