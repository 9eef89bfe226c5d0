/*
 * Passes rows among the processes of a parallel plan.
 *
 * Rows travel in a PARCEL: a spill file that one process writes and others
 * then read.  A parcel that fits work_mem is copied to shared memory when it
 * is complete, and any other is a temporary file.
 *
 * First each process writes its share of the input as a parcel, and they meet
 * at a barrier.  One that starts after the meeting has nothing left to read,
 * and only helps with the work that follows.  That work is cut into numbered
 * jobs, which scatter.c and funnel.c define.
 *
 * Nobody may wait for a worker that has returned a row, since it can be
 * blocked on its full tuple queue.  So jobs have results only in a funnel,
 * whose workers return no rows.
 */
#include "postgres.h"

#ifdef __linux__
#include <sys/statvfs.h>
#endif

#include "miscadmin.h"
#include "storage/barrier.h"
#include "storage/sharedfileset.h"
#include "utils/wait_event.h"

#include "engine/exec/exchange.h"

#define PHASE_WRITING 0

/* A dsa_area grows by at least this much. */
#define MIN_SEGMENT_SIZE ((Size) 1024 * 1024)

typedef struct Parcel
{
	bool is_complete;
	dsa_pointer memory; /* invalid if the parcel is a file */
	int64 size;
	int64 directory;
} Parcel;

struct SharedExchange
{
	dsm_handle segment;
	SharedFileSet files;
	Barrier barrier;
	int nprocesses;

	slock_t lock; /* for what follows, and each parcel's is_complete */
	int next_job;
	int leaders_job; /* the one whose result the leader is at */
	bool help_is_wanted;
	ConditionVariable changed;

	/* Each job's result, then each process's share.  EngineUsages follow. */
	Parcel parcels[FLEXIBLE_ARRAY_MEMBER];
};

struct Exchange
{
	SharedExchange *shared;
	dsm_handle segment;
	dsa_area *area;
	Size memory;
	EngineUsage *usage;
	List *shares;
	bool uses_disk;
	bool has_joined; /* the others wait for its share */
};

static int
count_parcels(int nprocesses)
{
	return EXCHANGE_MAX_JOBS + nprocesses;
}

/* The number of this process's share among the parcels. */
static int
own_share(void)
{
	return EXCHANGE_MAX_JOBS + ParallelWorkerNumber + 1;
}

Size
exchange_shared_size(int workers)
{
	return offsetof(SharedExchange, parcels) +
		   count_parcels(workers + 1) * sizeof(Parcel) +
		   workers * sizeof(EngineUsage);
}

void
exchange_shared_init(SharedExchange *shared, ParallelContext *pcxt)
{
	memset(shared, 0, exchange_shared_size(pcxt->nworkers));
	shared->segment = dsm_segment_handle(pcxt->seg);
	shared->nprocesses = pcxt->nworkers + 1;
	SharedFileSetInit(&shared->files, pcxt->seg);
	BarrierInit(&shared->barrier, 0);
	SpinLockInit(&shared->lock);
	ConditionVariableInit(&shared->changed);
}

/* Makes ready for another scan, while no worker runs. */
void
exchange_shared_reset(SharedExchange *shared, dsa_area *area)
{
	SharedFileSetDeleteAll(&shared->files);
	BarrierInit(&shared->barrier, 0);
	shared->next_job = shared->leaders_job = 0;
	shared->help_is_wanted = false;
	for (int i = 0; i < count_parcels(shared->nprocesses); i++)
	{
		if (DsaPointerIsValid(shared->parcels[i].memory))
			dsa_free(area, shared->parcels[i].memory);
		shared->parcels[i] = (Parcel){0};
	}
}

static EngineUsage *
worker_usages(SharedExchange *shared)
{
	return (EngineUsage *) &shared->parcels[count_parcels(shared->nprocesses)];
}

/*
 * For a worker as it starts.  Returns what the workers with its number have
 * used in earlier scans.
 */
EngineUsage
exchange_shared_attach(SharedExchange *shared)
{
	SharedFileSetAttach(&shared->files, dsm_find_mapping(shared->segment));
	return worker_usages(shared)[ParallelWorkerNumber];
}

/*
 * For when the shared memory is about to go.  A worker leaves its usage there,
 * and the leader sums up what the workers have left.
 */
void
exchange_shared_report(SharedExchange *shared, NodeUsage *usage)
{
	EngineUsage *workers = worker_usages(shared);

	if (IsParallelWorker())
	{
		workers[ParallelWorkerNumber] = usage->own;
		return;
	}
	usage->workers_memory = usage->workers_written = 0;
	for (int i = 0; i < shared->nprocesses - 1; i++)
	{
		usage->workers_memory =
			Max(usage->workers_memory,
				workers[i].sort_memory + workers[i].window_memory);
		usage->workers_written += workers[i].bytes_written;
	}
}

/* "area" is the parallel plan's own, which goes when the plan ends. */
Exchange *
exchange_create(SharedExchange *shared, dsa_area *area, Size memory,
				EngineUsage *usage)
{
	Exchange *exchange = palloc(sizeof(Exchange));

	*exchange = (Exchange){.shared = shared,
						   .segment = shared->segment,
						   .area = area,
						   .memory = memory,
						   .usage = usage};
	return exchange;
}

/* The shared memory may be gone by now. */
void
exchange_close(Exchange *exchange)
{
	ListCell *cell;

	if (!IsParallelWorker() && dsm_find_mapping(exchange->segment) != NULL)
		exchange_want_help(exchange, false);
	foreach(cell, exchange->shares)
		spill_close(((Share *) lfirst(cell))->file);
}

/* How many were planned, with the leader. */
int
exchange_processes(const Exchange *exchange)
{
	return exchange->shared->nprocesses;
}

/*
 * On Linux, shared memory comes from /dev/shm, which a container limits to
 * 64MB by default, and to run out of it is an error.  So the processes
 * together take only a small part of what is free there, and use files beyond
 * that.
 */
static bool
shared_memory_has_room(const Exchange *exchange, Size size)
{
#ifdef __linux__
	struct statvfs space;

	if (dynamic_shared_memory_type == DSM_IMPL_POSIX &&
		statvfs("/dev/shm", &space) == 0 && space.f_blocks > 0)
		return Max(size, MIN_SEGMENT_SIZE) <= (uint64) space.f_bavail *
												  space.f_frsize / 4 /
												  exchange->shared->nprocesses;
#endif
	return true;
}

static SpillFile *
begin_parcel(Exchange *exchange, int number, Size hold)
{
	SpillFile *file = spill_create_shared(&exchange->shared->files.fs, number,
										  exchange->usage);

	spill_hold(file, hold);
	return file;
}

static void
end_parcel(Exchange *exchange, int number, SpillFile *file, int64 directory)
{
	SharedExchange *shared = exchange->shared;
	Parcel parcel = {true, InvalidDsaPointer, spill_end(file), directory};
	const char *bytes = spill_held_bytes(file);

	if (bytes != NULL && shared_memory_has_room(exchange, parcel.size))
		parcel.memory =
			dsa_allocate_extended(exchange->area, Max(parcel.size, 1),
								  DSA_ALLOC_HUGE | DSA_ALLOC_NO_OOM);
	if (DsaPointerIsValid(parcel.memory))
	{
		memcpy(dsa_get_address(exchange->area, parcel.memory), bytes,
			   parcel.size);
		spill_discard(file);
	}
	else
		spill_close(file);

	/* The leader may collect this before the worker has ended. */
	if (IsParallelWorker())
		worker_usages(shared)[ParallelWorkerNumber] = *exchange->usage;

	SpinLockAcquire(&shared->lock);
	shared->parcels[number] = parcel;
	SpinLockRelease(&shared->lock);
	ConditionVariableBroadcast(&shared->changed);
}

static SpillFile *
open_parcel(Exchange *exchange, int number)
{
	const Parcel *parcel = &exchange->shared->parcels[number];

	if (DsaPointerIsValid(parcel->memory))
		return spill_open_bytes(
			dsa_get_address(exchange->area, parcel->memory), parcel->size);
	exchange->uses_disk = true;
	return spill_open_shared(&exchange->shared->files.fs, number);
}

/* Makes the others wait for this process's share, unless it is too late. */
void
exchange_join(Exchange *exchange)
{
	if (exchange->has_joined)
		return;
	exchange->has_joined =
		BarrierAttach(&exchange->shared->barrier) == PHASE_WRITING;
	if (!exchange->has_joined)
		BarrierDetach(&exchange->shared->barrier);
}

/* For a process that has joined, and will write no share after all. */
void
exchange_leave(Exchange *exchange)
{
	if (exchange->has_joined)
		BarrierDetach(&exchange->shared->barrier);
	exchange->has_joined = false;
}

/* NULL if the others have read all of the input already. */
SpillFile *
exchange_begin_share(Exchange *exchange)
{
	exchange_join(exchange);
	return exchange->has_joined
			   ? begin_parcel(exchange, own_share(), exchange->memory)
			   : NULL;
}

/* How many processes have begun a share so far, for one that has. */
int
exchange_writers(Exchange *exchange)
{
	return BarrierParticipants(&exchange->shared->barrier);
}

/* Closes the share's file, and waits until every share is complete. */
void
exchange_end_share(Exchange *exchange, Share share)
{
	end_parcel(exchange, own_share(), share.file, share.directory);
	BarrierArriveAndWait(&exchange->shared->barrier, PG_WAIT_EXTENSION);
	exchange_leave(exchange);
}

/*
 * Returns everybody's Shares, in the same order to each process.  They last
 * until exchange_close().
 */
List *
exchange_open_shares(Exchange *exchange)
{
	SharedExchange *shared = exchange->shared;

	for (int i = EXCHANGE_MAX_JOBS; i < count_parcels(shared->nprocesses); i++)
		if (shared->parcels[i].is_complete)
		{
			Share *share = palloc(sizeof(Share));

			*share = (Share){open_parcel(exchange, i),
							 shared->parcels[i].directory};
			exchange->shares = lappend(exchange->shares, share);
		}
	return exchange->shares;
}

/* Claims the next job, if its number is below "end". */
int
exchange_claim_job(Exchange *exchange, int end)
{
	SharedExchange *shared = exchange->shared;
	int job;

	SpinLockAcquire(&shared->lock);
	job = shared->next_job < end ? shared->next_job++ : EXCHANGE_NO_JOB;
	SpinLockRelease(&shared->lock);
	return job;
}

/* Workers stay to do jobs only while the leader wants them to. */
void
exchange_want_help(Exchange *exchange, bool wanted)
{
	SharedExchange *shared = exchange->shared;

	SpinLockAcquire(&shared->lock);
	shared->help_is_wanted = wanted;
	SpinLockRelease(&shared->lock);
	ConditionVariableBroadcast(&shared->changed);
}

bool
exchange_help_is_wanted(Exchange *exchange)
{
	SharedExchange *shared = exchange->shared;
	bool wanted;

	SpinLockAcquire(&shared->lock);
	wanted = shared->help_is_wanted;
	SpinLockRelease(&shared->lock);
	return wanted;
}

/* Results pile up no further ahead of the leader than one for each process. */
static int
end_of_lookahead(const SharedExchange *shared, int leaders_job)
{
	return leaders_job + shared->nprocesses + 1;
}

/*
 * Claims a job for a worker, once the leader is near enough to it.  Returns
 * EXCHANGE_NO_JOB if none is left or the leader wants no more.
 */
int
exchange_await_job(Exchange *exchange, int njobs)
{
	SharedExchange *shared = exchange->shared;
	int job = EXCHANGE_NO_JOB;

	for (;;)
	{
		bool is_over;

		SpinLockAcquire(&shared->lock);
		is_over = !shared->help_is_wanted || shared->next_job >= njobs;
		if (!is_over &&
			shared->next_job < end_of_lookahead(shared, shared->leaders_job))
			job = shared->next_job++;
		SpinLockRelease(&shared->lock);
		if (is_over || job != EXCHANGE_NO_JOB)
			break;
		ConditionVariableSleep(&shared->changed, PG_WAIT_EXTENSION);
	}
	ConditionVariableCancelSleep();
	return job;
}

/*
 * If every share fits in memory, core would need no file.  Then neither may a
 * result, even one that has most of the rows.
 */
SpillFile *
exchange_begin_result(Exchange *exchange, int job)
{
	Assert(job < EXCHANGE_MAX_JOBS);
	return begin_parcel(exchange, job,
						exchange->uses_disk
							? 0
							: exchange->memory * exchange->shared->nprocesses);
}

/* Closes the file. */
void
exchange_end_result(Exchange *exchange, int job, SpillFile *file)
{
	end_parcel(exchange, job, file, 0);
}

/*
 * Tells the workers which job's rows the leader needs now.  Returns the end of
 * the jobs that may be done ahead of it.
 */
int
exchange_turn_to(Exchange *exchange, int job)
{
	SharedExchange *shared = exchange->shared;

	SpinLockAcquire(&shared->lock);
	shared->leaders_job = job;
	SpinLockRelease(&shared->lock);
	ConditionVariableBroadcast(&shared->changed);
	return end_of_lookahead(shared, job);
}

bool
exchange_has_result(Exchange *exchange, int job)
{
	SharedExchange *shared = exchange->shared;
	bool is_complete;

	SpinLockAcquire(&shared->lock);
	is_complete = shared->parcels[job].is_complete;
	SpinLockRelease(&shared->lock);
	return is_complete;
}

SpillFile *
exchange_await_result(Exchange *exchange, int job)
{
	while (!exchange_has_result(exchange, job))
		ConditionVariableSleep(&exchange->shared->changed, PG_WAIT_EXTENSION);
	ConditionVariableCancelSleep();
	return open_parcel(exchange, job);
}

/* Closes the result, and gives back its space. */
void
exchange_drop_result(Exchange *exchange, int job, SpillFile *file)
{
	Parcel *parcel = &exchange->shared->parcels[job];

	spill_close(file);
	if (DsaPointerIsValid(parcel->memory))
		dsa_free(exchange->area, parcel->memory);
	else
		spill_delete_shared(&exchange->shared->files.fs, job);
	parcel->memory = InvalidDsaPointer;
}
