/*
 * Reads any plan in core's way, a slot at a time, and copies the rows.
 */
#ifndef WRANGLE_SLOT_ROWS_H
#define WRANGLE_SLOT_ROWS_H

#include "engine/scan/source.h"

typedef struct SlotRows
{
	PlanState *plan;
	int *attributes; /* for each column, its index in the plan's slots */
	int attributes_needed;
	int packed_tid; /* a column, or -1 */
	int own_tid;	/* the column that is the slot's tts_tid, or -1 */
	int step_rows;
	bool done;
} SlotRows;

/* The attributes are as for source_create(). */
extern RowLayout *slot_rows_layout(PlanState *plan, List *attributes,
								   int packed_tid);
extern SlotRows slot_rows_create(PlanState *plan, List *attributes,
								 int packed_tid);
extern int slot_rows_next_step(SlotRows *slots, const Batch *batch, Size room);
extern void slot_rows_append(SlotRows *slots, Batch *batch, int max_rows,
							 Size room);
extern Source *slot_rows_source(PlanState *plan, List *attributes);

#endif
