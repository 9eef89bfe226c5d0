/*
 * Sorts the rows of a batch in memory.
 *
 * Each row is a 64-bit word: its number in the low bits, and from the top
 * down as many keys as fit, each as an integer reduced to the range that
 * occurs.  A radix sort orders the words.  Rows that still tie are sorted in
 * the same way by what did not fit, so a later key costs nothing where the
 * earlier ones decide.  The sort is stable.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "port/pg_bitutils.h"
#include "utils/memutils.h"

#include "engine/sort/batch_sort.h"
#include "engine/sort/dictionary.h"
#include "engine/sort/radix.h"
#include "values/decimal.h"

#define COMPARISON_SORT_MAX 6

/* With so many more bits of key than of row number, few rows still tie. */
#define SPARE_BITS 4

/* Leaves more than half of a word to the keys. */
#define MAX_ROWS ((Size) 1 << 28)

struct BatchSort
{
	SortKeys keys;
	Size bytes_per_row;
	MemoryContext key_memory; /* for encoding one key */
	int capacity;
	uint64 *words;
	uint64 *scratch;

	/* The batch being sorted */
	const Batch *batch;
	int row_bits;
	uint64 row_mask;
};

/* Rows that tie on all earlier keys, and the keys' bits in their words. */
typedef struct TieGroup
{
	uint64 *words;
	uint64 *codes;
	int count;
	int low_bit;
} TieGroup;

/* What sorting takes for each row, beyond the batch. */
Size
batch_sort_row_overhead(SortKeys keys)
{
	for (int i = 0; i < keys.count; i++)
		if (keys.keys[i].encoding >= KEY_DECIMAL)
			return 2 * sizeof(uint64) + DICTIONARY_BYTES_PER_VALUE;
	return 2 * sizeof(uint64);
}

BatchSort *
batch_sort_create(SortKeys keys)
{
	BatchSort *sort = palloc0(sizeof(BatchSort));

	sort->keys = keys;
	sort->bytes_per_row = batch_sort_row_overhead(keys);
	sort->key_memory = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle sort key", ALLOCSET_DEFAULT_SIZES);
	sort->words = palloc(0);
	sort->scratch = palloc(0);
	return sort;
}

void
batch_sort_destroy(BatchSort *sort)
{
	MemoryContextDelete(sort->key_memory);
	pfree(sort->words);
	pfree(sort->scratch);
	pfree(sort);
}

/* The memory that the batch takes while it is sorted. */
Size
batch_sort_size(const BatchSort *sort, const Batch *batch)
{
	return batch_size(batch) + batch->count * sort->bytes_per_row;
}

/* The most rows to sort in that memory, if by-reference values took none. */
int
batch_sort_max_rows(const BatchSort *sort, const RowLayout *layout,
					Size memory)
{
	Size rows = memory / (layout->fixed_size + sort->bytes_per_row);

	return (int) Min(Max(rows, 1), MAX_ROWS);
}

static inline int
bit_width(uint64 value)
{
	return value == 0 ? 0 : pg_leftmost_one_pos64(value) + 1;
}

/* Puts the values that are not NULL into the codes, and returns how many. */
static int
gather_values(const BatchSort *sort, Column column, TieGroup group)
{
	uint64 row_mask = sort->row_mask;
	int count = 0;

	if (!column.has_nulls)
	{
		for (int i = 0; i < group.count; i++)
			group.codes[i] = column.values[group.words[i] & row_mask];
		return group.count;
	}
	for (int i = 0; i < group.count; i++)
	{
		uint64 row = group.words[i] & row_mask;

		group.codes[count] = column.values[row];
		count += !column.nulls[row];
	}
	return count;
}

/* False, with the codes spoilt, unless all fit at one scale. */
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

/* Turns values into ascending codes; false if that takes a dictionary. */
static bool
encode_directly(const SortKey *key, uint64 *codes, int count)
{
	OrdinalKind ordinal = key->ordinal;

	if (key->encoding == KEY_DECIMAL)
		return encode_decimals(codes, count);
	if (ordinal == ORDINAL_INT32)
		for (int i = 0; i < count; i++)
			codes[i] = ordinal_of(ORDINAL_INT32, (Datum) codes[i]);
	else
		for (int i = 0; i < count; i++)
			codes[i] = ordinal_of(ordinal, (Datum) codes[i]);
	return true;
}

static void
add_null_bit(const BatchSort *sort, const SortKey *key, TieGroup *group)
{
	const bool *nulls = sort->batch->columns[key->spec.column].nulls;

	group->low_bit--;
	for (int i = 0; i < group->count; i++)
		group->words[i] |= (uint64) (nulls[group->words[i] & sort->row_mask] !=
									 key->spec.nulls_first)
						   << group->low_bit;
}

/*
 * Adds the codes of the rows that are not NULL to their words.  Returns false
 * if there was room only for their high bits.
 */
static bool
add_codes(const BatchSort *sort, const SortKey *key, TieGroup *group,
		  int ncodes, bool reverse)
{
	const bool *nulls = sort->batch->columns[key->spec.column].nulls;
	const uint64 *codes = group->codes;
	uint64 *words = group->words;
	uint64 min = PG_UINT64_MAX, max = 0, flip, base;
	int bits, dropped, shift;

	for (int i = 0; i < ncodes; i++)
	{
		min = Min(min, codes[i]);
		max = Max(max, codes[i]);
	}
	if (min >= max)
		return true;
	if (group->low_bit == sort->row_bits)
		return false;

	bits = bit_width(max - min);
	dropped = Max(bits - (group->low_bit - sort->row_bits), 0);
	if (dropped > 0 && 64 - group->low_bit >= bit_width(group->count))
		return false; /* part of a mere tie-break is not worth its passes */
	shift = group->low_bit -= bits - dropped;
	Assert(shift < 64);
	flip = reverse ? PG_UINT64_MAX : 0;
	base = reverse ? ~max : min;
	if (ncodes == group->count)
		for (int i = 0; i < ncodes; i++)
			words[i] |= ((codes[i] ^ flip) - base) >> dropped << shift;
	else
		for (int i = 0; i < group->count; i++)
			if (!nulls[words[i] & sort->row_mask])
				words[i] |= ((*codes++ ^ flip) - base) >> dropped << shift;
	return dropped == 0;
}

/*
 * Adds a key to the words; false if ties must still be sorted by it.  A
 * dictionary is costly, so only a group's leading key gets one.
 */
static bool
add_key(BatchSort *sort, SortKey *key, TieGroup *group)
{
	Column column = sort->batch->columns[key->spec.column];
	bool is_leading = group->low_bit == 64;
	bool direct = key->encoding != KEY_DICTIONARY;
	int ncodes;

	CHECK_FOR_INTERRUPTS();
	if (!direct && !is_leading)
		return false;
	ncodes = gather_values(sort, column, *group);
	if (direct && !encode_directly(key, group->codes, ncodes))
	{
		if (!is_leading)
			return false;
		direct = false;
		gather_values(sort, column, *group);
	}
	if (!direct && ncodes > 0)
	{
		MemoryContext caller = MemoryContextSwitchTo(sort->key_memory);

		dictionary_rank(key, group->codes, ncodes);
		MemoryContextSwitchTo(caller);
		MemoryContextReset(sort->key_memory);
	}

	if (ncodes > 0 && ncodes < group->count)
		add_null_bit(sort, key, group);
	return add_codes(sort, key, group, ncodes, direct && key->descending);
}

static void
sort_by_comparing(const BatchSort *sort, uint64 *rows, int count, int key)
{
	SortKeys keys = {sort->keys.count - key, sort->keys.keys + key};

	CHECK_FOR_INTERRUPTS();
	for (int i = 1; i < count; i++)
	{
		uint64 row = rows[i];
		int j = i;

		for (; j > 0 && keys_compare(keys, sort->batch, (uint32) rows[j - 1],
									 sort->batch, (uint32) row) > 0;
			 j--)
			rows[j] = rows[j - 1];
		rows[j] = row;
	}
}

/* Sorts row numbers by the keys from the given one on. */
static void
sort_rows(BatchSort *sort, uint64 *rows, int count, int key)
{
	TieGroup group = {rows, sort->scratch, count, 64};
	int enough_bits = bit_width(count) + SPARE_BITS;
	int row_bits = sort->row_bits;
	uint64 row_mask = sort->row_mask;

	if (count <= COMPARISON_SORT_MAX)
	{
		sort_by_comparing(sort, rows, count, key);
		return;
	}

	check_stack_depth();
	while (key < sort->keys.count && 64 - group.low_bit < enough_bits &&
		   add_key(sort, &sort->keys.keys[key], &group))
		key++;
	if (group.low_bit < 64)
		radix_sort(rows, sort->scratch, count, group.low_bit);

	if (key == sort->keys.count)
	{
		for (int i = 0; i < count; i++)
			rows[i] &= row_mask;
		return;
	}
	for (int start = 0, end = 0; start < count; start = end)
	{
		uint64 keys = rows[start] >> row_bits;

		while (end < count && rows[end] >> row_bits == keys)
			rows[end++] &= row_mask;
		if (end - start > 1)
			sort_rows(sort, rows + start, end - start, key);
	}
}

static uint64 *
replace_array(uint64 *array, int count)
{
	MemoryContext context = GetMemoryChunkContext(array);

	pfree(array);
	return MemoryContextAllocHuge(context, count * sizeof(uint64));
}

/* The result lasts until the next call. */
RowList
batch_sort(BatchSort *sort, const Batch *batch)
{
	int count = batch->count;
	uint32 *order;

	if (count > sort->capacity)
	{
		sort->capacity = Min(count + count / 8, batch->capacity);
		sort->words = replace_array(sort->words, sort->capacity);
		sort->scratch = replace_array(sort->scratch, sort->capacity);
	}
	sort->batch = batch;
	sort->row_bits = bit_width(count);
	sort->row_mask = (UINT64CONST(1) << sort->row_bits) - 1;

	for (int i = 0; i < count; i++)
		sort->words[i] = i;
	sort_rows(sort, sort->words, count, 0);

	order = (uint32 *) sort->scratch;
	for (int i = 0; i < count; i++)
		order[i] = (uint32) sort->words[i];
	return (RowList){batch, order, count};
}
