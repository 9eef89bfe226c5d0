/*
 * The argument "fill" of fill_gaps and resample, such as
 * 'revenue = 0, price = previous()'.
 */
#ifndef WRANGLE_FILL_H
#define WRANGLE_FILL_H

#include "sqlgen/arguments/neighbour_fill.h"

typedef struct Fills
{
	/*
	 * For each column in turn, SQL for its value in an added row, or NULL
	 * where the text does not set it.
	 */
	List *values;
	Neighbours neighbours; /* the columns that those read beside the keys */
} Fills;

/*
 * "columns" are those of the series' source that the step returns, and "added"
 * is SQL that is NULL in every row but an added one.  The text may be NULL.
 */
extern Fills fill_parse(const Series *series, List *columns, const char *added,
						const char *fill);

#endif
