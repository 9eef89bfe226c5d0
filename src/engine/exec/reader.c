/*
 * Reads a plan's rows into batches.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "miscadmin.h"

#include "engine/exec/reader.h"
#include "engine/packed_tid.h"

/* Steps start small, so that a LIMIT over ordered input stays cheap. */
#define FIRST_STEP_ROWS 32

PlanReader *
reader_create(PlanState *plan, List *attributes, int packed_tid)
{
	PlanReader *reader = palloc0(sizeof(PlanReader));
	int ncolumns = list_length(attributes);
	Oid *types = palloc(ncolumns * sizeof(Oid));
	ListCell *cell;

	reader->plan = plan;
	reader->step_rows = FIRST_STEP_ROWS;
	reader->packed_tid = packed_tid;
	reader->attributes = palloc(ncolumns * sizeof(int));
	foreach(cell, attributes)
	{
		int number = lfirst_int(cell);

		/* Any attribute will do until store_tid() overwrites the value. */
		if (number == SelfItemPointerAttributeNumber)
		{
			reader->tid_is_rows_own = true;
			number = 1;
		}
		reader->attributes[foreach_current_index(cell)] = number - 1;
		reader->attributes_needed = Max(reader->attributes_needed, number);
		types[foreach_current_index(cell)] =
			foreach_current_index(cell) == packed_tid
				? INT8OID
				: TupleDescAttr(ExecGetResultType(plan), number - 1)->atttypid;
	}
	reader->layout = row_layout_create(ncolumns, types);
	reader->lent = batch_create(reader->layout, BATCH_STEP_ROWS);
	reader->view = view_create(ncolumns);
	return reader;
}

static inline void
store_tid(const PlanReader *reader, TupleTableSlot *slot, BatchColumn *column,
		  int row)
{
	if (reader->tid_is_rows_own)
	{
		column->values[row] = tid_pack(&slot->tts_tid);
		column->nulls[row] = false;
	}
	else if (!column->nulls[row])
		column->values[row] =
			tid_pack((ItemPointer) DatumGetPointer(column->values[row]));
}

static inline void
store_row(const PlanReader *reader, TupleTableSlot *slot, Batch *batch,
		  int row)
{
	const RowLayout *layout = batch->layout;
	const Datum *values = slot->tts_values;
	const bool *nulls = slot->tts_isnull;
	const int *attributes = reader->attributes;
	BatchColumn *columns = batch->columns;
	int ncolumns = layout->ncolumns;

	for (int c = 0; c < ncolumns; c++)
	{
		int attribute = attributes[c];

		columns[c].values[row] = values[attribute];
		columns[c].nulls[row] = nulls[attribute];
	}
	if (reader->packed_tid >= 0)
		store_tid(reader, slot, &columns[reader->packed_tid], row);
	for (int i = 0; i < layout->nreferences; i++)
	{
		int c = layout->references[i];

		if (!nulls[attributes[c]])
			columns[c].values[row] =
				batch_adopt(batch, &layout->types[c], values[attributes[c]]);
	}
}

/*
 * Appends a step's worth of rows, or fewer once the batch has grown by "room"
 * bytes.  False if the plan had no more.
 */
bool
reader_fill(PlanReader *reader, Batch *batch, Size room)
{
	const RowLayout *layout = batch->layout;
	int start = batch->count, row = start;
	int step = Min(reader->step_rows, batch->max_rows - start);
	Size arena_limit = batch->arena.size + room;
	MemoryContext caller;

	if (reader->done)
		return false;
	step = (int) Max(Min((Size) step, room / layout->fixed_size), 1);
	batch_reserve(batch, step);
	reader->step_rows = Min(2 * reader->step_rows, BATCH_STEP_ROWS);

	caller = MemoryContextSwitchTo(reader->plan->state->es_query_cxt);
	do
	{
		TupleTableSlot *slot = ExecProcNode(reader->plan);

		if (TupIsNull(slot))
		{
			reader->done = true;
			break;
		}
		slot_getsomeattrs(slot, reader->attributes_needed);
		store_row(reader, slot, batch, row++);
	} while (row < start + step && batch->arena.size <= arena_limit);
	MemoryContextSwitchTo(caller);

	batch->count = row;
	for (int c = 0; c < layout->ncolumns; c++)
		if (memchr(batch->columns[c].nulls + start, true, row - start))
			batch->columns[c].has_nulls = true;
	return row > start;
}

BatchView *
reader_next(PlanReader *reader)
{
	batch_clear(reader->lent);
	if (!reader_fill(reader, reader->lent,
					 batch_step_size((Size) work_mem * 1024)))
		return NULL;
	reader->view.count = reader->lent->count;
	memcpy(reader->view.columns, reader->lent->columns,
		   reader->view.ncolumns * sizeof(BatchColumn));
	return &reader->view;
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
