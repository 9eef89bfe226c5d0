/*
 * Reads a plan's rows into batches.
 */
#ifndef WRANGLE_READER_H
#define WRANGLE_READER_H

#include "nodes/execnodes.h"

#include "engine/sort/sorter.h"
#include "engine/spec.h"

typedef struct PlanReader
{
	PlanState *plan;
	int *attributes; /* for each column, its index in the plan's slots */
	int attributes_needed;
	int packed_tid;		  /* a column, or -1 */
	bool tid_is_rows_own; /* it is no attribute, but the slot's tts_tid */
	int step_rows;
	bool done;
} PlanReader;

extern PlanReader *reader_create(PlanState *plan, const EngineSpec *spec);
extern bool reader_fill(PlanReader *reader, Batch *batch, Size room);
extern void reader_fill_sorter(PlanReader *reader, Sorter *sorter);

#endif
