/*
 * The frame of the rows with "at" in (current - within, current].  Rows tied
 * in "at" share a span, which is made when a later row or the end is seen.
 */
#include "postgres.h"

#include "kernels/rolling/window.h"

static void
restart_times(Window *window)
{
	TimeFrame *frame = &window->frame.time;

	time_axis_start(&frame->axis);
	ring_clear(&frame->moments);
	frame->first = 0;
}

/*
 * Makes the span for the rows before "limit" that lack one, which all lie at
 * "now".  With months or a clock change the window's start can move back, so
 * we search in both directions, and keep the moments that it might return to.
 */
static inline void
span_ties(Window *window, Moment now, int64 limit)
{
	TimeFrame *frame = &window->frame.time;
	Ring *moments = &frame->moments;
	Moment earliest = moment_minus(now, &frame->within);
	Moment reach = moment_reach(earliest, &frame->within);
	int64 first = frame->first;

	if (likely(moment_is_finite(now)))
		earliest++;
	while (first < moments->tail &&
		   *ring_at(moments, Moment, first) < earliest)
		first++;
	while (first > moments->head &&
		   *ring_at(moments, Moment, first - 1) >= earliest)
		first--;
	while (moments->head < first &&
		   *ring_at(moments, Moment, moments->head) <= reach)
		moments->head++;
	frame->first = first;
	window->reach = moments->head;
	window_add_span(window, first, moments->tail,
					limit - window->rows_spanned);
}

static void
take_times(Window *window, const KernelRows *rows, int from, int to)
{
	TimeFrame *frame = &window->frame.time;
	int64 ends[WINDOW_CHUNK_ROWS];
	int64 row = window->rows_taken;

	window_take_values(window, rows, from, to, ends);
	for (int i = from; i < to; i++, row++)
	{
		Moment last = frame->axis.last;
		Moment moment = time_axis_read(&frame->axis, rows, i);

		if (moment != last && row > 0)
			span_ties(window, last, row);
		if (ends[i - from] > frame->moments.tail)
			*ring_push(&window->kernel, &frame->moments, Moment) = moment;
	}
}

static void
close_times(Window *window)
{
	span_ties(window, window->frame.time.axis.last, window->rows_taken);
}

void
time_frame_init(Window *window, const KernelCall *call)
{
	TimeFrame *frame = &window->frame.time;

	time_axis_init(&frame->axis, call);
	frame->within = time_look_back_option(&frame->axis, "within");
	window->restart = restart_times;
	window->take = take_times;
	window->close = close_times;
}
