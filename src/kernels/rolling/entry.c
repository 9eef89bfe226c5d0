/*
 * Allocates and recycles entries, which entry.h describes.
 */
#include "postgres.h"

#include "utils/memutils.h"

#include "kernels/driver.h"
#include "kernels/rolling/entry.h"

void
entry_pool_init(EntryPool *pool, Kernel *kernel, const KernelCall *call)
{
	pool->kernel = kernel;
	pool->type = &call->value.type;
	value_order_init(&pool->order, call);
	arena_init(&pool->arena);
	pool->pieces = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle entries", ALLOCSET_SMALL_SIZES);
}

void
entry_pool_clear(EntryPool *pool)
{
	arena_reset(&pool->arena);
	MemoryContextReset(pool->pieces);
	pool->free = NULL;
}

/*
 * One span can bring any number of values, so the limit is checked here too.
 */
Entry *
entry_pool_allocate(EntryPool *pool)
{
	Size before = pool->arena.size;
	Entry *entry = arena_alloc(&pool->arena, sizeof(Entry));

	if (pool->arena.size != before)
		kernel_check_memory(pool->kernel, 0);
	return entry;
}

Datum
entry_pool_copy(EntryPool *pool, Datum value)
{
	MemoryContext caller = MemoryContextSwitchTo(pool->pieces);
	Datum copy = datumCopy(value, false, pool->type->length);

	MemoryContextSwitchTo(caller);
	return copy;
}
