/*
 * Reads any plan in core's way, a slot at a time, and copies the rows.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "miscadmin.h"

#include "engine/packed_tid.h"
#include "engine/scan/slot_rows.h"

/* Steps start small, so that a LIMIT over ordered input stays cheap. */
#define FIRST_STEP_ROWS 32

typedef struct SlotSource
{
	Source base;
	SlotRows slots;
	Batch *batch;
} SlotSource;

RowLayout *
slot_rows_layout(PlanState *plan, List *attributes, int packed_tid)
{
	Oid *types = palloc(list_length(attributes) * sizeof(Oid));

	for (int c = 0; c < list_length(attributes); c++)
	{
		int number = list_nth_int(attributes, c);

		if (c == packed_tid)
			types[c] = INT8OID;
		else if (number == SelfItemPointerAttributeNumber)
			types[c] = TIDOID;
		else
			types[c] =
				TupleDescAttr(ExecGetResultType(plan), number - 1)->atttypid;
	}
	return row_layout_create(list_length(attributes), types);
}

SlotRows
slot_rows_create(PlanState *plan, List *attributes, int packed_tid)
{
	SlotRows slots = {.plan = plan,
					  .attributes =
						  palloc(list_length(attributes) * sizeof(int)),
					  .packed_tid = packed_tid,
					  .own_tid = -1,
					  .step_rows = FIRST_STEP_ROWS};

	for (int c = 0; c < list_length(attributes); c++)
	{
		int number = list_nth_int(attributes, c);

		/* Any attribute will do until store_row() overwrites the value. */
		if (number == SelfItemPointerAttributeNumber)
		{
			slots.own_tid = c;
			number = 1;
		}
		slots.attributes[c] = number - 1;
		slots.attributes_needed = Max(slots.attributes_needed, number);
	}
	return slots;
}

/* How many rows to append next to a batch that may grow by "room" bytes. */
int
slot_rows_next_step(SlotRows *slots, const Batch *batch, Size room)
{
	Size step = Min(slots->step_rows, batch->max_rows - batch->count);

	slots->step_rows = Min(2 * slots->step_rows, BATCH_STEP_ROWS);
	return (int) Max(Min(step, room / batch->layout->fixed_size), 1);
}

static inline void
store_row(const SlotRows *slots, TupleTableSlot *slot, Batch *batch, int row)
{
	const RowLayout *layout = batch->layout;
	const Datum *values = slot->tts_values;
	const bool *nulls = slot->tts_isnull;
	const int *attributes = slots->attributes;
	BatchColumn *columns = batch->columns;
	int ncolumns = layout->ncolumns;

	for (int c = 0; c < ncolumns; c++)
	{
		int attribute = attributes[c];

		columns[c].values[row] = values[attribute];
		columns[c].nulls[row] = nulls[attribute];
	}
	if (slots->own_tid >= 0)
	{
		columns[slots->own_tid].values[row] = PointerGetDatum(&slot->tts_tid);
		columns[slots->own_tid].nulls[row] = false;
	}
	if (slots->packed_tid >= 0 && !columns[slots->packed_tid].nulls[row])
	{
		Datum *tid = &columns[slots->packed_tid].values[row];

		*tid = tid_pack((ItemPointer) DatumGetPointer(*tid));
	}
	for (int i = 0; i < layout->nreferences; i++)
	{
		int c = layout->references[i];

		if (!columns[c].nulls[row])
			columns[c].values[row] =
				batch_adopt(batch, &layout->types[c], columns[c].values[row]);
	}
}

/*
 * Appends so many rows, or fewer once the batch's by-reference
 * values have grown by "room" bytes or the plan is done.
 */
void
slot_rows_append(SlotRows *slots, Batch *batch, int max_rows, Size room)
{
	int start = batch->count, row = start;
	Size arena_limit = batch->arena.size + room;
	MemoryContext caller;

	batch_reserve(batch, max_rows);

	caller = MemoryContextSwitchTo(slots->plan->state->es_query_cxt);
	do
	{
		TupleTableSlot *slot = ExecProcNode(slots->plan);

		if (TupIsNull(slot))
		{
			slots->done = true;
			break;
		}
		slot_getsomeattrs(slot, slots->attributes_needed);
		store_row(slots, slot, batch, row++);
	} while (row < start + max_rows && batch->arena.size <= arena_limit);
	MemoryContextSwitchTo(caller);

	batch->count = row;
	for (int c = 0; c < batch->layout->ncolumns; c++)
		if (memchr(batch->columns[c].nulls + start, true, row - start))
			batch->columns[c].has_nulls = true;
}

static bool
next_from_slots(Source *base)
{
	SlotSource *source = (SlotSource *) base;
	Size room = batch_step_size((Size) work_mem * 1024);

	batch_clear(source->batch);
	if (!source->slots.done)
		slot_rows_append(
			&source->slots, source->batch,
			slot_rows_next_step(&source->slots, source->batch, room), room);
	base->rows.count = source->batch->count;
	memcpy(base->rows.columns, source->batch->columns,
		   base->rows.ncolumns * sizeof(BatchColumn));
	return base->rows.count > 0;
}

Source *
slot_rows_source(PlanState *plan, List *attributes)
{
	SlotSource *source = palloc(sizeof(SlotSource));

	*source = (SlotSource){
		{next_from_slots, view_create(list_length(attributes))},
		slot_rows_create(plan, attributes, -1),
		batch_create(slot_rows_layout(plan, attributes, -1), BATCH_STEP_ROWS)};
	return &source->base;
}
