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
	/* For the rows of the chunk being returned, up to before "ready" */
	Column results;
	int results_capacity;
	int ready;

	Kernel *kernel;
	const FunctionSpec *spec;
	Backlog *backlog;
	MemoryContext scratch;
	MemoryContext cells; /* NULL unless cells are built */
	int value_column;	 /* or -1 */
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
extern void runner_begin_chunk(Runner *runner, int rows);
extern void runner_produce(Runner *runner, int rows);

#endif
