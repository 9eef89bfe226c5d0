/*
 * Drives a streaming kernel: cuts the rows at partition boundaries, feeds them
 * to the kernel, and spreads its results into a column.  A function that looks
 * ahead may be fed many chunks past the rows whose results are wanted.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/memutils.h"

#include "engine/exec/feeder.h"

struct Feeder
{
	KernelCall *call;
	Kernel *kernel; /* made anew when a partition has other options */
	Size room;
	MemoryContext scratch;
	MemoryContext cells; /* NULL unless cells are built */
	bool options_vary;

	RowCursor groups;
	RowCursor *arguments;
	KernelRows offered;
	int64 row; /* the next to feed */
	bool in_partition;
};

Feeder *
feeder_create(KernelCall *call, bool value_only, Size room,
			  MemoryContext scratch)
{
	Feeder *feeder = palloc0(sizeof(Feeder));

	feeder->call = call;
	feeder->room = room;
	feeder->scratch = scratch;
	feeder->groups = row_cursor_make(call->store, READ_NO_VALUES, NULL);
	feeder->arguments = kernel_open_cursors(call, NULL);
	for (int i = 0; i < call->noptions; i++)
		feeder->options_vary |=
			!bms_is_member(call->options[i].position, call->fixed_arguments);
	if (call->cell != NULL && !value_only)
		feeder->cells = AllocSetContextCreate(
			CurrentMemoryContext, "wrangle cells", ALLOCSET_DEFAULT_SIZES);
	return feeder;
}

int64
feeder_next_row(const Feeder *feeder)
{
	return feeder->row;
}

static NullableDatum
read_option(Feeder *feeder, const KernelOption *option, int64 row, int64 until)
{
	return row_cursor_read(&feeder->arguments[option->position], row, until);
}

/*
 * Makes sure that the kernel has the options of the partition that starts at
 * the next row.  False if the results of the last kernel must be taken first.
 */
static bool
prepare_kernel(Feeder *feeder)
{
	KernelCall *call = feeder->call;
	MemoryContext caller;

	for (int i = 0; i < call->noptions; i++)
	{
		KernelOption *option = &call->options[i];
		NullableDatum value =
			read_option(feeder, option, feeder->row, feeder->row + 1);

		if (kernel_option_equals(option, value))
			continue;
		if (feeder->kernel != NULL && kernel_has_results(feeder->kernel))
			return false;
		if (feeder->kernel != NULL)
			kernel_destroy(feeder->kernel);
		feeder->kernel = NULL;
		kernel_option_set(call, option, value);
	}
	if (feeder->kernel != NULL)
		return true;
	caller = MemoryContextSwitchTo(GetMemoryChunkContext(feeder));
	feeder->kernel = kernel_create(call);
	feeder->kernel->results.room = feeder->room;
	MemoryContextSwitchTo(caller);
	return true;
}

static void
check_options_unchanged(Feeder *feeder, int64 end)
{
	const KernelCall *call = feeder->call;

	for (int i = 0; i < call->noptions; i++)
		if (!bms_is_member(call->options[i].position, call->fixed_arguments))
			for (int64 row = feeder->row; row < end; row++)
				kernel_option_check_unchanged(
					call, &call->options[i],
					read_option(feeder, &call->options[i], row, end));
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

/* Offers the rows up to the end of the partition, of a block, or "limit". */
static void
feed_rows(Feeder *feeder, int64 limit)
{
	const KernelCall *call = feeder->call;
	const RowCursor *groups = &feeder->groups;
	KernelRows *rows = &feeder->offered;
	int64 row = feeder->row;
	int64 end = Min(groups->first + (int64) groups->count, limit);
	const bool *starts =
		groups->starts[GROUP_PARTITION] + (row - groups->first);
	const bool *next = memchr(starts + 1, true, end - row - 1);

	rows->count = (int) (next ? next - starts : end - row);
	for (int i = 0; i < call->ninputs; i++)
	{
		RowCursor *cursor;
		int64 index;

		if (call->inputs[i].position < 0)
			continue;
		cursor = &feeder->arguments[call->inputs[i].position];
		index = row_cursor_seek(cursor, row, end);
		rows->count = (int) Min(rows->count, (int64) cursor->count - index);
		rows->inputs[i] =
			(InputValues){cursor->datums + index, cursor->nulls + index};
		if (call->inputs[i].type.length == -1)
			stop_at_toasted_value(rows, &rows->inputs[i]);
	}
	if (feeder->options_vary)
		check_options_unchanged(feeder, row + rows->count);
	feeder->row += kernel_feed(feeder->kernel, rows);
}

/*
 * Does the one thing that the kernel's contract calls for next.  False if its
 * results must be taken first.
 */
static bool
advance(Feeder *feeder, int64 wanted_end)
{
	RowCursor *groups = &feeder->groups;
	Kernel *kernel = feeder->kernel;
	int64 row = feeder->row;
	bool has_row = row_cursor_reaches(groups, row, row + 1);

	if (feeder->in_partition &&
		(!has_row || (kernel->fed > 0 &&
					  groups->starts[GROUP_PARTITION][row - groups->first])))
	{
		if (kernel->emitted < kernel->fed)
		{
			kernel->finish(kernel);
			return true;
		}
		feeder->in_partition = false;
	}
	if (!has_row)
		elog(ERROR, "%s gave fewer results than rows",
			 feeder->call->def->name);

	if (!feeder->in_partition)
	{
		if ((kernel == NULL || feeder->options_vary) &&
			!prepare_kernel(feeder))
			return false;
		kernel_start(feeder->kernel);
		feeder->in_partition = true;
	}
	feed_rows(feeder, row < wanted_end ? wanted_end : KERNEL_UNLIMITED);
	return true;
}

/*
 * Runs the kernel until it has at least one result, and then on through the
 * rows that are wanted unless results pile up.
 */
static void
refill(Feeder *feeder, int64 wanted_end)
{
	MemoryContext caller = MemoryContextSwitchTo(feeder->scratch);
	bool goes_on;

	if (feeder->kernel != NULL)
		kernel_clear_results(feeder->kernel);
	do
	{
		CHECK_FOR_INTERRUPTS();
		goes_on = advance(feeder, wanted_end);
		if (!feeder->scratch->isReset)
			MemoryContextReset(feeder->scratch);
	} while (!kernel_has_results(feeder->kernel) ||
			 (goes_on && feeder->row < wanted_end &&
			  !kernel_should_yield(feeder->kernel)));
	MemoryContextSwitchTo(caller);
}

/*
 * Moves results from the kernel's queue, where one may stand for many rows,
 * into the task's column.  A cell holds its value detoasted, so only so many
 * bytes of cells are built at once.
 */
static pg_attribute_always_inline int
take_results(Feeder *feeder, const RowTask *task, bool builds_cells)
{
	ResultQueue *queue = &feeder->kernel->results;
	KernelResult *result = queue->first, *end = queue->end;
	Datum *values = task->results;
	bool *nulls = task->nulls;
	int row = 0, rows = task->count;

	while (row < rows && result < end)
	{
		Datum value = result->value;
		bool isnull = result->kind != RESULT_VALUE;
		uint32 count;

		if (builds_cells)
		{
			value = kernel_result_datum(feeder->kernel, result, &isnull);
			if (MemoryContextMemAllocated(feeder->cells, false) > feeder->room)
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
	return row;
}

int
feeder_compute(Feeder *feeder, const RowTask *task)
{
	MemoryContext caller;
	int done;

	if (feeder->kernel == NULL || !kernel_has_results(feeder->kernel))
		refill(feeder, task->first + task->count);
	if (feeder->cells == NULL)
		return take_results(feeder, task, false);
	MemoryContextReset(feeder->cells);
	caller = MemoryContextSwitchTo(feeder->cells);
	done = take_results(feeder, task, true);
	MemoryContextSwitchTo(caller);
	return done;
}
