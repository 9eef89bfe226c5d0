/*
 * Sorts in all the processes of a parallel plan, for the leader alone to read.
 *
 * Every process sorts the rows that it reads into runs.  The merge of all
 * those runs is then cut into slices (../sort/slices.c), each a job of the
 * exchange. Workers merge the slices just ahead of the leader, which is left
 * with little more than what has to be sequential: taking the rows in order.
 * Whenever the leader would have to wait, it merges a slice itself.
 */
#include "postgres.h"

#include "engine/exec/funnel.h"

/* The part of a process's memory that all the fences together may take. */
#define FENCES_MEMORY_SHARE 4

struct Funnel
{
	MemoryContext context;
	Exchange *exchange;
	const RowLayout *layout;
	BatchKeys keys;
	Size memory;
	EngineUsage *usage;
	Slices *slices;

	/* The leader reads its slice from a merge of its own, or from a result. */
	int slice;
	Merge *merge;
	RowList merged;
	SpillFile *result;
	int64 position;
};

Funnel *
funnel_create(Exchange *exchange, const RowLayout *layout, BatchKeys keys,
			  Size memory, EngineUsage *usage)
{
	Funnel *funnel = palloc(sizeof(Funnel));

	*funnel = (Funnel){.context = CurrentMemoryContext,
					   .exchange = exchange,
					   .layout = layout,
					   .keys = keys,
					   .memory = memory,
					   .usage = usage,
					   .slice = -1};
	return funnel;
}

/* The shared memory may be gone by now. */
void
funnel_close(Funnel *funnel)
{
	if (funnel->result != NULL)
		spill_close(funnel->result);
}

/*
 * A share's directory is the number of its runs, their SortedRuns, and their
 * fences.  It has few enough runs that one merge can take everybody's.
 */
static void
write_share(Funnel *funnel, PlanReader *reader, SpillFile *file)
{
	Sorter *sorter = sorter_create(funnel->layout, funnel->keys,
								   funnel->memory, funnel->usage);
	Fences *fences =
		fences_create(funnel->keys, funnel->memory / FENCES_MEMORY_SHARE /
										exchange_processes(funnel->exchange));
	Share share = {file};
	List *runs;
	int64 nruns;
	ListCell *cell;

	sorter_write_runs_to(sorter, file, fences);
	reader_fill_sorter(reader, sorter);
	runs = sorter_give_runs(sorter, exchange_writers(funnel->exchange));

	share.directory = spill_end(file);
	nruns = list_length(runs);
	spill_write(file, &nruns, sizeof(nruns));
	foreach(cell, runs)
		spill_write(file, lfirst(cell), sizeof(SortedRun));
	fences_write(fences, file);
	exchange_end_share(funnel->exchange, share);
}

/* Adds the share's runs to the list, and its fences to the others. */
static List *
read_directory(const Share *share, List *runs, Fences *fences)
{
	int first_run = list_length(runs);
	int64 position = share->directory, nruns;

	spill_read(share->file, position, &nruns, sizeof(nruns));
	position += sizeof(nruns);
	for (int i = 0; i < nruns; i++, position += sizeof(SortedRun))
	{
		SortedRun *run = palloc(sizeof(SortedRun));

		spill_read(share->file, position, run, sizeof(SortedRun));
		run->file = share->file;
		runs = lappend(runs, run);
	}
	fences_read(fences, share->file, position, runs, first_run);
	return runs;
}

/* Slices are worth their overlap only if there are workers to merge them. */
static Slices *
cut_slices(Funnel *funnel)
{
	List *shares = exchange_open_shares(funnel->exchange), *runs = NIL;
	Fences *fences = fences_create(funnel->keys, funnel->memory);
	ListCell *cell;

	foreach(cell, shares)
		runs = read_directory(lfirst(cell), runs, fences);
	return slices_create(fences, runs, funnel->layout,
						 list_length(shares) > 1 ? EXCHANGE_MAX_JOBS : 1);
}

static Merge *
begin_slice(Funnel *funnel, int slice)
{
	return slices_begin_merge(funnel->slices, slice, funnel->keys,
							  funnel->memory, funnel->usage);
}

static RowList
take_step(const Funnel *funnel, RowList *rows)
{
	return row_list_take(rows, batch_step_size(funnel->memory),
						 funnel->layout->fixed_size);
}

/* Merges a slice that the leader will need later, unless it has stopped. */
static void
merge_ahead(Funnel *funnel, int slice)
{
	Merge *merge = begin_slice(funnel, slice);
	SpillFile *file = exchange_begin_result(funnel->exchange, slice);
	RowList rows;

	while (exchange_help_is_wanted(funnel->exchange) &&
		   merge_next(merge, &rows))
		while (rows.count > 0)
			spill_write_block(file, take_step(funnel, &rows), SPILL_NO_BLOCK);
	merge_end(merge);
	exchange_end_result(funnel->exchange, slice, file);
}

/*
 * Sorts this process's share of the input, and waits for the others'.  A
 * worker then stays to merge slices.  It does so only if the leader has come
 * here too, since otherwise the Gather keeps the leader waiting until the
 * workers end.
 */
void
funnel_contribute(Funnel *funnel, PlanReader *reader)
{
	Exchange *exchange = funnel->exchange;
	SpillFile *file;
	int slice;

	if (!IsParallelWorker())
		exchange_want_help(exchange, true);
	file = exchange_begin_share(exchange);
	if (file != NULL)
		write_share(funnel, reader, file);
	if (!IsParallelWorker() || !exchange_help_is_wanted(exchange))
		return;

	funnel->slices = cut_slices(funnel);
	while (funnel->slices->count > 1 &&
		   (slice = exchange_await_job(exchange, funnel->slices->count)) !=
			   EXCHANGE_NO_JOB)
		merge_ahead(funnel, slice);
}

static void
leave_slice(Funnel *funnel)
{
	if (funnel->merge != NULL)
		merge_end(funnel->merge);
	if (funnel->result != NULL)
		exchange_drop_result(funnel->exchange, funnel->slice, funnel->result);
	funnel->merge = NULL;
	funnel->result = NULL;
}

/* Moves the leader on to the next slice; false at the end. */
static bool
enter_next_slice(Funnel *funnel)
{
	Exchange *exchange = funnel->exchange;
	int slice, end;

	if (funnel->slices == NULL)
		funnel->slices = cut_slices(funnel);
	leave_slice(funnel);
	if (funnel->slice + 1 == funnel->slices->count)
		return false;

	slice = ++funnel->slice;
	end = Min(exchange_turn_to(exchange, slice), funnel->slices->count);
	while (!exchange_has_result(exchange, slice))
	{
		int job = exchange_claim_job(exchange, end);

		if (job == slice)
		{
			funnel->merge = begin_slice(funnel, slice);
			return true;
		}
		if (job == EXCHANGE_NO_JOB)
			break;
		merge_ahead(funnel, job);
	}
	funnel->result = exchange_await_result(exchange, slice);
	funnel->position = 0;
	return true;
}

static bool
read_slice(Funnel *funnel, Batch *batch)
{
	if (funnel->result != NULL && funnel->position < spill_end(funnel->result))
		funnel->position =
			spill_read_block(funnel->result, funnel->position, batch).end;
	else if (funnel->merge != NULL &&
			 (funnel->merged.count > 0 ||
			  merge_next(funnel->merge, &funnel->merged)))
		batch_append(batch, take_step(funnel, &funnel->merged));
	else
		return false;
	return true;
}

/* Appends a step's worth of the next rows in order; false at the end. */
bool
funnel_next(Funnel *funnel, Batch *batch)
{
	MemoryContext caller = MemoryContextSwitchTo(funnel->context);
	bool found;

	while (!(found = read_slice(funnel, batch)) && enter_next_slice(funnel))
		;
	MemoryContextSwitchTo(caller);
	return found;
}
