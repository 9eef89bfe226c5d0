/*
 * Groups rows by a hash of their partition keys, so that each group can be
 * sorted by itself.
 *
 * The groups are called BUCKETS.  A bucket holds whole partitions, and is
 * meant to be small enough to sort within the processor's cache, with no
 * merge. The input is read a LOT at a time.  A lot's rows are grouped by
 * bucket, and each group is written as blocks that link back to the bucket's
 * earlier ones.
 *
 * In a parallel plan every process deals out the rows that it reads, and then
 * claims one bucket after another.  Without an exchange, one does it all.
 */
#include "postgres.h"

#include "utils/memutils.h"
#include "miscadmin.h"

#include "engine/exec/scatter.h"

/* A larger lot would fall out of the processor's cache. */
#define MAX_LOT_SIZE ((Size) 3 * 1024 * 1024)

/* Each bucket must get enough of a lot to be worth a system call. */
#define MIN_BLOCK_SIZE 2048

/* A lot need be no larger than gives each bucket so many rows. */
#define LOT_ROWS_PER_BUCKET 512

/* A bucket with so many times the average rows is taken before the others. */
#define LARGE_BUCKET_RATIO 2

/*
 * One process's rows in one bucket.  A share's directory is an array of these.
 */
typedef struct Chain
{
	int64 last_block;
	int64 rows;
} Chain;

struct Scatter
{
	Exchange *exchange;
	int nbuckets;
	List *shares;
	Chain *chains; /* nbuckets for each share */
	int64 rows;
	Size bucket_hold; /* for sorter_hold() */
	int next_job;	  /* used without an exchange */

	/* Where the next block of the claimed bucket is */
	int bucket;
	int share;
	int64 block;
};

static Size
scatter_lot_size(Size memory)
{
	return Min(memory / 4 * 3, MAX_LOT_SIZE);
}

/* For the planner: the number of buckets to use, given the number wanted. */
int
scatter_limit_buckets(double wanted)
{
	return (int) Min(wanted,
					 (double) scatter_lot_size((Size) work_mem * 1024) /
						 MIN_BLOCK_SIZE);
}

/*
 * Lists the lot's rows by bucket with a counting sort, and leaves the end of
 * each bucket's rows in ends[], which starts as zeros.
 */
static uint32 *
group_by_bucket(const Batch *lot, BatchKeys keys, int nbuckets, uint32 *ends)
{
	int count = lot->count;
	uint32 *buckets = palloc0(count * sizeof(uint32));
	uint32 *rows = palloc(count * sizeof(uint32));
	uint32 start = 0;

	for (int i = 0; i < keys.count; i++)
		key_mix_hashes(&keys.keys[i], lot, buckets);
	for (int i = 0; i < count; i++)
	{
		buckets[i] = (uint32) (((uint64) buckets[i] * nbuckets) >> 32);
		ends[buckets[i]]++;
	}
	for (int b = 0; b < nbuckets; b++)
	{
		uint32 size = ends[b];

		ends[b] = start;
		start += size;
	}
	for (int i = 0; i < count; i++)
		rows[ends[buckets[i]]++] = i;
	return rows;
}

static void
deal_lot(const Batch *lot, BatchKeys keys, int nbuckets, SpillFile *file,
		 Chain *chains, Size memory)
{
	uint32 *ends = palloc0(nbuckets * sizeof(uint32));
	uint32 *rows = group_by_bucket(lot, keys, nbuckets, ends);
	uint32 start = 0;

	for (int b = 0; b < nbuckets; start = ends[b++])
	{
		RowList bucket = {lot, rows + start, (int) (ends[b] - start)};

		chains[b].rows += bucket.count;
		while (bucket.count > 0)
			chains[b].last_block = spill_write_block(
				file,
				row_list_take(&bucket, batch_step_size(memory),
							  lot->layout->fixed_size),
				chains[b].last_block);
	}
}

/* Deals all that this process reads into the file. */
static Share
deal_input(PlanReader *reader, BatchKeys keys, int nbuckets, SpillFile *file,
		   Size memory, EngineUsage *usage)
{
	Size lot_size = scatter_lot_size(memory);
	int lot_rows = (int) Min(lot_size / reader->layout->fixed_size + 1,
							 (Size) nbuckets * LOT_ROWS_PER_BUCKET);
	Batch *lot = batch_create(reader->layout, lot_rows);
	MemoryContext lot_memory = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle lot", ALLOCSET_DEFAULT_SIZES);
	Chain *chains = palloc(nbuckets * sizeof(Chain));
	Share share = {file};

	for (int b = 0; b < nbuckets; b++)
		chains[b] = (Chain){SPILL_NO_BLOCK, 0};
	while (!reader->done)
	{
		MemoryContext caller;

		while (batch_size(lot) < lot_size && lot->count < lot_rows &&
			   !reader->done)
			reader_fill(reader, lot, lot_size - batch_size(lot));
		usage->sort_memory = Max(usage->sort_memory, (int64) batch_size(lot));
		caller = MemoryContextSwitchTo(lot_memory);
		deal_lot(lot, keys, nbuckets, file, chains, memory);
		MemoryContextSwitchTo(caller);
		MemoryContextReset(lot_memory);
		batch_clear(lot);
	}
	share.directory = spill_end(file);
	spill_write(file, chains, nbuckets * sizeof(Chain));
	MemoryContextDelete(lot_memory);
	batch_destroy(lot);
	pfree(chains);
	return share;
}

static void
read_directories(Scatter *scatter, Size memory)
{
	Size nbuckets = scatter->nbuckets;
	int nshares = list_length(scatter->shares);

	/*
	 * If all rows fit the processes' memory, core would need no file.  Then
	 * neither may a bucket that has most of them.
	 */
	scatter->bucket_hold = nshares * memory;
	scatter->chains = palloc(nshares * nbuckets * sizeof(Chain));
	for (int i = 0; i < nshares; i++)
	{
		const Share *share = list_nth(scatter->shares, i);
		Chain *chains = scatter->chains + i * nbuckets;

		spill_read(share->file, share->directory, chains,
				   nbuckets * sizeof(Chain));
		for (Size b = 0; b < nbuckets; b++)
			scatter->rows += chains[b].rows;
		if (spill_held_bytes(share->file) == NULL)
			scatter->bucket_hold = memory;
	}
}

/* Deals out the whole input.  "exchange" is NULL if no other process helps. */
Scatter *
scatter_input(PlanReader *reader, BatchKeys hashed_keys, int nbuckets,
			  Exchange *exchange, Size memory, EngineUsage *usage)
{
	Scatter *scatter = palloc(sizeof(Scatter));
	SpillFile *file;

	*scatter = (Scatter){.exchange = exchange, .nbuckets = nbuckets};
	if (exchange == NULL)
	{
		Share *share = palloc(sizeof(Share));

		file = spill_create(usage);
		spill_hold(file, memory);
		*share =
			deal_input(reader, hashed_keys, nbuckets, file, memory, usage);
		scatter->shares = list_make1(share);
	}
	else
	{
		file = exchange_begin_share(exchange);
		if (file != NULL)
			exchange_end_share(exchange,
							   deal_input(reader, hashed_keys, nbuckets, file,
										  memory, usage));
		scatter->shares = exchange_open_shares(exchange);
	}
	read_directories(scatter, memory);
	return scatter;
}

static int
claim_job(Scatter *scatter, int njobs)
{
	if (scatter->exchange != NULL)
		return exchange_claim_job(scatter->exchange, njobs);
	return scatter->next_job < njobs ? scatter->next_job++ : EXCHANGE_NO_JOB;
}

/*
 * Returns -1 if none is left.  The jobs run through the buckets twice, first
 * for the large ones, so that no process starts on one as the others finish.
 */
static int
claim_bucket(Scatter *scatter)
{
	int nbuckets = scatter->nbuckets;
	int job;

	while ((job = claim_job(scatter, 2 * nbuckets)) != EXCHANGE_NO_JOB)
	{
		int bucket = job % nbuckets;
		int64 rows = 0;
		bool is_large;

		for (int i = 0; i < list_length(scatter->shares); i++)
			rows += scatter->chains[i * nbuckets + bucket].rows;
		is_large = rows * nbuckets > LARGE_BUCKET_RATIO * scatter->rows;
		if (rows > 0 && is_large == (job < nbuckets))
			return bucket;
	}
	return -1;
}

/* False if none is left. */
bool
scatter_claim_bucket(Scatter *scatter)
{
	scatter->bucket = claim_bucket(scatter);
	scatter->share = -1;
	scatter->block = SPILL_NO_BLOCK;
	return scatter->bucket >= 0;
}

static bool
has_next_block(Scatter *scatter)
{
	while (scatter->block == SPILL_NO_BLOCK &&
		   scatter->share + 1 < list_length(scatter->shares))
	{
		int chain = ++scatter->share * scatter->nbuckets + scatter->bucket;

		scatter->block = scatter->chains[chain].last_block;
	}
	return scatter->block != SPILL_NO_BLOCK;
}

/* Appends the next rows of the claimed bucket; false at its end. */
bool
scatter_read_block(Scatter *scatter, Batch *batch)
{
	const Share *share;

	if (!has_next_block(scatter))
		return false;
	share = list_nth(scatter->shares, scatter->share);
	scatter->block = spill_read_block(share->file, scatter->block, batch).link;
	return true;
}

/* Claims a bucket and puts its rows in the sorter; false if none is left. */
bool
scatter_next_bucket(Scatter *scatter, Sorter *sorter)
{
	Size room;

	if (!scatter_claim_bucket(scatter))
		return false;
	sorter_hold(sorter, scatter->bucket_hold);
	while (has_next_block(scatter))
		scatter_read_block(scatter, sorter_intake(sorter, &room));
	return true;
}

/* An exchange closes its own files. */
void
scatter_close(Scatter *scatter)
{
	if (scatter->exchange == NULL)
		spill_close(((Share *) linitial(scatter->shares))->file);
}
