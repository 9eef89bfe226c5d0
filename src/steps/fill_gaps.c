/*
 * fill_gaps adds a row for each period that a series lacks.
 *
 * The step fill_gaps(source, id, date, grain, start, stop, fill, time_zone,
 * origin).
 */
#include "postgres.h"

#include "runtime/step_call.h"
#include "sqlgen/grid/added_rows.h"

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
	Grid grid;
	Fills fills;
	SqlSelect dated, filled;

	series_read_origin(&series, fcinfo, 8);
	grid = grid_read(&series, fcinfo, 4, 5);
	fills = fill_parse(&series, source->columns, grid.added,
					   step_optional_text(fcinfo, 6));
	dated = grid_add_rows(&grid, &series, ADD_LIKE_NEIGHBOURS);
	filled = grid_fill(&grid, &fills,
					   sql_subquery(sql_select(&dated), source->alias),
					   UNSET_IS_NULL);
	filled.order_by = series_order(&series);
	PG_RETURN_TEXT_P(sql_step_result("fill_gaps", sql_select(&filled)));
}
