/*
 * Exact sums of finite floats and of their squares, in fixed point.
 *
 * Nothing is ever rounded, so a term can be taken out again without a trace,
 * and the order of the terms makes no difference.
 */
#ifndef WRANGLE_ROLLING_WIDE_SUM_H
#define WRANGLE_ROLLING_WIDE_SUM_H

/*
 * The digits reach from the square of the smallest float8 up to a sum of 2^128
 * squares of the largest.  WIDE_POINT of them lie after the binary point.
 */
#define WIDE_DIGIT_BITS 32
#define WIDE_POINT 68
#define WIDE_DIGITS 144

/*
 * Digit i is worth 2^(32 * (i - WIDE_POINT)).  Digits are signed and have room
 * to spare, so carries can wait.  Only those from "low" to before "high" are
 * other than zero, which keeps ordinary data to a handful.  A zeroed struct
 * is an empty sum.
 */
typedef struct WideSum
{
	int low, high;
	int uncarried; /* terms added since the last carry */
	int64 digits[WIDE_DIGITS];
} WideSum;

/* mantissa * 2^exponent, which may be beyond float8.  The exponent is even. */
typedef struct ScaledFloat
{
	float8 mantissa;
	int exponent;
} ScaledFloat;

extern void wide_sum_clear(WideSum *sum);
extern void wide_sum_add(WideSum *sum, float8 value);
extern void wide_sum_add_square(WideSum *sum, float8 value, int sign);
extern ScaledFloat wide_sum_round(WideSum *sum);
extern ScaledFloat wide_sum_spread(WideSum *sum, WideSum *squares, int64 count,
								   WideSum *scratch);

/*
 * True only if the sum is zero.  Terms that cancel are noticed only when the
 * sum is rounded, so until then a zero sum may give false.
 */
static inline bool
wide_sum_is_zero(const WideSum *sum)
{
	return sum->low == sum->high;
}

#endif
