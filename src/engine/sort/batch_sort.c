/*
 * Sorts the rows of a batch in memory.
 *
 * Each row is a 64-bit word.  Its low bits are the row's number.  From the top
 * down come as many keys as fit, each as a code (codes.c) cut to the bits that
 * differ among the rows.  A radix sort orders the words.  Rows that still tie
 * are sorted in the same way by what did not fit, so a later key costs nothing
 * where the earlier ones decide.  The sort is stable, and moves no values: a
 * row's other columns are first touched when the caller copies it out.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "port/pg_bitutils.h"
#include "utils/memutils.h"

#include "engine/sort/batch_sort.h"
#include "engine/sort/codes.h"
#include "engine/sort/radix.h"

/* So few rows are sorted by comparing them. */
#define COMPARISON_SORT_MAX 4

/* With so many more bits of key than of row number, few rows still tie. */
#define SPARE_BITS 4

/* Leaves more than half of a word to the keys. */
#define MAX_ROWS ((Size) 1 << 28)

struct BatchSort
{
	BatchKeys keys;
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

/*
 * Rows that tie on all earlier keys, and are now to be sorted by the next.
 * Keys fill their words from the top bit down, and have reached "low_bit".
 */
typedef struct TieGroup
{
	uint64 *words;
	int count;
	int low_bit;
} TieGroup;

/* What sorting takes for each row, beyond the batch. */
Size
batch_sort_row_overhead(BatchKeys keys)
{
	Size codes = 0;

	for (int i = 0; i < keys.count; i++)
		codes = Max(codes, codes_row_overhead(&keys.keys[i]));
	return 2 * sizeof(uint64) + codes;
}

BatchSort *
batch_sort_create(BatchKeys keys)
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

static void
add_null_bit(const BatchSort *sort, const BatchKey *key, TieGroup *group)
{
	const bool *nulls = sort->batch->columns[key->spec.column].nulls;

	group->low_bit--;
	for (int i = 0; i < group->count; i++)
		group->words[i] |= (uint64) (nulls[group->words[i] & sort->row_mask] !=
									 key->spec.nulls_first)
						   << group->low_bit;
}

/*
 * Adds the codes to the words of the rows that are not NULL.  Returns false if
 * there was no room for all their bits.
 */
static bool
add_codes(const BatchSort *sort, const BatchKey *key, TieGroup *group,
		  Codes codes)
{
	const bool *nulls = sort->batch->columns[key->spec.column].nulls;
	bool reverse = key->descending && !codes.has_direction;
	uint64 flip = reverse ? PG_UINT64_MAX : 0;
	uint64 base = reverse ? ~codes.max : codes.min;
	const uint64 *code = codes.values;
	uint64 *words = group->words;
	int room = group->low_bit - sort->row_bits;
	int bits, same_bits, dropped, shift;

	if (codes.min >= codes.max)
		return true;
	if (room == 0)
		return false;
	bits = bit_width(codes.max - codes.min);
	same_bits = pg_rightmost_one_pos64(codes.differing);
	dropped = Max(bits - room, same_bits);
	shift = group->low_bit -= bits - dropped;
	Assert(shift < 64);
	if (codes.count == group->count)
		for (int i = 0; i < codes.count; i++)
			words[i] |= ((code[i] ^ flip) - base) >> dropped << shift;
	else
		for (int i = 0; i < group->count; i++)
			if (!nulls[words[i] & sort->row_mask])
				words[i] |= ((*code++ ^ flip) - base) >> dropped << shift;
	return dropped == same_bits;
}

/*
 * Adds a key to the words; false if ties must still be sorted by it.  Only a
 * group's leading key is worth a dictionary.
 */
static bool
add_key(BatchSort *sort, BatchKey *key, TieGroup *group)
{
	MaskedRows rows = {group->words, group->count, sort->row_mask};
	Codes codes = {sort->scratch};

	CHECK_FOR_INTERRUPTS();
	if (!codes_compute(key, sort->batch->columns[key->spec.column], rows,
					   group->low_bit == 64 ? sort->key_memory : NULL, &codes))
		return false;
	if (codes.count > 0 && codes.count < group->count)
		add_null_bit(sort, key, group);
	return add_codes(sort, key, group, codes) && !codes.is_partial;
}

static void
sort_by_comparing(const BatchSort *sort, uint64 *rows, int count, int key)
{
	BatchKeys keys = {sort->keys.count - key, sort->keys.keys + key};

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

/*
 * Sorts row numbers by the keys from "key" on.  It packs keys into the words
 * until few ties are likely, sorts, and recurses into each group that still
 * ties.  The words come back with key bits above the row numbers, which the
 * caller must mask off.
 */
static void
sort_rows(BatchSort *sort, uint64 *rows, int count, int key)
{
	TieGroup group = {rows, count, 64};
	int enough_bits = bit_width(count) + SPARE_BITS;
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
		return;
	for (TieRange ties = {0};
		 radix_next_ties(rows, count, sort->row_bits, &ties);)
	{
		for (int i = ties.start; i < ties.end; i++)
			rows[i] &= row_mask;
		sort_rows(sort, rows + ties.start, ties.end - ties.start, key);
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
	uint64 *words, row_mask;
	uint32 *order;

	if (count > sort->capacity)
	{
		sort->capacity = Min(count + count / 8, batch->capacity);
		sort->words = replace_array(sort->words, sort->capacity);
		sort->scratch = replace_array(sort->scratch, sort->capacity);
	}
	sort->batch = batch;
	sort->row_bits = bit_width(count);
	row_mask = sort->row_mask = (UINT64CONST(1) << sort->row_bits) - 1;

	words = sort->words;
	for (int i = 0; i < count; i++)
		words[i] = i;
	sort_rows(sort, words, count, 0);

	order = (uint32 *) sort->scratch;
	for (int i = 0; i < count; i++)
		order[i] = (uint32) (words[i] & row_mask);
	return (RowList){batch, order, count};
}
