/*
 * Operations on real and double precision.
 *
 * All compute in double precision.  It has over twice the digits of real, so
 * rounding a sum, product or quotient once more gives what real would have.
 */
#include "postgres.h"

#include <float.h>
#include <math.h>

#include "utils/float.h"

#include "engine/expression/operations/operation.h"

static inline float8
float_of(Datum value, int width)
{
	return width == sizeof(float4) ? DatumGetFloat4(value)
								   : DatumGetFloat8(value);
}

#define LEFT float_of(a.value, op->widths[0])
#define RIGHT float_of(b.value, op->widths[1])

/* False for what may be an overflow, or else an underflow. */
static inline bool
give_float(const Operation *op, float8 value, bool may_be_zero,
		   Operand *result)
{
	if (op->result_width == sizeof(float4))
	{
		result->value = Float4GetDatum((float4) value);
		value = (float4) value;
	}
	else
		result->value = Float8GetDatum(value);
	return (fabs(value) <= DBL_MAX) & ((value != 0) | may_be_zero);
}

/* NaN equals itself, and is greater than all else. */
DEFINE_OPERATION(compare)
{
	if (unlikely(isunordered(LEFT, RIGHT)))
		return give_comparison(op, !isnan(LEFT), !isnan(RIGHT), result);
	return give_comparison(op, LEFT<RIGHT, LEFT> RIGHT, result);
}

DEFINE_OPERATION(add)
{
	return give_float(op, LEFT + RIGHT, true, result);
}

DEFINE_OPERATION(subtract)
{
	return give_float(op, LEFT - RIGHT, true, result);
}

DEFINE_OPERATION(multiply)
{
	return give_float(op, LEFT * RIGHT, (LEFT == 0) | (RIGHT == 0), result);
}

DEFINE_OPERATION(divide)
{
	return RIGHT != 0 && give_float(op, LEFT / RIGHT, LEFT == 0, result);
}

DEFINE_OPERATION(negate)
{
	return give_float(op, -LEFT, true, result);
}

DEFINE_OPERATION(absolute)
{
	return give_float(op, fabs(LEFT), true, result);
}

DEFINE_OPERATION(square_root)
{
	return LEFT >= 0 && give_float(op, sqrt(LEFT), true, result);
}

DEFINE_OPERATION(round_to_even)
{
	return give_float(op, rint(LEFT), true, result);
}

DEFINE_OPERATION(round_down)
{
	return give_float(op, floor(LEFT), true, result);
}

DEFINE_OPERATION(round_up)
{
	return give_float(op, ceil(LEFT), true, result);
}

DEFINE_OPERATION(to_float)
{
	return give_float(op, LEFT, LEFT == 0, result);
}

DEFINE_OPERATION(to_integer)
{
	return fabs(LEFT) < 1e18 && give_integer(op, (int64) rint(LEFT), result);
}

/*
 * Core prints the value with 15 digits, and reads that.  We round the exact
 * binary fraction to as many, with ties to even as printf has them.
 */
DEFINE_OPERATION(to_numeric)
{
	const uint64 lowest_with_15_digits = UINT64CONST(100000000000000);
	float8 value = DatumGetFloat8(a.value);
	int exponent, shift, scale = 0;
	uint128 scaled, half;
	uint64 units;

	if (!(fabs(value) >= 1e-3 && fabs(value) < 1e15))
		return value == 0 && give_decimal(0, 0, result);
	scaled = (uint64) (frexp(fabs(value), &exponent) * 0x1p53);
	shift = DBL_MANT_DIG - exponent;
	for (; scaled < (uint128) lowest_with_15_digits << shift; scale++)
		scaled *= 10;

	half = (uint128) 1 << (shift - 1);
	units = (uint64) ((scaled + half - 1 + (scaled >> shift & 1)) >> shift);
	for (; scale > 0 && units % 10 == 0; scale--)
		units /= 10;
	return give_decimal(value < 0 ? -(int64) units : (int64) units, scale,
						result);
}

#define OF_ONE_WIDTH(type)                                                    \
	{F_##type##UM, negate}, {F_##type##ABS, absolute},                        \
		{F_ABS_##type, absolute}, {F_INT2_##type, to_integer},                \
		{F_INT4_##type, to_integer},                                          \
	{                                                                         \
		F_INT8_##type, to_integer                                             \
	}

const OperationEntry float_operations[] = {
	BINARY(F_FLOAT4),
	BINARY(F_FLOAT48),
	BINARY(F_FLOAT8),
	BINARY(F_FLOAT84),
	OF_ONE_WIDTH(FLOAT4),
	OF_ONE_WIDTH(FLOAT8),
	{F_SQRT_FLOAT8, square_root},
	{F_ROUND_FLOAT8, round_to_even},
	{F_FLOOR_FLOAT8, round_down},
	{F_CEIL_FLOAT8, round_up},
	{F_CEILING_FLOAT8, round_up},
	{F_FLOAT4_FLOAT8, to_float},
	{F_FLOAT8_FLOAT4, to_float},
	{F_NUMERIC_FLOAT8, to_numeric},
	{InvalidOid},
};
