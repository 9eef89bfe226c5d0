/*
 * Reads a plan's rows in batches: lends the views of the plan's source, or
 * copies them into the caller's batch.
 */
#include "postgres.h"

#include "engine/exec/reader.h"
#include "engine/packed_tid.h"
#include "engine/scan/copy.h"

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
