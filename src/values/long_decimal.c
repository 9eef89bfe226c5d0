/*
 * Arithmetic on decimals held as 128-bit integers.  Results have the same
 * digits and scale as numeric's own operators would give.
 */
#include "postgres.h"

#include "lib/stringinfo.h"
#include "port/pg_bswap.h"
#include "utils/numeric.h"

#include "values/long_decimal.h"
#include "values/short_numeric.h"

/* So many decimal places always fit 128 bits. */
#define LONG_DECIMAL_PLACES 38

/* numeric's binary input: four words of header, then the digits */
#define HEADER_WORDS 4
#define SIGN_NEGATIVE 0x4000

/* As decimal_from_numeric(), for longer values. */
bool
long_decimal_from_numeric(Datum numeric, LongDecimal *result)
{
	ShortNumeric parts;
	int128 leading = 0;
	int nleading, places = 4 * DIGIT_PLACES;
	int64 last;

	if (!read_short_numeric(numeric, &parts) ||
		parts.ndigits * DIGIT_PLACES + parts.shift > LONG_DECIMAL_PLACES)
		return false;

	/* The last four digits are read apart, in 64 bits. */
	nleading = Max(parts.ndigits - 4, 0);
	for (int i = 1; i <= nleading; i++)
		leading = leading * DIGIT_BASE + read_word(parts.words, i);
	last = read_digits(&parts, nleading);
	if (parts.shift < 0)
	{
		last = drop_zeros(last, -parts.shift);
		places += parts.shift;
	}
	leading = leading * decimal_powers_of_ten[places] + last;
	for (int left = parts.shift; left > 0; left -= DECIMAL_MAX_SCALE)
		leading *= decimal_powers_of_ten[Min(left, DECIMAL_MAX_SCALE)];
	*result =
		(LongDecimal){parts.is_negative ? -leading : leading, parts.scale};
	return true;
}

/* Raises the scale.  False, with nothing changed, if the units overflow. */
bool
long_decimal_rescale(LongDecimal *decimal, int scale)
{
	int128 units = decimal->units;

	for (int places = scale - decimal->scale; places > 0;
		 places -= DECIMAL_MAX_SCALE)
		if (__builtin_mul_overflow(
				units, decimal_powers_of_ten[Min(places, DECIMAL_MAX_SCALE)],
				&units))
			return false;
	*decimal = (LongDecimal){units, scale};
	return true;
}

static inline uint128
magnitude_of(int128 units)
{
	return units < 0 ? -(uint128) units : (uint128) units;
}

/* Returns the first base-10000 digit of a value, and its place in *weight. */
static inline int
leading_digit(uint128 magnitude, int scale, int *weight)
{
	int places = scale % DIGIT_PLACES;
	uint64 rest;

	*weight = magnitude == 0 ? 0 : -(scale / DIGIT_PLACES);
	for (; magnitude > PG_UINT64_MAX / DIGIT_BASE; ++*weight)
		magnitude /= DIGIT_BASE;
	rest = (uint64) magnitude;
	if (places != 0 && rest != 0)
	{
		rest *= decimal_powers_of_ten[DIGIT_PLACES - places];
		--*weight;
	}
	for (; rest >= DIGIT_BASE; ++*weight)
		rest /= DIGIT_BASE;
	return (int) rest;
}

/*
 * Divides by a Decimal other than zero, with the scale and rounding of
 * numeric's "/".  That aims at 16 significant digits, as judged from the
 * leading base-10000 digits.  False, with nothing changed, if the result may
 * not fit.
 */
bool
long_decimal_divide_by(LongDecimal *decimal, Decimal divisor)
{
	LongDecimal dividend = *decimal;
	uint64 size = (uint64) magnitude_of(divisor.units);
	int weight, divisor_weight, scale;
	uint128 quotient;

	if (leading_digit(magnitude_of(dividend.units), dividend.scale, &weight) <=
		leading_digit(size, divisor.scale, &divisor_weight))
		weight--;
	scale = NUMERIC_MIN_SIG_DIGITS - (weight - divisor_weight) * DIGIT_PLACES;
	scale = Max(scale, Max(dividend.scale, divisor.scale));

	if (!long_decimal_rescale(&dividend, scale + divisor.scale))
		return false;
	quotient = (magnitude_of(dividend.units) + size / 2) / size;
	*decimal = (LongDecimal){
		(dividend.units < 0) != (divisor.units < 0) ? -quotient : quotient,
		scale};
	return true;
}

/*
 * Makes a numeric of any size by building the message that its binary input
 * function reads, which is the cheapest public way.  The words are filled in
 * from the last digit backwards.  "padding" adds the zeros that put the
 * decimal point on a boundary between base-10000 digits.
 */
Datum
long_decimal_as_numeric(LongDecimal decimal)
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
	uint128 magnitude = magnitude_of(decimal.units);
	uint128 leading;
	uint64 divisor;

	if (unlikely(decimal.scale > SHORT_SCALE_MASK))
		return arena_copy(arena, &numeric_type,
						  long_decimal_as_numeric(decimal));
	if (likely(magnitude <= PG_UINT64_MAX))
		return write_numeric(0, (uint64) magnitude, decimal.units < 0,
							 decimal.scale, arena);
	divisor = (uint64) decimal_powers_of_ten[4 * DIGIT_PLACES] *
			  decimal_powers_of_ten[decimal.scale % DIGIT_PLACES];
	leading = magnitude / divisor;
	return write_numeric(leading, (uint64) (magnitude - leading * divisor),
						 decimal.units < 0, decimal.scale, arena);
}
