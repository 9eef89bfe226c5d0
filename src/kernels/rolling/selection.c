/*
 * Quickselect.  No two items are equal, since their positions break ties, so
 * repeated values cost nothing extra.  Pivots are picked at random, so neither
 * does any order of the input.
 */
#include "postgres.h"

#include "common/pg_prng.h"
#include "miscadmin.h"

#include "kernels/rolling/selection.h"

typedef struct Selection
{
	ValueOrder *order;
	const Datum *values;
	Ranked *items;
} Selection;

static pg_attribute_always_inline bool
precedes(const Selection *selection, Ranked a, Ranked b, bool has_ordinals)
{
	Datum first, second;
	int comparison;

	if (has_ordinals && likely(a.key != b.key))
		return a.key < b.key;
	first = selection->values[a.position];
	second = selection->values[b.position];

	/* Of values with one ordinal, only minus zero has a lower Datum. */
	comparison =
		has_ordinals
			? ((int64) first > (int64) second) -
				  ((int64) first < (int64) second)
			: value_order_compare(selection->order, (KeyedValue){a.key, first},
								  (KeyedValue){b.key, second});
	return comparison != 0 ? comparison < 0 : a.position < b.position;
}

/*
 * Splits the items from "low" to before "high" around one of them, and returns
 * its new place.  Swapping every item spares a branch that is hard to predict.
 */
static pg_attribute_always_inline int64
split(const Selection *selection, int64 low, int64 high, bool has_ordinals)
{
	Ranked *items = selection->items;
	int64 chosen =
		(int64) pg_prng_uint64_range(&pg_global_prng_state, low, high - 1);
	Ranked pivot = items[chosen];
	int64 place = low;

	items[chosen] = items[high - 1];
	for (int64 i = low; i < high - 1; i++)
	{
		Ranked item = items[i];

		items[i] = items[place];
		items[place] = item;
		place += precedes(selection, item, pivot, has_ordinals);
	}
	items[high - 1] = items[place];
	items[place] = pivot;
	return place;
}

/* Leaves no item before "cut" that belongs after it. */
static void
cut_at(const Selection *selection, int64 low, int64 high, int64 cut)
{
	while (low < cut && cut < high)
	{
		int64 place = selection->order->ordinals != ORDINAL_NONE
						  ? split(selection, low, high, true)
						  : split(selection, low, high, false);

		CHECK_FOR_INTERRUPTS();
		if (place < cut)
			low = place + 1;
		else
			high = place;
	}
}

Ranked *
selection_find(ValueOrder *order, const Datum *values, int64 count,
			   int64 first, int64 end)
{
	Selection selection = {
		order, values,
		palloc_extended(count * sizeof(Ranked), MCXT_ALLOC_HUGE)};

	for (int64 i = 0; i < count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		selection.items[i] =
			(Ranked){value_order_key(order, values[i]).key, i};
	}
	cut_at(&selection, 0, count, first);
	cut_at(&selection, first, count, end);
	return selection.items;
}
