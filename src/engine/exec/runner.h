/*
 * Drives one window function's kernel over a node's rows.
 */
#ifndef WRANGLE_RUNNER_H
#define WRANGLE_RUNNER_H

#include "engine/exec/backlog.h"
#include "kernels/driver.h"

/* A cursor's place within its chunk. */
typedef struct RowCursor
{
	BacklogCursor chunks;
	const Chunk *chunk; /* may be gone once no rows are left in it */
	int row;
	int end;
} RowCursor;

typedef struct Runner
{
	/* For the rows of the chunk being returned, up to before "ready" */
	BatchColumn results;
	int results_capacity;
	int ready;

	Kernel *kernel;
	const FunctionSpec *spec;
	Backlog *backlog;
	MemoryContext scratch;
	MemoryContext cells;				  /* NULL unless cells are built */
	int input_columns[KERNEL_MAX_INPUTS]; /* -1 for one that the call lacks */
	KernelRows offered;					  /* what the kernel was last fed */
	int peer_keys;
	RowCursor feeder;
	RowCursor counter; /* runs ahead to find a partition's size */
	bool in_partition;
} Runner;

extern int runner_grouping_keys(const FunctionSpec *spec);
extern void runner_init(Runner *runner, const FunctionSpec *spec,
						Backlog *backlog, BacklogCursor start,
						const Batch *first_rows, MemoryContext scratch);
extern void runner_begin_chunk(Runner *runner, int rows);
extern void runner_produce(Runner *runner, int rows);

#endif
