/*
 * What a running kernel calls to find its options, to allocate state within
 * wrangle.state_mem, and to queue its results.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/memutils.h"

#include "kernels/kernel.h"

/* Core's functions may pass the limit by this many times work_mem. */
#define CORE_STATE_SLACK 4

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

/*
 * Raises an error if the state, and "more" bytes, pass wrangle.state_mem.
 * Core's functions were planned to fit work_mem, so they get several times
 * that on top: only values far wider than their type suggests stop them.
 */
void
kernel_check_memory(const Kernel *kernel, Size more)
{
	Size needed = MemoryContextMemAllocated(kernel->memory, true) + more;
	Size limit = (Size) kernel_state_mem * 1024;
	bool is_core;

	if (likely(needed <= limit))
		return;
	is_core = kernel->call->def->rows_held != NULL;
	if (is_core && needed - limit <= (Size) work_mem * 1024 * CORE_STATE_SLACK)
		return;
	ereport(ERROR,
			(errcode(ERRCODE_CONFIGURATION_LIMIT_EXCEEDED),
			 errmsg("%s needs more memory than wrangle.state_mem (%dkB)",
					kernel->call->def->name, kernel_state_mem),
			 is_core
				 ? errhint("Raise wrangle.state_mem, or set wrangle.engine "
						   "to off.")
				 : errhint("Narrow the window, split the partition, or "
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
