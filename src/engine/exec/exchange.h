/*
 * Passes rows among the processes of a parallel plan, through temporary
 * files.
 */
#ifndef WRANGLE_EXCHANGE_H
#define WRANGLE_EXCHANGE_H

#include "access/parallel.h"

#include "engine/exec/reader.h"
#include "engine/sort/sorter.h"

/* The part in shared memory */
typedef struct SharedExchange SharedExchange;

extern Size exchange_shared_size(int workers, int buckets);
extern void exchange_shared_init(SharedExchange *shared, ParallelContext *pcxt,
								 int buckets);
extern void exchange_shared_reset(SharedExchange *shared);
extern void exchange_shared_attach(SharedExchange *shared);
extern EngineUsage *exchange_shared_usage(SharedExchange *shared, int worker);

/* One process's part */
typedef struct Exchange Exchange;

extern Exchange *exchange_create(SharedExchange *shared, Size memory,
								 EngineUsage *usage);
extern void exchange_close(Exchange *exchange);

extern void exchange_write_runs(Exchange *exchange, PlanReader *reader,
								Sorter *sorter);
extern void exchange_read_runs(Exchange *exchange, Sorter *sorter);
extern void exchange_scatter(Exchange *exchange, PlanReader *reader,
							 const RowLayout *layout, BatchKeys hashed_keys);
extern bool exchange_next_bucket(Exchange *exchange, Sorter *sorter);

#endif
