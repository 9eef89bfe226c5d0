/*
 * The rows that fill_gaps and resample add, so that each id has one in every
 * period from a start to a stop.  Those periods are the grid.
 */
#ifndef WRANGLE_ADDED_ROWS_H
#define WRANGLE_ADDED_ROWS_H

#include "sqlgen/arguments/bound.h"
#include "sqlgen/arguments/fill.h"
#include "sqlgen/write/sql_text.h"

typedef struct Grid
{
	Bound start, stop;
	char *added; /* a working column: an added row's date, and else NULL */
} Grid;

typedef enum AddedDates
{
	ADD_LIKE_NEIGHBOURS, /* at the place that they have in their periods */
	ADD_AT_STARTS
} AddedDates;

/* What becomes of a column that "fill" does not set, in an added row. */
typedef enum UnsetColumns
{
	UNSET_IS_NULL,
	UNSET_STAYS
} UnsetColumns;

/* Reads the call's arguments of these two numbers. */
extern Grid grid_read(Series *series, FunctionCallInfo fcinfo, int start,
					  int stop);

/*
 * A SELECT of the source's columns in their order, and then "added".  But for
 * its date, an added row is still a copy of a neighbour.
 */
extern SqlSelect grid_add_rows(const Grid *grid, const Series *series,
							   AddedDates dates);

/* An item that gives the column this SQL in added rows, or NULL for NULL. */
extern char *grid_item(const Grid *grid, const StepColumn *column,
					   const char *if_added);

/*
 * A SELECT that applies the fills.  "from" must have "added" and the columns
 * that they were parsed for, under the alias of the series' source.
 */
extern SqlSelect grid_fill(const Grid *grid, const Fills *fills, char *from,
						   UnsetColumns unset);

#endif
