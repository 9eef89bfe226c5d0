/*
 * Sorts any number of rows within a memory limit.
 */
#ifndef WRANGLE_SORTER_H
#define WRANGLE_SORTER_H

#include "engine/sort/slices.h"

typedef struct Sorter Sorter;

extern Sorter *sorter_create(const RowLayout *layout, BatchKeys keys,
							 Size memory, EngineUsage *usage);
extern void sorter_hold(Sorter *sorter, Size memory);
extern void sorter_reset(Sorter *sorter);

/* Putting rows in */
extern Batch *sorter_intake(Sorter *sorter, Size *room);

/* Sharing the work among processes */
extern void sorter_write_runs_to(Sorter *sorter, SpillFile *file,
								 Fences *fences);
extern List *sorter_give_runs(Sorter *sorter, int sorters);

/* Taking rows out */
extern void sorter_finish(Sorter *sorter);
extern bool sorter_next(Sorter *sorter, Batch *batch);

#endif
