/*
 * Passes rows among the processes of a parallel plan.
 */
#ifndef WRANGLE_EXCHANGE_H
#define WRANGLE_EXCHANGE_H

#include "access/parallel.h"
#include "nodes/pg_list.h"
#include "utils/dsa.h"

#include "engine/rows/spill.h"

/* So many jobs at most can each deliver a parcel. */
#define EXCHANGE_MAX_JOBS 256

#define EXCHANGE_NO_JOB (-1)

/* The part in shared memory */
typedef struct SharedExchange SharedExchange;

extern Size exchange_shared_size(int workers);
extern void exchange_shared_init(SharedExchange *shared,
								 ParallelContext *pcxt);
extern void exchange_shared_reset(SharedExchange *shared, dsa_area *area);
extern EngineUsage exchange_shared_attach(SharedExchange *shared);
extern void exchange_shared_report(SharedExchange *shared, NodeUsage *usage);

/* One process's part */
typedef struct Exchange Exchange;

/* A process's share of the input, as the others read it. */
typedef struct Share
{
	SpillFile *file;
	int64 directory; /* the position of what says where its rows lie */
} Share;

extern Exchange *exchange_create(SharedExchange *shared, dsa_area *area,
								 Size memory, EngineUsage *usage);
extern void exchange_close(Exchange *exchange);
extern int exchange_processes(const Exchange *exchange);

/* First every process writes its share, and then it may read them all. */
extern void exchange_join(Exchange *exchange);
extern void exchange_leave(Exchange *exchange);
extern SpillFile *exchange_begin_share(Exchange *exchange);
extern int exchange_writers(Exchange *exchange);
extern void exchange_end_share(Exchange *exchange, Share share);
extern List *exchange_open_shares(Exchange *exchange);

/* The remaining work is cut into numbered jobs, which are claimed in order. */
extern int exchange_claim_job(Exchange *exchange, int end);

/*
 * Any process can do a job for the leader, which takes the results in order.
 */
extern void exchange_want_help(Exchange *exchange, bool wanted);
extern bool exchange_help_is_wanted(Exchange *exchange);
extern int exchange_await_job(Exchange *exchange, int njobs);
extern SpillFile *exchange_begin_result(Exchange *exchange, int job);
extern void exchange_end_result(Exchange *exchange, int job, SpillFile *file);
extern int exchange_turn_to(Exchange *exchange, int job);
extern bool exchange_has_result(Exchange *exchange, int job);
extern SpillFile *exchange_await_result(Exchange *exchange, int job);
extern void exchange_drop_result(Exchange *exchange, int job, SpillFile *file);

#endif
