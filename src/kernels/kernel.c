/*
 * The life of a kernel: describing its call, creating it, its memory and its
 * results.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "funcapi.h"
#include "miscadmin.h"
#include "port/pg_bitutils.h"
#include "utils/builtins.h"
#include "utils/memutils.h"
#include "utils/syscache.h"
#include "utils/typcache.h"

#include "kernels/arguments.h"
#include "kernels/driver.h"

#define CORE_STATE_SLACK 4

int kernel_state_mem = KERNEL_STATE_MEM_DEFAULT;

static const char *const *
argument_names(const KernelDef *def, Oid function)
{
	HeapTuple tuple;
	Oid *types;
	char **names;
	char *modes;

	if (def->rows_held != NULL)
		return def->arguments;

	tuple = SearchSysCache1(PROCOID, ObjectIdGetDatum(function));
	if (!HeapTupleIsValid(tuple))
		elog(ERROR, "cache lookup failed for function %u", function);
	if (get_func_arg_info(tuple, &types, &names, &modes) >
			KERNEL_MAX_ARGUMENTS ||
		names == NULL)
		elog(ERROR, "function %s is not declared as a kernel", def->name);
	ReleaseSysCache(tuple);
	return (const char *const *) names;
}

/* The caller fills in the options' values and the frame. */
KernelCall *
kernel_describe_call(const KernelDef *def, Oid function, List *argument_types,
					 Oid result_type, Oid collation)
{
	KernelCall *call = palloc0(sizeof(KernelCall));
	const char *const *names = argument_names(def, function);

	call->def = def;
	call->collation = collation;
	call->value_position = call->at_position = -1;
	for (int i = 0; i < list_length(argument_types); i++)
	{
		ValueType type = value_type_lookup(list_nth_oid(argument_types, i));

		if (strcmp(names[i], "value") == 0)
		{
			call->value_position = i;
			call->value_type = type;
		}
		else if (strcmp(names[i], "at") == 0)
		{
			call->at_position = i;
			call->at_type = type;
		}
		else
			call->options[call->noptions++] =
				(KernelOption){.name = names[i], .position = i, .type = type};
	}

	if (def->returns_cell)
	{
		call->cell = lookup_rowtype_tupdesc_copy(result_type, -1);
		result_type = TupleDescAttr(call->cell, 0)->atttypid;
	}
	call->result_type = value_type_lookup(result_type);
	return call;
}

/* NULL if the function has no such argument. */
const KernelOption *
kernel_option(const KernelCall *call, const char *name)
{
	for (int i = 0; i < call->noptions; i++)
		if (strcmp(call->options[i].name, name) == 0)
			return &call->options[i];
	return NULL;
}

/* The kernel lives as long as the current context; the call must too. */
Kernel *
kernel_create(const KernelCall *call)
{
	/* Whole blocks count against the limit, so keep them well below it. */
	Size block_kb = Min(pg_prevpower2_32(kernel_state_mem / 8), 1024);
	MemoryContext memory = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle kernel", ALLOCSET_SMALL_MINSIZE,
		ALLOCSET_SMALL_INITSIZE, block_kb * 1024);
	MemoryContext caller = MemoryContextSwitchTo(memory);
	Kernel *kernel;

	if (call->def->rows_held == NULL)
		argument_refuse_cell(call);
	kernel = call->def->create(call);
	kernel->call = call;
	kernel->memory = memory;

	/* Results are on their way out, so they do not count as state. */
	MemoryContextSwitchTo(caller);
	arena_init(&kernel->results.arena);
	kernel->results.buffer = palloc(sizeof(KernelResult));
	kernel->results.buffer_end = kernel->results.buffer + 1;
	kernel_clear_results(kernel);
	return kernel;
}

void
kernel_destroy(Kernel *kernel)
{
	pfree(kernel->results.buffer);
	MemoryContextDelete(kernel->results.arena.context);
	MemoryContextDelete(kernel->memory);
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

/* A result as the SQL function returns it.  A cell is newly allocated. */
Datum
kernel_result_datum(const Kernel *kernel, const KernelResult *result,
					bool *isnull)
{
	TupleDesc cell = kernel->call->cell;
	bool missing = result->kind == RESULT_MISSING;
	Datum fields[2] = {result->value, BoolGetDatum(missing)};
	bool nulls[2] = {missing, false};

	if (cell == NULL || result->kind == RESULT_NULL)
	{
		*isnull = result->kind != RESULT_VALUE;
		return result->value;
	}
	*isnull = false;
	return HeapTupleGetDatum(heap_form_tuple(cell, fields, nulls));
}
