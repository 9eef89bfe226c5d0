/*
 * interpolate: a blank takes the point on the line between the nearest values.
 *
 * Blanks wait until the next value arrives.  Floats are then interpolated in
 * floating point.  Integers and numerics give a numeric, computed in 128-bit
 * integers where that fits, and with numeric's operators otherwise.
 */
#include "postgres.h"

#include "utils/fmgrprotos.h"
#include "utils/numeric.h"

#include "kernels/arguments.h"
#include "kernels/registry.h"
#include "kernels/tools/axis.h"
#include "kernels/tools/ring.h"
#include "kernels/tools/time_axis.h"
#include "values/long_decimal.h"
#include "values/measure.h"
#include "values/number.h"

/* Division alone would round a large quotient to a whole number. */
#define MIN_DECIMAL_PLACES 16

typedef struct Interpolation
{
	Kernel kernel;
	Axis axis;
	KeptValue value; /* the last one, which is NULL before the first */
	KeptValue value_at;
	Ring waiting;  /* the "at" of each blank since then */
	Datum padding; /* zero, with MIN_DECIMAL_PLACES */
} Interpolation;

/* The values on both sides of a run of blanks */
typedef struct Line
{
	Datum from, from_at;
	Datum to, to_at;
} Line;

/*
 * The distance from the line's start to "at".  If the line's length would
 * overflow, every distance along it is halved, which keeps their ratios.
 */
static float8
float_distance(Oid type, const Line *line, Datum at)
{
	float8 start = number_as_float(type, line->from_at);

	if (isinf(number_as_float(type, line->to_at) - start))
		return number_as_float(type, at) / 2 - start / 2;
	return number_as_float(type, at) - start;
}

static Datum
exact_distance(Oid type, const Line *line, Datum at)
{
	if (number_is_float(type))
		return DirectFunctionCall1(
			float8_numeric, Float8GetDatum(float_distance(type, line, at)));
	return DirectFunctionCall2(numeric_sub, number_to_numeric(type, at),
							   number_to_numeric(type, line->from_at));
}

/*
 * How far along the line "at" lies, from 0 to 1.  Integers are subtracted
 * before they are converted, and without sign so as not to overflow, because a
 * float8 cannot hold every timestamp exactly.
 */
static float8
share_of_line(Oid type, const Line *line, Datum at)
{
	uint64 start;

	if (number_is_float(type))
		return float_distance(type, line, at) /
			   float_distance(type, line, line->to_at);
	if (type == NUMERICOID)
		return DatumGetFloat8(DirectFunctionCall1(
			numeric_float8,
			DirectFunctionCall2(numeric_div, exact_distance(type, line, at),
								exact_distance(type, line, line->to_at))));
	start = number_as_integer(type, line->from_at);
	return (float8) (number_as_integer(type, at) - start) /
		   (float8) (number_as_integer(type, line->to_at) - start);
}

static Datum
float_point(const KernelCall *call, const Line *line, Datum at)
{
	Oid type = call->value.type.oid;
	float8 from = number_as_float(type, line->from);
	float8 to = number_as_float(type, line->to);
	float8 share = share_of_line(measured_type(call->at.type.oid), line, at);
	float8 point = from + (to - from) * share;

	if (!isfinite(from) || !isfinite(to))
		point = from + to;
	else if (isinf(to - from))
		point = from * (1 - share) + to * share;
	return type == FLOAT4OID ? Float4GetDatum((float4) point)
							 : Float8GetDatum(point);
}

/*
 * Computes from + (to - from) * distance / length as a numeric.  The division
 * comes last, so that there is one rounding.  Adding a zero is how a numeric's
 * scale is raised without changing its value.
 */
static Datum
exact_point(const Interpolation *state, const Line *line, Datum at)
{
	const KernelCall *call = state->kernel.call;
	Oid at_type = measured_type(call->at.type.oid);
	Datum from = number_to_numeric(call->value.type.oid, line->from);
	Datum to = number_to_numeric(call->value.type.oid, line->to);
	Datum rise;

	if (!number_is_finite(NUMERICOID, from) ||
		!number_is_finite(NUMERICOID, to))
		return DirectFunctionCall2(numeric_add, from, to);
	rise = DirectFunctionCall2(numeric_sub, to, from);
	rise = DirectFunctionCall2(numeric_mul, rise,
							   exact_distance(at_type, line, at));
	rise = DirectFunctionCall2(numeric_add, rise, state->padding);
	rise = DirectFunctionCall2(numeric_div, rise,
							   exact_distance(at_type, line, line->to_at));
	rise = DirectFunctionCall1(numeric_trim_scale, rise);

	/* The point has at least the scales of both ends. */
	rise = DirectFunctionCall2(numeric_add, rise,
							   DirectFunctionCall2(numeric_sub, to, to));
	return DirectFunctionCall2(numeric_add, from, rise);
}

static void
trim_zeros(LongDecimal *decimal, int min_scale)
{
	while (decimal->scale - 4 >= min_scale && decimal->units % 10000 == 0)
		*decimal = (LongDecimal){decimal->units / 10000, decimal->scale - 4};
	while (decimal->scale > min_scale && decimal->units % 10 == 0)
		*decimal = (LongDecimal){decimal->units / 10, decimal->scale - 1};
}

/* exact_point() in 128 bits, for an integer "at".  False if it may not fit. */
static bool
decimal_point(const KernelCall *call, const Line *line, Datum at,
			  LongDecimal *point)
{
	Oid at_type = measured_type(call->at.type.oid);
	Decimal from, to;
	LongDecimal rise;
	int64 start, length;

	if (at_type == NUMERICOID || number_is_float(at_type) ||
		!number_pair_to_decimals(call->value.type.oid, line->from, line->to,
								 &from, &to))
		return false;
	start = number_as_integer(at_type, line->from_at);
	if (pg_sub_s64_overflow(number_as_integer(at_type, line->to_at), start,
							&length) ||
		pg_sub_s64_overflow(to.units, from.units, &to.units))
		return false;
	rise = (LongDecimal){(int128) to.units *
							 (number_as_integer(at_type, at) - start),
						 to.scale};
	*point = (LongDecimal){from.units, from.scale};

	if (!long_decimal_rescale(&rise, Max(rise.scale, MIN_DECIMAL_PLACES)) ||
		!long_decimal_divide(&rise, length))
		return false;
	trim_zeros(&rise, from.scale);
	if (!long_decimal_rescale(point, rise.scale))
		return false;
	return !__builtin_add_overflow(point->units, rise.units, &point->units);
}

/* Emits one of the input's own values, converted to the result's type. */
static void
emit_known(Kernel *kernel, Datum value)
{
	Oid type = kernel->call->value.type.oid;

	if (type == kernel->call->result_type.oid)
		kernel_emit(kernel, value, 1);
	else
		kernel_emit_result(
			kernel, RESULT_VALUE,
			decimal_to_numeric((Decimal){number_as_integer(type, value), 0},
							   &kernel->results.arena),
			1);
}

static void
emit_point(Interpolation *state, const Line *line, Datum at)
{
	Kernel *kernel = &state->kernel;
	const KernelCall *call = kernel->call;
	LongDecimal point;

	if (axis_compare(&state->axis, at, line->from_at) == 0)
		emit_known(kernel, line->from);
	else if (axis_compare(&state->axis, at, line->to_at) == 0)
		emit_known(kernel, line->to);
	else if (!measure_is_finite(call->at.type.oid, line->from_at) ||
			 !measure_is_finite(call->at.type.oid, line->to_at))
		kernel_emit_null(kernel, 1);
	else if (number_is_float(call->value.type.oid))
		kernel_emit(kernel, float_point(call, line, at), 1);
	else if (decimal_point(call, line, at, &point))
		kernel_emit_result(
			kernel, RESULT_VALUE,
			long_decimal_to_numeric(point, &kernel->results.arena), 1);
	else
		kernel_emit(kernel, exact_point(state, line, at), 1);
}

static void
drop_oldest(Interpolation *state)
{
	kept_free(&state->kernel.call->at.type,
			  *ring_at(&state->waiting, Datum, state->waiting.head++));
}

/*
 * Emits the waiting blanks, now that the value after them is known.  Returns
 * false if it had to yield before the last.
 */
static bool
emit_waiting(Interpolation *state, Datum value, Datum at)
{
	Line line = {state->value.value, state->value_at.value, value, at};

	while (ring_length(&state->waiting) > 0)
	{
		emit_point(state, &line,
				   *ring_at(&state->waiting, Datum, state->waiting.head));
		drop_oldest(state);
		if (kernel_should_yield(&state->kernel))
			return false;
	}
	return true;
}

static void
start_interpolation(Kernel *kernel)
{
	Interpolation *state = (Interpolation *) kernel;

	while (ring_length(&state->waiting) > 0)
		drop_oldest(state);
	state->value.isnull = true;
}

static int
feed_interpolation(Kernel *kernel, const KernelRows *rows)
{
	Interpolation *state = (Interpolation *) kernel;
	const KernelCall *call = kernel->call;
	int row;

	for (row = 0; row < rows->count; row++)
	{
		Datum value = rows->value.datums[row], at = rows->at.datums[row];

		axis_check(kernel, &state->axis, rows, row);
		if (rows->value.nulls[row] && state->value.isnull)
			kernel_emit_null(kernel, 1);
		else if (rows->value.nulls[row])
			*ring_push(kernel, &state->waiting, Datum) =
				kept_copy(kernel, &call->at.type, at);
		else if (emit_waiting(state, value, at))
		{
			emit_known(kernel, value);
			kept_set_nullable(kernel, &state->value, &call->value.type, value,
							  false);
			kept_set(kernel, &state->value_at, &call->at.type, at);
		}
		else
			break;
	}
	axis_remember(kernel, &state->axis, rows, row);
	return row;
}

static Kernel *
create_interpolation(const KernelCall *call)
{
	Interpolation *state = palloc0(sizeof(Interpolation));

	if (!number_is_type(call->value.type.oid))
		argument_refuse_row(call);
	axis_init(&state->axis, call, false);
	state->padding =
		NumericGetDatum(int64_div_fast_to_numeric(0, MIN_DECIMAL_PLACES));
	state->kernel.start = start_interpolation;
	state->kernel.feed = feed_interpolation;
	state->kernel.finish = kernel_finish_with_nulls;
	return &state->kernel;
}

const KernelDef interpolate_kernels[] = {
	{"interpolate", create_interpolation},
	{NULL},
};
