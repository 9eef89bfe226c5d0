/*
 * Values that stay at one address, so that heaps, tables and the window can
 * all point to them.
 */
#ifndef WRANGLE_ROLLING_ENTRY_H
#define WRANGLE_ROLLING_ENTRY_H

#include "kernels/rolling/value_order.h"

typedef struct Entry
{
	KeyedValue keyed; /* a by-reference value is the entry's own copy */
	union
	{
		int64 position;			 /* of a single value */
		int64 count;			 /* of a distinct value */
		struct Entry *next_free; /* in the pool */
	};
	struct EntryHeap *heap;
	int64 slot; /* in the heap */
} Entry;

typedef struct EntryPool
{
	Kernel *kernel;
	const ValueType *type;
	ValueOrder order;
	Arena arena;
	MemoryContext pieces; /* for what is freed one by one, such as copies */
	Entry *free;
} EntryPool;

extern void entry_pool_init(EntryPool *pool, Kernel *kernel,
							const KernelCall *call);
extern void entry_pool_clear(EntryPool *pool);
extern Entry *entry_pool_allocate(EntryPool *pool);
extern Datum entry_pool_copy(EntryPool *pool, Datum value);

static inline void
entry_set(EntryPool *pool, Entry *entry, KeyedValue keyed)
{
	entry->keyed = keyed;
	if (!pool->type->by_value)
		entry->keyed.value = entry_pool_copy(pool, keyed.value);
}

/* Only the value is set. */
static inline Entry *
entry_create(EntryPool *pool, KeyedValue keyed)
{
	Entry *entry = pool->free;

	if (entry != NULL)
		pool->free = entry->next_free;
	else
		entry = entry_pool_allocate(pool);
	entry_set(pool, entry, keyed);
	return entry;
}

static inline void
entry_destroy(EntryPool *pool, Entry *entry)
{
	if (!pool->type->by_value)
		pfree(DatumGetPointer(entry->keyed.value));
	entry->next_free = pool->free;
	pool->free = entry;
}

#endif
