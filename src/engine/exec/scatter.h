/*
 * Groups rows by a hash of their partition keys, so that each group can be
 * sorted by itself.
 */
#ifndef WRANGLE_SCATTER_H
#define WRANGLE_SCATTER_H

#include "engine/exec/exchange.h"
#include "engine/exec/reader.h"

typedef struct Scatter Scatter;

extern int scatter_limit_buckets(double wanted);
extern Scatter *scatter_input(PlanReader *reader, BatchKeys hashed_keys,
							  int nbuckets, Exchange *exchange, Size memory,
							  EngineUsage *usage);
extern bool scatter_claim_bucket(Scatter *scatter);
extern bool scatter_read_block(Scatter *scatter, Batch *batch);
extern bool scatter_next_bucket(Scatter *scatter, Sorter *sorter);
extern void scatter_close(Scatter *scatter);

#endif
