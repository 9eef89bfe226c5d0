/*
 * Computes one window function's results for a node's rows.
 */
#ifndef WRANGLE_RUNNER_H
#define WRANGLE_RUNNER_H

#include "engine/exec/call_store.h"
#include "engine/exec/feeder.h"

typedef struct Runner
{
	/* For the rows of the chunk being returned, up to before "ready" */
	BatchColumn results;
	int ready;

	int grouping_keys; /* it must see changes in so many of the node's keys */
	int64 oldest_row;  /* it needs no earlier row */

	/* The rest is private to runner.c. */
	const FunctionSpec *spec;
	const KernelCall *described;
	LateArgument *offsets[2]; /* the start's and the end's, unless constant */
	List *expressions;
	CallStore store;

	/* One scan's state */
	KernelCall *call;
	Kernel *seeking_kernel;
	Feeder *feeder; /* for a streaming kernel */
	MemoryContext scratch;
	Size room;
	int results_capacity;
	bool offsets_are_unchecked;
} Runner;

extern void runner_init(Runner *runner, const FunctionSpec *function,
						const EngineSpec *spec, CustomScanState *node);
extern void runner_begin_scan(Runner *runner, MemoryContext scratch,
							  int nrunners);
extern void runner_begin_chunk(Runner *runner, Backlog *backlog,
							   const Chunk *chunk);
extern void runner_produce(Runner *runner, int rows);

#endif
