/*
 * Reads a plan's rows into batches.
 */
#ifndef WRANGLE_READER_H
#define WRANGLE_READER_H

#include "nodes/execnodes.h"

#include "engine/sort/sorter.h"

typedef struct Reader
{
	PlanState *plan;
	int *attributes; /* for each column, its index in the plan's slots */
	int attributes_needed;
	int step_rows;
	bool done;
} Reader;

extern Reader *reader_create(PlanState *plan, List *attribute_numbers);
extern bool reader_fill(Reader *reader, Batch *batch, Size room);
extern void reader_fill_sorter(Reader *reader, Sorter *sorter);

#endif
