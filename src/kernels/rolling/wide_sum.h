/*
 * Exact sums of finite floats and of their squares, in fixed point.
 *
 * Nothing is ever rounded, so a term can be taken out again without a trace,
 * and the order of the terms makes no difference.
 */
#ifndef WRANGLE_ROLLING_WIDE_SUM_H
#define WRANGLE_ROLLING_WIDE_SUM_H

/* From the square of the least float8 to 2^128 squares of the greatest */
#define WIDE_DIGIT_BITS 32
#define WIDE_POINT 68
#define WIDE_DIGITS 144

/*
 * Digit i is worth 2^(32 * (i - WIDE_POINT)).  Digits are signed and have room
 * to spare, so carries can wait.  Only those from "low" to before "high" are
 * other than zero, which keeps ordinary data to a handful.  All zeros is zero.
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

/* False can also mean that terms have cancelled since it was last rounded. */
static inline bool
wide_sum_is_zero(const WideSum *sum)
{
	return sum->low == sum->high;
}

#endif
