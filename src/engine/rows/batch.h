/*
 * Rows held in memory, column by column.
 */
#ifndef WRANGLE_BATCH_H
#define WRANGLE_BATCH_H

#include "values/arena.h"

/* Rows move between the engine's parts at most this many at a time. */
#define BATCH_STEP_ROWS 1024

/* A loop over scattered values asks for the one so many rows ahead. */
#define PREFETCH_DISTANCE 16

typedef struct RowLayout
{
	int ncolumns;
	ValueType *types;
	int nreferences; /* the by-reference columns */
	int *references;
	Size fixed_size; /* of a row in a batch, without by-reference values */
} RowLayout;

typedef struct BatchColumn
{
	Datum *values;
	bool *nulls;
	bool has_nulls; /* if false, "nulls" is all false and need not be read */
} BatchColumn;

/*
 * A batch owns its by-reference values.  Each is padded with zeros to whole
 * words, so that short ones are copied and compared without library calls.
 */
typedef struct Batch
{
	const RowLayout *layout;
	int count;
	int capacity;
	int max_rows; /* capacity is not rounded up past this */
	BatchColumn *columns;
	Arena arena;
	Size longest_value; /* padded */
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

extern RowList row_list_take(RowList *list, Size max_size, Size row_overhead);

StaticAssertDecl(MAXIMUM_ALIGNOF == sizeof(uint64),
				 "arena_copy() must pad to whole words");

static inline Size
padded_size(const ValueType *type, Datum value)
{
	return TYPEALIGN(sizeof(uint64), value_size(type, value));
}

/* Zero for a padded value that has only one word.  This takes no branch. */
static inline uint64
second_word(const uint64 *words, Size size)
{
	uint64 has_second = size > sizeof(uint64);

	return words[has_second] & -has_second;
}

static inline void *
copy_padded(void *to, Datum value, Size size)
{
	const char *from = DatumGetPointer(value);

	if (size == sizeof(uint64))
		return memcpy(to, from, sizeof(uint64));
	if (size == 2 * sizeof(uint64))
		return memcpy(to, from, 2 * sizeof(uint64));
	return memcpy(to, from, size);
}

/* Copies in a by-reference value that comes from no batch. */
static inline Datum
batch_adopt(Batch *batch, const ValueType *type, Datum value)
{
	Datum copy = arena_copy(&batch->arena, type, value);

	batch->longest_value = Max(batch->longest_value, padded_size(type, copy));
	return copy;
}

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
