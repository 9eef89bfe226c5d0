/*
 * Runs a statistic under an SQL frame.  sql_frame.h has the loop.
 */
#include "postgres.h"

#include "kernels/rolling/sql_frame.h"

static int
compute_statistic(Kernel *kernel, const RowTask *task)
{
	Window *window = (Window *) kernel;

	window->sql_frame->task = task;
	window->slide(window);
	if (window->keeps_entries)
		kernel_check_memory(kernel, 0);
	return window->sql_frame->done;
}

/* The statistic has set its fields.  Fewer values give NULL. */
void
sql_frame_init(Window *window, const KernelCall *call, int64 min_values)
{
	SqlFrame *frame = palloc0(sizeof(SqlFrame));
	Kernel *kernel = &window->kernel;

	kernel->compute = compute_statistic;
	window->sql_frame = frame;
	window->min_values = min_values;
	window->only_grows = frame_only_grows(&call->frame);
	frame->has_value = call->value.position >= 0;
	frame_walk_init(&frame->walk, call->store, &call->frame);
	for (int p = 0; frame->has_value && p < frame->walk.nparts; p++)
	{
		frame->parts[p].entering = row_cursor_make(
			call->store, call->value.position, &frame->walk.parts[p]);
		frame->parts[p].leaving = row_cursor_make(
			call->store, call->value.position, &frame->walk.parts[p]);
	}
}

/* Passes all the frame's values to "add" again, in order. */
void
sql_frame_replay(Window *window, WindowStep add, int form)
{
	SqlFrame *frame = window->sql_frame;

	window->count = 0;
	for (int p = 0; p < frame->walk.nparts; p++)
		sql_frame_pass(window, &frame->parts[p].leaving,
					   frame->parts[p].rows.first, frame->parts[p].rows.end,
					   add, 1, form);
}

/*
 * The place where a statistic notes a row's entry, to find it again when the
 * row leaves.  If no row ever leaves, they all share one.
 */
WindowValue *
sql_frame_item(Window *window, int64 row)
{
	Ring *items = &window->values;

	if (window->only_grows)
		row = 0;
	else
		items->head = Min(window->sql_frame->walk.frame[0].first, row);
	while (row - items->head >= items->capacity)
		ring_grow(&window->kernel, items, sizeof(WindowValue));
	return ring_at(items, WindowValue, row);
}
