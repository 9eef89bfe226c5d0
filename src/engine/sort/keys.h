/*
 * Sort keys: comparing and hashing the rows of batches.
 */
#ifndef WRANGLE_KEYS_H
#define WRANGLE_KEYS_H

#include "utils/sortsupport.h"

#include "engine/rows/batch.h"
#include "values/ordinal.h"

/* How a key's values become integers that a radix sort can order. */
typedef enum KeyEncoding
{
	KEY_ORDINAL,
	KEY_DECIMAL, /* where all values fit; otherwise as the next */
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
	SortSupportData full;
	FmgrInfo hash; /* looked up when first needed */
} BatchKey;

typedef struct BatchKeys
{
	int count;
	BatchKey *keys;
} BatchKeys;

extern KeyEncoding key_encoding(Oid base_type, Oid sort_operator);
extern BatchKeys keys_prepare(const RowLayout *layout, List *specs);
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
	if (size == sizeof(uint64))
		return memcmp(DatumGetPointer(left), DatumGetPointer(right),
					  sizeof(uint64)) == 0;
	return size == padded_size(type, right) &&
		   memcmp(DatumGetPointer(left), DatumGetPointer(right), size) == 0;
}

/* Spreads 64 bits over 32: the high half of a multiplication by 2^64/phi. */
static inline uint32
key_hash_word(uint64 word)
{
	word ^= word >> 32;
	return (uint32) ((word * UINT64CONST(0x9E3779B97F4A7C15)) >> 32);
}

#endif
