/*
 * An exact sum of integers or numerics, from which terms can be taken again.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/float.h"
#include "utils/numeric.h"

#include "kernels/rolling/number_sum.h"

/*
 * Adds or removes a finite term that does not fit a Decimal.  The terms are
 * counted by scale, because the total's scale must drop again when the last
 * term with the greatest scale leaves.
 */
static void
add_to_rest(Kernel *kernel, NumberSum *sum, Datum term, int sign)
{
	const ValueType numeric_type = {.length = -1};
	Ring *scales = &sum->rest_scales;
	int scale = numeric_display_scale(term);

	if (ring_length(scales) == 0)
		kept_set(kernel, &sum->rest, &numeric_type, term);
	else
	{
		Datum rest = DirectFunctionCall2(sign > 0 ? numeric_add : numeric_sub,
										 sum->rest.value, term);

		kept_set(kernel, &sum->rest, &numeric_type, rest);
		pfree(DatumGetPointer(rest));
	}

	while (scales->tail <= scale)
		*ring_push(kernel, scales, int64) = 0;
	*ring_at(scales, int64, scale) += sign;
	while (scales->tail > 0 && *ring_at(scales, int64, scales->tail - 1) == 0)
		scales->tail--;
}

/*
 * Adds or removes a numeric that decimal_from_numeric() refused.  NaN and the
 * infinities are only counted, since they could not be subtracted again.
 */
void
number_sum_add_other(Kernel *kernel, NumberSum *sum, Datum numeric, int sign)
{
	Numeric term = DatumGetNumeric(numeric);
	Datum plain = NumericGetDatum(term);

	CHECK_FOR_INTERRUPTS();
	sum->others += sign;
	if (numeric_is_nan(term))
		sum->nans += sign;
	else if (!numeric_is_inf(term))
		add_to_rest(kernel, sum, plain, sign);
	else if (DatumGetFloat8(DirectFunctionCall1(numeric_float8, plain)) > 0)
		sum->infinities += sign;
	else
		sum->minus_infinities += sign;
	if (plain != numeric)
		pfree(term);
}

/* number_sum_decimal() for terms of any scales */
bool
number_sum_mixed_decimal(NumberSum *sum, LongDecimal *total)
{
	*total = (LongDecimal){0, 0};
	if (unlikely(sum->others > 0))
		return false;
	for (uint32 left = sum->scales_used; left != 0; left &= left - 1)
	{
		int scale = pg_rightmost_one_pos32(left);

		if (sum->counts[scale] == 0)
			sum->scales_used &= ~(1 << scale);
		else if (total->units == 0)
			*total = (LongDecimal){sum->units[scale], scale};
		else if (!long_decimal_rescale(total, scale) ||
				 __builtin_add_overflow(total->units, sum->units[scale],
										&total->units))
			return false;
	}
	return true;
}

static Datum
numeric_of_float(float8 value)
{
	return DirectFunctionCall1(float8_numeric, Float8GetDatum(value));
}

/* The total, in the current context or among the kernel's results. */
Datum
number_sum_numeric(Kernel *kernel, NumberSum *sum)
{
	Datum total;

	if (sum->nans > 0 || (sum->infinities > 0 && sum->minus_infinities > 0))
		return numeric_of_float(get_float8_nan());
	if (sum->infinities > 0)
		return numeric_of_float(get_float8_infinity());
	if (sum->minus_infinities > 0)
		return numeric_of_float(-get_float8_infinity());

	total = sum->others == 0
				? numeric_of_integer(0)
				: numeric_with_scale(sum->rest.value,
									 (int) sum->rest_scales.tail - 1);
	for (int scale = 0; scale <= DECIMAL_MAX_SCALE; scale++)
		if (sum->counts[scale] > 0)
			total = DirectFunctionCall2(
				numeric_add, total,
				long_decimal_to_numeric(
					(LongDecimal){sum->units[scale], scale},
					&kernel->results.arena));
	return total;
}
