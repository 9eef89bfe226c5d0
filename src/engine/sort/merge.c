/*
 * Merges sorted runs.
 *
 * A heap of rows costs several comparisons for each row, far more than the
 * radix sort does.  So the heap only picks blocks: the next one always comes
 * from the run whose last loaded row is lowest.  No row on disk is below that
 * row, so once a pool of blocks is sorted, all rows up to it can go out.  The
 * rest, at most a block for each run, stay for the next round.
 */
#include "postgres.h"

#include "lib/binaryheap.h"
#include "utils/memutils.h"

#include "engine/sort/batch_sort.h"
#include "engine/sort/merge.h"

/* Where memory allows, a round loads this much, to dwarf what stays. */
#define ROUND_BLOCKS_PER_RUN 4
#define ROUND_MIN_ROWS 8192

#define MIN_FAN_IN 4

struct Merge
{
	MemoryContext context;
	BatchKeys keys;
	KeyRange range;
	Size pool_limit;
	EngineUsage *usage;

	int nruns;
	SortedRun *runs;	 /* "start" is a run's next block */
	Batch *last_keys;	 /* for each run, the keys of its last loaded row */
	binaryheap *pending; /* the runs that have blocks left, by those keys */

	BatchSort *sort;
	Batch *pool;
	Batch *spare_pool;
	RowList staying;
	bool is_done;
};

/* How many of the runs, from the first, one merge can take. */
int
merge_fan_in(List *runs, Size memory)
{
	Size size = 0;
	int count = 0;

	for (; count < list_length(runs); count++)
	{
		size += ((SortedRun *) list_nth(runs, count))->largest_block;
		if (size > memory / 2 && count >= MIN_FAN_IN)
			break;
	}
	return count;
}

/* binaryheap keeps the greatest first, so the order is reversed. */
static int
compare_runs(Datum left, Datum right, void *arg)
{
	Merge *merge = arg;

	return keys_compare(merge->keys, merge->last_keys, DatumGetInt32(right),
						merge->last_keys, DatumGetInt32(left));
}

static void
remember_last_keys(Merge *merge, int run)
{
	int row = merge->pool->count - 1;

	for (int i = 0; i < merge->keys.count; i++)
	{
		const BatchKey *key = &merge->keys.keys[i];
		const BatchColumn *from = &merge->pool->columns[key->spec.column];
		BatchColumn *to = &merge->last_keys->columns[key->spec.column];

		if (!to->nulls[run] && !key->type->by_value)
			pfree(DatumGetPointer(to->values[run]));
		to->nulls[run] = from->nulls[row];
		if (!to->nulls[run])
			to->values[run] = datumCopy(from->values[row], key->type->by_value,
										key->type->length);
	}
}

/* Returns whether the run has more blocks with rows in the range. */
static bool
load_block(Merge *merge, int number)
{
	SortedRun *run = &merge->runs[number];

	run->start = spill_read_block(run->file, run->start, merge->pool).end;
	remember_last_keys(merge, number);
	return run->start < run->end &&
		   (merge->range.up_to < 0 ||
			keys_compare(merge->keys, merge->last_keys, number,
						 merge->range.bounds, merge->range.up_to) <= 0);
}

static Batch *
create_last_keys(const RowLayout *layout, int nruns)
{
	Batch *batch = batch_create(layout, nruns);

	batch_reserve(batch, nruns);
	for (int c = 0; nruns > 0 && c < layout->ncolumns; c++)
	{
		batch->columns[c].has_nulls = true;
		memset(batch->columns[c].nulls, true, nruns);
	}
	return batch;
}

/* Merges the rows whose keys are in the range.  No run may be empty. */
Merge *
merge_begin(List *runs, const RowLayout *layout, BatchKeys keys,
			KeyRange range, Size memory, EngineUsage *usage)
{
	MemoryContext context = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle merge", ALLOCSET_DEFAULT_SIZES);
	MemoryContext caller = MemoryContextSwitchTo(context);
	Merge *merge = palloc0(sizeof(Merge));
	int max_rows;

	merge->context = context;
	merge->keys = keys;
	merge->range = range;
	merge->pool_limit = memory / 4 * 3;
	merge->usage = usage;
	merge->nruns = list_length(runs);
	merge->runs = palloc(merge->nruns * sizeof(SortedRun));
	merge->last_keys = create_last_keys(layout, merge->nruns);
	merge->pending = binaryheap_allocate(merge->nruns, compare_runs, merge);
	merge->sort = batch_sort_create(keys);
	max_rows = batch_sort_max_rows(merge->sort, layout, merge->pool_limit);
	merge->pool = batch_create(layout, max_rows);
	merge->spare_pool = batch_create(layout, max_rows);

	for (int i = 0; i < merge->nruns; i++)
	{
		merge->runs[i] = *(SortedRun *) list_nth(runs, i);
		if (load_block(merge, i))
			binaryheap_add(merge->pending, Int32GetDatum(i));
	}
	MemoryContextSwitchTo(caller);
	return merge;
}

void
merge_end(Merge *merge)
{
	MemoryContextDelete(merge->context);
}

static bool
round_is_full(const Merge *merge, int blocks)
{
	if (blocks <= merge->nruns / 2)
		return false;
	return batch_sort_size(merge->sort, merge->pool) >= merge->pool_limit ||
		   (blocks >= ROUND_BLOCKS_PER_RUN * merge->nruns &&
			merge->pool->count >= ROUND_MIN_ROWS);
}

static void
fill_pool(Merge *merge)
{
	if (merge->staying.batch != NULL)
	{
		Batch *last_pool = merge->pool;

		merge->pool = merge->spare_pool;
		merge->spare_pool = last_pool;
		batch_append(merge->pool, merge->staying);
		batch_clear(last_pool);
	}
	for (int blocks = 0;
		 !binaryheap_empty(merge->pending) && !round_is_full(merge, blocks);
		 blocks++)
	{
		Datum lowest = binaryheap_first(merge->pending);

		if (load_block(merge, DatumGetInt32(lowest)))
			binaryheap_replace_first(merge->pending, lowest);
		else
			binaryheap_remove_first(merge->pending);
	}
}

/* Takes the rows off the front that are at or below the given one. */
static RowList
take_up_to(const Merge *merge, RowList *sorted, const Batch *batch, int row)
{
	RowList front = *sorted;
	int low = 0;

	while (low < front.count)
	{
		int middle = low + (front.count - low) / 2;

		if (keys_compare(merge->keys, front.batch, front.rows[middle], batch,
						 row) <= 0)
			low = middle + 1;
		else
			front.count = middle;
	}
	sorted->rows += front.count;
	sorted->count -= front.count;
	return front;
}

/*
 * Loads and sorts a pool, and returns the rows that no row on disk is below.
 */
static RowList
run_round(Merge *merge)
{
	KeyRange range = merge->range;
	RowList sorted, final;

	fill_pool(merge);
	merge->usage->sort_memory =
		Max(merge->usage->sort_memory,
			(int64) batch_sort_size(merge->sort, merge->pool));
	sorted = batch_sort(merge->sort, merge->pool);
	if (range.above >= 0)
		take_up_to(merge, &sorted, range.bounds, range.above);
	if (range.up_to >= 0)
		sorted = take_up_to(merge, &sorted, range.bounds, range.up_to);

	merge->is_done = binaryheap_empty(merge->pending);
	if (merge->is_done)
		return sorted;
	final = take_up_to(merge, &sorted, merge->last_keys,
					   DatumGetInt32(binaryheap_first(merge->pending)));
	merge->staying = sorted;
	return final;
}

/* The next rows in order, which last until the next call; false at the end. */
bool
merge_next(Merge *merge, RowList *rows)
{
	MemoryContext caller = MemoryContextSwitchTo(merge->context);

	rows->count = 0;
	while (rows->count == 0 && !merge->is_done)
		*rows = run_round(merge);
	MemoryContextSwitchTo(caller);
	return rows->count > 0;
}
