/*
 * Blanks take the nearest value: fill_forward, fill_backward and their _by
 * forms.  A run of blanks costs one copy of the value, however long it is.
 */
#include "postgres.h"

#include "kernels/arguments.h"
#include "kernels/registry.h"
#include "kernels/tools/kept.h"
#include "kernels/tools/ring.h"
#include "kernels/tools/time_axis.h"

typedef struct Fill
{
	Kernel kernel;
	bool by_time;

	/*
	 * A row's place is its moment, or else its number.  Two rows are near
	 * enough if the earlier lies at or after the later minus "limit".
	 */
	TimeAxis axis;
	TimeSpan limit;

	/* Forward: the last value, which is NULL before the first */
	KeptValue source;
	Moment source_place;

	/* Backward by time: the places of the blanks that wait for a value */
	Ring waiting;
} Fill;

static void
start_fill(Kernel *kernel)
{
	Fill *state = (Fill *) kernel;

	time_axis_start(&state->axis);
	state->source.isnull = true;
	ring_clear(&state->waiting);
}

static inline Moment
read_place(Fill *state, const KernelRows *rows, int row)
{
	return state->by_time ? time_axis_read(&state->axis, rows, row)
						  : state->kernel.fed + row;
}

static inline bool
is_blank(const Kernel *kernel, const KernelRows *rows, int row)
{
	return value_is_blank(&kernel->call->value.type, rows->value.datums[row],
						  rows->value.nulls[row]);
}

/* Emits the value for the rows before "row" that have no result yet. */
static inline void
emit_until(Kernel *kernel, Datum value, int row)
{
	int64 count = kernel->fed + row - kernel->emitted;

	if (count > 0)
		kernel_emit(kernel, value, count);
}

static int
feed_forward(Kernel *kernel, const KernelRows *rows)
{
	Fill *state = (Fill *) kernel;
	Datum source = state->source.value;
	bool source_is_new = false;

	for (int row = 0; row < rows->count; row++)
	{
		Moment place = read_place(state, rows, row);

		if (!is_blank(kernel, rows, row))
		{
			emit_until(kernel, source, row);
			source = rows->value.datums[row];
			source_is_new = true;
			state->source.isnull = false;
			state->source_place = place;
		}
		else if (state->source.isnull ||
				 state->source_place < moment_minus(place, &state->limit))
		{
			emit_until(kernel, source, row);
			kernel_emit_null(kernel, 1);
		}
	}
	emit_until(kernel, source, rows->count);
	if (source_is_new)
		kept_set(kernel, &state->source, &kernel->call->value.type, source);
	return rows->count;
}

/* The waiting blanks are consecutive rows, so a count stands for them. */
static int
feed_backward(Kernel *kernel, const KernelRows *rows)
{
	Fill *state = (Fill *) kernel;

	for (int row = 0; row < rows->count; row++)
	{
		if (!is_blank(kernel, rows, row))
			emit_until(kernel, rows->value.datums[row], row + 1);
		else if (kernel->fed + row - kernel->emitted == state->limit.length)
			kernel_emit_null(kernel, 1);
	}
	return rows->count;
}

static void
give_up_before(Fill *state, Moment bound)
{
	Ring *waiting = &state->waiting;
	int64 first = waiting->head;

	while (ring_length(waiting) > 0 &&
		   *ring_at(waiting, Moment, waiting->head) < bound)
		waiting->head++;
	kernel_emit_null(&state->kernel, waiting->head - first);
}

static int
feed_backward_by(Kernel *kernel, const KernelRows *rows)
{
	Fill *state = (Fill *) kernel;

	for (int row = 0; row < rows->count; row++)
	{
		Moment at = time_axis_read(&state->axis, rows, row);
		bool blank = is_blank(kernel, rows, row);

		if (ring_length(&state->waiting) > 0)
		{
			Moment bound = moment_minus(at, &state->limit);

			give_up_before(state,
						   blank ? moment_reach(bound, &state->limit) : bound);
		}
		if (blank)
			*ring_push(kernel, &state->waiting, Moment) = at;
		else
		{
			emit_until(kernel, rows->value.datums[row], row + 1);
			ring_clear(&state->waiting);
		}
	}
	return rows->count;
}

static int64
read_max_rows(const KernelCall *call)
{
	if (!option_is_given(call, "max_rows"))
		return KERNEL_UNLIMITED;
	if (option_integer(call, "max_rows") < 0)
		option_refuse(call, "max_rows", "at least 0",
					  "Leave it out, or pass NULL, for no limit.");
	return option_integer(call, "max_rows");
}

static Fill *
create_fill(const KernelCall *call)
{
	Fill *state = palloc0(sizeof(Fill));

	state->by_time = call->at.position >= 0;
	if (state->by_time)
	{
		time_axis_init(&state->axis, call);
		state->limit = time_look_back_option(&state->axis, "max_age");
	}
	else
		state->limit =
			(TimeSpan){.is_fixed = true, .length = read_max_rows(call)};
	state->kernel.start = start_fill;
	return state;
}

static Kernel *
create_forward(const KernelCall *call)
{
	Fill *state = create_fill(call);

	state->kernel.feed = feed_forward;
	return &state->kernel;
}

static Kernel *
create_backward(const KernelCall *call)
{
	Fill *state = create_fill(call);

	state->kernel.feed = state->by_time ? feed_backward_by : feed_backward;
	state->kernel.finish = kernel_finish_with_nulls;
	return &state->kernel;
}

const KernelDef fill_kernels[] = {
	{"fill_forward", create_forward},
	{"fill_forward_by", create_forward},
	{"fill_backward", create_backward},
	{"fill_backward_by", create_backward},
	{NULL},
};
