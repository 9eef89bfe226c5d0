/*
 * Means, variances and standard deviations from exact sums.  A variance is
 * (n * sum(x^2) - sum(x)^2) / (n * freedom), of which only the quotient is
 * rounded.
 */
#include "postgres.h"

#include <math.h>

#include "common/int.h"
#include "utils/numeric.h"

#include "values/exact_statistics.h"

Datum
exact_mean(LongDecimal sum, int64 count, Arena *arena)
{
	const ValueType numeric_type = {.length = -1};

	if (long_decimal_divide(&sum, count))
		return long_decimal_to_numeric(sum, arena);
	return arena_copy(arena, &numeric_type,
					  DirectFunctionCall2(numeric_div,
										  long_decimal_as_numeric(sum),
										  numeric_of_integer(count)));
}

bool
exact_variance(LongDecimal sum, LongDecimal *squares, int64 count,
			   int64 freedom)
{
	int64 divisor;

	if (__builtin_mul_overflow(squares->units, count, &squares->units) ||
		__builtin_mul_overflow(sum.units, sum.units, &sum.units) ||
		pg_mul_s64_overflow(count, freedom, &divisor))
		return false;
	Assert(squares->scale == 2 * sum.scale);
	squares->units -= sum.units;
	if (squares->units != 0)
		return long_decimal_divide(squares, divisor);
	squares->scale = 0;
	return true;
}

/*
 * The root at the variance's scale is that of units * 10^scale, rounded.  A
 * float8 has its first 52 bits right, and a step of Newton's method all but
 * the last unit.
 */
bool
exact_root(LongDecimal *variance)
{
	LongDecimal square = *variance;
	int128 root;

	if (square.units == 0)
		return true;
	if (!long_decimal_rescale(&square, 2 * square.scale) ||
		square.units >> 126 != 0)
		return false;
	root = (uint64) sqrt((float8) square.units);
	root += (int64) ((float8) (square.units - root * root) /
					 (2 * (float8) (uint64) root));

	/* The nearest integer r has r * (r - 1) < square <= r * (r + 1). */
	while (root * (root - 1) >= square.units)
		root--;
	while (root * (root + 1) < square.units)
		root++;
	variance->units = root;
	return true;
}

Datum
exact_variance_of_numerics(Datum sum, Datum squares, int64 count,
						   int64 freedom)
{
	Datum terms = numeric_of_integer(count);
	Datum zero = numeric_of_integer(0);
	Datum spread = DirectFunctionCall2(
		numeric_sub, DirectFunctionCall2(numeric_mul, terms, squares),
		DirectFunctionCall2(numeric_mul, sum, sum));

	if (DatumGetBool(DirectFunctionCall2(numeric_le, spread, zero)))
		return zero;
	return DirectFunctionCall2(
		numeric_div, spread,
		DirectFunctionCall2(numeric_mul, terms, numeric_of_integer(freedom)));
}

/*
 * The square root, rounded to the variance's scale as core's stddev is.
 * sqrt() may round to a finer scale first, and rounding twice can be wrong:
 * 0.1496 becomes 0.150 and then 0.2.  So if the first rounding went up, we
 * step one unit down before the second.
 */
Datum
exact_deviation(Datum variance)
{
	Datum root = DirectFunctionCall1(numeric_sqrt, variance);
	int scale, root_scale;

	if (numeric_is_nan(DatumGetNumeric(root)))
		return root;
	scale = numeric_display_scale(variance);
	root_scale = numeric_display_scale(root);
	if (root_scale > scale &&
		DatumGetBool(DirectFunctionCall2(
			numeric_gt, DirectFunctionCall2(numeric_mul, root, root),
			variance)))
		root = DirectFunctionCall2(
			numeric_sub, root,
			NumericGetDatum(int64_div_fast_to_numeric(1, root_scale)));
	return numeric_with_scale(root, scale);
}
