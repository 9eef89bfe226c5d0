/*
 * Converts between numeric and Decimal, a 64-bit integer with a scale.
 *
 * This reads and writes numeric's bytes directly.  numeric.c keeps their
 * layout private, but cannot change it, since pg_upgrade keeps data files as
 * they are.  Only the "short" form is handled here: a 16-bit header, then
 * base-10000 digits with no leading or trailing zeros, the first worth
 * 10000^weight.
 */
#include "postgres.h"

#include "common/int.h"
#include "utils/fmgrprotos.h"
#include "utils/numeric.h"

#include "values/long_decimal.h"

#define FORM_MASK 0xC000
#define FORM_SHORT 0x8000
#define SHORT_NEGATIVE 0x2000
#define SHORT_SCALE_SHIFT 7
#define SHORT_SCALE_MASK 0x3F
#define SHORT_WEIGHT_SIGN 0x40
#define SHORT_WEIGHT_MASK 0x3F

#define DIGIT_BASE 10000
#define DIGIT_PLACES 4
#define MAX_DIGITS 11 /* 39 places, split anywhere by the point */

/* So many decimal places always fit 128 bits. */
#define LONG_DECIMAL_PLACES 38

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

/* A value with a one-byte varlena header is not aligned. */
static inline uint16
read_word(const char *words, int index)
{
	uint16 word;

	memcpy(&word, words + index * sizeof(uint16), sizeof(word));
	return word;
}

/* A numeric in the short form.  Its value is digits * 10^(shift - scale). */
typedef struct ShortNumeric
{
	const char *words; /* the header, and then the digits */
	int ndigits;
	int shift; /* below 0, the last digit ends in so many zeros */
	int scale;
	bool is_negative;
} ShortNumeric;

static pg_attribute_always_inline bool
read_short_numeric(Datum numeric, ShortNumeric *parts)
{
	const char *pointer = DatumGetPointer(numeric);
	uint16 header;
	int weight;

	if (VARATT_IS_EXTERNAL(pointer) || VARATT_IS_COMPRESSED(pointer))
		return false;
	parts->words = VARDATA_ANY(pointer);
	header = read_word(parts->words, 0);
	weight = (header & SHORT_WEIGHT_MASK) - (header & SHORT_WEIGHT_SIGN);
	parts->ndigits = (int) (VARSIZE_ANY_EXHDR(pointer) / sizeof(uint16)) - 1;
	parts->scale = (header >> SHORT_SCALE_SHIFT) & SHORT_SCALE_MASK;
	parts->shift = (weight + 1 - parts->ndigits) * DIGIT_PLACES + parts->scale;
	parts->is_negative = (header & SHORT_NEGATIVE) != 0;
	return (header & FORM_MASK) == FORM_SHORT;
}

/* The digits after the first "skipped", at most four, as one number. */
static inline int64
read_digits(const ShortNumeric *parts, int skipped)
{
	int64 digits = 0;

	for (int i = skipped + 1; i <= parts->ndigits; i++)
		digits = digits * DIGIT_BASE + read_word(parts->words, i);
	return digits;
}

/* Constant divisors are far cheaper than a variable one. */
static inline int64
drop_zeros(int64 digits, int zeros)
{
	return zeros == 1	? digits / 10
		   : zeros == 2 ? digits / 100
						: digits / 1000;
}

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

/*
 * Makes a numeric, byte for byte as numeric.c would.  The magnitude is "rest"
 * unless "leading" is not zero.  Then "rest" has only the last four whole
 * digits and any partial one, and "leading" those before.
 */
static pg_attribute_always_inline Datum
write_numeric(uint128 leading, uint64 rest, bool is_negative, int scale,
			  Arena *arena)
{
	uint16 digits[MAX_DIGITS]; /* least significant first */
	int count = 0, lowest = 0, weight;
	int fraction_digits = (scale + DIGIT_PLACES - 1) / DIGIT_PLACES;
	uint16 *words;
	Size size;
	char *result;

	/* A last digit that the scale only partly fills is padded with zeros. */
	switch (scale % DIGIT_PLACES)
	{
		case 1:
			digits[count++] = rest % 10 * 1000;
			rest /= 10;
			break;
		case 2:
			digits[count++] = rest % 100 * 100;
			rest /= 100;
			break;
		case 3:
			digits[count++] = rest % 1000 * 10;
			rest /= 1000;
			break;
	}
	if (leading != 0)
	{
		for (int i = 0; i < 4; i++, rest /= DIGIT_BASE)
			digits[count++] = rest % DIGIT_BASE;
		for (; leading > PG_UINT64_MAX; leading /= DIGIT_BASE)
			digits[count++] = leading % DIGIT_BASE;
		rest = (uint64) leading;
	}
	for (; rest != 0; rest /= DIGIT_BASE)
		digits[count++] = rest % DIGIT_BASE;
	while (lowest < count && digits[lowest] == 0)
		lowest++;
	weight = lowest == count ? 0 : count - 1 - fraction_digits;

	size = VARHDRSZ + (1 + count) * sizeof(uint16);
	result = arena != NULL ? arena_alloc(arena, size) : palloc(size);
	SET_VARSIZE(result, VARHDRSZ + (1 + count - lowest) * sizeof(uint16));
	words = (uint16 *) VARDATA(result);
	*words++ = FORM_SHORT | (is_negative ? SHORT_NEGATIVE : 0) |
			   scale << SHORT_SCALE_SHIFT |
			   (weight & (SHORT_WEIGHT_SIGN | SHORT_WEIGHT_MASK));
	while (count > lowest)
		*words++ = digits[--count];
	return PointerGetDatum(result);
}

/* Without an arena, the result is palloc'd. */
Datum
decimal_to_numeric(Decimal decimal, Arena *arena)
{
	uint64 units = decimal.units;

	return write_numeric(0, decimal.units < 0 ? -units : units,
						 decimal.units < 0, decimal.scale, arena);
}

Datum
long_decimal_to_numeric(LongDecimal decimal, Arena *arena)
{
	const ValueType numeric_type = {.length = -1};
	uint128 magnitude =
		decimal.units < 0 ? -(uint128) decimal.units : (uint128) decimal.units;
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
