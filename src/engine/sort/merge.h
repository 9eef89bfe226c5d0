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

/* Keys above one row's and up to another's.  A row of -1 sets no bound. */
typedef struct KeyRange
{
	const Batch *bounds;
	int above;
	int up_to;
} KeyRange;

#define ALL_KEYS ((KeyRange){NULL, -1, -1})

typedef struct Merge Merge;

extern int merge_fan_in(List *runs, Size memory);
extern Merge *merge_begin(List *runs, const RowLayout *layout, BatchKeys keys,
						  KeyRange range, Size memory, EngineUsage *usage);
extern bool merge_next(Merge *merge, RowList *rows);
extern void merge_end(Merge *merge);

#endif
