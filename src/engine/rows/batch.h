/*
 * Rows held in memory, column by column.
 */
#ifndef WRANGLE_BATCH_H
#define WRANGLE_BATCH_H

#include "values/arena.h"

/* Rows move between the engine's parts at most this many at a time. */
#define BATCH_STEP_ROWS 1024

typedef struct RowLayout
{
	int ncolumns;
	ValueType *types;
	int nreferences; /* the by-reference columns */
	int *references;
	Size fixed_size; /* of a row in a batch, without by-reference values */
} RowLayout;

typedef struct Column
{
	Datum *values;
	bool *nulls;
	bool has_nulls; /* if false, "nulls" is all false and need not be read */
} Column;

/* A batch owns its by-reference values. */
typedef struct Batch
{
	const RowLayout *layout;
	int count;
	int capacity;
	int max_rows; /* capacity is not rounded up past this */
	Column *columns;
	Arena arena;
} Batch;

/* Some of a batch's rows, in some order. */
typedef struct RowList
{
	const Batch *batch;
	const uint32 *rows;
	int count;
} RowList;

extern RowLayout *row_layout_create(int ncolumns, const Oid *types);

extern Batch *batch_create(const RowLayout *layout, int max_rows);
extern void batch_destroy(Batch *batch);
extern void batch_clear(Batch *batch);
extern void batch_reserve(Batch *batch, int more_rows);
extern void batch_append(Batch *batch, RowList source);
extern void batch_move_rows(Batch *batch, const uint32 *places,
							Datum *scratch);

extern RowList row_list_take(RowList *list, Size max_size, Size row_overhead);

static inline Size
batch_size(const Batch *batch)
{
	return batch->count * batch->layout->fixed_size + batch->arena.size;
}

/* The batch's size at which a step is complete, given the memory to obey. */
static inline Size
batch_step_size(Size memory)
{
	return Min(memory / 16, (Size) 256 * 1024);
}

#endif
