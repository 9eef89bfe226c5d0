/*
 * A statistic over a moving window, in two halves that know nothing of each
 * other.
 *
 * A partition's values, less the blanks, are numbered from zero; we call those
 * numbers positions.  The frame works out each row's window as a range of
 * positions, called a span.  The statistic slides from span to span, by adding
 * and removing values, and gives each span's result.  It never sees the
 * frame's bounds, so any statistic works with any frame.
 *
 * A span's end never moves back.  Its start can, in a calendar window, so a
 * statistic must take back a value that it has removed.
 *
 * That describes our rolling functions, which are streaming kernels and hold
 * their window's values.  As an aggregate under an SQL frame, the same
 * statistic is a seeking kernel instead: see sql_frame.h.
 */
#ifndef WRANGLE_ROLLING_WINDOW_H
#define WRANGLE_ROLLING_WINDOW_H

#include "kernels/tools/ring.h"
#include "kernels/tools/time_axis.h"

/* Rows go through in chunks small enough to stay in the processor's cache. */
#define WINDOW_CHUNK_ROWS 256

typedef struct Window Window;

typedef struct WindowValue
{
	Datum value;
	struct Entry *entry; /* for a statistic that keeps_entries */
} WindowValue;

/* Consecutive rows whose window is the values from "first" to before "end". */
typedef struct ValueSpan
{
	int64 first;
	int64 end;
	int64 rows; /* zero just moves the statistic on */
} ValueSpan;

/*
 * Offsets from the current row, negative before it.  Where unbounded, the
 * start is -KERNEL_UNLIMITED and the end KERNEL_UNLIMITED.
 */
typedef struct RowBounds
{
	int64 start;
	int64 end;
} RowBounds;

typedef struct RowFrame
{
	RowBounds bounds;
	Ring values_before; /* int64, by row number */
} RowFrame;

typedef struct TimeFrame
{
	TimeAxis axis;
	TimeSpan within;
	Ring moments; /* Moment, by position */
	int64 first;  /* the last span's */
} TimeFrame;

/* The first field of every statistic's state. */
struct Window
{
	Kernel kernel;

	/* Set by the statistic.  "reset" may be NULL. */
	void (*reset)(Window *window);
	void (*slide)(Window *window); /* an instance of window_slide() */
	bool rereads_values;		   /* even from a window that only grows */
	bool keeps_entries;
	bool ignores_values;

	/*
	 * Set by the frame.  "take" reads at most a chunk of rows.  "close" makes
	 * spans, a chunk at most, for rows that waited for the partition's end.
	 * "restart" may be NULL.
	 */
	void (*restart)(Window *window);
	void (*take)(Window *window, const KernelRows *rows, int from, int to);
	void (*close)(Window *window);
	bool only_grows; /* every span starts at zero */
	int64 reach;	 /* no span still to be made starts before this */
	union
	{
		RowFrame rows;
		TimeFrame time;
	} frame;

	struct SqlFrame *sql_frame; /* in place of all that, or NULL */

	int64 min_values;	/* a smaller window gives NULL */
	bool skips_empty;	/* the empty string is blank */
	bool copies_values; /* they are by reference, and needed */
	Ring values;		/* WindowValue, by position */
	int64 copied;		/* later values still belong to the driver */
	int64 first, end;	/* the values that the statistic now covers */
	int64 count;		/* of those values */
	int64 rows_taken;	/* of the partition */
	int64 rows_spanned; /* those that have their span */
	int next_span, nspans;
	ValueSpan spans[WINDOW_CHUNK_ROWS + 1];
};

extern void window_init(Window *window, const KernelCall *call,
						int64 min_values);
extern void row_frame_init(Window *window, RowBounds bounds);
extern void time_frame_init(Window *window, const KernelCall *call);

static inline WindowValue *
window_value(const Window *window, int64 position)
{
	Assert(position >= window->values.head && position < window->values.tail);
	return ring_at(&window->values, WindowValue, position);
}

/* For frames */

extern void window_take_values(Window *window, const KernelRows *rows,
							   int from, int to, int64 *ends);

static inline void
window_add_span(Window *window, int64 first, int64 end, int64 rows)
{
	window->spans[window->nspans++] = (ValueSpan){first, end, rows};
	window->rows_spanned += rows;
}

/* For statistics */

/* "sign" is 1 to add and -1 to remove, so that one function can do both. */
typedef void (*WindowStep)(Window *window, WindowValue *item, int64 position,
						   int sign, int form);
typedef void (*WindowEmit)(Window *window, int64 rows, int form);

/* Emits a result that is by value, or lies in the results' arena. */
static pg_attribute_always_inline void
window_emit(Window *window, Datum value, int64 rows)
{
	/* With a constant count, this compiles to no loop. */
	if (likely(rows == 1))
		kernel_emit_result(&window->kernel, RESULT_VALUE, value, 1);
	else
		kernel_emit_result(&window->kernel, RESULT_VALUE, value, rows);
}

/* Works through the spans, until they run out or the kernel should yield. */
static pg_attribute_always_inline void
window_slide_spans(Window *window, WindowStep add, WindowStep remove,
				   WindowEmit emit, int form)
{
	/* Locals, since the compiler must assume that any store hits the state. */
	const Ring values = window->values;
	const ValueSpan *span = window->spans + window->next_span;
	const ValueSpan *stop = window->spans + window->nspans;
	const int64 min_values = window->min_values;
	int64 first = window->first;
	int64 end = window->end;

	for (; span < stop; span++)
	{
		if (remove != NULL)
			for (int64 i = first, to = Min(span->first, end); i < to; i++)
				remove(window, ring_at(&values, WindowValue, i), i, -1, form);
		if (add != NULL)
		{
			for (int64 i = first - 1; unlikely(i >= span->first); i--)
				add(window, ring_at(&values, WindowValue, i), i, 1, form);
			for (int64 i = Max(end, span->first), to = span->end; i < to; i++)
				add(window, ring_at(&values, WindowValue, i), i, 1, form);
		}
		window->first = first = span->first;
		window->end = end = span->end;
		window->count = end - first;

		if (unlikely(span->rows == 0))
			continue;
		if (unlikely(end - first < min_values))
			kernel_emit_null(&window->kernel, span->rows);
		else
			emit(window, span->rows, form);

		/* A chunk's results are few, but those by reference may be large. */
		if (unlikely(window->kernel.results.arena.size > 0) &&
			kernel_should_yield(&window->kernel))
			stop = span + 1;
	}
	window->next_span = (int) (span - window->spans);
}

#endif
