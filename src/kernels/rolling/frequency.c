/*
 * count_distinct and mode.  A window that only grows holds each value once.
 */
#include "postgres.h"

#include "kernels/rolling/entry_heap.h"
#include "kernels/rolling/statistic.h"
#include "kernels/rolling/tally.h"

typedef struct Frequency
{
	Window window;
	EntryPool pool;
	Tally tally;
	EntryHeap commonest; /* for mode: by count, and then the lowest first */
} Frequency;

static inline uint64
priority_of(const Entry *entry)
{
	return ~(uint64) entry->count;
}

static inline void
add_value(Window *window, WindowValue *item, int64 position, int sign,
		  int statistic)
{
	Frequency *state = (Frequency *) window;
	Entry *entry = tally_add(&state->tally, window, item, position);

	if (statistic != STATISTIC_MODE)
		return;
	if (entry->count == 1)
		entry_heap_push(&window->kernel, &state->commonest,
						(EntryHeapItem){priority_of(entry), entry});
	else
		entry_heap_set_priority(entry, priority_of(entry));
}

static inline void
remove_value(Window *window, WindowValue *item, int64 position, int sign,
			 int statistic)
{
	Entry *entry = item->entry;

	if (--entry->count == 0)
	{
		if (statistic == STATISTIC_MODE)
			entry_heap_remove(entry);
		tally_forget(&((Frequency *) window)->tally, entry);
	}
	else if (statistic == STATISTIC_MODE)
		entry_heap_set_priority(entry, priority_of(entry));
}

static inline void
emit_frequency(Window *window, int64 rows, int statistic)
{
	Frequency *state = (Frequency *) window;

	if (statistic == STATISTIC_MODE)
		kernel_emit(&window->kernel,
					entry_heap_top(&state->commonest)->keyed.value, rows);
	else
		window_emit(window, Int64GetDatum(state->tally.distinct), rows);
}

static void
slide_frequency(Window *window)
{
	window_slide(window, add_value, remove_value, emit_frequency,
				 window->kernel.call->def->variant);
}

static void
reset_frequency(Window *window)
{
	Frequency *state = (Frequency *) window;

	state->commonest.count = 0;
	tally_clear(&state->tally);
	entry_pool_clear(&state->pool);
}

/*
 * Sets new arrays of the distinct values and their counts, and says how many.
 */
int64
frequency_list(Window *window, Datum **values, int64 **counts)
{
	Tally *tally = &((Frequency *) window)->tally;
	Entry **entries = tally_list(tally);

	*values =
		palloc_extended(tally->distinct * sizeof(Datum), MCXT_ALLOC_HUGE);
	*counts =
		palloc_extended(tally->distinct * sizeof(int64), MCXT_ALLOC_HUGE);
	for (int64 i = 0; i < tally->distinct; i++)
	{
		(*values)[i] = entries[i]->keyed.value;
		(*counts)[i] = entries[i]->count;
	}
	pfree(entries);
	return tally->distinct;
}

/* Counts a value so many times, for a mode from which no value will leave. */
void
frequency_add_repeats(Window *window, Datum value, int64 count)
{
	WindowValue item = {value};

	add_value(window, &item, window->end, 1, STATISTIC_MODE);
	item.entry->count += count - 1;
	entry_heap_set_priority(item.entry, priority_of(item.entry));
}

Window *
frequency_create(const KernelCall *call)
{
	Frequency *state = palloc0(sizeof(Frequency));

	entry_pool_init(&state->pool, &state->window.kernel, call);
	tally_init(&state->tally, &state->pool, call);
	state->commonest.order = &state->pool.order;
	state->window.keeps_entries = true;
	state->window.reset = reset_frequency;
	state->window.slide = slide_frequency;
	return &state->window;
}
