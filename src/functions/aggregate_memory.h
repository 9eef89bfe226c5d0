/*
 * The limit on the aggregates that hold a group's rows.
 */
#ifndef WRANGLE_AGGREGATE_MEMORY_H
#define WRANGLE_AGGREGATE_MEMORY_H

#include "miscadmin.h"
#include "utils/memutils.h"

#include "kernels/kernel.h"

/*
 * A hash table stops taking new groups when it is full, but those that it has
 * go on growing.  So we limit all of them together, which lie in "memory", as
 * well as each.
 */
static inline void
aggregate_check_memory(const char *name, MemoryContext memory, Size own_size)
{
	Size limit = (Size) kernel_state_mem * 1024;

	if (own_size > limit || MemoryContextMemAllocated(memory, true) >
								limit + get_hash_memory_limit())
		ereport(ERROR, errcode(ERRCODE_CONFIGURATION_LIMIT_EXCEEDED),
				errmsg("%s needs more memory than wrangle.state_mem (%dkB)",
					   name, kernel_state_mem),
				errhint("Aggregate fewer rows, or raise wrangle.state_mem."));
}

#endif
