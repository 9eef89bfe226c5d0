/*
 * Finds the value a fixed number of rows back.
 */
#include "postgres.h"

#include "port/pg_bitutils.h"

#include "kernels/neighbours/history.h"

/* No row has wrapped around yet, so each stays in its slot. */
void
history_grow(Kernel *kernel, History *history, int64 rows)
{
	Size old_size = history->capacity * sizeof(KeptValue);
	int64 capacity = (int64) pg_nextpower2_64(rows);
	Size new_size = capacity * sizeof(KeptValue);

	history->slots = kernel_resize(kernel, history->slots, old_size, new_size);
	memset(history->slots + history->capacity, 0, new_size - old_size);
	history->capacity = capacity;
}
