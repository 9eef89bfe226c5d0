/*
 * Reads and writes numeric's bytes directly, for decimal.c and long_decimal.c.
 *
 * numeric.c keeps their layout private, but cannot change it, since pg_upgrade
 * keeps data files as they are.  Only the "short" form is handled here: a
 * 16-bit header, then base-10000 digits with no leading or trailing zeros, the
 * first worth 10000^weight.
 */
#ifndef WRANGLE_SHORT_NUMERIC_H
#define WRANGLE_SHORT_NUMERIC_H

#include "values/arena.h"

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

#endif
