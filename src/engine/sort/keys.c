/*
 * Sort keys: comparing and hashing the rows of batches.
 */
#include "postgres.h"

#include "catalog/pg_collation.h"
#include "common/hashfn.h"
#include "miscadmin.h"
#include "utils/lsyscache.h"
#include "utils/pg_locale.h"
#include "utils/typcache.h"

#include "engine/sort/keys.h"
#include "values/decimal.h"

/* Only a type's default order is known here; any other needs its operator. */
static bool
is_default_order(Oid base_type, Oid sort_operator)
{
	TypeCacheEntry *type =
		lookup_type_cache(base_type, TYPECACHE_LT_OPR | TYPECACHE_GT_OPR);

	return sort_operator == type->lt_opr || sort_operator == type->gt_opr;
}

KeyEncoding
key_encoding(Oid base_type, Oid sort_operator)
{
	if (!is_default_order(base_type, sort_operator))
		return KEY_DICTIONARY;
	if (ordinal_kind(base_type) != ORDINAL_NONE)
		return KEY_ORDINAL;
	if (base_type == INTERVALOID)
		return KEY_INTERVAL;
	return base_type == NUMERICOID ? KEY_DECIMAL : KEY_DICTIONARY;
}

/* Is the order that of memcmp(), with a prefix first? */
bool
key_sorts_bytewise(Oid base_type, Oid sort_operator, Oid collation)
{
	bool is_text = base_type == TEXTOID || base_type == VARCHAROID;

	return (base_type == UUIDOID ||
			(is_text && OidIsValid(collation) && collation_is_c(collation))) &&
		   is_default_order(base_type, sort_operator);
}

/*
 * The quickest collation that finds the same values equal.  A deterministic
 * one finds strings equal just when "C" does.
 */
Oid
key_grouping_collation(Oid base_type, Oid sort_operator, Oid collation)
{
	if ((base_type == TEXTOID || base_type == VARCHAROID ||
		 base_type == BPCHAROID) &&
		OidIsValid(collation) && get_collation_isdeterministic(collation) &&
		is_default_order(base_type, sort_operator))
		return C_COLLATION_OID;
	return collation;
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

static void
prepare_comparison(BatchKey *key)
{
	Oid type = key->type->oid, sort_operator = key->spec.sort_operator;

	key_prepare_support(key, &key->full, false);
	key->descending = key->full.ssup_reverse;
	key->sorts_bytewise =
		key_sorts_bytewise(type, sort_operator, key->spec.collation);
	key->equals_bytewise = key_sorts_bytewise(
		type, sort_operator,
		key_grouping_collation(type, sort_operator, key->spec.collation));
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
		prepare_comparison(key);
	}
	return keys;
}

/* Lets a key take any order that brings its equal values together. */
void
key_group_only(BatchKey *key)
{
	key->spec.collation = key_grouping_collation(
		key->type->oid, key->spec.sort_operator, key->spec.collation);
	prepare_comparison(key);
}

/* Compares two values that are not NULL, as if the key ascended. */
static inline int
compare_values(BatchKey *key, Datum left, Datum right)
{
	if (key->encoding == KEY_ORDINAL)
	{
		uint64 a = ordinal_of(key->ordinal, left);
		uint64 b = ordinal_of(key->ordinal, right);

		return (a > b) - (a < b);
	}
	return key->full.comparator(left, right, &key->full);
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
		bool a_is_null = a->has_nulls && a->nulls[left_row];
		bool b_is_null = b->has_nulls && b->nulls[right_row];
		int order;

		if (a_is_null != b_is_null)
			return a_is_null == key->spec.nulls_first ? -1 : 1;
		if (a_is_null)
			continue;
		order = compare_values(key, a->values[left_row], b->values[right_row]);
		if (order != 0)
			return (order < 0) != key->descending ? -1 : 1;
	}
	return 0;
}

static inline bool
has_short_header(Datum value)
{
	return VARATT_IS_SHORT(DatumGetPointer(value)) &&
		   !VARATT_IS_EXTERNAL(DatumGetPointer(value));
}

/* For two values that are not the same bytes. */
static bool
values_differ(BatchKey *key, Datum left, Datum right)
{
	Decimal a, b;

	if (key->equals_bytewise &&
		(key->type->length > 0 ||
		 (has_short_header(left) && has_short_header(right))))
		return true;
	if (key->encoding == KEY_DECIMAL &&
		decimal_pair_from_numerics(left, right, &a, &b))
		return a.units != b.units;
	CHECK_FOR_INTERRUPTS();
	return key->full.comparator(left, right, &key->full) != 0;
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
		else if (key->ordinal == ORDINAL_INT64)
			for (int i = 1; i < count; i++)
				changed[i] |= values[i] != values[i - 1];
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
			changed[i] = values_differ(key, values[i], values[i - 1]);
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

/* Hashes a string as it would be with a short header, if that is possible. */
static uint64
hash_any_text(Datum value)
{
	text *string = DatumGetTextPP(value);
	Size length = VARSIZE_ANY_EXHDR(string);
	uint64 words[2] = {0}, hash;

	CHECK_FOR_INTERRUPTS();
	if (VARHDRSZ_SHORT + length <= sizeof(words))
	{
		SET_VARSIZE_SHORT(words, VARHDRSZ_SHORT + length);
		memcpy(VARDATA_SHORT(words), VARDATA_ANY(string), length);
		hash = key_fold_short(PointerGetDatum(words), sizeof(words));
	}
	else
		hash = hash_bytes((unsigned char *) VARDATA_ANY(string), (int) length);
	if (PointerGetDatum(string) != value)
		pfree(string);
	return hash;
}

static inline uint64
hash_bytewise(const ValueType *type, Datum value)
{
	Size size = value_size(type, value);

	if (size <= 2 * sizeof(uint64) &&
		(type->length > 0 || has_short_header(value)))
		return key_fold_short(value, size);
	return hash_any_text(value);
}

static inline uint32
mix_hash(uint32 hash, uint64 word)
{
	return key_hash_word(word + ((uint64) hash << 16));
}

/* Mixes the key into each row's hash.  Equal values mix in alike. */
void
key_mix_hashes(BatchKey *key, const Batch *batch, uint32 *hashes)
{
	const BatchColumn column = batch->columns[key->spec.column];
	const ValueType type = *key->type;
	OrdinalKind ordinal = key->ordinal;
	int count = batch->count;

	if (key->encoding == KEY_ORDINAL)
		for (int i = 0; i < count; i++)
			hashes[i] = mix_hash(
				hashes[i],
				column.nulls[i] ? 0 : ordinal_of(ordinal, column.values[i]));
	else if (key->equals_bytewise)
		for (int i = 0; i < count; i++)
			hashes[i] = mix_hash(
				hashes[i],
				column.nulls[i] ? 0 : hash_bytewise(&type, column.values[i]));
	else
		for (int i = 0; i < count; i++)
			hashes[i] = mix_hash(
				hashes[i],
				column.nulls[i] ? 0 : hash_by_operator(key, column.values[i]));
}
