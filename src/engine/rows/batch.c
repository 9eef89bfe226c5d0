/*
 * Rows held in memory, column by column.
 */
#include "postgres.h"

#include "utils/memutils.h"

#include "engine/rows/batch.h"

#define BATCH_MIN_CAPACITY 16

/* Up to this size, values are all counted as long as the longest. */
#define SHORT_VALUE_SIZE 48

RowLayout *
row_layout_create(int ncolumns, const Oid *types)
{
	RowLayout *layout = palloc0(sizeof(RowLayout));

	layout->ncolumns = ncolumns;
	layout->types = palloc(ncolumns * sizeof(ValueType));
	layout->references = palloc(ncolumns * sizeof(int));
	layout->fixed_size = Max(ncolumns, 1) * (sizeof(Datum) + sizeof(bool));
	for (int i = 0; i < ncolumns; i++)
	{
		layout->types[i] = value_type_lookup(types[i]);
		if (!layout->types[i].by_value)
			layout->references[layout->nreferences++] = i;
	}
	return layout;
}

/* The batch and all that it comes to hold live in the current context. */
Batch *
batch_create(const RowLayout *layout, int max_rows)
{
	Batch *batch = palloc0(sizeof(Batch));

	batch->layout = layout;
	batch->max_rows = max_rows;
	batch->columns = palloc0(layout->ncolumns * sizeof(BatchColumn));
	if (layout->nreferences > 0)
		arena_init(&batch->arena);
	return batch;
}

void
batch_destroy(Batch *batch)
{
	for (int i = 0; batch->capacity > 0 && i < batch->layout->ncolumns; i++)
	{
		pfree(batch->columns[i].values);
		pfree(batch->columns[i].nulls);
	}
	if (batch->layout->nreferences > 0)
		MemoryContextDelete(batch->arena.context);
	pfree(batch->columns);
	pfree(batch);
}

void
batch_clear(Batch *batch)
{
	batch->count = 0;
	batch->longest_value = 0;
	for (int i = 0; i < batch->layout->ncolumns; i++)
		batch->columns[i].has_nulls = false;
	arena_reset(&batch->arena);
}

static void *
resize_array(Batch *batch, void *array, Size size)
{
	return array ? repalloc_huge(array, size)
				 : MemoryContextAllocHuge(GetMemoryChunkContext(batch), size);
}

void
batch_reserve(Batch *batch, int more_rows)
{
	int needed = batch->count + more_rows;
	int64 doubled = Max((int64) batch->capacity * 2, BATCH_MIN_CAPACITY);

	if (needed <= batch->capacity)
		return;
	batch->capacity = (int) Max(Min(doubled, batch->max_rows), needed);
	for (int i = 0; i < batch->layout->ncolumns; i++)
	{
		BatchColumn *column = &batch->columns[i];

		column->values = resize_array(batch, column->values,
									  batch->capacity * sizeof(Datum));
		column->nulls = resize_array(batch, column->nulls, batch->capacity);
	}
}

/*
 * Replaces pointers into another batch by pointers to copies.  The pass that
 * measures the values also brings them into the cache.
 */
static void
copy_references(Batch *batch, ValueType type, Datum *values, const bool *nulls,
				int count)
{
	Size total = 0;
	uint64 *next;

	for (int i = 0; i < count; i++)
		if (!nulls[i])
			total += padded_size(&type, values[i]);
	if (total == 0)
		return;

	/* A value of one word is copied as two, which needs a word to spare. */
	next = arena_alloc(&batch->arena, total + sizeof(uint64));
	for (int i = 0; i < count; i++)
	{
		const uint64 *words = (uint64 *) DatumGetPointer(values[i]);
		Size size;

		if (nulls[i])
			continue;
		size = padded_size(&type, values[i]);
		if (size > 2 * sizeof(uint64))
			memcpy(next, words, size);
		else
		{
			next[0] = words[0];
			next[1] = second_word(words, size);
		}
		values[i] = PointerGetDatum(next);
		next += size / sizeof(uint64);
	}
}

/*
 * Copies rows from another batch.  One column at a time, the loads do not
 * depend on each other, so the processor overlaps their cache misses.
 */
void
batch_append(Batch *batch, RowList source)
{
	if (source.count <= 0)
		return;
	batch_reserve(batch, source.count);
	for (int c = 0; c < batch->layout->ncolumns; c++)
	{
		const ValueType *type = &batch->layout->types[c];
		const BatchColumn from = source.batch->columns[c];
		Datum *values = batch->columns[c].values + batch->count;
		bool *nulls = batch->columns[c].nulls + batch->count;

		for (int i = 0; i < source.count; i++)
			values[i] = from.values[source.rows[i]];

		batch->columns[c].has_nulls |= from.has_nulls;
		if (from.has_nulls)
			for (int i = 0; i < source.count; i++)
				nulls[i] = from.nulls[source.rows[i]];
		else
			memset(nulls, false, source.count);

		if (!type->by_value)
			copy_references(batch, *type, values, nulls, source.count);
	}
	batch->longest_value =
		Max(batch->longest_value, source.batch->longest_value);
	batch->count += source.count;
}

static Size
references_size(const Batch *batch, uint32 row)
{
	const RowLayout *layout = batch->layout;
	Size size = 0;

	for (int i = 0; i < layout->nreferences; i++)
	{
		int c = layout->references[i];
		const BatchColumn *column = &batch->columns[c];

		if (!column->has_nulls || !column->nulls[row])
			size += padded_size(&layout->types[c], column->values[row]);
	}
	return size;
}

/*
 * Takes a step's worth of rows off the front of a list that is not empty:
 * at least one, and no more once they reach max_size.  A row counts as its
 * by-reference values and the overhead.
 */
RowList
row_list_take(RowList *list, Size max_size, Size row_overhead)
{
	const RowLayout *layout = list->batch->layout;
	RowList front = *list;
	bool all_short = list->batch->longest_value <= SHORT_VALUE_SIZE;
	Size row_size =
		row_overhead +
		(all_short ? layout->nreferences * list->batch->longest_value : 0);
	Size fitting = Max(max_size / row_size, 1);

	front.count = (int) Min(fitting, (Size) Min(list->count, BATCH_STEP_ROWS));
	if (!all_short)
	{
		Size size = 0;
		int count = 0;

		while (count < front.count && size < max_size)
			size += row_overhead +
					references_size(list->batch, list->rows[count++]);
		front.count = count;
	}
	list->rows += front.count;
	list->count -= front.count;
	return front;
}
