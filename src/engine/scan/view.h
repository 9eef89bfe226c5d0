/*
 * A view is up to BATCH_STEP_ROWS rows that one operator lends to another,
 * column by column, without copying them.
 *
 * The values last until the lender is next asked for rows.  Unlike a Batch's,
 * by-reference values are not padded, and may lie in a shared buffer.  The
 * value beside a NULL is undefined.  The borrower must not write to the
 * arrays.
 */
#ifndef WRANGLE_VIEW_H
#define WRANGLE_VIEW_H

#include "executor/tuptable.h"

#include "engine/rows/batch.h"

typedef struct BatchView
{
	int count;
	int ncolumns;
	BatchColumn *columns; /* one that nobody wants may have no arrays */
} BatchView;

static inline BatchView
view_create(int ncolumns)
{
	return (BatchView){0, ncolumns, palloc0(ncolumns * sizeof(BatchColumn))};
}

extern const bool view_no_nulls[BATCH_STEP_ROWS];

static inline BatchColumn
column_without_nulls(Datum *values)
{
	return (BatchColumn){values, unconstify(bool *, &view_no_nulls[0]), false};
}

/* The column without its first rows. */
static inline BatchColumn
column_from(BatchColumn column, int row)
{
	if (column.values != NULL)
	{
		column.values += row;
		column.nulls += row;
	}
	return column;
}

/* Sets has_nulls, which the receiver of a view relies on. */
static inline void
column_find_nulls(BatchColumn *column, int count)
{
	column->has_nulls = memchr(column->nulls, true, count) != NULL;
}

/* Takes rows off the front. */
static inline void
view_skip(BatchView *view, int rows)
{
	view->count -= rows;
	for (int c = 0; c < view->ncolumns; c++)
		view->columns[c] = column_from(view->columns[c], rows);
}

/* Puts a row in a virtual slot that has an attribute for each column. */
static inline void
view_store_row(const BatchView *view, int row, TupleTableSlot *slot)
{
	const BatchColumn *columns = view->columns;
	Datum *values = slot->tts_values;
	bool *nulls = slot->tts_isnull;
	int count = view->ncolumns;

	/* A virtual slot has nothing to clear unless it was materialized. */
	if (unlikely(TTS_SHOULDFREE(slot)))
		ExecClearTuple(slot);
	slot->tts_flags &= ~TTS_FLAG_EMPTY;
	slot->tts_nvalid = (AttrNumber) count;
	for (int i = 0; i < count; i++)
	{
		values[i] = columns[i].values[row];
		nulls[i] = columns[i].nulls[row];
	}
}

#endif
