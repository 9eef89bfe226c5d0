/*
 * The stored helpers safe_divide, safe_mod, safe_sqrt and safe_power.  They
 * give NULL for an undefined result, such as 1 / 0, where PostgreSQL's own
 * raise an error.  A CASE could do that too, but would repeat the operands.
 *
 * A numeric quotient, root or power loses the trailing zeros that PostgreSQL
 * pads it with.
 */
#include "postgres.h"

#include <math.h>

#include "utils/builtins.h"
#include "utils/numeric.h"

#include "compat.h"

/* Returns a negative number, zero or a positive one, by the numeric's sign. */
static int
sign_of(Datum number)
{
	return DatumGetInt32(DirectFunctionCall2(
		numeric_cmp, number, NumericGetDatum(int64_to_numeric(0))));
}

static bool
is_whole(Datum number)
{
	return DatumGetBool(DirectFunctionCall2(
		numeric_eq, number, DirectFunctionCall1(numeric_floor, number)));
}

static Datum
trimmed(Datum number)
{
	return DirectFunctionCall1(numeric_trim_scale, number);
}

PG_FUNCTION_INFO_V1(wrangle_safe_divide_numeric);
Datum
wrangle_safe_divide_numeric(PG_FUNCTION_ARGS)
{
	if (sign_of(PG_GETARG_DATUM(1)) == 0)
		PG_RETURN_NULL();
	return trimmed(numeric_div(fcinfo));
}

PG_FUNCTION_INFO_V1(wrangle_safe_divide_float8);
Datum
wrangle_safe_divide_float8(PG_FUNCTION_ARGS)
{
	if (PG_GETARG_FLOAT8(1) == 0)
		PG_RETURN_NULL();
	return float8div(fcinfo);
}

PG_FUNCTION_INFO_V1(wrangle_safe_divide_interval);
Datum
wrangle_safe_divide_interval(PG_FUNCTION_ARGS)
{
	if (PG_GETARG_FLOAT8(1) == 0)
		PG_RETURN_NULL();
	return interval_div(fcinfo);
}

PG_FUNCTION_INFO_V1(wrangle_safe_mod_bigint);
Datum
wrangle_safe_mod_bigint(PG_FUNCTION_ARGS)
{
	if (PG_GETARG_INT64(1) == 0)
		PG_RETURN_NULL();
	return int8mod(fcinfo);
}

PG_FUNCTION_INFO_V1(wrangle_safe_mod_numeric);
Datum
wrangle_safe_mod_numeric(PG_FUNCTION_ARGS)
{
	if (sign_of(PG_GETARG_DATUM(1)) == 0)
		PG_RETURN_NULL();
	return numeric_mod(fcinfo);
}

PG_FUNCTION_INFO_V1(wrangle_safe_sqrt_numeric);
Datum
wrangle_safe_sqrt_numeric(PG_FUNCTION_ARGS)
{
	if (sign_of(PG_GETARG_DATUM(0)) < 0)
		PG_RETURN_NULL();
	return trimmed(numeric_sqrt(fcinfo));
}

PG_FUNCTION_INFO_V1(wrangle_safe_sqrt_float8);
Datum
wrangle_safe_sqrt_float8(PG_FUNCTION_ARGS)
{
	if (PG_GETARG_FLOAT8(0) < 0)
		PG_RETURN_NULL();
	return dsqrt(fcinfo);
}

static float8
approximately(Datum number)
{
	return DatumGetFloat8(
		DirectFunctionCall1(numeric_float8_no_overflow, number));
}

/*
 * Before PostgreSQL 16, a power with a whole exponent has 16 decimals, or as
 * many as its base if that is more, so a tiny result would round to zero.  We
 * therefore pad the base with as many decimals as the result needs.
 */
static Datum
padded_base(Datum base, Datum exponent)
{
	float8 zeros = -approximately(exponent) * log10(fabs(approximately(base)));
	Datum padded;

	if (!(zeros >= 1) || !is_whole(exponent))
		return base;
	padded = DirectFunctionCall2(
		numeric_round, base,
		Int32GetDatum((int) Min(zeros + NUMERIC_MIN_SIG_DIGITS,
								NUMERIC_MAX_DISPLAY_SCALE)));
	return DatumGetBool(DirectFunctionCall2(numeric_eq, padded, base)) ? padded
																	   : base;
}

PG_FUNCTION_INFO_V1(wrangle_safe_power_numeric);
Datum
wrangle_safe_power_numeric(PG_FUNCTION_ARGS)
{
	int base_sign = sign_of(PG_GETARG_DATUM(0));
	Datum exponent = PG_GETARG_DATUM(1);

	if ((base_sign == 0 && sign_of(exponent) < 0) ||
		(base_sign < 0 && !is_whole(exponent)))
		PG_RETURN_NULL();
	return trimmed(DirectFunctionCall2(
		numeric_power, padded_base(PG_GETARG_DATUM(0), exponent), exponent));
}

PG_FUNCTION_INFO_V1(wrangle_safe_power_float8);
Datum
wrangle_safe_power_float8(PG_FUNCTION_ARGS)
{
	float8 base = PG_GETARG_FLOAT8(0);
	float8 exponent = PG_GETARG_FLOAT8(1);

	if ((base == 0 && exponent < 0) ||
		(base < 0 && floor(exponent) != exponent))
		PG_RETURN_NULL();
	return dpow(fcinfo);
}
