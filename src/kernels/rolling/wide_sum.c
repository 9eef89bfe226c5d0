/*
 * Exact sums of finite floats and of their squares.
 *
 * Every finite float is an integer times a power of two, so a fixed-point
 * number that is wide enough holds any sum of them without rounding.  Adding a
 * term touches only the few digits under it, and carries are put off until a
 * result is wanted.
 */
#include "postgres.h"

#include "kernels/rolling/wide_sum.h"

#define FRACTION_BITS 52
#define EXPONENT_MASK 0x7FF
#define EXPONENT_BIAS 1075
#define DIGIT_BASE ((int128) 1 << WIDE_DIGIT_BITS)

/* A term adds less than 2^32 to each digit. */
#define MAX_UNCARRIED (1 << 30)

void
wide_sum_clear(WideSum *sum)
{
	for (int i = sum->low; i < sum->high; i++)
		sum->digits[i] = 0;
	sum->low = sum->high = sum->uncarried = 0;
}

/* Stores the low digit of "total", within an int32, and returns the carry. */
static inline int128
put_digit(WideSum *sum, int index, int128 total)
{
	sum->digits[index] = (int32) total;
	return (total - (int32) total) >> WIDE_DIGIT_BITS;
}

static void
finish_carry(WideSum *sum, int128 carry)
{
	while (carry != 0)
		carry = put_digit(sum, sum->high++, carry);
	while (sum->high > sum->low && sum->digits[sum->high - 1] == 0)
		sum->high--;
	while (sum->low < sum->high && sum->digits[sum->low] == 0)
		sum->low++;
	sum->uncarried = 0;
}

/*
 * Brings every digit into the range of an int32.  Each may still have either
 * sign, but the highest one that is not zero then outweighs all below it, and
 * so has the sign of the whole.
 */
static void
carry_digits(WideSum *sum)
{
	int128 carry = 0;

	for (int i = sum->low; i < sum->high; i++)
		carry = put_digit(sum, i, carry + sum->digits[i]);
	finish_carry(sum, carry);
}

/* Adds sign * magnitude * 2^exponent. */
static inline void
add_term(WideSum *sum, uint128 magnitude, int exponent, int64 sign)
{
	int place = exponent + WIDE_POINT * WIDE_DIGIT_BITS;
	int index = place / WIDE_DIGIT_BITS;
	int shift = place % WIDE_DIGIT_BITS;

	if (magnitude == 0)
		return;
	if (wide_sum_is_zero(sum))
		sum->low = sum->high = index;
	sum->low = Min(sum->low, index);
	sum->digits[index++] += sign * (uint32) ((uint32) magnitude << shift);
	for (magnitude >>= WIDE_DIGIT_BITS - shift; magnitude != 0;
		 magnitude >>= WIDE_DIGIT_BITS)
		sum->digits[index++] += sign * (uint32) magnitude;
	sum->high = Max(sum->high, index);
	if (unlikely(++sum->uncarried == MAX_UNCARRIED))
		carry_digits(sum);
}

/*
 * Takes an IEEE 754 double apart: its magnitude is the result times
 * 2^exponent.  A subnormal number has a biased exponent of zero, and no
 * implied leading bit.
 */
static inline uint64
split_float(float8 value, int *exponent)
{
	uint64 bits, leading = UINT64CONST(1) << FRACTION_BITS;
	int biased;

	memcpy(&bits, &value, sizeof(bits));
	biased = (bits >> FRACTION_BITS) & EXPONENT_MASK;
	*exponent = Max(biased, 1) - EXPONENT_BIAS;
	return (bits & (leading - 1)) | (biased > 0 ? leading : 0);
}

void
wide_sum_add(WideSum *sum, float8 value)
{
	int exponent;
	uint64 magnitude = split_float(value, &exponent);

	add_term(sum, magnitude, exponent, value < 0 ? -1 : 1);
}

void
wide_sum_add_square(WideSum *sum, float8 value, int sign)
{
	int exponent;
	uint64 magnitude = split_float(value, &exponent);

	add_term(sum, (uint128) magnitude * magnitude, 2 * exponent, sign);
}

/*
 * Rounds a sum whose digits have been carried.  The top three digits give at
 * least 62 bits, more than a float8 keeps.  The lower digits matter only if
 * those three lie exactly halfway between two floats, and then only by their
 * sign.  So we append two bits, nudge by one in that direction, and let the
 * conversion to float8 round once.
 */
static ScaledFloat
round_carried(const WideSum *sum)
{
	int128 top = 0;
	int index = sum->high;
	int exponent = (sum->high - 3 - WIDE_POINT) * WIDE_DIGIT_BITS - 2;

	if (wide_sum_is_zero(sum))
		return (ScaledFloat){0, 0};
	while (index > sum->high - 3)
		top =
			top * DIGIT_BASE + (--index >= sum->low ? sum->digits[index] : 0);
	top *= 4;
	while (--index >= sum->low)
		if (sum->digits[index] != 0)
			return (ScaledFloat){
				(float8) (top + (sum->digits[index] > 0 ? 1 : -1)), exponent};
	return (ScaledFloat){(float8) top, exponent};
}

/* The nearest number with a float8's precision. */
ScaledFloat
wide_sum_round(WideSum *sum)
{
	carry_digits(sum);
	return round_carried(sum);
}

/*
 * Returns count * squares - sum^2, the numerator of a variance.  Its two terms
 * can be nearly equal, so it is computed exactly, by long multiplication into
 * "scratch", and only then rounded.
 */
ScaledFloat
wide_sum_spread(WideSum *sum, WideSum *squares, int64 count, WideSum *scratch)
{
	int128 carry = 0;

	carry_digits(sum);
	carry_digits(squares);
	wide_sum_clear(scratch);
	scratch->low = squares->low;
	scratch->high = squares->high;
	if (!wide_sum_is_zero(sum))
	{
		scratch->low = Min(scratch->low, 2 * sum->low - WIDE_POINT);
		scratch->high = Max(scratch->high, 2 * sum->high - 1 - WIDE_POINT);
	}

	for (int index = scratch->low; index < scratch->high; index++)
	{
		int pair = index + WIDE_POINT; /* what the factors' indexes add to */
		int last = Min(sum->high - 1, pair - sum->low);

		carry += (int128) count * squares->digits[index];
		for (int i = Max(sum->low, pair - (sum->high - 1)); i <= last; i++)
			carry -= sum->digits[i] * sum->digits[pair - i];
		carry = put_digit(scratch, index, carry);
	}
	finish_carry(scratch, carry);
	return round_carried(scratch);
}
