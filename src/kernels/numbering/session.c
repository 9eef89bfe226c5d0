/*
 * session_id: numbers the bursts of rows along a time axis.
 */
#include "postgres.h"

#include "kernels/arguments.h"
#include "kernels/registry.h"
#include "kernels/tools/time_axis.h"

typedef struct Session
{
	Kernel kernel;
	TimeAxis axis;
	bool has_max_gap, has_max_length;
	TimeSpan max_gap, max_length;
	int64 id;
	Moment first; /* of the current session */
} Session;

static void
start_session(Kernel *kernel)
{
	Session *state = (Session *) kernel;

	time_axis_start(&state->axis);
	state->id = 0;
}

/* Tied rows share a session, also at an infinity. */
static inline bool
ends_session(const Session *state, Moment last, Moment at)
{
	if (at == last)
		return false;
	return (state->has_max_gap && last < moment_minus(at, &state->max_gap)) ||
		   (state->has_max_length &&
			state->first <= moment_minus(at, &state->max_length));
}

static int
feed_session(Kernel *kernel, const KernelRows *rows)
{
	Session *state = (Session *) kernel;

	for (int row = 0; row < rows->count; row++)
	{
		Moment last = state->axis.last;
		Moment at = time_axis_read(&state->axis, rows, row);

		if (state->id == 0 || ends_session(state, last, at))
		{
			state->id++;
			state->first = at;
		}
		kernel_emit_int64(kernel, state->id, 1);
	}
	return rows->count;
}

static Kernel *
create_session(const KernelCall *call)
{
	Session *state = palloc0(sizeof(Session));

	time_axis_init(&state->axis, call);
	state->has_max_gap = option_is_given(call, "max_gap");
	state->has_max_length = option_is_given(call, "max_length");
	if (!state->has_max_gap && !state->has_max_length)
		ereport(
			ERROR,
			(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			 errmsg("session_id needs \"max_gap\", \"max_length\" or both"),
			 errhint("For example, pass max_gap => '30 minutes'.")));
	if (state->has_max_gap)
		state->max_gap = time_span_option(&state->axis, "max_gap");
	if (state->has_max_length)
		state->max_length = time_look_back_option(&state->axis, "max_length");
	state->kernel.start = start_session;
	state->kernel.feed = feed_session;
	return &state->kernel;
}

const KernelDef session_kernels[] = {
	{"session_id", create_session},
	{NULL},
};
