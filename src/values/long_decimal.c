/*
 * Arithmetic on decimals held as 128-bit integers.  Results have the same
 * digits and scale as numeric's own operators would give.
 */
#include "postgres.h"

#include "lib/stringinfo.h"
#include "port/pg_bswap.h"
#include "utils/numeric.h"

#include "values/long_decimal.h"

/* numeric.c's digits, by which it chooses a quotient's scale */
#define DIGIT_BASE 10000
#define DIGIT_PLACES 4

/* numeric's binary input: four words of header, then the digits */
#define HEADER_WORDS 4
#define SIGN_NEGATIVE 0x4000
#define MAX_DIGITS 11 /* 39 places, split anywhere by the point */

/* Raises the scale.  False, with nothing changed, if the units overflow. */
bool
long_decimal_rescale(LongDecimal *decimal, int scale)
{
	int128 units = decimal->units;

	for (int places = scale - decimal->scale; places > 0;
		 places -= DECIMAL_MAX_SCALE)
	{
		Decimal factor = {1, 0};

		decimal_rescale(&factor, Min(places, DECIMAL_MAX_SCALE));
		if (__builtin_mul_overflow(units, factor.units, &units))
			return false;
	}
	*decimal = (LongDecimal){units, scale};
	return true;
}

/* Returns the first base-10000 digit, and adds its place to *weight. */
static int
leading_digit(uint128 magnitude, int *weight)
{
	uint64 rest;

	for (; magnitude > PG_UINT64_MAX; ++*weight)
		magnitude /= DIGIT_BASE;
	for (rest = (uint64) magnitude; rest >= DIGIT_BASE; ++*weight)
		rest /= DIGIT_BASE;
	return (int) rest;
}

static inline uint128
magnitude_of(int128 units)
{
	return units < 0 ? -(uint128) units : (uint128) units;
}

/*
 * Divides by a positive integer, with the scale and rounding of numeric's "/".
 * That aims at 16 significant digits, as judged from the leading base-10000
 * digits.  False, with nothing changed, if the result may not fit.
 */
bool
long_decimal_divide(LongDecimal *decimal, int64 divisor)
{
	LongDecimal dividend = *decimal;
	int fraction_digits = (dividend.scale + DIGIT_PLACES - 1) / DIGIT_PLACES;
	int weight = dividend.units == 0 ? 0 : -fraction_digits;
	int divisor_weight = 0;
	int first, scale;
	uint128 quotient;

	if (!long_decimal_rescale(&dividend, fraction_digits * DIGIT_PLACES))
		return false;
	first = leading_digit(magnitude_of(dividend.units), &weight);
	if (first <= leading_digit(divisor, &divisor_weight))
		weight--;
	scale = NUMERIC_MIN_SIG_DIGITS - (weight - divisor_weight) * DIGIT_PLACES;

	dividend = *decimal;
	if (!long_decimal_rescale(&dividend, Max(scale, dividend.scale)))
		return false;
	quotient = (magnitude_of(dividend.units) + divisor / 2) / (uint64) divisor;
	*decimal = (LongDecimal){dividend.units < 0 ? -quotient : quotient,
							 dividend.scale};
	return true;
}

/*
 * Makes a numeric of any size by building the message that its binary input
 * function reads, which is the cheapest public way.  The words are filled in
 * from the last digit backwards.  "padding" adds the zeros that put the
 * decimal point on a boundary between base-10000 digits.
 */
static Datum
receive_numeric(LongDecimal decimal)
{
	uint16 words[HEADER_WORDS + MAX_DIGITS];
	uint16 *word = words + lengthof(words);
	uint128 rest = magnitude_of(decimal.units);
	int fraction_digits = (decimal.scale + DIGIT_PLACES - 1) / DIGIT_PLACES;
	int padding = 1, count = 0;
	StringInfoData message = {0};

	for (int i = decimal.scale; i % DIGIT_PLACES != 0; i++)
		padding *= 10;
	for (; rest != 0; padding = 1, count++)
	{
		uint128 higher = rest > PG_UINT64_MAX || padding > 1
							 ? rest / (DIGIT_BASE / padding)
							 : (uint64) rest / DIGIT_BASE;

		*--word = pg_hton16((uint16) (rest * padding - higher * DIGIT_BASE));
		rest = higher;
	}
	*--word = pg_hton16(decimal.scale);
	*--word = pg_hton16(decimal.units < 0 ? SIGN_NEGATIVE : 0);
	*--word = pg_hton16((uint16) (count - 1 - fraction_digits));
	*--word = pg_hton16(count);

	message.data = (char *) word;
	message.len = (HEADER_WORDS + count) * (int) sizeof(uint16);
	return DirectFunctionCall3(numeric_recv, PointerGetDatum(&message),
							   ObjectIdGetDatum(InvalidOid),
							   Int32GetDatum(-1));
}

Datum
long_decimal_to_numeric(LongDecimal decimal, Arena *arena)
{
	const ValueType numeric_type = {.length = -1};

	if (decimal.units == (int64) decimal.units &&
		decimal.scale <= DECIMAL_MAX_SCALE)
		return decimal_to_numeric(
			(Decimal){(int64) decimal.units, decimal.scale}, arena);
	return arena_copy(arena, &numeric_type, receive_numeric(decimal));
}
