/*
 * Runs one window function's kernel over a node's rows.
 *
 * A runner reads the backlog through a cursor of its own, cuts the rows at
 * partition boundaries and feeds them to the kernel.  It then spreads the
 * kernel's results into a column that lines up with the chunk being returned.
 * A function that looks ahead may read many chunks past that one.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "nodes/value.h"
#include "utils/memutils.h"

#include "engine/exec/runner.h"

/* A cell holds its value detoasted, so only so many bytes are built at once.
 */
#define MAX_CELLS_SIZE ((Size) 256 * 1024)

/* How many of the node's keys the function needs to see changes in. */
int
runner_grouping_keys(const FunctionSpec *spec)
{
	const KernelDef *def = spec_find_kernel(spec->function);
	KernelFrame frame = frame_describe(spec->window);
	bool uses_peers = def->uses_frame ? frame_row_bounds(&frame).through_peers
									  : def->uses_peers;

	return uses_peers ? spec->peer_keys : spec->partition_keys;
}

static int
argument_column(const FunctionSpec *spec, int position)
{
	Node *argument = position < 0 ? NULL : list_nth(spec->arguments, position);

	return argument != NULL && IsA(argument, Integer) ? intVal(argument) : -1;
}

/*
 * An option such as a parameter has no value when planning.  It arrives as a
 * column that is the same in every row, so we read it from the first.
 */
static void
read_options(KernelCall *call, const FunctionSpec *spec, const Batch *rows)
{
	for (int i = 0; i < call->noptions; i++)
	{
		KernelOption *option = &call->options[i];
		int column = argument_column(spec, option->position);

		if (column < 0)
			continue;
		option->isnull = rows->columns[column].nulls[0];
		if (!option->isnull)
			option->value =
				datumCopy(rows->columns[column].values[0],
						  option->type.by_value, option->type.length);
	}
}

/*
 * Creates the kernel, which checks its options.  Call this only once there is
 * a row, since core raises no error for a bad argument over empty input.
 */
void
runner_init(Runner *runner, const FunctionSpec *spec, Backlog *backlog,
			BacklogCursor start, const Batch *first_rows,
			MemoryContext scratch)
{
	KernelCall *call = spec_describe_call(spec);

	read_options(call, spec, first_rows);
	*runner = (Runner){.kernel = kernel_create(call),
					   .results = {palloc(0), palloc(0), true},
					   .spec = spec,
					   .backlog = backlog,
					   .scratch = scratch,
					   .peer_keys = runner_grouping_keys(spec),
					   .feeder = {.chunks = start},
					   .counter = {.chunks = start}};
	for (int i = 0; i < call->ninputs; i++)
		runner->input_columns[i] =
			argument_column(spec, call->inputs[i].position);
	if (call->cell != NULL && !spec->value_only)
		runner->cells = AllocSetContextCreate(
			CurrentMemoryContext, "wrangle cells", ALLOCSET_DEFAULT_SIZES);
}

/* Makes sure that the cursor is on a row; false at the end. */
static bool
load_row(Runner *runner, RowCursor *cursor)
{
	if (cursor->row < cursor->end)
		return true;
	cursor->chunk = backlog_read(runner->backlog, &cursor->chunks);
	cursor->row = 0;
	cursor->end = cursor->chunk ? cursor->chunk->rows->count : 0;
	return cursor->chunk != NULL;
}

static inline const bool *
partition_starts(const Runner *runner, const RowCursor *cursor)
{
	return chunk_starts(cursor->chunk, runner->spec->partition_keys) +
		   cursor->row;
}

/* The rows from the cursor's to the end of its partition or its chunk. */
static inline int
span_length(const Runner *runner, const RowCursor *cursor)
{
	const bool *starts = partition_starts(runner, cursor);
	int left = cursor->end - cursor->row;
	const bool *next = memchr(starts + 1, true, left - 1);

	return next ? (int) (next - starts) : left;
}

/*
 * Reads ahead to count the next partition's rows, for functions such as ntile.
 */
static int64
count_partition(Runner *runner)
{
	RowCursor *cursor = &runner->counter;
	int64 count = 0;

	while (load_row(runner, cursor) &&
		   (count == 0 || !*partition_starts(runner, cursor)))
	{
		int length = span_length(runner, cursor);

		count += length;
		cursor->row += length;
	}
	return count;
}

/*
 * Cuts the rows short after the first toasted value.  A kernel detoasts into
 * the scratch context, which is reset only between calls, and a thousand large
 * values might not fit in memory.
 */
static void
stop_at_toasted_value(KernelRows *rows, const InputValues *input)
{
	for (int i = 0; i < rows->count; i++)
		if (!input->nulls[i] &&
			(VARATT_IS_EXTERNAL(DatumGetPointer(input->datums[i])) ||
			 VARATT_IS_COMPRESSED(DatumGetPointer(input->datums[i]))))
			rows->count = i + 1;
}

static void
feed_span(Runner *runner)
{
	const KernelCall *call = runner->kernel->call;
	RowCursor *cursor = &runner->feeder;
	KernelRows *rows = &runner->offered;

	rows->count = span_length(runner, cursor);
	rows->starts_peers =
		chunk_starts(cursor->chunk, runner->peer_keys) + cursor->row;
	for (int i = 0; i < call->ninputs; i++)
	{
		const BatchColumn *column;

		if (runner->input_columns[i] < 0)
			continue;
		column = &cursor->chunk->rows->columns[runner->input_columns[i]];
		rows->inputs[i] = (InputValues){column->values + cursor->row,
										column->nulls + cursor->row};
		if (call->inputs[i].type.length == -1)
			stop_at_toasted_value(rows, &rows->inputs[i]);
	}
	cursor->row += kernel_feed(runner->kernel, rows);
}

/* Does the one thing that the kernel's contract calls for next. */
static void
advance(Runner *runner)
{
	Kernel *kernel = runner->kernel;
	bool has_row = load_row(runner, &runner->feeder);

	if (runner->in_partition &&
		(!has_row ||
		 (kernel->fed > 0 && *partition_starts(runner, &runner->feeder))))
	{
		if (kernel->emitted < kernel->fed)
		{
			kernel->finish(kernel);
			return;
		}
		runner->in_partition = false;
	}
	if (!has_row)
		elog(ERROR, "%s gave fewer results than rows",
			 kernel->call->def->name);

	if (!runner->in_partition)
	{
		if (kernel->call->def->uses_partition_rows)
			kernel->partition_rows = count_partition(runner);
		kernel_start(kernel);
		runner->in_partition = true;
	}
	feed_span(runner);
}

/*
 * Runs the kernel until it has at least one result, and then on to the end of
 * the chunk being fed unless results pile up.
 */
static void
refill(Runner *runner)
{
	Kernel *kernel = runner->kernel;
	MemoryContext caller = MemoryContextSwitchTo(runner->scratch);

	kernel_clear_results(kernel);
	do
	{
		CHECK_FOR_INTERRUPTS();
		advance(runner);
		if (!runner->scratch->isReset)
			MemoryContextReset(runner->scratch);
	} while (!kernel_has_results(kernel) ||
			 (runner->feeder.row < runner->feeder.end &&
			  !kernel_should_yield(kernel)));
	MemoryContextSwitchTo(caller);
}

/* The node starts on a chunk of so many rows. */
void
runner_begin_chunk(Runner *runner, int rows)
{
	runner->ready = 0;
	if (rows <= runner->results_capacity)
		return;
	runner->results_capacity = rows;
	runner->results.values =
		repalloc(runner->results.values, rows * sizeof(Datum));
	runner->results.nulls = repalloc(runner->results.nulls, rows);
}

/*
 * Moves results from the kernel's queue, where one may stand for many rows,
 * into the runner's column, which has a value for each row.
 */
static pg_attribute_always_inline void
take_results(Runner *runner, int rows, bool builds_cells)
{
	ResultQueue *queue = &runner->kernel->results;
	KernelResult *result = queue->first, *end = queue->end;
	Datum *values = runner->results.values;
	bool *nulls = runner->results.nulls;
	int row = runner->ready;

	while (row < rows && result < end)
	{
		Datum value = result->value;
		bool isnull = result->kind != RESULT_VALUE;
		uint32 count;

		if (builds_cells)
		{
			value = kernel_result_datum(runner->kernel, result, &isnull);
			if (MemoryContextMemAllocated(runner->cells, false) >
				MAX_CELLS_SIZE)
				end = result + 1;
		}
		if (likely(result->rows == 1))
		{
			values[row] = value;
			nulls[row++] = isnull;
			result++;
			continue;
		}
		count = Min(result->rows, (uint32) (rows - row));
		memset(nulls + row, isnull, count);
		for (uint32 i = 0; i < count; i++)
			values[row++] = value;
		result->rows -= count;
		result += result->rows == 0;
	}
	queue->first = result;
	runner->ready = row;
}

/*
 * Gets the results of at least one more of the chunk's rows.  Those of the
 * earlier rows, which must have been returned, are gone then.
 */
void
runner_produce(Runner *runner, int rows)
{
	MemoryContext caller;

	if (!kernel_has_results(runner->kernel))
		refill(runner);
	if (runner->cells == NULL)
	{
		take_results(runner, rows, false);
		return;
	}
	MemoryContextReset(runner->cells);
	caller = MemoryContextSwitchTo(runner->cells);
	take_results(runner, rows, true);
	MemoryContextSwitchTo(caller);
}
