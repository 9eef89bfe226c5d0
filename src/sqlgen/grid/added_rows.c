/*
 * Writes the query levels that add a row for each absent period.
 *
 * They read the source once.  The innermost repeats each row for the absent
 * periods beside it, the next gives the copies their dates, and the last sets
 * their other columns.  A filter on the id passes through all of them.
 */
#include "postgres.h"

#include "sqlgen/grid/added_rows.h"
#include "sqlgen/text/series_text.h"

Grid
grid_read(Series *series, FunctionCallInfo fcinfo, int start, int stop)
{
	Grid grid = {
		.start = bound_read(series, fcinfo, start, "start"),
		.stop = bound_read(series, fcinfo, stop, "stop"),
		.added = column_unused_name(series->source->columns, "added"),
	};

	if (grid.start.is_given && grid.stop.is_given &&
		grid.start.period > grid.stop.period)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("start is later than stop"));
	return grid;
}

static char *
dates_call(const Grid *grid, const Series *series, AddedDates dates)
{
	const char *time = series->time;
	bool is_placed = dates == ADD_LIKE_NEIGHBOURS;

	return psprintf(
		"wrangle.%s(\n    %s,\n"
		"    wrangle.next_value(%s) OVER ordered,\n"
		"    pg_catalog.max(%s) OVER whole,\n"
		"    pg_catalog.row_number() OVER ordered,\n"
		"    pg_catalog.count(*) OVER whole,\n"
		"    %s, %s, %s,\n%s    %s)",
		is_placed ? "gap_dates" : "empty_periods", time, time, time,
		grid->start.sql, grid->stop.sql, series_periods_sql(series),
		is_placed
			? psprintf("    wrangle.prev_value(%s) OVER ordered,\n", time)
			: "",
		series_keys_sql(series));
}

static SqlSelect
repeat_rows(const Grid *grid, const Series *series, AddedDates dates)
{
	List *ids = sql_column_names(series->ids);

	return (SqlSelect){
		.items =
			lappend(sql_column_names(series->source->columns),
					sql_alias(dates_call(grid, series, dates), grid->added)),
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
	char *present = column_unused_name(source->columns, "present");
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

SqlSelect
grid_add_rows(const Grid *grid, const Series *series, AddedDates dates)
{
	SqlSelect repeated = repeat_rows(grid, series, dates);
	SqlSelect dated = {.items = dated_items(series, grid->added)};

	if (series->ids == NIL && grid->start.is_given && grid->stop.is_given)
		dated.where = ensure_a_row(series->source, &repeated, grid->added);
	dated.from = sql_subquery(sql_select(&repeated), "repeated");
	return dated;
}

char *
grid_item(const Grid *grid, const StepColumn *column, const char *if_added)
{
	char *name = sql_name(column->name);

	/* A bare NULL would lose the type's modifier, as in numeric(10, 2). */
	if (if_added == NULL)
		if_added =
			column->typmod < 0
				? "NULL"
				: psprintf("NULL::%s", sql_type(column->type, column->typmod));
	return psprintf("CASE WHEN %s IS NULL THEN %s ELSE %s END AS %s",
					grid->added, name, if_added, name);
}

SqlSelect
grid_fill(const Grid *grid, const Fills *fills, char *from, UnsetColumns unset)
{
	const Neighbours *neighbours = &fills->neighbours;
	SqlSelect filled = {.from = neighbours_add_level(neighbours, from)};
	ListCell *column_cell;
	ListCell *value_cell;

	forboth(column_cell, neighbours->columns, value_cell, fills->values)
	{
		StepColumn *column = lfirst(column_cell);
		char *value = lfirst(value_cell);
		bool stays = series_is_key(neighbours->series, column) ||
					 (value == NULL && unset == UNSET_STAYS);

		filled.items =
			lappend(filled.items, stays ? sql_name(column->name)
										: grid_item(grid, column, value));
	}
	return filled;
}
