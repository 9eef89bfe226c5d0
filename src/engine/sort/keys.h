/*
 * Sort keys: comparing and hashing the rows of batches.
 */
#ifndef WRANGLE_KEYS_H
#define WRANGLE_KEYS_H

#include "utils/sortsupport.h"

#include "engine/rows/batch.h"
#include "values/ordinal.h"

/* How a key's values become integers that a radix sort can order (codes.c). */
typedef enum KeyEncoding
{
	KEY_ORDINAL,
	KEY_DECIMAL, /* this and the next need a dictionary for extreme values */
	KEY_INTERVAL,
	KEY_DICTIONARY
} KeyEncoding;

/* A key as the plan has it. */
typedef struct KeySpec
{
	int column;
	Oid sort_operator;
	Oid equality_operator;
	Oid collation;
	bool nulls_first;
} KeySpec;

typedef struct BatchKey
{
	KeySpec spec;
	const ValueType *type;
	KeyEncoding encoding;
	OrdinalKind ordinal;
	bool descending;
	bool equals_bytewise; /* values are equal only if their bytes are */
	bool sorts_bytewise;
	SortSupportData full;
	FmgrInfo hash; /* looked up when first needed */
} BatchKey;

typedef struct BatchKeys
{
	int count;
	BatchKey *keys;
} BatchKeys;

extern KeyEncoding key_encoding(Oid base_type, Oid sort_operator);
extern bool key_sorts_bytewise(Oid base_type, Oid sort_operator,
							   Oid collation);
extern BatchKeys keys_prepare(const RowLayout *layout, List *specs);
extern Oid key_grouping_collation(Oid base_type, Oid sort_operator,
								  Oid collation);
extern void key_group_only(BatchKey *key);
extern void key_prepare_support(const BatchKey *key, SortSupport support,
								bool abbreviate);

extern int keys_compare(BatchKeys keys, const Batch *left, uint32 left_row,
						const Batch *right, uint32 right_row);
extern void key_mark_changes(BatchKey *key, const Batch *batch, bool *changed);
extern void key_mix_hashes(BatchKey *key, const Batch *batch, uint32 *hashes);

/* Are two values from batches the same bytes?  If so, they are equal. */
static inline bool
key_values_identical(const ValueType *type, Datum left, Datum right)
{
	Size size;

	if (type->by_value)
		return left == right;
	size = padded_size(type, left);
	if (*(uint64 *) DatumGetPointer(left) !=
		*(uint64 *) DatumGetPointer(right))
		return false;
	if (size == sizeof(uint64))
		return true;
	if (size != padded_size(type, right))
		return false;
	if (size == 2 * sizeof(uint64))
		return memcmp(DatumGetPointer(left), DatumGetPointer(right),
					  2 * sizeof(uint64)) == 0;
	return memcmp(DatumGetPointer(left), DatumGetPointer(right), size) == 0;
}

/* Folds a batch's value of at most two words into one, for hashing. */
static inline uint64
key_fold_short(Datum value, Size size)
{
	const uint64 *words = (uint64 *) DatumGetPointer(value);

	return words[0] * UINT64CONST(0xFF51AFD7ED558CCD) +
		   second_word(words, size);
}

/* Spreads 64 bits over 32: the high half of a multiplication by 2^64/phi. */
static inline uint32
key_hash_word(uint64 word)
{
	word ^= word >> 32;
	return (uint32) ((word * UINT64CONST(0x9E3779B97F4A7C15)) >> 32);
}

#endif
