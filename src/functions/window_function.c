/*
 * Runs a kernel under core's WindowAgg node.  Every window function of ours is
 * declared with the one C function at the end of this file, and finds its
 * kernel by its SQL name.
 *
 * WindowAgg asks for one row's result at a time.  We feed the kernel rows,
 * reading ahead if need be, until it has emitted that result.  Each row's
 * inputs are evaluated once and in order, so a volatile argument runs once a
 * row and a partition on disk is read once.  The mark, which tells WindowAgg
 * that earlier rows may be discarded, follows the last row read.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/memutils.h"
#include "windowapi.h"

#include "kernels/driver.h"
#include "kernels/registry.h"
#include "values/function_name.h"

/*
 * On disk, each visit to a distant row costs a seek there and one back.  So
 * the mark moves, and distant rows are read, this many at a time.
 */
#define STRIDE 32

/* Kept in fn_extra, so that tiny partitions share one kernel. */
typedef struct WindowDriver
{
	KernelCall *call;
	Kernel *kernel;
	MemoryContext scratch;
	bool option_is_fixed[KERNEL_MAX_ARGUMENTS];

	/* A row that was read, but that the kernel has yet to take */
	bool has_row;
	KernelRows row; /* points into the next two arrays */
	Datum datums[KERNEL_MAX_INPUTS];
	bool nulls[KERNEL_MAX_INPUTS];
	Arena row_memory;

	bool partition_ended;
} WindowDriver;

static WindowDriver *
create_driver(FmgrInfo *flinfo)
{
	MemoryContext caller = MemoryContextSwitchTo(flinfo->fn_mcxt);
	WindowFunc *function = castNode(WindowFunc, flinfo->fn_expr);
	WindowDriver *driver = palloc0(sizeof(WindowDriver));
	List *types = NIL;

	for (int i = 0; i < list_length(function->args); i++)
		types = lappend_oid(types, get_fn_expr_argtype(flinfo, i));
	driver->call = kernel_describe_call(
		kernel_find(function_name(flinfo->fn_oid)), flinfo->fn_oid, types,
		function->wintype, function->inputcollid);
	for (int i = 0; i < driver->call->noptions; i++)
		driver->option_is_fixed[i] =
			get_fn_expr_arg_stable(flinfo, driver->call->options[i].position);
	driver->row.count = 1;
	for (int i = 0; i < driver->call->ninputs; i++)
		driver->row.inputs[i] =
			(InputValues){&driver->datums[i], &driver->nulls[i]};
	driver->scratch = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle scratch", ALLOCSET_DEFAULT_SIZES);
	arena_init(&driver->row_memory);
	MemoryContextSwitchTo(caller);
	return driver;
}

/* Evaluates an argument at the next row to feed; false if there is none. */
static bool
read_argument(WindowDriver *driver, WindowObject window, int position,
			  Datum *value, bool *isnull)
{
	int64 ahead = driver->kernel->fed - WinGetCurrentPosition(window);
	bool past_end = false;

	if (ahead > PG_INT32_MAX)
		ereport(ERROR, (errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
						errmsg("%s cannot look more than %d rows ahead",
							   driver->call->def->name, PG_INT32_MAX),
						errhint("Split the partition.")));
	if (ahead == 0)
		*value = WinGetFuncArgCurrent(window, position, isnull);
	else
		*value = WinGetFuncArgInPartition(window, position, (int) ahead,
										  WINDOW_SEEK_CURRENT, false, isnull,
										  &past_end);
	return !past_end;
}

static NullableDatum
read_option(WindowObject window, const KernelOption *option)
{
	NullableDatum read;

	read.value = WinGetFuncArgCurrent(window, option->position, &read.isnull);
	return read;
}

/* Makes a new kernel only if this partition's options differ. */
static void
start_partition(WindowDriver *driver, WindowObject window)
{
	MemoryContext lasting = GetMemoryChunkContext(driver);

	for (int i = 0; i < driver->call->noptions; i++)
	{
		KernelOption *option = &driver->call->options[i];
		NullableDatum value = read_option(window, option);

		if (kernel_option_equals(option, value))
			continue;
		if (driver->kernel != NULL)
			kernel_destroy(driver->kernel);
		driver->kernel = NULL;
		kernel_option_set(driver->call, option, value);
	}

	if (driver->kernel == NULL)
	{
		MemoryContext caller = MemoryContextSwitchTo(lasting);

		driver->kernel = kernel_create(driver->call);
		MemoryContextSwitchTo(caller);
	}
	kernel_clear_results(driver->kernel);
	kernel_start(driver->kernel);
	driver->has_row = driver->partition_ended = false;
}

static void
check_options_unchanged(WindowDriver *driver, WindowObject window)
{
	for (int i = 0; i < driver->call->noptions; i++)
	{
		const KernelOption *option = &driver->call->options[i];

		if (!driver->option_is_fixed[i])
			kernel_option_check_unchanged(driver->call, option,
										  read_option(window, option));
	}
}

/* Reads the inputs of the next row to feed; false if there is none. */
static bool
read_row(WindowDriver *driver, WindowObject window)
{
	arena_reset(&driver->row_memory);
	for (int i = 0; i < driver->call->ninputs; i++)
	{
		const KernelInput *input = &driver->call->inputs[i];

		if (input->position < 0)
			continue;
		if (!read_argument(driver, window, input->position, &driver->datums[i],
						   &driver->nulls[i]))
			return false;

		/* The value may lie in a slot that the next fetch overwrites. */
		if (!driver->nulls[i] && !input->type.by_value)
			driver->datums[i] = arena_copy(&driver->row_memory, &input->type,
										   driver->datums[i]);
	}
	if (driver->kernel->fed % STRIDE == 0)
		WinSetMarkPosition(window, driver->kernel->fed);
	return true;
}

/* Feeds the kernel a row, or tells it that there are no more. */
static void
advance(WindowDriver *driver, WindowObject window)
{
	Kernel *kernel = driver->kernel;

	if (!driver->has_row && !driver->partition_ended)
	{
		driver->has_row = read_row(driver, window);
		driver->partition_ended = !driver->has_row;
	}
	if (driver->has_row)
		driver->has_row = kernel_feed(kernel, &driver->row) == 0;
	else if (kernel->emitted < kernel->fed)
		kernel->finish(kernel);
}

/*
 * Should we read on although the current row has its result?  Far ahead of the
 * current row it pays to finish the stride, while the file is positioned
 * there.
 */
static inline bool
is_amid_distant_rows(const WindowDriver *driver, int64 current)
{
	const Kernel *kernel = driver->kernel;

	return kernel->fed - current > STRIDE && kernel->fed % STRIDE != 0 &&
		   !driver->partition_ended && !kernel_should_yield(kernel);
}

/* Runs the kernel until the current row has its result. */
static void
compute_results(WindowDriver *driver, WindowObject window, int64 current)
{
	/* WindowAgg has finished with the result that we returned last. */
	kernel_clear_results(driver->kernel);
	do
	{
		MemoryContext caller = MemoryContextSwitchTo(driver->scratch);

		CHECK_FOR_INTERRUPTS();
		advance(driver, window);
		MemoryContextSwitchTo(caller);
		MemoryContextReset(driver->scratch);
	} while (!kernel_has_results(driver->kernel) ||
			 is_amid_distant_rows(driver, current));
}

PG_FUNCTION_INFO_V1(wrangle_window_function);
Datum
wrangle_window_function(PG_FUNCTION_ARGS)
{
	WindowObject window = PG_WINDOW_OBJECT();
	WindowDriver *driver = fcinfo->flinfo->fn_extra;
	int64 current = WinGetCurrentPosition(window);
	Kernel *kernel;
	KernelResult *result;

	if (driver == NULL)
		driver = fcinfo->flinfo->fn_extra = create_driver(fcinfo->flinfo);
	if (current == 0)
		start_partition(driver, window);
	else
		check_options_unchanged(driver, window);

	kernel = driver->kernel;
	if (!kernel_has_results(kernel))
		compute_results(driver, window, current);

	result = kernel->results.first;
	if (--result->rows == 0)
		kernel->results.first++;
	return kernel_result_datum(kernel, result, &fcinfo->isnull);
}
