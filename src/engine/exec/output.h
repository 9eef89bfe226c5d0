/*
 * Returns a node's columns and results as rows in a slot.
 */
#ifndef WRANGLE_OUTPUT_H
#define WRANGLE_OUTPUT_H

#include "storage/itemptr.h"

#include "engine/exec/runner.h"

typedef struct SlotOutput
{
	TupleTableSlot *slot;
	ProjectionInfo *projection; /* NULL if the slot holds the final row */
	const EngineSpec *spec;
	List *sources; /* for each attribute, as in the spec's "outputs" */
	BatchColumn
		*columns; /* for each attribute, its values in the current chunk */
	Datum *tid_values;
	ItemPointerData *tids;
} SlotOutput;

extern void output_init(SlotOutput *output, CustomScanState *node,
						const EngineSpec *spec);
extern void output_use_chunk(SlotOutput *output, const Batch *rows,
							 const Runner *runners);

/* The slot is virtual, so it has nothing to clear unless it was materialized.
 */
static inline void
output_store_row(const SlotOutput *output, int row)
{
	TupleTableSlot *slot = output->slot;
	const BatchColumn *columns = output->columns;
	Datum *values = slot->tts_values;
	bool *nulls = slot->tts_isnull;
	int count = slot->tts_tupleDescriptor->natts;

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
