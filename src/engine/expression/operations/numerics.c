/*
 * Operations on numerics that fit a Decimal.  Results have the very digits and
 * scale that numeric.c gives.
 */
#include "postgres.h"

#include "common/int.h"

#include "engine/expression/operations/operation.h"
#include "values/long_decimal.h"

typedef enum Rounding
{
	ROUND_HALF_AWAY,
	ROUND_TO_ZERO,
	ROUND_DOWN,
	ROUND_UP
} Rounding;

static inline bool
read_decimal(Operand operand, Decimal *decimal)
{
	*decimal = (Decimal){DatumGetInt64(operand.value), operand.scale};
	return operand.scale != NOT_DECIMAL;
}

/* The units at a scale that is no lower, which always fit 128 bits */
static inline int128
units_at(Decimal decimal, int scale)
{
	return (int128) decimal.units *
		   decimal_powers_of_ten[scale - decimal.scale];
}

static inline bool
give_long(const Operation *op, int128 units, int scale, Operand *result)
{
	if (likely(units == (int64) units && scale <= DECIMAL_MAX_SCALE))
		return give_decimal((int64) units, scale, result);
	*result = (Operand){
		long_decimal_to_numeric((LongDecimal){units, scale}, op->arena),
		NOT_DECIMAL};
	return true;
}

/* Reads both at the larger of their scales. */
static inline bool
read_pair(Operand a, Operand b, int128 *x, int128 *y, int *scale)
{
	Decimal first, second;

	if (!read_decimal(a, &first) || !read_decimal(b, &second))
		return false;
	*scale = Max(first.scale, second.scale);
	*x = units_at(first, *scale);
	*y = units_at(second, *scale);
	return true;
}

DEFINE_OPERATION(compare)
{
	int128 x, y;
	int scale;

	return read_pair(a, b, &x, &y, &scale) &&
		   give_comparison(op, x<y, x> y, result);
}

DEFINE_OPERATION(add)
{
	int128 x, y;
	int scale;

	return read_pair(a, b, &x, &y, &scale) &&
		   give_long(op, x + y, scale, result);
}

DEFINE_OPERATION(subtract)
{
	int128 x, y;
	int scale;

	return read_pair(a, b, &x, &y, &scale) &&
		   give_long(op, x - y, scale, result);
}

DEFINE_OPERATION(multiply)
{
	Decimal x, y;

	return read_decimal(a, &x) && read_decimal(b, &y) &&
		   give_long(op, (int128) x.units * y.units, x.scale + y.scale,
					 result);
}

DEFINE_OPERATION(divide)
{
	Decimal x, y;
	LongDecimal quotient;

	if (!read_decimal(a, &x) || !read_decimal(b, &y) || y.units == 0)
		return false;
	quotient = (LongDecimal){x.units, x.scale};
	return long_decimal_divide_by(&quotient, y) &&
		   give_long(op, quotient.units, quotient.scale, result);
}

DEFINE_OPERATION(negate)
{
	Decimal x;

	return read_decimal(a, &x) &&
		   give_long(op, -(int128) x.units, x.scale, result);
}

DEFINE_OPERATION(absolute)
{
	Decimal x;

	return read_decimal(a, &x) && x.units != PG_INT64_MIN &&
		   give_decimal(x.units < 0 ? -x.units : x.units, x.scale, result);
}

/* False if the operand or the result is no Decimal. */
static inline bool
read_rounded(Operand operand, int scale, Rounding rounding, Decimal *x)
{
	int64 unit, rest;

	if (!read_decimal(operand, x) || scale < 0 || scale > DECIMAL_MAX_SCALE)
		return false;
	if (scale >= x->scale)
		return decimal_rescale(x, scale);
	unit = decimal_powers_of_ten[x->scale - scale];
	rest = x->units % unit;
	*x = (Decimal){x->units / unit, scale};
	if (rounding == ROUND_HALF_AWAY)
		x->units += (2 * rest >= unit) - (2 * rest <= -unit);
	else if (rounding == ROUND_DOWN)
		x->units -= rest < 0;
	else if (rounding == ROUND_UP)
		x->units += rest > 0;
	return true;
}

/* The option is a Rounding, and any second argument is the scale. */
DEFINE_OPERATION(round_to_scale)
{
	Decimal x;

	return read_rounded(a, op->second ? DatumGetInt32(b.value) : 0, op->option,
						&x) &&
		   give_decimal(x.units, x.scale, result);
}

/* A type modifier has the precision in its high half and the scale below. */
DEFINE_OPERATION(to_precision)
{
	int32 modifier = DatumGetInt32(b.value) - VARHDRSZ;
	int precision = modifier >> 16;
	Decimal x;

	if (modifier < 0 ||
		!read_rounded(a, modifier & 0xFFFF, ROUND_HALF_AWAY, &x))
		return false;
	precision = Min(precision, DECIMAL_MAX_SCALE);
	return x.units < decimal_powers_of_ten[precision] &&
		   x.units > -decimal_powers_of_ten[precision] &&
		   give_decimal(x.units, x.scale, result);
}

DEFINE_OPERATION(to_integer)
{
	Decimal x;

	return read_rounded(a, 0, ROUND_HALF_AWAY, &x) &&
		   give_integer(op, x.units, result);
}

/* Both numbers are exact, so the quotient is rounded once, as by strtod. */
DEFINE_OPERATION(to_float8)
{
	const int64 exact_limit = INT64CONST(1) << 53;
	Decimal x;

	if (!read_decimal(a, &x) || x.units > exact_limit ||
		x.units < -exact_limit)
		return false;
	result->value = Float8GetDatum((float8) x.units /
								   (float8) decimal_powers_of_ten[x.scale]);
	return true;
}

const OperationEntry numeric_operations[] = {
	COMPARISONS(F_NUMERIC_, , compare),
	{F_NUMERIC_ADD, add},
	{F_NUMERIC_SUB, subtract},
	{F_NUMERIC_MUL, multiply},
	{F_NUMERIC_DIV, divide},
	{F_NUMERIC_UMINUS, negate},
	{F_NUMERIC_ABS, absolute},
	{F_ABS_NUMERIC, absolute},
	{F_ROUND_NUMERIC_INT4, round_to_scale, ROUND_HALF_AWAY},
	{F_TRUNC_NUMERIC_INT4, round_to_scale, ROUND_TO_ZERO},
	{F_FLOOR_NUMERIC, round_to_scale, ROUND_DOWN},
	{F_CEIL_NUMERIC, round_to_scale, ROUND_UP},
	{F_CEILING_NUMERIC, round_to_scale, ROUND_UP},
	{F_NUMERIC_NUMERIC_INT4, to_precision},
	{F_INT2_NUMERIC, to_integer},
	{F_INT4_NUMERIC, to_integer},
	{F_INT8_NUMERIC, to_integer},
	{F_FLOAT8_NUMERIC, to_float8},
	{InvalidOid},
};
