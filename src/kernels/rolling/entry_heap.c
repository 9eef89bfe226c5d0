/*
 * A binary heap of entries, each of which knows its slot.
 */
#include "postgres.h"

#include "kernels/rolling/entry_heap.h"

#define HEAP_MIN_CAPACITY 16

bool
entry_heap_breaks_tie(const EntryHeap *heap, const Entry *a, const Entry *b)
{
	int comparison = value_order_compare(heap->order, a->keyed, b->keyed);

	return heap->descending !=
		   (comparison != 0 ? comparison < 0 : a->position < b->position);
}

static inline void
place(EntryHeapItem *items, int64 slot, EntryHeapItem item)
{
	items[slot] = item;
	item.entry->slot = slot;
}

/* Fills the hole at "slot", or one above it, with the item. */
static inline void
sift_up(const EntryHeap *heap, int64 slot, EntryHeapItem item)
{
	EntryHeapItem *items = heap->items;

	while (slot > 0 && entry_heap_precedes(heap, item, items[(slot - 1) >> 1]))
	{
		place(items, slot, items[(slot - 1) >> 1]);
		slot = (slot - 1) >> 1;
	}
	place(items, slot, item);
}

/*
 * Moves the hole down to a leaf, and only then looks for the item's place.
 * Most items belong near the leaves, and the way down has no branch to guess.
 */
static inline void
refill(const EntryHeap *heap, int64 slot, EntryHeapItem item)
{
	const EntryHeap fixed = *heap; /* no store can change it */
	int64 child;

	while ((child = 2 * slot + 1) < fixed.count)
	{
		if (likely(child + 1 < fixed.count))
			child += entry_heap_precedes(&fixed, fixed.items[child + 1],
										 fixed.items[child]);
		place(fixed.items, slot, fixed.items[child]);
		slot = child;
	}
	sift_up(&fixed, slot, item);
}

void
entry_heap_push(Kernel *kernel, EntryHeap *heap, EntryHeapItem item)
{
	if (unlikely(heap->count == heap->capacity))
	{
		heap->capacity = Max(2 * heap->capacity, HEAP_MIN_CAPACITY);
		heap->items = kernel_resize(kernel, heap->items,
									heap->count * sizeof(EntryHeapItem),
									heap->capacity * sizeof(EntryHeapItem));
	}
	item.entry->heap = heap;
	sift_up(heap, heap->count++, item);
}

void
entry_heap_remove(Entry *entry)
{
	EntryHeap *heap = entry->heap;

	if (entry->slot < --heap->count)
		refill(heap, entry->slot, heap->items[heap->count]);
}

void
entry_heap_set_priority(Entry *entry, uint64 priority)
{
	EntryHeap *heap = entry->heap;
	EntryHeapItem item = {priority, entry};

	if (priority < heap->items[entry->slot].priority)
		sift_up(heap, entry->slot, item);
	else
		refill(heap, entry->slot, item);
}
