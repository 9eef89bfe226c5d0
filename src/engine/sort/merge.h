/*
 * Merges sorted runs.
 */
#ifndef WRANGLE_MERGE_H
#define WRANGLE_MERGE_H

#include "engine/rows/spill.h"
#include "engine/sort/keys.h"

/* Consecutive blocks of a file whose rows are in order. */
typedef struct SortedRun
{
	SpillFile *file;
	int64 start;
	int64 end;
	Size largest_block; /* the memory that it takes to load and sort */
} SortedRun;

typedef struct Merge Merge;

extern int merge_fan_in(List *runs, Size memory);
extern Merge *merge_begin(List *runs, const RowLayout *layout, BatchKeys keys,
						  Size memory, EngineUsage *usage);
extern bool merge_next(Merge *merge, RowList *rows);
extern void merge_end(Merge *merge);

#endif
