/*
 * sum and avg of floats over a moving window.
 *
 * Adding the value that arrives and subtracting the one that leaves would let
 * rounding errors pile up: after 1e20 has passed through, small values would
 * be lost for good.  So the sum is kept exactly, and rounded once for each
 * result.  Two floats, some 106 bits, nearly always hold it.  What they cannot
 * hold goes to a WideSum.
 *
 * Core's own sum and avg add from left to right, and raise an error if any
 * step overflows.  We call that a fold.  When running core's functions we fold
 * too, in two cases: in a window that only grows, where it costs nothing, and
 * among huge values, where the error must be reproduced.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/float.h"

#include "kernels/rolling/statistic.h"
#include "kernels/rolling/wide_sum.h"

/* Smaller values overflow no sum, nor core's sum of squares within avg. */
#define HUGE_FLOAT8 1e100
#define HUGE_FLOAT4 1e19

/* Flags in "form", the constant that window_slide() compiles a loop for */
#define FORM_FLOAT4 1
#define FORM_AVG 2

/* A sum taken from left to right, rounding at each step as core does. */
typedef struct Fold
{
	float8 sum;
	float8 deviations; /* see check_deviations() */
} Fold;

typedef struct FloatSum
{
	Window window;
	int form;
	float8 high, low; /* the exact sum is high + low + rest */
	Fold fold;

	/* The window's values that bypass "high" and "low": in all, and by kind */
	int64 unusual;
	int64 nans, infinities, minus_infinities, minus_zeros, huge;

	WideSum rest;
} FloatSum;

static inline float8
read_float(const WindowValue *item, int form)
{
	return number_as_float(form & FORM_FLOAT4 ? FLOAT4OID : FLOAT8OID,
						   item->value);
}

static pg_attribute_always_inline void
emit_float(Window *window, float8 result, int64 rows, int form)
{
	float4 narrowed = (float4) result;

	if (form != FORM_FLOAT4)
		window_emit(window, Float8GetDatum(result), rows);
	else if (unlikely(isinf(narrowed) && !isinf(result)))
		float_overflow_error();
	else
		window_emit(window, Float4GetDatum(narrowed), rows);
}

/* A sum is minus zero if all its terms are, but core's average never is. */
static inline Fold
fold_start(int form)
{
	return (Fold){form & FORM_AVG ? 0.0 : -0.0, 0};
}

/*
 * Core's avg shares its transition function with variance, so it also sums
 * squared deviations, and fails if that sum overflows.  This repeats the
 * calculation only to raise the same error.  "earlier" counts the values
 * before this one.
 */
static pg_attribute_always_inline void
check_deviations(Fold *fold, float8 before, float8 value, int64 earlier)
{
	float8 count = (float8) (earlier + 1);
	float8 deviation = value * count - (before + value);

	if (earlier > 0)
		fold->deviations += deviation * deviation / (count * (count - 1));
	if (isinf(before) || isinf(value))
		fold->deviations = get_float8_nan();
	else if (isinf(before + value) || isinf(fold->deviations))
		float_overflow_error();
}

static pg_attribute_always_inline void
fold_in(Fold *fold, float8 value, int64 earlier, int form)
{
	float8 before = fold->sum;

	if (form == FORM_FLOAT4)
		fold->sum = float4_pl((float4) before, (float4) value);
	else if (!(form & FORM_AVG))
		fold->sum = float8_pl(before, value);
	else
	{
		if (unlikely(fabs(value) + fabs(before) >= HUGE_FLOAT8))
			check_deviations(fold, before, value, earlier);
		fold->sum = before + value;
	}
}

static pg_attribute_always_inline void
add_folded(Window *window, WindowValue *item, int64 position, int sign,
		   int form)
{
	fold_in(&((FloatSum *) window)->fold, read_float(item, form),
			window->count, form);
}

static pg_attribute_always_inline void
emit_folded(Window *window, int64 rows, int form)
{
	float8 sum = ((FloatSum *) window)->fold.sum;

	emit_float(window, form & FORM_AVG ? sum / window->count : sum, rows,
			   form);
}

/* Adds to *sum, and returns exactly what rounding lost (Knuth's TwoSum). */
static inline float8
add_with_error(float8 *sum, float8 value)
{
	float8 before = *sum;
	float8 after = before + value;
	float8 added = after - before;

	*sum = after;
	return (before - (after - added)) + (value - added);
}

static pg_noinline void
count_unusual(FloatSum *state, float8 value, int sign)
{
	state->unusual += sign;
	if (isnan(value))
		state->nans += sign;
	else if (isinf(value))
		*(value > 0 ? &state->infinities : &state->minus_infinities) += sign;
	else if (value == 0)
		state->minus_zeros += sign;
	else
	{
		state->huge += sign;
		wide_sum_add(&state->rest, sign * value);
	}
}

/*
 * Adds a value to the exact sum, or takes it out.  What rounding drops from
 * "high" goes to "low", and what it drops from there goes to "rest".  The test
 * for unusual values is negated so that it catches NaN too.
 */
static pg_attribute_always_inline void
accumulate(Window *window, WindowValue *item, int64 position, int sign,
		   int form)
{
	FloatSum *state = (FloatSum *) window;
	float8 value = read_float(item, form);
	float8 limit = form == FORM_FLOAT4 ? HUGE_FLOAT4 : HUGE_FLOAT8;
	float8 lost;

	if (unlikely(!(fabs(value) < limit) ||
				 Float8GetDatum(value) == Float8GetDatum(-0.0)))
	{
		count_unusual(state, value, sign);
		return;
	}
	lost = add_with_error(&state->high, sign > 0 ? value : -value);
	lost = add_with_error(&state->low, lost);
	if (unlikely(lost != 0))
		wide_sum_add(&state->rest, lost);
}

/* Moves the leading bits of the rest into a float, unless they are huge. */
static float8
take_leading(WideSum *rest, ScaledFloat rounded)
{
	float8 part = ldexp(rounded.mantissa, rounded.exponent);

	if (fabs(part) >= HUGE_FLOAT8)
		return 0;
	wide_sum_add(rest, -part);
	return part;
}

/*
 * Rounds high + low + rest.  It then moves the leading bits back into the two
 * floats, so that the fast path resumes once they can hold the whole sum.
 */
static ScaledFloat
round_total(FloatSum *state)
{
	ScaledFloat total;

	wide_sum_add(&state->rest, state->high);
	wide_sum_add(&state->rest, state->low);
	total = wide_sum_round(&state->rest);
	state->high = take_leading(&state->rest, total);
	state->low = take_leading(&state->rest, wide_sum_round(&state->rest));
	wide_sum_round(&state->rest);
	return total;
}

/*
 * The result for a window that holds NaN, an infinity, a minus zero or a huge
 * value, or whose sum needs more than two floats.
 */
static float8
unusual_result(FloatSum *state)
{
	int64 count = state->window.count;
	float8 divisor = state->form & FORM_AVG ? (float8) count : 1;
	ScaledFloat total;
	float8 result;

	if (state->nans > 0 ||
		(state->infinities > 0 && state->minus_infinities > 0))
		return get_float8_nan();
	if (state->infinities > 0)
		return get_float8_infinity();
	if (state->minus_infinities > 0)
		return -get_float8_infinity();
	if (state->minus_zeros == count)
		return fold_start(state->form).sum;
	if (wide_sum_is_zero(&state->rest))
		return (state->high + state->low) / divisor;

	/* An average can be in range although the sum is not. */
	total = round_total(state);
	result = ldexp(total.mantissa, total.exponent) / divisor;
	if (isinf(result))
		result = ldexp(total.mantissa / divisor, total.exponent);
	if (isinf(result))
		float_overflow_error();
	return result;
}

static void
add_folded_slowly(Window *window, WindowValue *item, int64 position, int sign,
				  int form)
{
	add_folded(window, item, position, sign, form);
}

static pg_noinline void
emit_unusual(FloatSum *state, int64 rows)
{
	Window *window = &state->window;

	if (state->huge == 0 || !statistic_is_core(window->kernel.call))
	{
		emit_float(window, unusual_result(state), rows, state->form);
		return;
	}
	CHECK_FOR_INTERRUPTS();
	state->fold = fold_start(state->form);
	sql_frame_replay(window, add_folded_slowly, state->form);
	emit_folded(window, rows, state->form);
}

static pg_attribute_always_inline void
emit_exact(Window *window, int64 rows, int form)
{
	FloatSum *state = (FloatSum *) window;
	float8 sum = state->high + state->low;

	if (unlikely(state->unusual > 0 || !wide_sum_is_zero(&state->rest)))
		emit_unusual(state, rows);
	else
		emit_float(window, form & FORM_AVG ? sum / window->count : sum, rows,
				   form);
}

static pg_attribute_always_inline void
slide_as(Window *window, int form)
{
	if (window->only_grows && statistic_is_core(window->kernel.call))
		sql_frame_slide(window, add_folded, NULL, emit_folded, form, 1);
	else
		window_slide(window, accumulate, accumulate, emit_exact, form);
}

static void
slide_sum(Window *window)
{
	int form = ((FloatSum *) window)->form;

	if (form == 0)
		slide_as(window, 0);
	else if (form == FORM_AVG)
		slide_as(window, FORM_AVG);
	else
		slide_as(window, form);
}

static void
reset_sum(Window *window)
{
	FloatSum *state = (FloatSum *) window;

	state->high = state->low = 0;
	state->fold = fold_start(state->form);
	state->unusual = state->nans = state->huge = 0;
	state->infinities = state->minus_infinities = state->minus_zeros = 0;
	wide_sum_clear(&state->rest);
}

Window *
sum_float_create(const KernelCall *call)
{
	FloatSum *state = palloc0(sizeof(FloatSum));

	state->form = (call->value.type.oid == FLOAT4OID ? FORM_FLOAT4 : 0) |
				  (call->def->variant == STATISTIC_AVG ? FORM_AVG : 0);
	state->window.reset = reset_sum;
	state->window.slide = slide_sum;
	return &state->window;
}
