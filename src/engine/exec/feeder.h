/*
 * Drives a streaming kernel from a RowStore.
 */
#ifndef WRANGLE_FEEDER_H
#define WRANGLE_FEEDER_H

#include "kernels/driver.h"

typedef struct Feeder Feeder;

/*
 * The feeder lives in the current memory context, and so must the call, whose
 * options it sets.  With "value_only" it returns a cell's value, not the cell.
 * Results may take about "room" bytes.
 */
extern Feeder *feeder_create(KernelCall *call, bool value_only, Size room,
							 MemoryContext scratch);

/* As a seeking kernel's compute(). */
extern int feeder_compute(Feeder *feeder, const RowTask *task);

/* The first row that the kernel has not been fed. */
extern int64 feeder_next_row(const Feeder *feeder);

#endif
