/*
 * kth_largest, and kth_largest_unique, which ranks each distinct value once.
 * A window that only grows holds k values.
 */
#include "postgres.h"

#include "kernels/arguments.h"
#include "kernels/rolling/rank_split.h"
#include "kernels/rolling/statistic.h"
#include "kernels/rolling/tally.h"

typedef struct KthLargest
{
	RankSplit split;
	int64 k;
	Tally tally; /* only if unique */
} KthLargest;

static void
drop_entry(KthLargest *state, Entry *entry, bool unique)
{
	entry_heap_remove(entry);
	if (unique)
		tally_forget(&state->tally, entry);
	else
		entry_destroy(&state->split.pool, entry);
}

static inline void
add_value(Window *window, WindowValue *item, int64 position, int sign,
		  int unique)
{
	KthLargest *state = (KthLargest *) window;
	RankSplit *split = &state->split;

	if (!unique)
		rank_split_add(window, item, position, sign, 0);
	else if (tally_add(&state->tally, window, item, position)->count == 1)
		rank_split_insert(split, item->entry);

	if (window->only_grows && rank_split_count(split) > state->k)
	{
		rank_split_move(split, state->k);
		drop_entry(state, entry_heap_top(&split->lower), unique);
	}
}

static inline void
remove_value(Window *window, WindowValue *item, int64 position, int sign,
			 int unique)
{
	if (!unique || --item->entry->count == 0)
		drop_entry((KthLargest *) window, item->entry, unique);
}

static inline void
emit_kth(Window *window, int64 rows, int unique)
{
	KthLargest *state = (KthLargest *) window;
	RankSplit *split = &state->split;

	if (rank_split_count(split) < state->k)
	{
		kernel_emit_null(&window->kernel, rows);
		return;
	}
	rank_split_move(split, state->k);
	kernel_emit(&window->kernel, entry_heap_top(&split->upper)->keyed.value,
				rows);
}

static void
slide_kth(Window *window)
{
	window_slide(window, add_value, remove_value, emit_kth,
				 window->kernel.call->def->variant ==
					 STATISTIC_KTH_LARGEST_UNIQUE);
}

static void
reset_unique(Window *window)
{
	tally_clear(&((KthLargest *) window)->tally);
	rank_split_reset(window);
}

Window *
kth_largest_create(const KernelCall *call)
{
	KthLargest *state = palloc0(sizeof(KthLargest));
	Window *window = &state->split.window;

	state->k = option_at_least(call, "k", 1);
	rank_split_init(&state->split, call);
	window->slide = slide_kth;
	if (call->def->variant == STATISTIC_KTH_LARGEST_UNIQUE)
	{
		tally_init(&state->tally, &state->split.pool, call);
		window->reset = reset_unique;
	}
	return window;
}
