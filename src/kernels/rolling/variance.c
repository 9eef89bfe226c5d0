/*
 * Variances and standard deviations, from n * sum(x^2) - sum(x)^2.
 *
 * That formula suits a moving window, since a value can be subtracted from
 * both sums.  In floating point it is useless, because its two terms nearly
 * cancel and leave mostly rounding error.  So both sums are exact here, for
 * floats too, and only the difference is rounded.  Equal values give exactly
 * zero, and a huge value has no effect once it has left the window.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/float.h"
#include "utils/numeric.h"

#include "kernels/rolling/number_sum.h"
#include "kernels/rolling/statistic.h"
#include "kernels/rolling/wide_sum.h"
#include "values/exact_statistics.h"

typedef struct FloatVariance
{
	Window window;
	int64 not_finite;
	WideSum sum, squares, scratch;
} FloatVariance;

typedef struct ExactVariance
{
	Window window;
	NumberSum sum, squares;
} ExactVariance;

static inline bool
takes_root(const Window *window)
{
	Statistic statistic = window->kernel.call->def->variant;

	return statistic == STATISTIC_STDDEV_POP ||
		   statistic == STATISTIC_STDDEV_SAMP;
}

static inline int64
degrees_of_freedom(const Window *window)
{
	Statistic statistic = window->kernel.call->def->variant;

	return window->count - (statistic == STATISTIC_VAR_SAMP ||
							statistic == STATISTIC_STDDEV_SAMP);
}

static inline void
accumulate_float(Window *window, WindowValue *item, int64 position, int sign,
				 int form)
{
	FloatVariance *state = (FloatVariance *) window;
	float8 value =
		number_as_float(window->kernel.call->value.type.oid, item->value);

	if (unlikely(!isfinite(value)))
	{
		state->not_finite += sign;
		return;
	}
	wide_sum_add(&state->sum, sign * value);
	wide_sum_add_square(&state->squares, value, sign);
}

static void
emit_float(Window *window, int64 rows, int form)
{
	FloatVariance *state = (FloatVariance *) window;
	int64 count = window->count;
	float8 result = get_float8_nan();

	if (state->not_finite == 0)
	{
		ScaledFloat spread = wide_sum_spread(&state->sum, &state->squares,
											 count, &state->scratch);

		result = spread.mantissa /
				 ((float8) count * (float8) degrees_of_freedom(window));
		result = takes_root(window) ? ldexp(sqrt(result), spread.exponent / 2)
									: ldexp(result, spread.exponent);
		if (isinf(result))
			float_overflow_error();
	}
	window_emit(window, Float8GetDatum(result), rows);
}

static void
slide_float(Window *window)
{
	window_slide(window, accumulate_float, accumulate_float, emit_float, 0);
}

static void
reset_float(Window *window)
{
	FloatVariance *state = (FloatVariance *) window;

	state->not_finite = 0;
	wide_sum_clear(&state->sum);
	wide_sum_clear(&state->squares);
}

/*
 * Adds an integer or numeric to the sum, and its square to the squares, or
 * takes them out.  Each uses 64-bit arithmetic if it fits, and numeric's
 * otherwise.
 */
static void
accumulate_exact(Window *window, WindowValue *item, int64 position, int sign,
				 int form)
{
	ExactVariance *state = (ExactVariance *) window;
	const ValueType *type = &window->kernel.call->value.type;
	Datum numeric = item->value;
	Decimal value = {0}, square;
	Datum product;

	if (type->oid != NUMERICOID)
		value.units = number_as_integer(type->oid, item->value);
	if (type->oid == NUMERICOID && !decimal_from_numeric(numeric, &value))
		number_sum_add_other(&window->kernel, &state->sum, numeric, sign);
	else
	{
		number_sum_add_decimal(&state->sum, value, sign);
		square.scale = 2 * value.scale;
		if (square.scale <= DECIMAL_MAX_SCALE &&
			!pg_mul_s64_overflow(value.units, value.units, &square.units))
		{
			number_sum_add_decimal(&state->squares, square, sign);
			return;
		}
		if (type->oid != NUMERICOID)
			numeric = numeric_of_integer(value.units);
	}
	product = DirectFunctionCall2(numeric_mul, numeric, numeric);
	number_sum_add_other(&window->kernel, &state->squares, product, sign);
	pfree(DatumGetPointer(product));
	if (type->oid != NUMERICOID)
		pfree(DatumGetPointer(numeric));
}

/*
 * Computes the variance in 128-bit integers.  Returns false if a step does not
 * fit, and numeric_variance() must be used.
 */
static bool
decimal_variance(ExactVariance *state, LongDecimal *variance)
{
	LongDecimal sum;

	return number_sum_decimal(&state->sum, &sum) &&
		   number_sum_decimal(&state->squares, variance) &&
		   exact_variance(sum, variance, state->window.count,
						  degrees_of_freedom(&state->window));
}

static Datum
numeric_variance(ExactVariance *state)
{
	Window *window = &state->window;

	return exact_variance_of_numerics(
		number_sum_numeric(&window->kernel, &state->sum),
		number_sum_numeric(&window->kernel, &state->squares), window->count,
		degrees_of_freedom(window));
}

static void
emit_exact(Window *window, int64 rows, int form)
{
	ExactVariance *state = (ExactVariance *) window;
	LongDecimal decimal;
	Datum variance;

	if (!decimal_variance(state, &decimal))
	{
		CHECK_FOR_INTERRUPTS();
		variance = numeric_variance(state);
	}
	else if (!takes_root(window) || exact_root(&decimal))
	{
		window_emit(
			window,
			long_decimal_to_numeric(decimal, &window->kernel.results.arena),
			rows);
		return;
	}
	else
		variance = long_decimal_as_numeric(decimal);
	kernel_emit(&window->kernel,
				takes_root(window) ? exact_deviation(variance) : variance,
				rows);
}

static void
slide_exact(Window *window)
{
	window_slide(window, accumulate_exact, accumulate_exact, emit_exact, 0);
}

static void
reset_exact(Window *window)
{
	number_sum_clear(&((ExactVariance *) window)->sum);
	number_sum_clear(&((ExactVariance *) window)->squares);
}

Window *
variance_create(const KernelCall *call)
{
	bool of_floats = call->result_type.oid == FLOAT8OID;
	Window *window =
		palloc0(of_floats ? sizeof(FloatVariance) : sizeof(ExactVariance));

	window->reset = of_floats ? reset_float : reset_exact;
	window->slide = of_floats ? slide_float : slide_exact;
	return window;
}
