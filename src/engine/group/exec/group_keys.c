/*
 * Hashes and compares grouping keys, a column at a time.  Common types get a
 * loop without function calls, and any other goes through its operator.
 */
#include "postgres.h"

#include "common/hashfn.h"
#include "miscadmin.h"
#include "utils/builtins.h"
#include "utils/fmgroids.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"
#include "utils/typcache.h"

#include "engine/group/exec/group_keys.h"
#include "values/ordinal.h"

#define GOLDEN_RATIO UINT64CONST(0x9E3779B97F4A7C15)
#define NULL_WORD UINT64CONST(0xC2B2AE3D27D4EB4F)

/* What makes two values of a key equal */
typedef enum Equality
{
	EQUAL_BITS,
	EQUAL_FLOATS,
	EQUAL_FIXED_BYTES,
	EQUAL_STRINGS,
	EQUAL_TRIMMED_STRINGS, /* char(n) */
	EQUAL_BY_OPERATOR
} Equality;

typedef struct GroupKey
{
	Equality equality;
	ValueType type;
	uint64 mask; /* the bits of a Datum that the type uses */
	Oid collation;
	FmgrInfo equal;
	FmgrInfo hash;
} GroupKey;

struct GroupKeys
{
	int count;
	GroupKey *keys;
	MemoryContext scratch;
};

static Equality
classify_equality(const ValueType *type, Oid operator, Oid collation)
{
	Oid function = get_opcode(operator);
	OrdinalKind kind = ordinal_kind(type->oid);
	bool is_bytewise =
		OidIsValid(collation) && get_collation_isdeterministic(collation);

	if (kind != ORDINAL_NONE && operator==
								lookup_type_cache(type->oid, TYPECACHE_EQ_OPR)
									->eq_opr)
		return kind == ORDINAL_FLOAT4 || kind == ORDINAL_FLOAT8 ? EQUAL_FLOATS
																: EQUAL_BITS;
	if (function == F_ENUM_EQ)
		return EQUAL_BITS;
	if (function == F_UUID_EQ)
		return EQUAL_FIXED_BYTES;
	if (function == F_BYTEAEQ || (function == F_TEXTEQ && is_bytewise))
		return EQUAL_STRINGS;
	return function == F_BPCHAREQ && is_bytewise ? EQUAL_TRIMMED_STRINGS
												 : EQUAL_BY_OPERATOR;
}

GroupKeys *
group_keys_create(const RowLayout *layout, List *equality_operators,
				  List *collations)
{
	GroupKeys *keys = palloc(sizeof(GroupKeys));

	keys->count = list_length(equality_operators);
	keys->keys = palloc0(keys->count * sizeof(GroupKey));
	keys->scratch = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle group keys", ALLOCSET_DEFAULT_SIZES);
	for (int k = 0; k < keys->count; k++)
	{
		GroupKey *key = &keys->keys[k];
		Oid operator= list_nth_oid(equality_operators, k);
		RegProcedure left, right;

		key->type = layout->types[k];
		key->collation = list_nth_oid(collations, k);
		key->equality =
			classify_equality(&key->type, operator, key->collation);
		if (key->equality == EQUAL_BITS)
			key->mask = PG_UINT64_MAX >> (64 - 8 * key->type.length);
		if (key->equality != EQUAL_BY_OPERATOR)
			continue;
		fmgr_info(get_opcode(operator), &key->equal);
		if (get_op_hash_functions(operator, & left, &right))
			fmgr_info(left, &key->hash);
	}
	return keys;
}

bool
group_key_is_exact(const GroupKeys *keys, int column)
{
	return column < keys->count &&
		   (keys->keys[column].equality == EQUAL_BITS ||
			keys->keys[column].equality == EQUAL_FIXED_BYTES ||
			keys->keys[column].equality == EQUAL_STRINGS);
}

typedef struct Bytes
{
	const char *start;
	Size length;
} Bytes;

static pg_attribute_always_inline Bytes
bytes_of(const GroupKey *key, Equality equality, Datum value)
{
	struct varlena *string = (struct varlena *) DatumGetPointer(value);
	Bytes bytes;

	if (equality == EQUAL_FIXED_BYTES)
		return (Bytes){DatumGetPointer(value), key->type.length};
	if (unlikely(VARATT_IS_EXTERNAL(string) || VARATT_IS_COMPRESSED(string)))
		string = pg_detoast_datum_packed(string);
	bytes = (Bytes){VARDATA_ANY(string), VARSIZE_ANY_EXHDR(string)};
	if (equality == EQUAL_TRIMMED_STRINGS)
		bytes.length = bpchartruelen((char *) bytes.start, (int) bytes.length);
	return bytes;
}

/* Up to so many bytes are told apart by their length and two words. */
#define SHORT_BYTES 16

typedef struct TwoWords
{
	uint64 front;
	uint64 back;
} TwoWords;

static inline uint64
read_four(const char *start)
{
	uint32 word;

	memcpy(&word, start, sizeof(word));
	return word;
}

/*
 * Reads every byte of a short string, and none past its end.  The reads
 * overlap, so that lengths from 4 on take one path, and a column of varying
 * lengths costs no mispredicted branches.
 */
static pg_attribute_always_inline TwoWords
read_short(Bytes bytes)
{
	const char *start = bytes.start, *end = start + bytes.length;
	Size inward = bytes.length / 8 * 4;

	if (bytes.length >= 4)
		return (TwoWords){read_four(start) << 32 | read_four(start + inward),
						  read_four(end - 4) << 32 |
							  read_four(end - 4 - inward)};
	if (bytes.length == 0)
		return (TwoWords){0, 0};
	return (TwoWords){(uint8) start[0] << 8 | (uint8) start[bytes.length / 2],
					  (uint8) end[-1]};
}

/* Both halves of the product, so that every bit affects every other. */
static inline uint64
mix(uint64 word)
{
	uint128 product = (uint128) word * GOLDEN_RATIO;

	return (uint64) product ^ (uint64) (product >> 64);
}

/* Toasted values can be large, so they are not left lying about. */
static inline void
forget_detoasted(void)
{
	if (unlikely(!CurrentMemoryContext->isReset))
	{
		CHECK_FOR_INTERRUPTS();
		MemoryContextReset(CurrentMemoryContext);
	}
}

static pg_attribute_always_inline uint64
word_of(GroupKey *key, Equality equality, Datum value)
{
	uint64 word;
	Bytes bytes;

	if (equality == EQUAL_BITS)
		return value & key->mask;
	if (equality == EQUAL_FLOATS)
		return ordinal_of(ordinal_kind(key->type.oid), value);
	if (equality == EQUAL_BY_OPERATOR)
		word = DatumGetUInt32(
			FunctionCall1Coll(&key->hash, key->collation, value));
	else if (bytes = bytes_of(key, equality, value),
			 bytes.length <= SHORT_BYTES)
	{
		TwoWords words = read_short(bytes);

		return mix(words.front + bytes.length) ^ words.back;
	}
	else
		word = hash_bytes((const unsigned char *) bytes.start,
						  (int) bytes.length);
	forget_detoasted();
	return word;
}

static pg_attribute_always_inline bool
values_differ(GroupKey *key, Equality equality, Datum left, Datum right)
{
	bool differ;
	Bytes a, b;

	if (equality == EQUAL_BITS || equality == EQUAL_FLOATS)
		return word_of(key, equality, left) != word_of(key, equality, right);
	if (equality == EQUAL_BY_OPERATOR)
		differ = !DatumGetBool(
			FunctionCall2Coll(&key->equal, key->collation, left, right));
	else
	{
		a = bytes_of(key, equality, left);
		b = bytes_of(key, equality, right);
		if (a.length == b.length && a.length <= SHORT_BYTES)
		{
			TwoWords x = read_short(a), y = read_short(b);

			return ((x.front ^ y.front) | (x.back ^ y.back)) != 0;
		}
		differ =
			a.length != b.length || memcmp(a.start, b.start, a.length) != 0;
	}
	forget_detoasted();
	return differ;
}

/* Runs a function with a constant Equality, so that each has its own loop. */
#define WITH_EQUALITY(key, function, ...)                                     \
	((key)->equality == EQUAL_BITS ? function(key, EQUAL_BITS, __VA_ARGS__)   \
	 : (key)->equality == EQUAL_STRINGS                                       \
		 ? function(key, EQUAL_STRINGS, __VA_ARGS__)                          \
		 : function(key, (key)->equality, __VA_ARGS__))

static pg_attribute_always_inline void
mix_column(GroupKey *key, Equality equality, BatchColumn column, int count,
		   uint64 *restrict words)
{
	for (int row = 0; row < count; row++)
		words[row] = mix(words[row] +
						 (column.has_nulls && column.nulls[row]
							  ? NULL_WORD
							  : word_of(key, equality, column.values[row])));
}

void
group_keys_hash(GroupKeys *keys, const BatchView *rows, uint32 *hashes)
{
	MemoryContext caller = MemoryContextSwitchTo(keys->scratch);
	uint64 words[BATCH_STEP_ROWS];
	int count = rows->count;

	memset(words, 0, count * sizeof(uint64));
	for (int k = 0; k < keys->count; k++)
		WITH_EQUALITY(&keys->keys[k], mix_column, rows->columns[k], count,
					  words);
	for (int row = 0; row < count; row++)
		hashes[row] = (uint32) (words[row] >> 32);
	MemoryContextSwitchTo(caller);
}

static pg_attribute_always_inline void
compare_column(GroupKey *key, Equality equality, BatchColumn column,
			   BatchColumn others, RowPairs pairs, bool *restrict differs)
{
	Datum fetched[BATCH_STEP_ROWS];

	/* A loop of its own lets the cache misses overlap. */
	for (int i = 0; i < pairs.count; i++)
	{
		fetched[i] = others.values[pairs.other_rows[i]];
		if (equality != EQUAL_BITS)
			__builtin_prefetch(DatumGetPointer(fetched[i]));
	}
	for (int i = 0; i < pairs.count; i++)
	{
		uint32 other = pairs.other_rows[i];
		bool isnull = column.has_nulls && column.nulls[i];
		bool other_isnull = others.has_nulls && others.nulls[other];

		if (isnull || other_isnull)
			differs[i] |= isnull != other_isnull;
		else
			differs[i] |=
				values_differ(key, equality, column.values[i], fetched[i]);
	}
}

bool
group_keys_differ(GroupKeys *keys, RowPairs pairs, bool *differs)
{
	MemoryContext caller = MemoryContextSwitchTo(keys->scratch);

	memset(differs, false, pairs.count);
	for (int k = 0; k < keys->count; k++)
		WITH_EQUALITY(&keys->keys[k], compare_column,
					  column_from(pairs.columns[k], pairs.first_row),
					  pairs.others[k], pairs, differs);
	MemoryContextSwitchTo(caller);
	return memchr(differs, true, pairs.count) != NULL;
}
