/*
 * Converts between numeric and Decimal, a 64-bit integer with a scale.
 */
#include "postgres.h"

#include <float.h>

#include "common/int.h"
#include "utils/builtins.h"
#include "utils/numeric.h"

#include "values/decimal.h"
#include "values/ordinal.h"
#include "values/short_numeric.h"

const int64 decimal_powers_of_ten[DECIMAL_MAX_SCALE + 1] = {
	1,
	10,
	100,
	1000,
	10000,
	100000,
	1000000,
	10000000,
	100000000,
	1000000000,
	INT64CONST(10000000000),
	INT64CONST(100000000000),
	INT64CONST(1000000000000),
	INT64CONST(10000000000000),
	INT64CONST(100000000000000),
	INT64CONST(1000000000000000),
	INT64CONST(10000000000000000),
	INT64CONST(100000000000000000),
	INT64CONST(1000000000000000000),
};

/*
 * Returns false for NaN, an infinity, a toasted value, or one that may not
 * fit.
 */
bool
decimal_from_numeric(Datum numeric, Decimal *result)
{
	ShortNumeric parts;
	int64 units;

	if (!read_short_numeric(numeric, &parts) || parts.ndigits > 4 ||
		parts.scale > DECIMAL_MAX_SCALE)
		return false;
	units = read_digits(&parts, 0);

	/* Move the point from after the last digit to where the scale has it. */
	if (parts.shift < 0)
		units = drop_zeros(units, -parts.shift);
	else if (parts.shift > DECIMAL_MAX_SCALE ||
			 pg_mul_s64_overflow(units, decimal_powers_of_ten[parts.shift],
								 &units))
		return false;
	*result = (Decimal){parts.is_negative ? -units : units, parts.scale};
	return true;
}

/* Raises the scale.  False, with nothing changed, if the units overflow. */
bool
decimal_rescale(Decimal *decimal, int scale)
{
	int64 units;

	Assert(scale >= decimal->scale && scale <= DECIMAL_MAX_SCALE);
	if (pg_mul_s64_overflow(decimal->units,
							decimal_powers_of_ten[scale - decimal->scale],
							&units))
		return false;
	*decimal = (Decimal){units, scale};
	return true;
}

/* Reads both at the larger of their scales. */
bool
decimal_pair_from_numerics(Datum first, Datum second, Decimal *a, Decimal *b)
{
	if (!decimal_from_numeric(first, a) || !decimal_from_numeric(second, b))
		return false;
	if (likely(a->scale == b->scale))
		return true;
	return a->scale < b->scale ? decimal_rescale(a, b->scale)
							   : decimal_rescale(b, a->scale);
}

int
decimal_compare_numerics(Datum first, Datum second)
{
	Decimal a, b;

	if (decimal_pair_from_numerics(first, second, &a, &b))
		return (a.units > b.units) - (a.units < b.units);
	return DatumGetInt32(DirectFunctionCall2(numeric_cmp, first, second));
}

bool
decimal_numeric_is_zero(Datum numeric)
{
	Decimal decimal;

	if (decimal_from_numeric(numeric, &decimal))
		return decimal.units == 0;
	return DatumGetBool(DirectFunctionCall2(
		numeric_eq, numeric, NumericGetDatum(int64_to_numeric(0))));
}

/* Without an arena, the result is palloc'd. */
Datum
decimal_to_numeric(Decimal decimal, Arena *arena)
{
	uint64 units = decimal.units;

	return write_numeric(0, decimal.units < 0 ? -units : units,
						 decimal.units < 0, decimal.scale, arena);
}

/*
 * The ordinal of the nearest float.  A quotient of exact operands is rounded
 * only once, so both ways find the same one.
 */
uint64
decimal_nearest_ordinal(Datum numeric)
{
	const int64 exact = INT64CONST(1) << DBL_MANT_DIG;
	Decimal decimal;
	Datum plain, nearest;

	if (decimal_from_numeric(numeric, &decimal) && decimal.units <= exact &&
		decimal.units >= -exact)
		return ordinal_of_float((float8) decimal.units /
								(float8) decimal_powers_of_ten[decimal.scale]);
	plain = NumericGetDatum(DatumGetNumeric(numeric));
	nearest = DirectFunctionCall1(numeric_float8_no_overflow, plain);
	if (plain != numeric)
		pfree(DatumGetPointer(plain));
	return ordinal_of_float(DatumGetFloat8(nearest));
}
