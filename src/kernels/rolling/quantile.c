/*
 * median and quantile over a moving window.
 *
 * As in percentile_cont, the result lies on the line between the two values
 * around the rank fraction * (n - 1).  A RankSplit keeps those two at the tops
 * of its heaps.
 */
#include "postgres.h"

#include "utils/float.h"
#include "utils/numeric.h"

#include "kernels/arguments.h"
#include "kernels/rolling/rank_split.h"
#include "kernels/rolling/selection.h"
#include "kernels/rolling/statistic.h"
#include "values/long_decimal.h"

typedef struct Quantile
{
	RankSplit split;
	float8 fraction;

	/* For exact types, the fraction as it was typed: 0.1 is one tenth. */
	Decimal decimal;
	int64 one; /* 1 at the decimal's scale, such as 100 for 0.25 */

	int64
		left_out; /* values above those in the split; see quantile_take_all */
} Quantile;

/*
 * A whole partition has no result until its end.  Keeping the split near its
 * place meanwhile is cheaper than moving it across half the values then.
 */
static inline void
add_value(Window *window, WindowValue *item, int64 position, int sign,
		  int form)
{
	Quantile *quantile = (Quantile *) window;

	rank_split_add(window, item, position, sign, form);
	if (position % WINDOW_CHUNK_ROWS == 0 && window->only_grows)
		rank_split_move(&quantile->split,
						(int64) ((1 - quantile->fraction) *
								 (float8) rank_split_count(&quantile->split)));
}

/* Between finite values this rounds as percentile_cont does. */
static inline float8
interpolate_floats(float8 low, float8 high, float8 weight)
{
	float8 distance = high - low;

	if (likely(isfinite(distance)))
		return low + weight * distance;
	return low * (1 - weight) + high * weight;
}

static inline void
emit_float(Window *window, int64 rows, int type)
{
	Quantile *quantile = (Quantile *) window;
	RankSplit *split = &quantile->split;
	int64 last = window->count - 1;
	float8 rank = quantile->fraction * (float8) last;
	int64 below = (int64) rank;
	float8 result;

	rank_split_move(split, last - below - quantile->left_out);
	result = number_as_float(type, entry_heap_top(&split->lower)->keyed.value);
	if (rank > below)
		result = interpolate_floats(
			result,
			number_as_float(type, entry_heap_top(&split->upper)->keyed.value),
			rank - below);
	window_emit(window, Float8GetDatum(result), rows);
}

static void
slide_float(Window *window)
{
	window_slide(window, add_value, rank_split_remove, emit_float,
				 window->kernel.call->value.type.oid);
}

/*
 * Computes exactly the point that lies weight / quantile->one of the way from
 * "low" to "high".  It has the greater scale of the two, and whatever further
 * places it needs.  Returns false if they do not fit Decimals.
 */
static bool
interpolate_decimals(const Quantile *quantile, Datum low, Datum high,
					 int64 weight, LongDecimal *result)
{
	const ValueType *type = quantile->split.pool.type;
	Decimal a, b;
	int scale;

	if (!number_pair_to_decimals(type->oid, low, high, &a, &b))
		return false;
	scale = a.scale;
	result->units = (int128) a.units * (quantile->one - weight) +
					(int128) b.units * weight;
	result->scale = scale + quantile->decimal.scale;
	for (; result->scale > scale && result->units % 10 == 0; result->scale--)
		result->units /= 10;
	return true;
}

static Datum
weigh(const Quantile *quantile, Datum numeric, int64 weight)
{
	return DirectFunctionCall2(numeric_mul, numeric,
							   NumericGetDatum(int64_div_fast_to_numeric(
								   weight, quantile->decimal.scale)));
}

/* The same as interpolate_decimals(), for values of any size. */
static Datum
interpolate_numerics(const Quantile *quantile, Datum low, Datum high,
					 int64 weight)
{
	Datum result = DirectFunctionCall2(
		numeric_add, weigh(quantile, low, quantile->one - weight),
		weigh(quantile, high, weight));
	int scale;

	if (!number_is_finite(NUMERICOID, result))
		return result;
	scale = DatumGetInt32(DirectFunctionCall1(numeric_min_scale, result));
	scale = Max(scale, numeric_display_scale(low));
	scale = Max(scale, numeric_display_scale(high));
	return numeric_with_scale(result, scale);
}

static void
emit_exact(Window *window, int64 rows, int form)
{
	Quantile *quantile = (Quantile *) window;
	RankSplit *split = &quantile->split;
	const ValueType *type = split->pool.type;
	int64 last = window->count - 1;
	int128 rank = (int128) quantile->decimal.units * last;
	int64 below = (int64) (rank / quantile->one);
	int64 weight = (int64) (rank - (int128) below * quantile->one);
	Datum low, high;
	LongDecimal result;

	rank_split_move(split, last - below - quantile->left_out);
	low = entry_heap_top(&split->lower)->keyed.value;
	high = weight == 0 ? low : entry_heap_top(&split->upper)->keyed.value;
	if (interpolate_decimals(quantile, low, high, weight, &result))
		window_emit(
			window,
			long_decimal_to_numeric(result, &window->kernel.results.arena),
			rows);
	else if (weight == 0)
		kernel_emit(&window->kernel, number_to_numeric(type->oid, low), rows);
	else
		kernel_emit(
			&window->kernel,
			interpolate_numerics(quantile, number_to_numeric(type->oid, low),
								 number_to_numeric(type->oid, high), weight),
			rows);
}

static void
slide_exact(Window *window)
{
	window_slide(window, add_value, rank_split_remove, emit_exact, 0);
}

/*
 * Readies an empty statistic for one result over these values.  It needs only
 * the two around the rank.  We take one more on each side, since an exact type
 * may round the rank otherwise.
 */
void
quantile_take_all(Window *window, const Datum *values, int64 count)
{
	Quantile *quantile = (Quantile *) window;
	int64 rank = (int64) (quantile->fraction * (float8) (count - 1));
	int64 first = Max(rank - 1, 0), end = Min(rank + 3, count);
	Ranked *ranked =
		selection_find(&quantile->split.pool.order, values, count, first, end);

	for (int64 i = first; i < end; i++)
		rank_split_add(window, &(WindowValue){values[ranked[i].position]},
					   ranked[i].position, 1, 0);
	quantile->left_out = count - end;
	pfree(ranked);
}

/*
 * Recovers the decimal that the user typed from the float8 that arrived.  A
 * cast to numeric does that by keeping 15 digits.  We keep up to 18 places.
 */
static void
set_decimal_fraction(Quantile *quantile)
{
	Datum numeric = DirectFunctionCall1(float8_numeric,
										Float8GetDatum(quantile->fraction));
	Decimal one = {1, 0};

	decimal_rescale(&one,
					Min(numeric_display_scale(numeric), DECIMAL_MAX_SCALE));
	quantile->one = one.units;
	quantile->decimal.scale = one.scale;
	quantile->decimal.units = DatumGetInt64(DirectFunctionCall1(
		numeric_int8, DirectFunctionCall2(numeric_mul, numeric,
										  numeric_of_integer(one.units))));
}

Window *
quantile_create(const KernelCall *call)
{
	Quantile *quantile = palloc0(sizeof(Quantile));

	quantile->fraction =
		call->def->variant == STATISTIC_MEDIAN
			? 0.5
			: DatumGetFloat8(option_required(call, "fraction"));
	if (!(quantile->fraction >= 0 && quantile->fraction <= 1))
		option_refuse(call, "fraction", "between 0 and 1",
					  "The 95th percentile is 0.95.");
	set_decimal_fraction(quantile);
	rank_split_init(&quantile->split, call);
	quantile->split.window.slide =
		call->result_type.oid == FLOAT8OID ? slide_float : slide_exact;
	return &quantile->split.window;
}
