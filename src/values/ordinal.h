/*
 * A value's ordinal is an unsigned 64-bit integer that sorts, and compares
 * equal, exactly as the value does under its type's default operators.  With
 * ordinals, one loop can compare or radix-sort values of many types without
 * calling a comparison function.
 */
#ifndef WRANGLE_ORDINAL_H
#define WRANGLE_ORDINAL_H

#include <math.h>

#include "catalog/pg_type.h"

typedef enum OrdinalKind
{
	ORDINAL_NONE, /* the type has no ordinals */
	ORDINAL_INT16,
	ORDINAL_INT32,
	ORDINAL_INT64,
	ORDINAL_UINT32,
	ORDINAL_FLOAT4,
	ORDINAL_FLOAT8
} OrdinalKind;

#define ORDINAL_SIGN_BIT (UINT64CONST(1) << 63)

static inline OrdinalKind
ordinal_kind(Oid base_type)
{
	switch (base_type)
	{
		case BOOLOID:
		case INT2OID:
			return ORDINAL_INT16;
		case INT4OID:
		case DATEOID:
			return ORDINAL_INT32;
		case INT8OID:
		case MONEYOID:
		case TIMEOID:
		case TIMESTAMPOID:
		case TIMESTAMPTZOID:
			return ORDINAL_INT64;
		case OIDOID:
			return ORDINAL_UINT32;
		case FLOAT4OID:
			return ORDINAL_FLOAT4;
		case FLOAT8OID:
			return ORDINAL_FLOAT8;
		default:
			return ORDINAL_NONE;
	}
}

/* Flipping the sign bit puts the negative integers below the others. */
static inline uint64
ordinal_of_integer(int64 value)
{
	return (uint64) value ^ ORDINAL_SIGN_BIT;
}

/*
 * The bits of positive floats already sort as integers, and those of negative
 * ones in reverse.  So we flip the sign bit of the former and every bit of the
 * latter.  As in PostgreSQL, all NaNs are equal and above infinity, and the
 * two zeros are equal: adding 0.0 turns minus zero into zero.
 */
static inline uint64
ordinal_of_float(float8 value)
{
	uint64 bits;

	if (unlikely(isnan(value)))
		return PG_UINT64_MAX;
	value += 0.0;
	memcpy(&bits, &value, sizeof(bits));
	return bits ^ ((uint64) ((int64) bits >> 63) | ORDINAL_SIGN_BIT);
}

static inline uint64
ordinal_of(OrdinalKind kind, Datum value)
{
	switch (kind)
	{
		case ORDINAL_INT16:
			return ordinal_of_integer(DatumGetInt16(value));
		case ORDINAL_INT32:
			return ordinal_of_integer(DatumGetInt32(value));
		case ORDINAL_UINT32:
			return DatumGetUInt32(value);
		case ORDINAL_FLOAT4:
			return ordinal_of_float(DatumGetFloat4(value));
		case ORDINAL_FLOAT8:
			return ordinal_of_float(DatumGetFloat8(value));
		default:
			return ordinal_of_integer(DatumGetInt64(value));
	}
}

#endif
