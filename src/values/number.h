/*
 * Reads a value of any of core's six number types (smallint, integer, bigint,
 * real, double precision and numeric) through one set of functions.
 */
#ifndef WRANGLE_NUMBER_H
#define WRANGLE_NUMBER_H

#include "catalog/pg_type.h"

#include "values/decimal.h"

static inline bool
number_is_float(Oid type)
{
	return type == FLOAT4OID || type == FLOAT8OID;
}

static inline bool
number_is_integer(Oid type)
{
	return type == INT2OID || type == INT4OID || type == INT8OID;
}

static inline bool
number_is_type(Oid type)
{
	return number_is_integer(type) || type == NUMERICOID ||
		   number_is_float(type);
}

/* For the three integer types */
static inline int64
number_as_integer(Oid type, Datum value)
{
	if (type == INT8OID)
		return DatumGetInt64(value);
	return type == INT4OID ? DatumGetInt32(value) : DatumGetInt16(value);
}

/* For the two float types */
static inline float8
number_as_float(Oid type, Datum value)
{
	return type == FLOAT4OID ? DatumGetFloat4(value) : DatumGetFloat8(value);
}

/* For integers and numeric */
extern Datum number_to_numeric(Oid type, Datum value);

/*
 * Reads two integers or numerics as Decimals of the same scale.  Returns false
 * if either does not fit.
 */
static inline bool
number_pair_to_decimals(Oid type, Datum first, Datum second, Decimal *a,
						Decimal *b)
{
	if (type == NUMERICOID)
		return decimal_pair_from_numerics(first, second, a, b);
	*a = (Decimal){number_as_integer(type, first), 0};
	*b = (Decimal){number_as_integer(type, second), 0};
	return true;
}

extern bool number_is_finite(Oid type, Datum value);

#endif
