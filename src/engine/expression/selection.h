/*
 * A selection is some of the rows of a run, in ascending order.
 */
#ifndef WRANGLE_SELECTION_H
#define WRANGLE_SELECTION_H

#include "engine/rows/batch.h"

typedef struct Selection
{
	const uint16 *rows; /* NULL if they are simply the first rows */
	int count;
} Selection;

static inline int
selection_row(Selection selection, int i)
{
	return selection.rows != NULL ? selection.rows[i] : i;
}

/* The rows before the limit */
static inline Selection
selection_before(Selection selection, int limit)
{
	if (selection.rows == NULL)
		selection.count = Min(selection.count, limit);
	else
		while (selection.count > 0 &&
			   selection.rows[selection.count - 1] >= limit)
			selection.count--;
	return selection;
}

/* Sets of SQL's three truth values are unions of these. */
#define IF_FALSE 0x1
#define IF_TRUE 0x2
#define IF_NULL 0xC /* two bits, whatever the value beside the NULL */

/*
 * Is the row's value in the set?  A set with both or neither of IF_FALSE and
 * IF_TRUE suits a column of any type.
 */
static inline bool
truth_is_in(int set, const BatchColumn *column, int row)
{
	bool is_true = column->values[row] != 0;

	if (!column->has_nulls)
		return (is_true & ((set & IF_TRUE) != 0)) |
			   (!is_true & ((set & IF_FALSE) != 0));
	return set >> (is_true + 2 * column->nulls[row]) & 1;
}

/*
 * The rows whose value is in the set.  "rows" receives the list if one is
 * needed, and may be the selection's own.
 */
extern Selection selection_where(Selection selection, BatchColumn column,
								 int set, uint16 *rows);

#endif
