/*
 * Sorts any number of rows within a memory limit.
 *
 * Rows collect in one batch.  If they all fit, sorting it is all there is to
 * do.  Otherwise each full batch is written out as a sorted run, and the runs
 * are merged.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "engine/sort/batch_sort.h"
#include "engine/sort/sorter.h"

/*
 * A merge holds a block of each run, so small blocks let it take many runs at
 * once.  Below a few kilobytes, though, the system calls dominate.
 */
#define BLOCKS_IN_MEMORY 256
#define MIN_BLOCK_SIZE ((Size) 2048)
#define MAX_BLOCK_SIZE ((Size) 16 * 1024)

/* A merge of so few runs fits the cache, and sorts few rows twice. */
#define QUICK_FAN_IN 16

/* Runs that will be merged in any case sort faster if they fit the cache. */
#define SHARED_RUN_SIZE ((Size) 4 * 1024 * 1024)

struct Sorter
{
	MemoryContext context;
	const RowLayout *layout;
	BatchKeys keys;
	Size memory;
	Size run_size;
	Size hold; /* see sorter_hold() */
	EngineUsage *usage;

	Batch *intake; /* NULL, like "sort", while runs are being merged */
	BatchSort *sort;
	List *own_files; /* runs are added to the last */
	SpillFile *given_file;
	Fences *fences; /* of the runs in given_file */
	List *runs;

	Merge *merge;
	RowList ready;
};

/* The sorter lives in the current context, but must be reset before that. */
Sorter *
sorter_create(const RowLayout *layout, BatchKeys keys, Size memory,
			  EngineUsage *usage)
{
	Sorter *sorter = palloc0(sizeof(Sorter));

	sorter->context = CurrentMemoryContext;
	sorter->layout = layout;
	sorter->keys = keys;
	sorter->hold = sorter->run_size = sorter->memory = memory;
	sorter->usage = usage;
	return sorter;
}

/* Lets runs stay in memory as spill_hold() does, beyond the sorter's own. */
void
sorter_hold(Sorter *sorter, Size memory)
{
	sorter->hold = memory;
}

static void
close_unused_files(Sorter *sorter)
{
	ListCell *cell, *run;

	foreach(cell, sorter->own_files)
	{
		bool is_used = false;

		foreach(run, sorter->runs)
			is_used |= ((SortedRun *) lfirst(run))->file == lfirst(cell);
		if (is_used)
			continue;
		spill_close(lfirst(cell));
		sorter->own_files = foreach_delete_current(sorter->own_files, cell);
	}
}

static void
add_own_file(Sorter *sorter)
{
	SpillFile *file = spill_create(sorter->usage);

	spill_hold(file, sorter->hold);
	sorter->own_files = lappend(sorter->own_files, file);
}

/* Forgets all rows and closes the sorter's own files. */
void
sorter_reset(Sorter *sorter)
{
	if (sorter->intake != NULL)
		batch_clear(sorter->intake);
	if (sorter->merge != NULL)
		merge_end(sorter->merge);
	list_free_deep(sorter->runs);
	sorter->runs = NIL;
	close_unused_files(sorter);
	sorter->merge = NULL;
	sorter->ready.count = 0;
}

static SortedRun *
begin_run(Sorter *sorter)
{
	SortedRun *run = palloc0(sizeof(SortedRun));

	if (sorter->given_file == NULL && sorter->own_files == NIL)
		add_own_file(sorter);
	run->file =
		sorter->given_file ? sorter->given_file : llast(sorter->own_files);
	run->start = run->end = spill_end(run->file);
	sorter->runs = lappend(sorter->runs, run);
	return run;
}

static void
extend_run(Sorter *sorter, SortedRun *run, RowList rows)
{
	Size block_size =
		Min(Max(sorter->memory / BLOCKS_IN_MEMORY, MIN_BLOCK_SIZE),
			MAX_BLOCK_SIZE);
	Size row_overhead =
		sorter->layout->fixed_size + batch_sort_row_overhead(sorter->keys);

	while (rows.count > 0)
	{
		RowList block = row_list_take(&rows, block_size, row_overhead);
		int64 position = spill_write_block(run->file, block, SPILL_NO_BLOCK);

		/* The bytes on disk stand in for those of by-reference values. */
		run->end = spill_end(run->file);
		run->largest_block = Max(
			run->largest_block, Max((Size) (run->end - position), block_size));
		if (sorter->fences != NULL)
			fences_note_block(sorter->fences, block, run->end);
	}
}

static RowList
sort_intake(Sorter *sorter)
{
	sorter->usage->sort_memory =
		Max(sorter->usage->sort_memory,
			(int64) batch_sort_size(sorter->sort, sorter->intake));
	return batch_sort(sorter->sort, sorter->intake);
}

static void
spill_intake(Sorter *sorter)
{
	if (sorter->intake == NULL || sorter->intake->count == 0)
		return;
	extend_run(sorter, begin_run(sorter), sort_intake(sorter));
	batch_clear(sorter->intake);
}

/*
 * Returns the batch to append some rows to, and by how much its size may
 * grow.  Overshooting that by a row or a block does no harm.
 */
Batch *
sorter_intake(Sorter *sorter, Size *room)
{
	MemoryContext caller = MemoryContextSwitchTo(sorter->context);

	if (sorter->intake == NULL)
	{
		sorter->sort = batch_sort_create(sorter->keys);
		sorter->intake = batch_create(
			sorter->layout, batch_sort_max_rows(sorter->sort, sorter->layout,
												sorter->run_size));
	}
	if (sorter->intake->count >= sorter->intake->max_rows ||
		batch_sort_size(sorter->sort, sorter->intake) >= sorter->run_size)
		spill_intake(sorter);
	*room = sorter->run_size - batch_sort_size(sorter->sort, sorter->intake);
	MemoryContextSwitchTo(caller);
	return sorter->intake;
}

static Merge *
begin_merge(Sorter *sorter, int nruns)
{
	List *runs = list_truncate(list_copy(sorter->runs), nruns);
	Merge *merge = merge_begin(runs, sorter->layout, sorter->keys, ALL_KEYS,
							   sorter->memory, sorter->usage);

	sorter->runs = list_delete_first_n(sorter->runs, nruns);
	list_free_deep(runs);
	return merge;
}

/*
 * Merges the oldest runs, and no more than needed, until one merge can take
 * the runs of so many sorters.  Each pass writes a file of its own, so that
 * the last one's can go.
 */
static void
reduce_runs(Sorter *sorter, int sorters)
{
	for (;;)
	{
		int count = list_length(sorter->runs);
		int target = merge_fan_in(sorter->runs, sorter->memory / sorters);
		int width;
		Merge *merge;
		SortedRun *run;
		RowList rows;

		if (count == target)
			return;
		width = Min(merge_fan_in(sorter->runs, sorter->memory),
					Max(QUICK_FAN_IN, count / target + 1));
		if (sorter->given_file == NULL &&
			((SortedRun *) linitial(sorter->runs))->file ==
				llast(sorter->own_files))
			add_own_file(sorter);
		merge = begin_merge(sorter, Min(width, count - target + 1));
		run = begin_run(sorter);
		while (merge_next(merge, &rows))
			extend_run(sorter, run, rows);
		merge_end(merge);
		close_unused_files(sorter);
	}
}

/* Writes out the last run, and frees the intake's memory for merging. */
static void
end_runs(Sorter *sorter)
{
	if (sorter->intake == NULL)
		return;
	spill_intake(sorter);
	batch_destroy(sorter->intake);
	batch_sort_destroy(sorter->sort);
	sorter->intake = NULL;
}

/* Has all runs go to the caller's file, for sorter_give_runs(). */
void
sorter_write_runs_to(Sorter *sorter, SpillFile *file, Fences *fences)
{
	sorter->given_file = file;
	sorter->fences = fences;
	sorter->run_size = Min(sorter->memory, SHARED_RUN_SIZE);
}

/*
 * Writes out all rows, and returns their runs in the order of their positions.
 * One merge can take them along with those of the other sorters.
 */
List *
sorter_give_runs(Sorter *sorter, int sorters)
{
	end_runs(sorter);
	reduce_runs(sorter, sorters);
	return sorter->runs;
}

void
sorter_finish(Sorter *sorter)
{
	MemoryContext caller = MemoryContextSwitchTo(sorter->context);

	if (sorter->runs != NIL)
	{
		end_runs(sorter);
		reduce_runs(sorter, 1);
		sorter->merge = begin_merge(sorter, list_length(sorter->runs));
	}
	else if (sorter->intake != NULL)
		sorter->ready = sort_intake(sorter);
	MemoryContextSwitchTo(caller);
}

/* Appends a step's worth of the next rows in order; false at the end. */
bool
sorter_next(Sorter *sorter, Batch *batch)
{
	if (sorter->ready.count == 0 &&
		(sorter->merge == NULL || !merge_next(sorter->merge, &sorter->ready)))
		return false;
	batch_append(batch,
				 row_list_take(&sorter->ready, batch_step_size(sorter->memory),
							   sorter->layout->fixed_size));
	return true;
}
