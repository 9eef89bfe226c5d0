/*
 * Sorts in all the processes of a parallel plan, for the leader alone to read.
 */
#ifndef WRANGLE_FUNNEL_H
#define WRANGLE_FUNNEL_H

#include "engine/exec/exchange.h"
#include "engine/exec/reader.h"

typedef struct Funnel Funnel;

extern Funnel *funnel_create(Exchange *exchange, const RowLayout *layout,
							 BatchKeys keys, Size memory, EngineUsage *usage);
extern void funnel_close(Funnel *funnel);

/* Beneath the Gather, in every process */
extern void funnel_contribute(Funnel *funnel, PlanReader *reader);

/* Above it, in the leader */
extern bool funnel_next(Funnel *funnel, Batch *batch);

#endif
