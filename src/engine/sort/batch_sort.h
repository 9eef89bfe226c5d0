/*
 * Sorts the rows of a batch in memory.
 */
#ifndef WRANGLE_BATCH_SORT_H
#define WRANGLE_BATCH_SORT_H

#include "engine/sort/keys.h"

typedef struct BatchSort BatchSort;

extern BatchSort *batch_sort_create(BatchKeys keys);
extern void batch_sort_destroy(BatchSort *sort);
extern Size batch_sort_row_overhead(BatchKeys keys);
extern Size batch_sort_size(const BatchSort *sort, const Batch *batch);
extern int batch_sort_max_rows(const BatchSort *sort, const RowLayout *layout,
							   Size memory);
extern RowList batch_sort(BatchSort *sort, const Batch *batch);

#endif
