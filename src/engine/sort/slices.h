/*
 * Cuts a merge into ranges of keys that can be merged independently.
 */
#ifndef WRANGLE_SLICES_H
#define WRANGLE_SLICES_H

#include "engine/sort/merge.h"

/* Samples of the keys in sorted runs */
typedef struct Fences Fences;

extern Fences *fences_create(BatchKeys keys, Size memory);
extern void fences_note_block(Fences *fences, RowList block, int64 end);
extern void fences_write(Fences *fences, SpillFile *file);
extern void fences_read(Fences *fences, SpillFile *file, int64 position,
						List *runs, int first_run);

typedef struct Slices
{
	int count;
	List *runs;
	int64 *starts; /* for each slice, the position to read each run from */
	Batch *ends;   /* for each slice but the last, its highest keys */
} Slices;

extern Slices *slices_create(Fences *fences, List *runs,
							 const RowLayout *layout, int max_slices);
extern Merge *slices_begin_merge(const Slices *slices, int slice,
								 BatchKeys keys, Size memory,
								 EngineUsage *usage);

#endif
