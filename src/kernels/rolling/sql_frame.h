/*
 * Runs a statistic as a seeking kernel, under any frame that SQL can state.
 *
 * The values stay in the driver's store.  For each part of the frame, one
 * cursor reads the rows that enter and another those that leave, so a long
 * frame takes no memory here.  A value's position is its row number.
 */
#ifndef WRANGLE_ROLLING_SQL_FRAME_H
#define WRANGLE_ROLLING_SQL_FRAME_H

#include "kernels/frames/walk.h"
#include "kernels/rolling/window.h"

typedef struct CoveredPart
{
	RowRange rows;
	RowCursor entering, leaving;
} CoveredPart;

typedef struct SqlFrame
{
	FrameWalk walk;
	CoveredPart parts[FRAME_MAX_PARTS];
	bool has_value; /* false for count(*) */

	/* compute()'s argument and result, on their way through "slide" */
	const RowTask *task;
	int done;
} SqlFrame;

extern void sql_frame_init(Window *window, const KernelCall *call,
						   int64 min_values);
extern void sql_frame_replay(Window *window, WindowStep add, int form);
extern WindowValue *sql_frame_item(Window *window, int64 row);

/* Adds the rows' values to the statistic, or removes them. */
static pg_attribute_always_inline void
sql_frame_pass(Window *window, RowCursor *cursor, int64 from, int64 to,
			   WindowStep step, int sign, int form)
{
	if (step == NULL && !window->sql_frame->has_value)
	{
		window->count += sign * (to - from);
		return;
	}
	for (int64 row = from; row < to; row++)
	{
		NullableDatum read = row_cursor_read(cursor, row, to);
		WindowValue own = {read.value}, *item = &own;

		if (step == NULL)
		{
			window->count += sign * !read.isnull;
			continue;
		}
		if (read.isnull)
			continue;
		if (unlikely(window->keeps_entries))
		{
			if (value_is_blank(&window->kernel.call->value.type, read.value,
							   false))
				continue;
			item = sql_frame_item(window, row);
			item->value = read.value;
		}
		step(window, item, row, sign, form);
		window->count += sign;
	}
}

/* Moves the statistic to the walk's frame, and returns its result there. */
static pg_attribute_always_inline NullableDatum
sql_frame_result(Window *window, WindowStep add, WindowStep remove,
				 WindowEmit emit, int form, int nparts)
{
	CoveredPart *parts = window->sql_frame->parts;
	const RowRange *frame = window->sql_frame->walk.frame;
	const KernelResult *result;

	if (frame[0].first >= window->end)
	{
		if (add != NULL)
			window->reset(window);
		window->count = 0;
		for (int p = 0; p < nparts; p++)
			parts[p].rows.end = parts[p].rows.first = frame[p].first;
	}
	else if (remove != NULL || add == NULL)
		for (int p = 0; p < nparts; p++)
			sql_frame_pass(window, &parts[p].leaving, parts[p].rows.first,
						   Min(frame[p].first, parts[p].rows.end), remove, -1,
						   form);
	for (int p = 0; p < nparts; p++)
	{
		sql_frame_pass(window, &parts[p].entering,
					   Max(frame[p].first, parts[p].rows.end), frame[p].end,
					   add, 1, form);
		parts[p].rows = frame[p];
	}
	window->end = frame[nparts - 1].end;

	if (window->count < window->min_values)
		return (NullableDatum){0, true};
	emit(window, 1, form);
	result = --window->kernel.results.end;
	return (NullableDatum){result->value, result->kind != RESULT_VALUE};
}

static pg_attribute_always_inline void
sql_frame_slide(Window *window, WindowStep add, WindowStep remove,
				WindowEmit emit, int form, int nparts)
{
	SqlFrame *frame = window->sql_frame;
	const RowTask task = *frame->task;
	int done;

	FRAME_WALK_RUN(&frame->walk, &window->kernel, &task, nparts, done,
				   sql_frame_result(window, add, remove, emit, form, nparts));
	frame->done = done;
}

#endif
