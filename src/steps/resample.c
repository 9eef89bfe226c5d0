/*
 * resample aggregates events into one row for each id and period.
 *
 * The step resample(source, compute, id, date, grain, origin, start, stop,
 * fill, empty, time_zone).
 *
 * Its SQL starts with a plain GROUP BY of id and period, which has a column
 * for each aggregate.  The levels above add the empty periods, compute the
 * expressions from those columns, and apply the fills.
 */
#include "postgres.h"

#include "runtime/step_call.h"
#include "sqlgen/grid/added_rows.h"
#include "sqlgen/grid/period_calls.h"

typedef struct Resample
{
	Series rows;
	Series periods; /* the same, where the date has become a period's start */
	Grid grid;
	bool has_empty_periods;
	List *columns; /* of ComputedColumn */
	PeriodCalls calls;
	char *zone_column; /* NULL unless each period has its own offset */
} Resample;

static void
check_names(Resample *step)
{
	List *taken = list_copy(step->rows.source->columns);
	ListCell *cell;

	foreach(cell, step->columns)
	{
		char *name = ((ComputedColumn *) lfirst(cell))->name;

		if (series_is_key(&step->rows,
						  column_find(step->rows.source->columns, name, true)))
			ereport(ERROR, errcode(ERRCODE_DUPLICATE_COLUMN),
					errmsg("compute cannot set column \"%s\"", name),
					errdetail("It is the id or the date."),
					errhint("Give the expression another name with AS."));
		taken = lappend(taken, column_make(name, InvalidOid, -1, InvalidOid));
	}
	column_check_count(list_length(step->rows.ids) + 1 +
					   list_length(step->columns));
	step->grid.added = column_unused_name(taken, "added");
}

/* Where each row's offset cuts its period, the period keeps one of them. */
static void
start_calls(Resample *step)
{
	Series *periods = &step->periods;

	*periods = step->rows;
	periods->text = NULL;
	periods->time = periods->order = sql_name(periods->date->name);
	step->calls = period_calls_start(&step->rows, periods);
	if (periods->own_zone == NULL || periods->time_type != TIMESTAMPTZOID)
		return;
	step->zone_column =
		lifted_add(&step->calls.grouped, "zone",
				   psprintf("pg_catalog.min(%s)", periods->own_zone));
	periods->own_zone = psprintf("COALESCE(%s, %s)", step->zone_column,
								 sql_literal(periods->period_zone));
}

/*
 * A row that has neither id nor date, such as a spreadsheet's empty line,
 * belongs to no series.
 */
static char *
has_a_key_sql(const Series *series)
{
	List *conditions = list_make1(psprintf("%s IS NOT NULL", series->time));
	ListCell *cell;

	foreach(cell, series->ids)
	{
		StepColumn *id = lfirst(cell);

		conditions = lappend(
			conditions, psprintf(column_type_is_text(id->type)
									 ? "wrangle.clean_text(%s) IS NOT NULL"
									 : "%s IS NOT NULL",
								 sql_name(id->name)));
	}
	return sql_join(conditions, " OR ");
}

/* The condition on the rows or periods that are wanted, or NULL for all. */
static char *
wanted_sql(const Grid *grid, const Series *series)
{
	List *range = NIL;

	if (grid->start.is_given)
		range = lappend(range, psprintf("%s" SQL_OPERATOR(">=") "%s",
										series->time, grid->start.edge));
	if (grid->stop.is_given)
		range = lappend(range, psprintf("%s" SQL_OPERATOR("<") "%s",
										series->time, grid->stop.edge));
	if (range != NIL)
		return sql_join(range, " AND ");
	return series->ids != NIL ? has_a_key_sql(series) : NULL;
}

/*
 * Rows outside the range are grouped too if they can matter: an id that has
 * only those still gets its empty periods, and they carry values in.
 */
static bool
groups_all_rows(const Resample *step)
{
	return step->has_empty_periods || step->calls.carried.names != NIL;
}

static StepSource *
group_rows(const Resample *step)
{
	const Series *rows = &step->rows;
	List *keys = lappend(sql_column_names(rows->ids),
						 sql_alias(series_period_start_sql(rows, rows->time),
								   rows->date->name));
	SqlSelect select = {
		.items = list_concat_copy(keys, lifted_items(&step->calls.grouped)),
		.from = period_calls_rows(&step->calls),
		.grouped_items = list_length(keys),
	};

	if (!groups_all_rows(step))
		select.where = wanted_sql(&step->grid, rows);
	return source_above(rows->source, sql_select(&select));
}

static StepSource *
add_empty_periods(const Resample *step, StepSource *grouped)
{
	Series series = series_above(&step->periods, grouped);
	SqlSelect select = grid_add_rows(&step->grid, &series, ADD_AT_STARTS);
	ListCell *column_cell;
	ListCell *item;

	forboth(column_cell, grouped->columns, item, select.items)
	{
		StepColumn *column = lfirst(column_cell);
		bool is_count =
			list_member(step->calls.counts, makeString(column->name));

		if (!series_is_key(&series, column) &&
			(step->zone_column == NULL ||
			 strcmp(column->name, step->zone_column) != 0))
			lfirst(item) =
				grid_item(&step->grid, column, is_count ? "0" : NULL);
	}
	return source_above(grouped, sql_select(&select));
}

static SqlSelect
compute_columns(const Resample *step, StepSource *level)
{
	SqlSelect select = {series_order(&step->periods), level->from};
	ListCell *cell;

	foreach(cell, step->columns)
	{
		ComputedColumn *computed = lfirst(cell);

		select.items = lappend(
			select.items, sql_alias(compute_expression_sql(level, computed),
									computed->name));
	}
	return select;
}

/* With no empty periods there is nothing to fill, but mistakes still show. */
static SqlSelect
apply_fills(const Resample *step, SqlSelect computed, const char *fill)
{
	SqlSelect marked = computed;
	StepSource *level;
	Series series;
	Fills fills;

	marked.items =
		lappend(list_copy(computed.items),
				step->has_empty_periods ? step->grid.added
										: sql_alias("NULL", step->grid.added));
	level = source_above(step->rows.source, sql_select(&marked));
	series = series_above(&step->periods, level);
	fills = fill_parse(
		&series,
		list_truncate(list_copy(level->columns), list_length(computed.items)),
		step->grid.added, fill);
	if (!step->has_empty_periods)
		return computed;
	return grid_fill(&step->grid, &fills, level->from, UNSET_STAYS);
}

PG_FUNCTION_INFO_V1(wrangle_resample);
Datum
wrangle_resample(PG_FUNCTION_ARGS)
{
	StepSource *source =
		source_resolve(step_required_text(fcinfo, 0, "source"));
	Resample step = {
		.columns =
			compute_parse(source, step_required_text(fcinfo, 1, "compute")),
		.rows = series_read(source, step_optional_text(fcinfo, 2),
							step_required_text(fcinfo, 3, "date"),
							step_required_text(fcinfo, 4, "grain"),
							step_optional_text(fcinfo, 10)),
		.has_empty_periods = step_flag(fcinfo, 9),
	};
	char *fill = step_optional_text(fcinfo, 8);
	StepSource *level;
	SqlSelect select;
	ListCell *cell;

	step_require(fcinfo, 9, "empty");
	series_read_origin(&step.rows, fcinfo, 5);
	step.grid = grid_read(&step.rows, fcinfo, 6, 7);
	check_names(&step);
	start_calls(&step);
	foreach(cell, step.columns)
		period_calls_lift(&step.calls, lfirst(cell));

	level = group_rows(&step);
	if (step.has_empty_periods)
		level = add_empty_periods(&step, level);
	select = compute_columns(&step, period_calls_carry(&step.calls, level));
	if (fill != NULL)
		select = apply_fills(&step, select, fill);
	if (groups_all_rows(&step))
		select.where = wanted_sql(&step.grid, &step.periods);
	select.order_by = series_order(&step.periods);
	PG_RETURN_TEXT_P(sql_step_result("resample", sql_select(&select)));
}
