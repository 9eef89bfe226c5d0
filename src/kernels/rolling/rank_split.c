/*
 * Entries split at a rank, into two heaps.
 *
 * Values that are equal but look different, such as 1.0 and 1.00, are ranked
 * in a fixed way, so that a result never depends on the heaps' history.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "kernels/rolling/rank_split.h"
#include "kernels/rolling/statistic.h"

void
rank_split_init(RankSplit *split, const KernelCall *call)
{
	entry_pool_init(&split->pool, &split->window.kernel, call);
	if (split->pool.order.ordinals == ORDINAL_NONE)
		split->lower.order = split->upper.order = &split->pool.order;
	split->lower.descending = true;
	split->window.keeps_entries = true;
	split->window.reset = rank_split_reset;
}

void
rank_split_reset(Window *window)
{
	RankSplit *split = (RankSplit *) window;

	split->lower.count = split->upper.count = 0;
	entry_pool_clear(&split->pool);
}

/*
 * An entry's priority in the upper heap.  The lower heap uses the bitwise
 * complement, which reverses the order and so puts its greatest entry on top.
 */
static inline uint64
priority_of(const RankSplit *split, const Entry *entry)
{
	OrdinalKind ordinals = split->pool.order.ordinals;
	uint64 key = entry->keyed.key;

	/* No float has the ordinal just below zero's, so minus zero can. */
	if (unlikely(key == ordinal_of_float(0)) &&
		(ordinals == ORDINAL_FLOAT4 || ordinals == ORDINAL_FLOAT8) &&
		signbit(number_as_float(split->pool.type->oid, entry->keyed.value)))
		return key - 1;
	return key;
}

void
rank_split_insert(RankSplit *split, Entry *entry)
{
	EntryHeap *upper = &split->upper;
	EntryHeapItem item = {priority_of(split, entry), entry};
	bool is_lower =
		upper->count == 0 || entry_heap_precedes(upper, item, upper->items[0]);

	item.priority ^= -(uint64) is_lower;
	entry_heap_push(&split->window.kernel, is_lower ? &split->lower : upper,
					item);
}

/* Leaves the greatest "upper_count" entries in the upper heap. */
void
rank_split_move(RankSplit *split, int64 upper_count)
{
	while (split->upper.count != upper_count)
	{
		bool rises = split->upper.count < upper_count;
		EntryHeapItem item = (rises ? &split->lower : &split->upper)->items[0];

		CHECK_FOR_INTERRUPTS();
		entry_heap_remove(item.entry);
		item.priority = ~item.priority;
		entry_heap_push(&split->window.kernel,
						rises ? &split->upper : &split->lower, item);
	}
}

void
rank_split_add(Window *window, WindowValue *item, int64 position, int sign,
			   int form)
{
	RankSplit *split = (RankSplit *) window;
	EntryPool *pool = &split->pool;

	CHECK_FOR_INTERRUPTS();
	item->entry =
		entry_create(pool, value_order_key(&pool->order, item->value));
	item->entry->position = position;
	rank_split_insert(split, item->entry);
}

void
rank_split_remove(Window *window, WindowValue *item, int64 position, int sign,
				  int form)
{
	CHECK_FOR_INTERRUPTS();
	entry_heap_remove(item->entry);
	entry_destroy(&((RankSplit *) window)->pool, item->entry);
}
