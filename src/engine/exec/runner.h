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
	Cursor chunks;
	const Chunk *chunk; /* may be gone once no rows are left in it */
	int row;
	int end;
} RowCursor;

typedef struct Runner
{
	Kernel *kernel;
	bool builds_cells;

	const FunctionSpec *spec;
	Backlog *backlog;
	MemoryContext scratch;
	int value_column; /* or -1 */
	int at_column;
	int peer_keys;
	RowCursor feeder;
	RowCursor counter; /* runs ahead to find a partition's size */
	bool in_partition;
} Runner;

extern int runner_grouping_keys(const FunctionSpec *spec);
extern void runner_init(Runner *runner, const FunctionSpec *spec,
						Backlog *backlog, Cursor start,
						const Batch *first_rows, MemoryContext scratch);
extern void runner_refill(Runner *runner);

/* The next row's result, which lasts until the next call. */
static inline const KernelResult *
runner_next(Runner *runner)
{
	Kernel *kernel = runner->kernel;
	KernelResult *result;

	if (unlikely(!kernel_has_results(kernel)))
		runner_refill(runner);
	result = kernel->results.first;
	kernel->results.first += --result->rows == 0;
	return result;
}

#endif
