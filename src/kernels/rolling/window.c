/*
 * The kernel's methods for every moving window: they pass rows to the frame
 * and spans to the statistic, and keep the values that either may yet need.
 *
 * By-reference values are used where the driver has them.  Only those still
 * needed when feed() returns are copied.
 */
#include "postgres.h"

#include "kernels/rolling/window.h"
#include "kernels/tools/kept.h"

/*
 * Appends the rows' values.  For each row, "ends" gets the position after its
 * value, or after the last one before it if it is blank.
 */
void
window_take_values(Window *window, const KernelRows *rows, int from, int to,
				   int64 *ends)
{
	const ValueType *type = &window->kernel.call->value.type;
	const Datum *values = rows->value.datums;
	const bool *nulls = rows->value.nulls;
	int count = to - from;
	Ring ring;

	while (ring_length(&window->values) + count > window->values.capacity)
		ring_grow(&window->kernel, &window->values, sizeof(WindowValue));
	ring = window->values;

	if (window->skips_empty)
		for (int i = from; i < to; i++)
		{
			if (!value_is_blank(type, values[i], nulls[i]))
				ring_at(&ring, WindowValue, ring.tail++)->value = values[i];
			*ends++ = ring.tail;
		}
	else
		for (int i = from; i < to; i++)
		{
			/* A NULL is overwritten, which is cheaper than a branch. */
			ring_at(&ring, WindowValue, ring.tail)->value = values[i];
			*ends++ = ring.tail += !nulls[i];
		}
	window->values.tail = ring.tail;
	window->rows_taken += count;
}

static void
drop_values_before(Window *window, int64 position)
{
	for (int64 i = window->values.head; i < Min(position, window->copied); i++)
		pfree(DatumGetPointer(window_value(window, i)->value));
	window->values.head = Max(window->values.head, position);
}

/*
 * Copies the by-reference values that still point into the driver's rows,
 * which last only until feed() returns.
 */
static void
copy_borrowed_values(Window *window)
{
	Kernel *kernel = &window->kernel;

	for (int64 i = Max(window->copied, window->values.head);
		 i < window->values.tail; i++)
	{
		WindowValue *item = window_value(window, i);

		item->value =
			kept_allocate(kernel, &kernel->call->value.type, item->value);
	}
	window->copied = window->values.tail;
}

/* The position of the oldest value that the statistic may still read. */
static int64
first_needed(const Window *window)
{
	if (!window->only_grows || window->rereads_values)
		return Min(window->first, window->reach);
	return window->end;
}

/*
 * Has the statistic emit the results of the pending spans.  Returns false if
 * it had to yield before the last.
 */
static bool
work_off_spans(Window *window)
{
	if (window->nspans == 0)
		return true;
	window->slide(window);
	if (window->next_span < window->nspans)
		return false;
	window->next_span = window->nspans = 0;
	drop_values_before(window, first_needed(window));
	return true;
}

static void
window_start(Kernel *kernel)
{
	Window *window = (Window *) kernel;

	drop_values_before(window, window->values.tail);
	ring_clear(&window->values);
	window->copied = window->first = window->end = window->reach = 0;
	window->rows_taken = window->rows_spanned = 0;
	window->next_span = window->nspans = 0;
	if (window->restart != NULL)
		window->restart(window);
	if (window->reset != NULL)
		window->reset(window);
}

static int
window_feed(Kernel *kernel, const KernelRows *rows)
{
	Window *window = (Window *) kernel;
	int taken = 0;

	while (work_off_spans(window) && taken < rows->count)
	{
		int from = taken;

		taken = Min(from + WINDOW_CHUNK_ROWS, rows->count);
		window->take(window, rows, from, taken);
	}
	if (window->copies_values)
		copy_borrowed_values(window);
	return taken;
}

static void
window_finish(Kernel *kernel)
{
	Window *window = (Window *) kernel;

	if (window->nspans == 0)
		window->close(window);
	work_off_spans(window);
	kernel_check_memory(kernel, 0);
}

/* The statistic has set its fields; the frame is to set its own. */
void
window_init(Window *window, const KernelCall *call, int64 min_values)
{
	window->kernel.start = window_start;
	window->kernel.feed = window_feed;
	window->kernel.finish = window_finish;
	window->min_values = min_values;
	window->skips_empty = call->value.type.is_string;
	window->copies_values =
		!call->value.type.by_value && !window->ignores_values;
}
