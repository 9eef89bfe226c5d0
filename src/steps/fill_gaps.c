/*
 * fill_gaps adds a row for each period that a series lacks.
 *
 * The step fill_gaps(source, id, date, grain, start, stop, fill, time_zone).
 *
 * Its SQL reads the source once.  The innermost level repeats each row for the
 * absent periods beside it, the next gives the copies their dates, and the
 * last clears their other columns.  A filter on the id passes all three.
 */
#include "postgres.h"

#include "sqlgen/arguments/bound.h"
#include "sqlgen/arguments/fill.h"
#include "sqlgen/text/series_text.h"
#include "sqlgen/write/sql_text.h"
#include "runtime/step_call.h"

/* A name for a working column that no column of the source has. */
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
	char *call =
		psprintf("wrangle.gap_dates(\n    %s,\n"
				 "    wrangle.next_value(%s) OVER ordered,\n"
				 "    pg_catalog.max(%s) OVER whole,\n"
				 "    pg_catalog.row_number() OVER ordered,\n"
				 "    pg_catalog.count(*) OVER whole,\n"
				 "    %s, %s, %s,\n"
				 "    wrangle.prev_value(%s) OVER ordered,\n"
				 "    %s)",
				 time, time, time, start.sql, stop.sql,
				 series_periods_sql(series), time, series_keys_sql(series));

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

static List *
dated_items(const Series *series, char *added)
{
	List *items = sql_column_names(series->source->columns);
	ListCell *date = list_nth_cell(
		items, column_position(series->source->columns, series->date));

	lfirst(date) = sql_alias(
		psprintf("COALESCE(%s, %s)",
				 series->text ? series_text_spell(series, added) : added,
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

		/*
		 * A bare NULL would make the CASE lose the column's type modifier, as
		 * in numeric(10, 2).
		 */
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
	Bound start = bound_read(&series, fcinfo, 4, "start");
	Bound stop = bound_read(&series, fcinfo, 5, "stop");
	List *values = fill_parse(&series, step_optional_text(fcinfo, 6));
	char *added = unused_name(source, "added");
	SqlSelect repeated = repeat_rows(&series, start, stop, added);
	SqlSelect dated = {.items = dated_items(&series, added)};
	SqlSelect filled = {.items = filled_items(&series, values, added),
						.order_by = series_order(&series)};

	if (start.is_given && stop.is_given && start.period > stop.period)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("start is later than stop"));
	if (series.ids == NIL && start.is_given && stop.is_given)
		dated.where = ensure_a_row(source, &repeated, added);
	dated.from = sql_subquery(sql_select(&repeated), "repeated");
	/* A subquery in a fill refers to the columns by the source's alias. */
	filled.from = sql_subquery(sql_select(&dated), source->alias);
	PG_RETURN_TEXT_P(sql_step_result("fill_gaps", sql_select(&filled)));
}
