/*
 * Tracks each group's cutoff: the last of its first k rows so far.
 *
 * A group has a heap of k entries, with the cutoff at the top.  An entry is
 * the CODE of a row's first order key: an integer that never sorts against the
 * key, though unequal keys may share one.  Rows that the codes cannot tell
 * apart are all kept, which is always safe.  Where that would keep too many,
 * entries also refer to copies of their keys, which then break ties.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/memutils.h"

#include "engine/first/cutoffs.h"
#include "engine/group/exec/group_keys.h"
#include "values/decimal.h"

/* Values are clamped to leave codes free for NULL and for an unused entry. */
#define NULL_FIRST_CODE 0
#define LOWEST_CODE 1
#define HIGHEST_CODE (PG_UINT64_MAX - 2)
#define NULL_LAST_CODE (PG_UINT64_MAX - 1)
#define UNUSED_CODE PG_UINT64_MAX

/* dense_rank must search the whole heap for a row's equal. */
#define MAX_DENSE_LIMIT 128

struct Cutoffs
{
	BatchKeys order;
	Ranking ranking;
	bool drops_ties; /* unless their codes were clamped */
	int limit;

	int ngroups;
	Size capacity; /* in entries */
	uint64 *codes;
	uint32 *held_rows; /* each entry's row of "held" */
	Batch *held;	   /* NULL if codes alone are compared */
	MemoryContext scratch;
	uint64 row_codes[BATCH_STEP_ROWS];
};

Cutoffs *
cutoffs_create(const FirstRowsSpec *spec, const RowLayout *layout, int64 limit)
{
	Cutoffs *cutoffs;

	if (limit >
		(spec->ranking == RANKING_DENSE_RANK
			 ? MAX_DENSE_LIMIT
			 : (int64) Min(get_hash_memory_limit(), MaxAllocSize) / 32))
		return NULL;
	cutoffs = palloc0(sizeof(Cutoffs));
	cutoffs->order =
		keys_prepare(layout, list_copy_tail(spec->keys, spec->group_keys));
	cutoffs->ranking = spec->ranking;
	cutoffs->drops_ties =
		spec->ranking == RANKING_ROW_NUMBER &&
		(spec->compares_values || cutoffs->order.count == 0 ||
		 (cutoffs->order.count == 1 &&
		  cutoffs->order.keys[0].encoding == KEY_ORDINAL));
	cutoffs->limit = (int) Max(limit, 1);
	cutoffs->codes = palloc(0);
	cutoffs->held_rows = palloc(0);
	if (spec->compares_values)
		cutoffs->held = batch_create(layout, PG_INT32_MAX);
	cutoffs->scratch = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle cutoffs", ALLOCSET_SMALL_SIZES);
	return cutoffs;
}

void
cutoffs_clear(Cutoffs *cutoffs)
{
	cutoffs->ngroups = 0;
	if (cutoffs->held != NULL)
		batch_clear(cutoffs->held);
}

Size
cutoffs_group_size(const Cutoffs *cutoffs)
{
	return cutoffs->limit *
		   (sizeof(uint64) + (cutoffs->held ? sizeof(uint32) : 0));
}

Size
cutoffs_size(const Cutoffs *cutoffs)
{
	return cutoffs->ngroups * cutoffs_group_size(cutoffs) +
		   (cutoffs->held ? batch_size(cutoffs->held) : 0);
}

static void
add_groups(Cutoffs *cutoffs, int ngroups)
{
	Size used = (Size) cutoffs->ngroups * cutoffs->limit;
	Size needed = (Size) ngroups * cutoffs->limit;

	if (needed > cutoffs->capacity)
	{
		cutoffs->capacity = needed + needed / 4;
		cutoffs->codes =
			repalloc_huge(cutoffs->codes, cutoffs->capacity * sizeof(uint64));
		if (cutoffs->held != NULL)
			cutoffs->held_rows = repalloc_huge(
				cutoffs->held_rows, cutoffs->capacity * sizeof(uint32));
	}
	for (Size entry = used; entry < needed; entry++)
		cutoffs->codes[entry] = UNUSED_CODE;
	cutoffs->ngroups = ngroups;
}

/* A type without ordinals gives every value the same code. */
static void
encode_rows(Cutoffs *cutoffs, const BatchView *rows)
{
	uint64 *codes = cutoffs->row_codes;
	const BatchKey *key = cutoffs->order.keys;
	int count = rows->count;
	BatchColumn column;
	uint64 flip;

	if (cutoffs->order.count == 0 ||
		!key_has_codes(key->type->oid, key->encoding))
	{
		memset(codes, 0, count * sizeof(uint64));
		return;
	}
	column = rows->columns[key->spec.column];
	if (key->ordinal == ORDINAL_INT64 && key->encoding == KEY_ORDINAL)
		for (int i = 0; i < count; i++)
			codes[i] = ordinal_of(ORDINAL_INT64, column.values[i]);
	else if (key->encoding == KEY_ORDINAL)
		for (int i = 0; i < count; i++)
			codes[i] = ordinal_of(key->ordinal, column.values[i]);
	else
		for (int i = 0; i < count; i++)
			codes[i] = column.nulls[i]
						   ? 0
						   : decimal_nearest_ordinal(column.values[i]);

	flip = key->descending ? PG_UINT64_MAX : 0;
	for (int i = 0; i < count; i++)
		codes[i] = Min(Max(codes[i] ^ flip, LOWEST_CODE), HIGHEST_CODE);
	for (int i = 0; column.has_nulls && i < count; i++)
		if (column.nulls[i])
			codes[i] =
				key->spec.nulls_first ? NULL_FIRST_CODE : NULL_LAST_CODE;
}

/* Compares a row, which has the code, with an entry. */
static inline int
compare_with_entry(const Cutoffs *cutoffs, uint64 code, const Batch *rows,
				   uint32 row, Size entry)
{
	if (code != cutoffs->codes[entry])
		return code < cutoffs->codes[entry] ? -1 : 1;
	if (cutoffs->held == NULL || code == UNUSED_CODE)
		return 0;
	return keys_compare(cutoffs->order, rows, row, cutoffs->held,
						cutoffs->held_rows[entry]);
}

static inline uint32
held_row(const Cutoffs *cutoffs, Size entry)
{
	return cutoffs->codes[entry] != UNUSED_CODE && cutoffs->held != NULL
			   ? cutoffs->held_rows[entry]
			   : 0;
}

static inline void
set_entry(Cutoffs *cutoffs, Size entry, uint64 code, uint32 held)
{
	cutoffs->codes[entry] = code;
	if (cutoffs->held != NULL)
		cutoffs->held_rows[entry] = held;
}

/* Puts a row that sorts before its group's cutoff in the cutoff's place. */
static void
enter_row(Cutoffs *cutoffs, const BatchView *rows, uint32 row, Size top)
{
	const Batch lent = {.columns = rows->columns};
	uint64 code = cutoffs->row_codes[row];
	int limit = cutoffs->limit, place = 0;
	uint32 held = 0;

	if (cutoffs->ranking == RANKING_DENSE_RANK)
		for (int i = 1; i < limit; i++)
			if (compare_with_entry(cutoffs, code, &lent, row, top + i) == 0)
				return;
	if (cutoffs->held != NULL)
	{
		held = cutoffs->held->count;
		batch_append_listed(cutoffs->held, rows, &row, 1);
	}
	for (int child = 1; child < limit; place = child, child = 2 * child + 1)
	{
		if (child + 1 < limit &&
			compare_with_entry(cutoffs, cutoffs->codes[top + child],
							   cutoffs->held, held_row(cutoffs, top + child),
							   top + child + 1) < 0)
			child++;
		if (compare_with_entry(cutoffs, code, &lent, row, top + child) >= 0)
			break;
		set_entry(cutoffs, top + place, cutoffs->codes[top + child],
				  held_row(cutoffs, top + child));
	}
	set_entry(cutoffs, top + place, code, held);
}

/*
 * Keeps, of the first "count" rows or of those listed in "from", the rows
 * whose codes do not pass their cutoffs'.  The loop has no branch to
 * mispredict.
 */
static pg_attribute_always_inline int
list_by_code(const Cutoffs *cutoffs, const uint32 *groups, const uint32 *from,
			 int count, uint32 *listed)
{
	const uint64 *codes = cutoffs->codes;
	Size limit = cutoffs->limit;
	int kept = 0;

	for (int i = 0; i < count; i++)
	{
		uint32 row = from ? from[i] : (uint32) i;

		listed[kept] = row;
		kept += cutoffs->row_codes[row] <= codes[groups[row] * limit];
	}
	return kept;
}

/*
 * Drops the listed rows that tie with their cutoffs in code, yet sort later.
 */
static int
list_by_value(const Cutoffs *cutoffs, const BatchView *rows,
			  const uint32 *groups, uint32 *listed, int count)
{
	const Batch lent = {.columns = rows->columns};
	int kept = 0;

	if (cutoffs->held == NULL)
		return count;
	for (int i = 0; i < count; i++)
		if (compare_with_entry(cutoffs, cutoffs->row_codes[listed[i]], &lent,
							   listed[i],
							   (Size) groups[listed[i]] * cutoffs->limit) <= 0)
			listed[kept++] = listed[i];
	return kept;
}

int
cutoffs_offer(Cutoffs *cutoffs, const BatchView *rows, const uint32 *groups,
			  int ngroups, uint32 *listed)
{
	MemoryContext caller = MemoryContextSwitchTo(cutoffs->scratch);
	const Batch lent = {.columns = rows->columns};
	int count, kept = 0;

	add_groups(cutoffs, ngroups);
	encode_rows(cutoffs, rows);
	count = list_by_code(cutoffs, groups, NULL, rows->count, listed);
	for (int i = 0; i < count; i++)
	{
		uint32 row = listed[i];
		uint64 code = cutoffs->row_codes[row];
		Size top = (Size) groups[row] * cutoffs->limit;
		int order = compare_with_entry(cutoffs, code, &lent, row, top);

		if (order < 0 && cutoffs->limit == 1 && cutoffs->held == NULL)
			cutoffs->codes[top] = code;
		else if (order < 0)
			enter_row(cutoffs, rows, row, top);
		else if (order > 0 ||
				 (cutoffs->drops_ties &&
				  (cutoffs->held != NULL ||
				   (code != LOWEST_CODE && code != HIGHEST_CODE))))
			continue;
		listed[kept++] = row;
	}

	/* The view's later rows may have beaten its earlier ones. */
	kept = list_by_code(cutoffs, groups, listed, kept, listed);
	kept = list_by_value(cutoffs, rows, groups, listed, kept);
	MemoryContextSwitchTo(caller);
	MemoryContextReset(cutoffs->scratch);
	return kept;
}

int
cutoffs_recheck(Cutoffs *cutoffs, const BatchView *rows, const uint32 *groups,
				uint32 *listed)
{
	MemoryContext caller = MemoryContextSwitchTo(cutoffs->scratch);
	int kept;

	encode_rows(cutoffs, rows);
	kept = list_by_code(cutoffs, groups, NULL, rows->count, listed);
	kept = list_by_value(cutoffs, rows, groups, listed, kept);
	MemoryContextSwitchTo(caller);
	MemoryContextReset(cutoffs->scratch);
	return kept;
}
