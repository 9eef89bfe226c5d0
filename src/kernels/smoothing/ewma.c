/*
 * Exponentially weighted moving averages: ewma and ewma_by.
 */
#include "postgres.h"

#include <math.h>

#include "utils/builtins.h"

#include "kernels/arguments.h"
#include "kernels/registry.h"
#include "kernels/tools/time_axis.h"

typedef struct Ewma
{
	Kernel kernel;
	bool has_average;
	float8 average;
	float8 alpha; /* the weight of a new value */
	float8 decay; /* the weight of the average so far */

	/* For ewma_by, whose weights follow from the time since the last value */
	bool by_time;
	TimeAxis axis;
	float8 half_life; /* in the axis's units */
	Moment value_at;
	float8 weighed_gap; /* the gap that alpha and decay were set for */

	/* The values at value_at count as one, their mean. */
	int64 tied_count;
	float8 tied_mean;
	bool has_earlier;
	float8 earlier; /* the average before them */
} Ewma;

static void
start_ewma(Kernel *kernel)
{
	Ewma *state = (Ewma *) kernel;

	state->has_average = false;
	time_axis_start(&state->axis);
}

/*
 * Sets the weights for a value at "at": the old average's weight halves with
 * each half-life since the last value.  Evenly spaced rows repeat one gap, so
 * the weights are reused.  The subtraction is unsigned because distant
 * timestamps can differ by more than an int64 holds.
 */
static inline void
weigh_gap(Ewma *state, Moment at)
{
	float8 gap = (float8) ((uint64) at - (uint64) state->value_at);

	if (!moment_is_finite(at) || !moment_is_finite(state->value_at))
		gap = INFINITY;
	if (gap == state->weighed_gap)
		return;
	state->weighed_gap = gap;
	state->decay = isinf(gap) ? 0 : exp2(-gap / state->half_life);
	state->alpha = 1 - state->decay;
}

/*
 * The weighted mean of the old average and a new value.  The special cases
 * keep rounding from moving the average of a constant series, and make a term
 * of no weight vanish even if it is NaN or infinite.
 */
static inline float8
blend(const Ewma *state, float8 average, float8 value)
{
	if (value == average || state->decay == 0)
		return value;
	if (state->alpha == 0)
		return average;
	return state->alpha * value + state->decay * average;
}

/* The mean of "count" values, given that of all but the last. */
static inline float8
extend_mean(float8 mean, float8 last, int64 count)
{
	if (!isfinite(mean) || !isfinite(last))
		return mean + last;

	/* Dividing first keeps the difference from overflowing. */
	return mean + (last / count - mean / count);
}

/*
 * The average once this value is included.  Values at the same moment enter as
 * their mean, since with no time between them the later ones would have no
 * weight.
 */
static inline float8
average_by_time(Ewma *state, Moment at, float8 value)
{
	if (state->has_average && at == state->value_at)
		state->tied_mean =
			extend_mean(state->tied_mean, value, ++state->tied_count);
	else
	{
		if (state->has_average)
			weigh_gap(state, at);
		state->has_earlier = state->has_average;
		state->earlier = state->average;
		state->value_at = at;
		state->tied_count = 1;
		state->tied_mean = value;
	}
	return state->has_earlier ? blend(state, state->earlier, state->tied_mean)
							  : state->tied_mean;
}

static int
feed_ewma(Kernel *kernel, const KernelRows *rows)
{
	Ewma *state = (Ewma *) kernel;

	for (int row = 0; row < rows->count; row++)
	{
		Moment at =
			state->by_time ? time_axis_read(&state->axis, rows, row) : 0;

		if (!rows->value.nulls[row])
		{
			float8 value = DatumGetFloat8(rows->value.datums[row]);

			if (state->by_time)
				value = average_by_time(state, at, value);
			else if (state->has_average)
				value = blend(state, state->average, value);
			state->average = value;
			state->has_average = true;
		}
		if (state->has_average)
			kernel_emit_float8(kernel, state->average, 1);
		else
			kernel_emit_null(kernel, 1);
	}
	return rows->count;
}

static float8
read_alpha(const KernelCall *call)
{
	float8 alpha = DatumGetFloat8(option_required(call, "alpha"));

	if (!(alpha > 0 && alpha <= 1))
		option_refuse(call, "alpha", "above 0 and at most 1",
					  "For a span of n rows, use 2.0 / (n + 1).");
	return alpha;
}

/*
 * Decay follows elapsed time, so months and days count as in extract(epoch).
 */
static float8
read_half_life(const TimeAxis *axis)
{
	TimeSpan span = time_span_option(axis, "half_life");
	float8 seconds = DatumGetFloat8(
		DirectFunctionCall2(interval_part, CStringGetTextDatum("epoch"),
							IntervalPGetDatum(&span.interval)));

	return axis->is_date ? seconds / SECS_PER_DAY : seconds * USECS_PER_SEC;
}

static Kernel *
create_ewma(const KernelCall *call)
{
	Ewma *state = palloc0(sizeof(Ewma));

	if (call->value.type.oid != FLOAT8OID)
		argument_refuse_row(call);
	state->by_time = call->at.position >= 0;
	if (state->by_time)
	{
		time_axis_init(&state->axis, call);
		state->half_life = read_half_life(&state->axis);
	}
	else
		state->alpha = read_alpha(call);
	state->decay = 1 - state->alpha;
	state->kernel.start = start_ewma;
	state->kernel.feed = feed_ewma;
	return &state->kernel;
}

const KernelDef ewma_kernels[] = {
	{"ewma", create_ewma},
	{"ewma_by", create_ewma},
	{NULL},
};
