/*
 * Ranks the values of any sortable type, comparing only the distinct ones.
 *
 * Values are told apart by their bytes, which needs nothing of the type.
 * Those that differ in bytes yet compare equal, such as 1.0 and 1.00, get the
 * same rank when the distinct ones are sorted.
 */
#include "postgres.h"

#include "common/hashfn.h"
#include "miscadmin.h"
#include "utils/memutils.h"

#include "engine/sort/dictionary.h"

#define MIN_SLOT_BITS 7
#define HASH_MULTIPLIER UINT64CONST(0xC4CEB9FE1A85EC53)
#define MIN_TO_ABBREVIATE 64

/* Up to this size the table is kept sparse, so that few lookups collide. */
#define SPARSE_SLOT_BITS 14

typedef struct Dictionary
{
	BatchKey *key;
	int count;
	Datum *values;	/* in order of first appearance */
	uint32 *hashes; /* of those values */
	uint32 *slots;	/* one more than a value's number, or zero */
	int slot_bits;
	int capacity;			 /* the values that it takes before it must grow */
	SortSupportData support; /* abbreviated, if that pays */
} Dictionary;

typedef struct DictionaryEntry
{
	Datum lead; /* the value's abbreviation if there is one, else the value */
	uint32 number;
} DictionaryEntry;

/*
 * This must not be the hash that rows are scattered by, or the values of one
 * bucket would crowd into a corner of the table.
 */
static inline uint32
hash_value(const ValueType *type, Datum value)
{
	const uint64 *words = (uint64 *) DatumGetPointer(value);
	Size size;

	if (type->by_value)
		return key_hash_word(value * HASH_MULTIPLIER);
	size = padded_size(type, value);
	if (size > 2 * sizeof(uint64))
		return hash_bytes((const unsigned char *) words, (int) size);

	/* Short codes and uuids are the usual keys. */
	return key_hash_word(key_fold_short(value, size) * HASH_MULTIPLIER);
}

static inline uint32
next_slot(const Dictionary *dictionary, uint32 slot)
{
	return (slot + 1) & (((uint32) 1 << dictionary->slot_bits) - 1);
}

/* Keeps the table at most half full. */
static void
grow(Dictionary *dictionary, int max_values)
{
	Size slots = (Size) 1 << ++dictionary->slot_bits;
	Size values =
		Min(slots / (dictionary->slot_bits < SPARSE_SLOT_BITS ? 16 : 2),
			(Size) max_values);

	dictionary->capacity = (int) values;
	dictionary->values =
		repalloc_huge(dictionary->values, values * sizeof(Datum));
	dictionary->hashes =
		repalloc_huge(dictionary->hashes, values * sizeof(uint32));
	pfree(dictionary->slots);
	dictionary->slots = palloc_extended(slots * sizeof(uint32),
										MCXT_ALLOC_HUGE | MCXT_ALLOC_ZERO);
	for (int i = 0; i < dictionary->count; i++)
	{
		uint32 slot = dictionary->hashes[i] >> (32 - dictionary->slot_bits);

		CHECK_FOR_INTERRUPTS();
		while (dictionary->slots[slot] != 0)
			slot = next_slot(dictionary, slot);
		dictionary->slots[slot] = i + 1;
	}
}

/* Returns the value's number, adding it if it is new.  There must be room. */
static inline uint32
intern(Dictionary *dictionary, Datum value)
{
	const ValueType *type = dictionary->key->type;
	uint32 hash = hash_value(type, value);
	uint32 slot = hash >> (32 - dictionary->slot_bits);

	for (; dictionary->slots[slot] != 0; slot = next_slot(dictionary, slot))
	{
		uint32 number = dictionary->slots[slot] - 1;

		if (dictionary->hashes[number] == hash &&
			key_values_identical(type, dictionary->values[number], value))
			return number;
	}
	dictionary->values[dictionary->count] = value;
	dictionary->hashes[dictionary->count] = hash;
	dictionary->slots[slot] = dictionary->count + 1;
	return dictionary->count++;
}

/* Compares in the key's direction. */
static inline int
compare_entries(Dictionary *dictionary, const DictionaryEntry *left,
				const DictionaryEntry *right)
{
	SortSupport support = &dictionary->support;
	int order;

	CHECK_FOR_INTERRUPTS();
	order =
		ApplySortComparator(left->lead, false, right->lead, false, support);
	if (order != 0 || support->abbrev_converter == NULL)
		return order;
	return ApplySortAbbrevFullComparator(
		dictionary->values[left->number], false,
		dictionary->values[right->number], false, support);
}

/*
 * Sorts entries[start, end) given the ascending stretches that it consists
 * of.  Merging them costs few comparisons where the values come from sorted
 * runs, which a quicksort would not notice.
 */
static void
merge_stretches(Dictionary *dictionary, DictionaryEntry *entries,
				DictionaryEntry *scratch, const uint32 *starts, int stretches)
{
	int half = stretches / 2;
	DictionaryEntry *out = entries + starts[0],
					*right = entries + starts[half];
	DictionaryEntry *right_end = entries + starts[stretches];
	DictionaryEntry *left = scratch, *left_end = scratch + (right - out);

	if (stretches < 2)
		return;
	merge_stretches(dictionary, entries, scratch, starts, half);
	merge_stretches(dictionary, entries, scratch, starts + half,
					stretches - half);
	memcpy(scratch, out, (left_end - left) * sizeof(DictionaryEntry));
	while (left < left_end && right < right_end)
		*out++ =
			compare_entries(dictionary, right, left) < 0 ? *right++ : *left++;
	memcpy(out, left, (left_end - left) * sizeof(DictionaryEntry));
}

static void
sort_entries(Dictionary *dictionary, DictionaryEntry *entries)
{
	int count = dictionary->count, stretches = 1;
	uint32 *starts =
		palloc_extended((count + 1) * sizeof(uint32), MCXT_ALLOC_HUGE);
	DictionaryEntry *scratch =
		palloc_extended(count * sizeof(DictionaryEntry), MCXT_ALLOC_HUGE);

	starts[0] = 0;
	for (int i = 1; i < count; i++)
		if (compare_entries(dictionary, &entries[i], &entries[i - 1]) < 0)
			starts[stretches++] = i;
	starts[stretches] = count;
	merge_stretches(dictionary, entries, scratch, starts, stretches);
	pfree(scratch);
	pfree(starts);
}

static DictionaryEntry *
make_entries(Dictionary *dictionary)
{
	SortSupport support = &dictionary->support;
	DictionaryEntry *entries = palloc_extended(
		dictionary->count * sizeof(DictionaryEntry), MCXT_ALLOC_HUGE);

	if (dictionary->count >= MIN_TO_ABBREVIATE)
		key_prepare_support(dictionary->key, support, true);
	else
		*support = dictionary->key->full;

	for (int i = 0; i < dictionary->count; i++)
	{
		Datum value = dictionary->values[i];

		CHECK_FOR_INTERRUPTS();
		entries[i].number = i;
		entries[i].lead = support->abbrev_converter
							  ? support->abbrev_converter(value, support)
							  : value;
	}
	return entries;
}

/*
 * Replaces each value, a Datum that is not NULL, by its rank from zero in the
 * key's direction.  Gives up and returns false, with the array spoilt, once it
 * has met max_distinct values and there are more rows.  The caller frees the
 * current memory context.
 */
bool
dictionary_rank(BatchKey *key, uint64 *values, int count, int max_distinct)
{
	Dictionary dictionary = {.key = key,
							 .values = palloc(0),
							 .hashes = palloc(0),
							 .slots = palloc(0),
							 .slot_bits = MIN_SLOT_BITS - 1};
	uint32 *ranks, rank = 0;
	DictionaryEntry *entries;

	for (int i = 0; i < count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		if (unlikely(dictionary.count == dictionary.capacity))
		{
			if (dictionary.count == max_distinct)
				return false;
			grow(&dictionary, max_distinct);
		}
		values[i] = intern(&dictionary, (Datum) values[i]);
	}
	pfree(dictionary.slots);

	entries = make_entries(&dictionary);
	sort_entries(&dictionary, entries);
	ranks = dictionary.hashes;
	for (int i = 0; i < dictionary.count; i++)
	{
		if (i > 0 &&
			compare_entries(&dictionary, &entries[i], &entries[i - 1]) != 0)
			rank++;
		ranks[entries[i].number] = rank;
	}
	for (int i = 0; i < count; i++)
		values[i] = ranks[values[i]];
	return true;
}
