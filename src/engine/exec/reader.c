/*
 * Reads a plan's rows in batches: lends the views of the plan's source, or
 * copies them into the caller's batch.
 */
#include "postgres.h"

#include "engine/exec/reader.h"
#include "engine/packed_tid.h"

PlanReader *
reader_create(PlanState *plan, List *attributes, int packed_tid)
{
	PlanReader *reader = palloc(sizeof(PlanReader));

	*reader =
		(PlanReader){.layout = slot_rows_layout(plan, attributes, packed_tid),
					 .memory = CurrentMemoryContext,
					 .attributes = attributes,
					 .avoids_slots = source_avoids_slots(plan),
					 .slots = slot_rows_create(plan, attributes, packed_tid)};
	return reader;
}

PlanReader *
reader_of_source(Source *source, const RowLayout *layout)
{
	PlanReader *reader = palloc(sizeof(PlanReader));

	*reader =
		(PlanReader){.layout = layout,
					 .avoids_slots = true,
					 .slots = {.packed_tid = -1, .step_rows = BATCH_STEP_ROWS},
					 .source = source};
	return reader;
}

/* The source is made only now, since making it may start the plan. */
static void
start_source(PlanReader *reader)
{
	MemoryContext caller = MemoryContextSwitchTo(reader->memory);

	reader->source = source_create(reader->slots.plan, reader->attributes);
	if (reader->slots.packed_tid >= 0)
		reader->packed_tids = palloc(BATCH_STEP_ROWS * sizeof(Datum));
	MemoryContextSwitchTo(caller);
}

BatchView *
reader_next(PlanReader *reader)
{
	int tid = reader->slots.packed_tid;
	BatchView *rows;

	if (reader->done)
		return NULL;
	if (reader->source == NULL)
		start_source(reader);
	rows = source_next(reader->source);
	reader->done = rows == NULL;
	if (rows != NULL && tid >= 0)
		rows->columns[tid] =
			tids_pack(rows->columns[tid], rows->count, reader->packed_tids);
	return rows;
}

/* As batch_adopt(), but without a library call for a short value. */
static inline Datum
adopt(Batch *batch, const ValueType *type, Datum value)
{
	const char *from = DatumGetPointer(value);
	Size size, padded;
	char *copy;

	if (type->length > 0)
		size = type->length;
	else if (type->length == -1 && VARATT_IS_1B(from) && !VARATT_IS_1B_E(from))
		size = VARSIZE_1B(from);
	else if (type->length == -1 && VARATT_IS_4B_U(from))
		size = VARSIZE_4B(from);
	else
		return batch_adopt(batch, type, value);

	padded = TYPEALIGN(sizeof(uint64), size);
	copy = arena_alloc(&batch->arena, padded);
	batch->longest_value = Max(batch->longest_value, padded);
	memset(copy + padded - sizeof(uint64), 0, sizeof(uint64));

	/* Two copies that overlap cover each size, and read nothing beyond it. */
	if (size >= 4 && size <= 8)
	{
		memcpy(copy, from, 4);
		memcpy(copy + size - 4, from + size - 4, 4);
	}
	else if (size > 8 && size <= 16)
	{
		memcpy(copy, from, 8);
		memcpy(copy + size - 8, from + size - 8, 8);
	}
	else
		memcpy(copy, from, size);
	return PointerGetDatum(copy);
}

/*
 * Copies the by-reference values of the view's first rows, until the batch's
 * arena passes the limit.  Returns how many rows that were.
 */
static int
copy_references(Batch *batch, const BatchView *rows, int count,
				Size arena_limit)
{
	const RowLayout *layout = batch->layout;
	int row = 0;

	do
	{
		for (int i = 0; i < layout->nreferences; i++)
		{
			int c = layout->references[i];
			const BatchColumn *from = &rows->columns[c];

			batch->columns[c].values[batch->count + row] =
				from->nulls[row]
					? 0
					: adopt(batch, &layout->types[c], from->values[row]);
		}
	} while (++row < count && batch->arena.size <= arena_limit);
	return row;
}

void
batch_take_rows(Batch *batch, BatchView *rows, int count, Size arena_limit)
{
	batch_reserve(batch, count);
	if (batch->layout->nreferences > 0)
		count = copy_references(batch, rows, count, arena_limit);
	for (int c = 0; c < rows->ncolumns; c++)
	{
		const BatchColumn *from = &rows->columns[c];
		BatchColumn *to = &batch->columns[c];

		if (batch->layout->types[c].by_value)
			memcpy(to->values + batch->count, from->values,
				   count * sizeof(Datum));
		memcpy(to->nulls + batch->count, from->nulls, count);
		if (from->has_nulls && !to->has_nulls)
			to->has_nulls = memchr(from->nulls, true, count) != NULL;
	}
	batch->count += count;
	view_skip(rows, count);
}

static void
append_views(PlanReader *reader, Batch *batch, int max_rows, Size room)
{
	int end = batch->count + max_rows;
	Size arena_limit = batch->arena.size + room;

	do
	{
		if (reader->unread == NULL || reader->unread->count == 0)
			reader->unread = reader_next(reader);
		if (reader->unread == NULL)
			return;
		batch_take_rows(batch, reader->unread,
						Min(reader->unread->count, end - batch->count),
						arena_limit);
	} while (batch->count < end && batch->arena.size <= arena_limit);
}

/*
 * Appends a step's worth of rows, or fewer once the batch has grown by "room"
 * bytes.  False if the plan had no more.
 */
bool
reader_fill(PlanReader *reader, Batch *batch, Size room)
{
	int start = batch->count;
	int step = slot_rows_next_step(&reader->slots, batch, room);

	if (reader->done)
		return false;
	if (reader->avoids_slots)
		append_views(reader, batch, step, room);
	else
	{
		slot_rows_append(&reader->slots, batch, step, room);
		reader->done = reader->slots.done;
	}
	return batch->count > start;
}

/* Puts all remaining rows in the sorter. */
void
reader_fill_sorter(PlanReader *reader, Sorter *sorter)
{
	while (!reader->done)
	{
		Size room;
		Batch *intake = sorter_intake(sorter, &room);

		reader_fill(reader, intake, room);
	}
}
