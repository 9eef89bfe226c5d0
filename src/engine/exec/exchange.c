/*
 * Passes rows among the processes of a parallel plan, through temporary
 * files.
 *
 * Each process writes its share of the input to a file of its own: as sorted
 * runs, which the leader merges once all have ended, or dealt into buckets.
 *
 * Before they take buckets, the processes meet at a barrier.  One that starts
 * after the meeting has nothing left to read, and only helps with the buckets.
 * Nobody waits once a row has been returned, since a worker can then be
 * blocked on its full tuple queue.
 *
 * Files rather than shared memory keep this within work_mem whatever the
 * input's size, and clear of the small /dev/shm that containers have.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "port/atomics.h"
#include "storage/barrier.h"
#include "storage/sharedfileset.h"
#include "utils/memutils.h"
#include "utils/wait_event.h"

#include "engine/exec/exchange.h"

#define PHASE_WRITING 0

/* A lot is the rows dealt out at once.  It should fit the processor's cache.
 */
#define MAX_LOT_SIZE ((Size) 3 * 1024 * 1024)

/*
 * One process's part of the shared memory, which says where its rows lie in
 * its file.  Only that process writes it, and the others read it once all have
 * finished writing.
 */
typedef struct Share
{
	EngineUsage usage;
	bool has_file;
	int nruns; /* funnel: the file ends with an array of SortedRuns */
	int64 run_array;
	int64 last_blocks[FLEXIBLE_ARRAY_MEMBER]; /* scatter: of each bucket */
} Share;

struct SharedExchange
{
	dsm_handle segment;
	SharedFileSet files;
	Barrier barrier;
	int nshares;
	int buckets;
	pg_atomic_uint32 next_bucket;
	/* the Shares follow: the leader's, then each worker's */
};

struct Exchange
{
	MemoryContext context;
	SharedExchange *shared;
	int number;
	Size memory;
	EngineUsage *usage;
	int nfiles;
	SpillFile **files; /* opened for reading when first needed */
};

static Size
share_size(int buckets)
{
	return MAXALIGN(offsetof(Share, last_blocks) + buckets * sizeof(int64));
}

static Share *
get_share(SharedExchange *shared, int number)
{
	return (Share *) ((char *) shared + MAXALIGN(sizeof(SharedExchange)) +
					  number * share_size(shared->buckets));
}

Size
exchange_shared_size(int workers, int buckets)
{
	return MAXALIGN(sizeof(SharedExchange)) +
		   (workers + 1) * share_size(buckets);
}

void
exchange_shared_init(SharedExchange *shared, ParallelContext *pcxt,
					 int buckets)
{
	memset(shared, 0, exchange_shared_size(pcxt->nworkers, buckets));
	shared->segment = dsm_segment_handle(pcxt->seg);
	shared->nshares = pcxt->nworkers + 1;
	shared->buckets = buckets;
	SharedFileSetInit(&shared->files, pcxt->seg);
	BarrierInit(&shared->barrier, 0);
	pg_atomic_init_u32(&shared->next_bucket, 0);
}

/* Makes ready for another scan, while no worker runs. */
void
exchange_shared_reset(SharedExchange *shared)
{
	SharedFileSetDeleteAll(&shared->files);
	BarrierInit(&shared->barrier, 0);
	pg_atomic_write_u32(&shared->next_bucket, 0);
	for (int i = 0; i < shared->nshares; i++)
		get_share(shared, i)->has_file = false;
}

void
exchange_shared_attach(SharedExchange *shared)
{
	SharedFileSetAttach(&shared->files, dsm_find_mapping(shared->segment));
}

/* NULL past the last worker. */
EngineUsage *
exchange_shared_usage(SharedExchange *shared, int worker)
{
	return worker + 1 < shared->nshares ? &get_share(shared, worker + 1)->usage
										: NULL;
}

Exchange *
exchange_create(SharedExchange *shared, Size memory, EngineUsage *usage)
{
	Exchange *exchange = palloc(sizeof(Exchange));

	*exchange =
		(Exchange){.context = CurrentMemoryContext,
				   .shared = shared,
				   .number = ParallelWorkerNumber + 1,
				   .memory = memory,
				   .usage = usage,
				   .nfiles = shared->nshares,
				   .files = palloc0(shared->nshares * sizeof(SpillFile *))};
	return exchange;
}

/* The shared memory may be gone by now. */
void
exchange_close(Exchange *exchange)
{
	for (int i = 0; i < exchange->nfiles; i++)
		if (exchange->files[i] != NULL)
			spill_close(exchange->files[i]);
}

static SpillFile *
create_file(Exchange *exchange)
{
	get_share(exchange->shared, exchange->number)->has_file = true;
	return spill_create_shared(&exchange->shared->files.fs, exchange->number,
							   exchange->usage);
}

static SpillFile *
open_file(Exchange *exchange, int number)
{
	if (exchange->files[number] == NULL)
	{
		MemoryContext caller = MemoryContextSwitchTo(exchange->context);

		exchange->files[number] =
			spill_open_shared(&exchange->shared->files.fs, number);
		MemoryContextSwitchTo(caller);
	}
	return exchange->files[number];
}

static List *
read_runs(Exchange *exchange, int number)
{
	const Share *share = get_share(exchange->shared, number);
	List *runs = NIL;

	for (int i = 0; share->has_file && i < share->nruns; i++)
	{
		SpillFile *file = open_file(exchange, number);
		SortedRun *run = palloc(sizeof(SortedRun));

		spill_read(file,
				   share->run_array + i * (int64) MAXALIGN(sizeof(SortedRun)),
				   run, sizeof(SortedRun));
		run->file = file;
		runs = lappend(runs, run);
	}
	return runs;
}

/* Sorts this process's share of the input into runs. */
void
exchange_write_runs(Exchange *exchange, PlanReader *reader, Sorter *sorter)
{
	Share *share = get_share(exchange->shared, exchange->number);
	SpillFile *file = create_file(exchange);
	List *runs;
	ListCell *cell;

	sorter_write_runs_to(sorter, file);
	reader_fill_sorter(reader, sorter);
	runs = sorter_give_runs(sorter);
	share->nruns = list_length(runs);
	share->run_array = spill_end(file);
	foreach(cell, runs)
		spill_write(file, lfirst(cell), sizeof(SortedRun));
	spill_close(file);
}

/* Gives the sorter everybody's runs, which must all be written. */
void
exchange_read_runs(Exchange *exchange, Sorter *sorter)
{
	for (int i = 0; i < exchange->shared->nshares; i++)
		sorter_add_runs(sorter, read_runs(exchange, i));
}

/*
 * Groups a lot's rows by bucket with a counting sort, and writes each bucket's
 * rows as blocks that link back to its earlier ones.  For each row, "buckets"
 * holds first its hash, then its bucket, and then its new place in the lot.
 */
static void
deal_out(Exchange *exchange, SpillFile *file, Batch *lot, BatchKeys keys)
{
	Share *share = get_share(exchange->shared, exchange->number);
	int nbuckets = exchange->shared->buckets;
	uint32 *buckets = palloc0(lot->count * sizeof(uint32));
	Datum *scratch = palloc(lot->count * sizeof(Datum));
	uint32 *rows = (uint32 *) scratch;
	int *ends = palloc0((nbuckets + 1) * sizeof(int));
	int count = lot->count;

	for (int i = 0; i < keys.count; i++)
		key_mix_hashes(&keys.keys[i], lot, buckets);
	for (int i = 0; i < count; i++)
	{
		buckets[i] = (uint32) (((uint64) buckets[i] * nbuckets) >> 32);
		ends[buckets[i] + 1]++;
	}
	for (int b = 1; b < nbuckets; b++)
		ends[b] += ends[b - 1];
	for (int i = 0; i < count; i++)
		buckets[i] = ends[buckets[i]]++;
	batch_move_rows(lot, buckets, scratch);
	for (int i = 0; i < count; i++)
		rows[i] = i;

	for (int b = 0, start = 0; b < nbuckets; start = ends[b++])
	{
		RowList bucket = {lot, rows + start, ends[b] - start};

		while (bucket.count > 0)
			share->last_blocks[b] = spill_write_block(
				file,
				row_list_take(&bucket, batch_step_size(exchange->memory),
							  lot->layout->fixed_size),
				share->last_blocks[b]);
	}
}

/* Deals this process's share of the input into buckets, by the keys' hash. */
void
exchange_scatter(Exchange *exchange, PlanReader *reader,
				 const RowLayout *layout, BatchKeys hashed_keys)
{
	Share *share = get_share(exchange->shared, exchange->number);
	Barrier *barrier = &exchange->shared->barrier;
	Size lot_size = Min(exchange->memory / 4 * 3, MAX_LOT_SIZE);
	MemoryContext lot_memory;
	SpillFile *file;
	Batch *lot;

	if (BarrierAttach(barrier) != PHASE_WRITING)
	{
		BarrierDetach(barrier);
		return;
	}
	file = create_file(exchange);
	for (int b = 0; b < exchange->shared->buckets; b++)
		share->last_blocks[b] = SPILL_NO_BLOCK;
	lot = batch_create(layout, (int) (lot_size / layout->fixed_size) + 1);
	lot_memory = AllocSetContextCreate(CurrentMemoryContext, "wrangle lot",
									   ALLOCSET_DEFAULT_SIZES);
	while (!reader->done)
	{
		MemoryContext caller = MemoryContextSwitchTo(lot_memory);

		while (batch_size(lot) < lot_size && !reader->done)
			reader_fill(reader, lot, lot_size - batch_size(lot));
		exchange->usage->sort_memory =
			Max(exchange->usage->sort_memory, (int64) batch_size(lot));
		deal_out(exchange, file, lot, hashed_keys);
		batch_clear(lot);
		MemoryContextSwitchTo(caller);
		MemoryContextReset(lot_memory);
	}
	MemoryContextDelete(lot_memory);
	batch_destroy(lot);
	spill_close(file);
	BarrierArriveAndWait(barrier, PG_WAIT_EXTENSION);
	BarrierDetach(barrier);
}

/* Claims a bucket and puts its rows in the sorter; false if none is left. */
bool
exchange_next_bucket(Exchange *exchange, Sorter *sorter)
{
	SharedExchange *shared = exchange->shared;
	uint32 bucket = pg_atomic_fetch_add_u32(&shared->next_bucket, 1);

	if (bucket >= (uint32) shared->buckets)
		return false;
	for (int i = 0; i < shared->nshares; i++)
	{
		const Share *share = get_share(shared, i);
		int64 block =
			share->has_file ? share->last_blocks[bucket] : SPILL_NO_BLOCK;
		Size room;

		while (block != SPILL_NO_BLOCK)
			block = spill_read_block(open_file(exchange, i), block,
									 sorter_intake(sorter, &room))
						.link;
	}
	return true;
}
