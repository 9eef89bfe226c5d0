/*
 * A binary heap of entries, any of which can be removed or given a new
 * priority.  The lowest priority is on top.
 */
#ifndef WRANGLE_ROLLING_ENTRY_HEAP_H
#define WRANGLE_ROLLING_ENTRY_HEAP_H

#include "kernels/rolling/entry.h"

typedef struct EntryHeapItem
{
	uint64 priority;
	Entry *entry;
} EntryHeapItem;

/* All zeros is an empty heap. */
typedef struct EntryHeap
{
	EntryHeapItem *items;
	int64 count;
	int64 capacity;

	/*
	 * If set, equal priorities go by the entries' values and then by their
	 * positions.  Otherwise they come in any order.
	 */
	ValueOrder *order;
	bool descending;
} EntryHeap;

extern bool entry_heap_breaks_tie(const EntryHeap *heap, const Entry *a,
								  const Entry *b);
extern void entry_heap_push(Kernel *kernel, EntryHeap *heap,
							EntryHeapItem item);
extern void entry_heap_remove(Entry *entry);
extern void entry_heap_set_priority(Entry *entry, uint64 priority);

static inline Entry *
entry_heap_top(const EntryHeap *heap)
{
	Assert(heap->count > 0);
	return heap->items[0].entry;
}

/* Does a belong nearer the top than b? */
static inline bool
entry_heap_precedes(const EntryHeap *heap, EntryHeapItem a, EntryHeapItem b)
{
	if (heap->order != NULL && a.priority == b.priority)
		return entry_heap_breaks_tie(heap, a.entry, b.entry);
	return a.priority < b.priority;
}

#endif
