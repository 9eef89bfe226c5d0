/*
 * Sort keys: comparing and hashing the rows of batches.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/lsyscache.h"
#include "utils/typcache.h"

#include "engine/sort/keys.h"

/* Only a type's default order is known here; any other needs its operator. */
KeyEncoding
key_encoding(Oid base_type, Oid sort_operator)
{
	TypeCacheEntry *type =
		lookup_type_cache(base_type, TYPECACHE_LT_OPR | TYPECACHE_GT_OPR);

	if (sort_operator != type->lt_opr && sort_operator != type->gt_opr)
		return KEY_DICTIONARY;
	if (ordinal_kind(base_type) != ORDINAL_NONE)
		return KEY_ORDINAL;
	return base_type == NUMERICOID ? KEY_DECIMAL : KEY_DICTIONARY;
}

void
key_prepare_support(const BatchKey *key, SortSupport support, bool abbreviate)
{
	*support = (SortSupportData){.ssup_cxt = CurrentMemoryContext,
								 .ssup_collation = key->spec.collation,
								 .ssup_nulls_first = key->spec.nulls_first,
								 .abbreviate = abbreviate};
	PrepareSortSupportFromOrderingOp(key->spec.sort_operator, support);
}

BatchKeys
keys_prepare(const RowLayout *layout, List *specs)
{
	BatchKeys keys = {list_length(specs),
					  palloc0(list_length(specs) * sizeof(BatchKey))};

	for (int i = 0; i < keys.count; i++)
	{
		BatchKey *key = &keys.keys[i];

		key->spec = *(KeySpec *) list_nth(specs, i);
		key->type = &layout->types[key->spec.column];
		key->encoding = key_encoding(key->type->oid, key->spec.sort_operator);
		key->ordinal = ordinal_kind(key->type->oid);
		key_prepare_support(key, &key->full, false);
		key->descending = key->full.ssup_reverse;
	}
	return keys;
}

/* Compares two rows as ORDER BY does. */
int
keys_compare(BatchKeys keys, const Batch *left, uint32 left_row,
			 const Batch *right, uint32 right_row)
{
	for (BatchKey *key = keys.keys; key < keys.keys + keys.count; key++)
	{
		const BatchColumn *a = &left->columns[key->spec.column];
		const BatchColumn *b = &right->columns[key->spec.column];
		int order = ApplySortComparator(
			a->values[left_row], a->has_nulls && a->nulls[left_row],
			b->values[right_row], b->has_nulls && b->nulls[right_row],
			&key->full);

		if (order != 0)
			return order;
	}
	return 0;
}

/*
 * Sets changed[i] for each row after the first whose key differs from the
 * row's before it.  Flags that are set already stay so.
 */
void
key_mark_changes(BatchKey *key, const Batch *batch, bool *changed)
{
	const BatchColumn column = batch->columns[key->spec.column];
	const Datum *values = column.values;
	int count = batch->count;

	if (key->encoding == KEY_ORDINAL && !column.has_nulls)
	{
		if (key->ordinal == ORDINAL_INT32)
			for (int i = 1; i < count; i++)
				changed[i] |=
					DatumGetInt32(values[i]) != DatumGetInt32(values[i - 1]);
		else
			for (int i = 1; i < count; i++)
				changed[i] |= ordinal_of(key->ordinal, values[i]) !=
							  ordinal_of(key->ordinal, values[i - 1]);
		return;
	}

	for (int i = 1; i < count; i++)
	{
		if (changed[i])
			continue;
		if (column.nulls[i] || column.nulls[i - 1])
			changed[i] = column.nulls[i] != column.nulls[i - 1];
		else if (!key_values_identical(key->type, values[i], values[i - 1]))
		{
			CHECK_FOR_INTERRUPTS();
			changed[i] = key->full.comparator(values[i], values[i - 1],
											  &key->full) != 0;
		}
	}
}

static uint32
hash_by_operator(BatchKey *key, Datum value)
{
	if (!OidIsValid(key->hash.fn_oid))
	{
		RegProcedure left, right;

		if (!get_op_hash_functions(key->spec.equality_operator, &left, &right))
			elog(ERROR, "operator %u has no hash function",
				 key->spec.equality_operator);
		fmgr_info_cxt(left, &key->hash, key->full.ssup_cxt);
	}
	CHECK_FOR_INTERRUPTS();
	return DatumGetUInt32(
		FunctionCall1Coll(&key->hash, key->spec.collation, value));
}

/* Mixes the key into each row's hash.  Equal values mix in alike. */
void
key_mix_hashes(BatchKey *key, const Batch *batch, uint32 *hashes)
{
	const BatchColumn column = batch->columns[key->spec.column];
	int count = batch->count;

	for (int i = 0; i < count; i++)
	{
		uint64 word = 0;

		if (!column.nulls[i])
			word = key->encoding == KEY_ORDINAL
					   ? ordinal_of(key->ordinal, column.values[i])
					   : hash_by_operator(key, column.values[i]);
		hashes[i] = key_hash_word(word + ((uint64) hashes[i] << 16));
	}
}
