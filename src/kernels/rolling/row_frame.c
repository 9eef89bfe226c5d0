/*
 * Turns rows into spans, for the frames that RowBounds describes.
 *
 * Where the window is the whole partition, all rows share one span.
 */
#include "postgres.h"

#include "kernels/rolling/window.h"

/*
 * In a window that only grows, adds a span of no rows.  That makes the
 * statistic take in the values so far, so they need not be kept until a result
 * is due.
 */
static void
add_values_early(Window *window)
{
	if (window->nspans == 0 ||
		window->spans[window->nspans - 1].end < window->values.tail)
		window_add_span(window, 0, window->values.tail, 0);
}

static void
take_partition(Window *window, const KernelRows *rows, int from, int to)
{
	int64 ends[WINDOW_CHUNK_ROWS];

	window_take_values(window, rows, from, to, ends);
	add_values_early(window);
}

static void
close_partition(Window *window)
{
	window_add_span(window, 0, window->values.tail,
					window->rows_taken - window->rows_spanned);
}

static void
restart_offsets(Window *window)
{
	Ring *before = &window->frame.rows.values_before;

	ring_clear(before);
	*ring_push(&window->kernel, before, int64) = 0;
}

/* How many values precede the row, which may lie outside the partition? */
static inline int64
values_before(const Ring *before, int64 row)
{
	return *ring_at(before, int64, Min(Max(row, 0), before->tail - 1));
}

/*
 * Makes spans for the rows before "limit".  Bounds count rows, but spans count
 * only the values that are not blank, and "values_before" translates between
 * the two.
 */
static void
span_rows(Window *window, int64 limit)
{
	RowFrame *frame = &window->frame.rows;
	Ring before = frame->values_before;
	int64 start = frame->bounds.start;
	int64 past_end = Min(frame->bounds.end, window->rows_taken) + 1;
	bool only_grows = window->only_grows;
	ValueSpan *span = window->spans + window->nspans;
	int64 oldest;

	if (limit <= window->rows_spanned)
		return;
	for (int64 row = window->rows_spanned; row < limit; row++)
	{
		int64 end = values_before(&before, row + past_end);
		int64 first = only_grows ? 0 : values_before(&before, row + start);

		*span++ = (ValueSpan){Min(first, end), end, 1};
	}
	window->nspans = (int) (span - window->spans);
	window->rows_spanned = limit;
	window->reach = span[-1].first;

	oldest = limit + (only_grows ? past_end : Min(start, past_end));
	frame->values_before.head = Min(Max(oldest, 0), before.tail - 1);
}

static void
take_offsets(Window *window, const KernelRows *rows, int from, int to)
{
	RowFrame *frame = &window->frame.rows;
	int64 ends[WINDOW_CHUNK_ROWS];
	int count = to - from;
	Ring before;

	window_take_values(window, rows, from, to, ends);
	while (ring_length(&frame->values_before) + count >
		   frame->values_before.capacity)
		ring_grow(&window->kernel, &frame->values_before, sizeof(int64));
	before = frame->values_before;
	for (int i = 0; i < count; i++)
		*ring_at(&before, int64, before.tail + i) = ends[i];
	frame->values_before.tail += count;

	span_rows(window, window->rows_taken - Max(frame->bounds.end, 0));
	if (window->only_grows && frame->bounds.end > 0)
	{
		add_values_early(window);
		frame->values_before.head = window->rows_taken;
	}
}

static void
close_offsets(Window *window)
{
	if (window->only_grows)
		close_partition(window);
	else
		span_rows(window, Min(window->rows_taken,
							  window->rows_spanned + WINDOW_CHUNK_ROWS));
}

void
row_frame_init(Window *window, RowBounds bounds)
{
	window->frame.rows.bounds = bounds;
	window->only_grows = bounds.start == -KERNEL_UNLIMITED;
	if (window->only_grows && bounds.end == KERNEL_UNLIMITED)
	{
		window->take = take_partition;
		window->close = close_partition;
	}
	else
	{
		window->restart = restart_offsets;
		window->take = take_offsets;
		window->close = close_offsets;
	}
}
