/*
 * Finds the value a fixed number of rows back.  Within one feed() that is an
 * index, so only the last rows of each are copied.
 */
#ifndef WRANGLE_HISTORY_H
#define WRANGLE_HISTORY_H

#include "kernels/tools/kept.h"

/*
 * All zeros but for "distance" is an empty history, and nothing needs
 * resetting between partitions.  Row r lies in slot r modulo the capacity,
 * which grows with the rows seen until it covers the distance.
 */
typedef struct History
{
	int64 distance;
	int64 capacity; /* a power of two, or zero */
	KeptValue *slots;
} History;

extern void history_grow(Kernel *kernel, History *history, int64 rows);

/* False if the partition does not reach that far back. */
static inline bool
history_look_back(const Kernel *kernel, const History *history,
				  const KernelRows *rows, int row, Datum *value, bool *isnull)
{
	int64 earlier = row - history->distance;
	const KeptValue *slot;

	if (likely(earlier >= 0))
	{
		*value = rows->value.datums[earlier];
		*isnull = rows->value.nulls[earlier];
		return true;
	}
	earlier += kernel->fed;
	if (earlier < 0)
		return false;
	slot = &history->slots[earlier & (history->capacity - 1)];
	*value = slot->value;
	*isnull = slot->isnull;
	return true;
}

/* Ends a feed() that took so many of the rows. */
static inline void
history_remember(Kernel *kernel, History *history, const KernelRows *rows,
				 int taken)
{
	int64 needed = Min(history->distance, kernel->fed + taken);

	if (unlikely(needed > history->capacity))
		history_grow(kernel, history, needed);
	for (int64 i = Max(taken - history->distance, 0); i < taken; i++)
		kept_set_nullable(
			kernel,
			&history->slots[(kernel->fed + i) & (history->capacity - 1)],
			&kernel->call->value.type, rows->value.datums[i],
			rows->value.nulls[i]);
}

#endif
