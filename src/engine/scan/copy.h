/*
 * Copies the rows of a view.
 */
#ifndef WRANGLE_COPY_H
#define WRANGLE_COPY_H

#include "engine/scan/view.h"

/*
 * Moves "count" rows from the view to the batch, or fewer, but at least one,
 * once the batch's arena passes the limit.
 */
extern void batch_take_rows(Batch *batch, BatchView *rows, int count,
							Size arena_limit);

/* Copies rows of a view, as far as the batch has columns for them. */
extern void batch_append_listed(Batch *batch, const BatchView *view,
								const uint32 *rows, int count);

/* Columns with room for so many rows each */
extern BatchColumn *columns_create(int ncolumns, int rows);
extern void columns_destroy(BatchColumn *columns, int ncolumns);

/* Gives each row the value at its place in "from".  "to" has room for them. */
extern void column_gather(BatchColumn *to, BatchColumn from,
						  const uint32 *places, int count);

#endif
