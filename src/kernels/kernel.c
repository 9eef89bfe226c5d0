/*
 * What a running kernel calls to find its options, to allocate state within
 * wrangle.state_mem, and to queue its results.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/memutils.h"

#include "kernels/kernel.h"

int kernel_state_mem = KERNEL_STATE_MEM_DEFAULT;

/* NULL if the function has no such argument. */
const KernelOption *
kernel_option(const KernelCall *call, const char *name)
{
	for (int i = 0; i < call->noptions; i++)
		if (strcmp(call->options[i].name, name) == 0)
			return &call->options[i];
	return NULL;
}

/* Raises an error if the state, and "more" bytes, pass wrangle.state_mem. */
void
kernel_check_memory(const Kernel *kernel, Size more)
{
	Size needed = MemoryContextMemAllocated(kernel->memory, true) + more;
	Size limit = (Size) kernel_state_mem * 1024;

	if (unlikely(needed > limit))
		ereport(ERROR,
				(errcode(ERRCODE_CONFIGURATION_LIMIT_EXCEEDED),
				 errmsg("%s needs more memory than wrangle.state_mem (%dkB)",
						kernel->call->def->name, kernel_state_mem),
				 errhint("Narrow the window, split the partition, or "
						 "raise wrangle.state_mem.")));
}

/* Allocates or resizes an array of the state, past 1 GB if need be. */
void *
kernel_resize(Kernel *kernel, void *array, Size old_size, Size new_size)
{
	if (new_size > old_size)
		kernel_check_memory(kernel, new_size - old_size);
	return array ? repalloc_huge(array, new_size)
				 : MemoryContextAllocHuge(kernel->memory, new_size);
}

/* Returns a cursor for each of the call's arguments. */
RowCursor *
kernel_open_cursors(const KernelCall *call, const RowRanges *expected)
{
	int count = list_length(call->argument_types);
	RowCursor *cursors = palloc(count * sizeof(RowCursor));

	for (int i = 0; i < count; i++)
		cursors[i] = row_cursor_make(call->store, i, expected);
	return cursors;
}

void
kernel_start_stateless(Kernel *kernel)
{
}

void
kernel_finish_with_nulls(Kernel *kernel)
{
	kernel_emit_null(kernel, kernel->fed - kernel->emitted);
}

void
kernel_grow_results(Kernel *kernel)
{
	ResultQueue *queue = &kernel->results;
	Size capacity = queue->buffer_end - queue->buffer;
	Size taken = queue->first - queue->buffer;

	queue->buffer =
		repalloc_huge(queue->buffer, 2 * capacity * sizeof(KernelResult));
	queue->first = queue->buffer + taken;
	queue->end = queue->buffer + capacity;
	queue->buffer_end = queue->buffer + 2 * capacity;
}
