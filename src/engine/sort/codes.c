/*
 * Turns a key's values into integers that sort as the values do.
 *
 * The codes need only order the rows at hand, so they can depend on which
 * values occur.  There are five ways to get them:
 *
 * - Integers, floats, dates and the like have ordinals (values/ordinal.h).
 * - Numerics are brought to one scale, if they all fit 64 bits.
 * - Intervals are counted in microseconds, if they all fit.
 * - A uuid, or text in the "C" collation, gives the eight bytes that follow
 * the prefix which all the values share.
 * - For anything else, a dictionary ranks the distinct values.
 */
#include "postgres.h"

#include "common/int.h"
#include "port/pg_bswap.h"
#include "utils/memutils.h"
#include "utils/timestamp.h"

#include "engine/sort/codes.h"
#include "engine/sort/dictionary.h"
#include "values/decimal.h"

/*
 * Sorting by bytes recurses for every few of them, so it takes no long value.
 */
#define MAX_BYTEWISE_LENGTH 256

/*
 * Where each value is repeated so many times, a dictionary beats the values'
 * bytes, since its codes are small and leave room for the next key.
 */
#define DICTIONARY_REPEATS 32
#define MIN_DICTIONARY_ROWS 256

typedef struct Bytes
{
	const unsigned char *data;
	int length;
} Bytes;

/* The memory that codes_compute() usually takes for each row. */
Size
codes_row_overhead(const BatchKey *key)
{
	if (key->encoding == KEY_ORDINAL)
		return 0;
	if (key->encoding == KEY_DICTIONARY && !key->sorts_bytewise)
		return DICTIONARY_BYTES_PER_VALUE;
	return DICTIONARY_BYTES_PER_VALUE / 4;
}

/*
 * Collects the values that are not NULL: as ordinals, or with ORDINAL_NONE as
 * they are.  Constant arguments give a loop of its own.
 */
static pg_attribute_always_inline void
gather(BatchColumn column, MaskedRows rows, OrdinalKind kind, bool has_nulls,
	   Codes *codes)
{
	uint64 *values = codes->values;
	uint64 min = PG_UINT64_MAX, max = 0, any = 0, all = PG_UINT64_MAX;
	int count = 0;

	for (int i = 0; i < rows.count; i++)
	{
		uint64 row = rows.words[i] & rows.mask, code = column.values[row];

		if (has_nulls && column.nulls[row])
			continue;
		if (kind != ORDINAL_NONE)
		{
			code = ordinal_of(kind, (Datum) code);
			min = Min(min, code);
			max = Max(max, code);
			any |= code;
			all &= code;
		}
		values[count++] = code;
	}
	*codes = (Codes){values, count, min, max, any ^ all};
}

static void
gather_ordinals(BatchColumn column, MaskedRows rows, OrdinalKind kind,
				Codes *codes)
{
	if (column.has_nulls)
		gather(column, rows, kind, true, codes);
	else if (kind == ORDINAL_INT32)
		gather(column, rows, ORDINAL_INT32, false, codes);
	else if (kind == ORDINAL_INT64)
		gather(column, rows, ORDINAL_INT64, false, codes);
	else if (kind == ORDINAL_FLOAT8)
		gather(column, rows, ORDINAL_FLOAT8, false, codes);
	else
		gather(column, rows, kind, false, codes);
}

/*
 * Each of the encode functions replaces Datums by their codes.  If it cannot,
 * it returns false and may leave the array half converted.
 */

static bool
encode_decimals(uint64 *codes, int count)
{
	int scale = 0;

	for (int i = 0; i < count; i++)
	{
		Decimal value;

		if (!decimal_from_numeric((Datum) codes[i], &value))
			return false;
		if (value.scale < scale && !decimal_rescale(&value, scale))
			return false;
		for (int j = 0; value.scale > scale && j < i; j++)
		{
			Decimal earlier = {(int64) (codes[j] ^ ORDINAL_SIGN_BIT), scale};

			if (!decimal_rescale(&earlier, value.scale))
				return false;
			codes[j] = ordinal_of_integer(earlier.units);
		}
		scale = value.scale;
		codes[i] = ordinal_of_integer(value.units);
	}
	return true;
}

/* Core compares intervals with a month as 30 days, and a day as 24 hours. */
static bool
encode_intervals(uint64 *codes, int count)
{
	for (int i = 0; i < count; i++)
	{
		const Interval *value = DatumGetIntervalP((Datum) codes[i]);
		int64 span = (int64) value->month * DAYS_PER_MONTH + value->day;

		if (pg_mul_s64_overflow(span, USECS_PER_DAY, &span) ||
			pg_add_s64_overflow(span, value->time, &span))
			return false;
		codes[i] = ordinal_of_integer(span);
	}
	return true;
}

/* A toasted value is reported as too long. */
static inline Bytes
bytes_of(int16 type_length, uint64 value)
{
	const char *pointer = DatumGetPointer((Datum) value);

	if (type_length > 0)
		return (Bytes){(const unsigned char *) pointer, type_length};
	if (VARATT_IS_EXTERNAL(pointer) || VARATT_IS_COMPRESSED(pointer))
		return (Bytes){(const unsigned char *) pointer, PG_INT32_MAX};
	return (Bytes){(const unsigned char *) VARDATA_ANY(pointer),
				   (int) VARSIZE_ANY_EXHDR(pointer)};
}

/*
 * The bytes from "start" on as a number, the first being highest.  Zeros stand
 * in past the end, and text never holds one.
 */
static inline uint64
word_at(Bytes bytes, int start)
{
	uint64 word = 0;

	if (bytes.length - start >= (int) sizeof(word))
	{
		memcpy(&word, bytes.data + start, sizeof(word));
		return pg_ntoh64(word);
	}
	for (int i = start, shift = 56; i < bytes.length; i++, shift -= 8)
		word |= (uint64) bytes.data[i] << shift;
	return word;
}

static bool
encode_bytes(int16 type_length, Codes *codes)
{
	Bytes first = bytes_of(type_length, codes->values[0]);
	int prefix = first.length, longest = 0;

	for (int i = 0; i < codes->count; i++)
	{
		Bytes bytes = bytes_of(type_length, codes->values[i]);

		if (bytes.length > MAX_BYTEWISE_LENGTH)
			return false;
		longest = Max(longest, bytes.length);
		prefix = Min(prefix, bytes.length);
		while (prefix > 0 && memcmp(bytes.data, first.data, prefix) != 0)
			prefix--;
	}
	for (int i = 0; i < codes->count; i++)
		codes->values[i] =
			word_at(bytes_of(type_length, codes->values[i]), prefix);
	codes->is_partial = longest - prefix > (int) sizeof(uint64);
	return true;
}

static bool
encode_directly(const BatchKey *key, Codes *codes)
{
	if (key->encoding == KEY_DECIMAL)
		return encode_decimals(codes->values, codes->count);
	if (key->encoding == KEY_INTERVAL)
		return encode_intervals(codes->values, codes->count);
	return key->sorts_bytewise && encode_bytes(key->type->length, codes);
}

static bool
encode_by_dictionary(BatchKey *key, int max_distinct, MemoryContext memory,
					 Codes *codes)
{
	MemoryContext caller = MemoryContextSwitchTo(memory);

	codes->has_direction =
		dictionary_rank(key, codes->values, codes->count, max_distinct);
	MemoryContextSwitchTo(caller);
	MemoryContextReset(memory);
	return codes->has_direction;
}

static bool
encode_values(BatchKey *key, BatchColumn column, MaskedRows rows,
			  MemoryContext dictionary_memory, Codes *codes)
{
	gather(column, rows, ORDINAL_NONE, column.has_nulls, codes);
	if (codes->count == 0)
		return true;
	if (key->sorts_bytewise && dictionary_memory != NULL &&
		codes->count >= MIN_DICTIONARY_ROWS)
	{
		if (encode_by_dictionary(key, codes->count / DICTIONARY_REPEATS,
								 dictionary_memory, codes))
			return true;
		gather(column, rows, ORDINAL_NONE, column.has_nulls, codes);
	}
	if (encode_directly(key, codes))
		return true;
	if (dictionary_memory == NULL)
		return false;
	gather(column, rows, ORDINAL_NONE, column.has_nulls, codes);
	return encode_by_dictionary(key, codes->count, dictionary_memory, codes);
}

/*
 * Fills in the codes, whose array the caller provides.  A dictionary is
 * costly, so the caller may forbid one by giving no memory for it.  If the
 * values then need one, this returns false.
 */
bool
codes_compute(BatchKey *key, BatchColumn column, MaskedRows rows,
			  MemoryContext dictionary_memory, Codes *codes)
{
	Codes result;

	if (key->encoding == KEY_ORDINAL)
	{
		gather_ordinals(column, rows, key->ordinal, codes);
		return true;
	}
	if (!encode_values(key, column, rows, dictionary_memory, codes))
		return false;

	result = *codes;
	result.differing = 0;
	for (int i = 0; i < result.count; i++)
	{
		result.min = Min(result.min, result.values[i]);
		result.max = Max(result.max, result.values[i]);
		result.differing |= result.values[i] ^ result.values[0];
	}
	*codes = result;
	return true;
}
