/*
 * Operations on integers of any width, and on what compares as one does.
 */
#include "postgres.h"

#include "common/int.h"

#include "engine/expression/operations/operation.h"

#define LEFT integer_of(a.value, op->widths[0])
#define RIGHT integer_of(b.value, op->widths[1])

DEFINE_OPERATION(compare)
{
	return give_comparison(op, LEFT<RIGHT, LEFT> RIGHT, result);
}

DEFINE_OPERATION(add)
{
	int64 sum;

	return !pg_add_s64_overflow(LEFT, RIGHT, &sum) &&
		   give_integer(op, sum, result);
}

DEFINE_OPERATION(subtract)
{
	int64 difference;

	return !pg_sub_s64_overflow(LEFT, RIGHT, &difference) &&
		   give_integer(op, difference, result);
}

DEFINE_OPERATION(multiply)
{
	int64 product;

	return !pg_mul_s64_overflow(LEFT, RIGHT, &product) &&
		   give_integer(op, product, result);
}

/* The processor traps if the lowest integer is divided by -1. */
static inline bool
can_divide(int64 dividend, int64 divisor)
{
	return divisor != 0 && dividend != PG_INT64_MIN;
}

DEFINE_OPERATION(divide)
{
	return can_divide(LEFT, RIGHT) && give_integer(op, LEFT / RIGHT, result);
}

DEFINE_OPERATION(modulo)
{
	return can_divide(LEFT, RIGHT) && give_integer(op, LEFT % RIGHT, result);
}

DEFINE_OPERATION(negate)
{
	return LEFT != PG_INT64_MIN && give_integer(op, -LEFT, result);
}

DEFINE_OPERATION(absolute)
{
	return LEFT != PG_INT64_MIN &&
		   give_integer(op, LEFT < 0 ? -LEFT : LEFT, result);
}

DEFINE_OPERATION(to_integer)
{
	return give_integer(op, LEFT, result);
}

DEFINE_OPERATION(to_float4)
{
	result->value = Float4GetDatum((float4) LEFT);
	return true;
}

DEFINE_OPERATION(to_float8)
{
	result->value = Float8GetDatum((float8) LEFT);
	return true;
}

DEFINE_OPERATION(to_numeric)
{
	return give_decimal(LEFT, 0, result);
}

#define OF_ONE_WIDTH(type)                                                    \
	{F_##type##MOD, modulo}, {F_MOD_##type##_##type, modulo},                 \
		{F_##type##UM, negate}, {F_##type##ABS, absolute},                    \
		{F_ABS_##type, absolute}, {F_FLOAT4_##type, to_float4},               \
		{F_FLOAT8_##type, to_float8},                                         \
	{                                                                         \
		F_NUMERIC_##type, to_numeric                                          \
	}

const OperationEntry integer_operations[] = {
	BINARY(F_INT2),
	BINARY(F_INT24),
	BINARY(F_INT28),
	BINARY(F_INT4),
	BINARY(F_INT42),
	BINARY(F_INT48),
	BINARY(F_INT8),
	BINARY(F_INT82),
	BINARY(F_INT84),
	OF_ONE_WIDTH(INT2),
	OF_ONE_WIDTH(INT4),
	OF_ONE_WIDTH(INT8),
	{F_INT2_INT4, to_integer},
	{F_INT2_INT8, to_integer},
	{F_INT4_INT2, to_integer},
	{F_INT4_INT8, to_integer},
	{F_INT4_BOOL, to_integer},
	{F_INT8_INT2, to_integer},
	{F_INT8_INT4, to_integer},
	COMPARISONS(F_BOOL, , compare),
	COMPARISONS(F_DATE_, , compare),
	COMPARISONS(F_TIME_, , compare),
	COMPARISONS(F_TIMESTAMP_, , compare),
	COMPARISONS(F_TIMESTAMPTZ_, , compare),
	{InvalidOid},
};
