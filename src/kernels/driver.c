/*
 * What both drivers do with a kernel: describe its call, create and destroy
 * it, and turn its results into SQL values.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "funcapi.h"
#include "port/pg_bitutils.h"
#include "utils/memutils.h"
#include "utils/syscache.h"
#include "utils/typcache.h"

#include "kernels/arguments.h"
#include "kernels/driver.h"

static const char *const *
argument_names(const KernelDef *def, Oid function)
{
	HeapTuple tuple;
	Oid *types;
	char **names;
	char *modes;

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

/* The index of the input with this name, or -1 if it names an option. */
static int
input_index(const KernelDef *def, const char *name)
{
	if (strcmp(name, "value") == 0)
		return INPUT_VALUE;
	if (strcmp(name, "at") == 0)
		return INPUT_AT;
	for (int i = 0; i < KERNEL_MAX_ARGUMENTS && def->more_inputs[i]; i++)
		if (strcmp(name, def->more_inputs[i]) == 0)
			return INPUT_MORE + i;
	return -1;
}

/* The caller fills in the options' values and the frame. */
KernelCall *
kernel_describe_call(const KernelDef *def, Oid function, List *argument_types,
					 Oid result_type, Oid collation)
{
	static const char *const core_names[] = {"value"};
	KernelCall *call = palloc0(sizeof(KernelCall));
	const char *const *names =
		def->is_core ? core_names : argument_names(def, function);
	int named = def->is_core ? Min(list_length(argument_types), 1)
							 : list_length(argument_types);

	call->def = def;
	call->function = function;
	call->argument_types = argument_types;
	call->declared_result_type = result_type;
	call->filter = -1;
	call->collation = collation;
	for (int i = 0; i < KERNEL_MAX_INPUTS; i++)
		call->inputs[i].position = -1;
	for (int i = 0; i < named; i++)
	{
		ValueType type = value_type_lookup(list_nth_oid(argument_types, i));
		int input = input_index(def, names[i]);

		if (input >= 0)
		{
			call->inputs[input] = (KernelInput){.position = i, .type = type};
			call->ninputs = Max(call->ninputs, input + 1);
		}
		else
			call->options[call->noptions++] = (KernelOption){
				.name = names[i], .position = i, .type = type, .isnull = true};
	}

	if (def->returns_cell)
	{
		call->cell = lookup_rowtype_tupdesc_copy(result_type, -1);
		result_type = TupleDescAttr(call->cell, 0)->atttypid;
	}
	call->result_type = value_type_lookup(result_type);
	return call;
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

	if (!call->def->is_core)
		argument_refuse_cell(call);
	kernel = call->def->create(call);
	kernel->call = call;
	kernel->memory = memory;

	/* Results are on their way out, so they do not count as state. */
	MemoryContextSwitchTo(caller);
	arena_init(&kernel->results.arena);
	kernel->results.room = KERNEL_RESULT_ROOM;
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

/* Is this the value that the option has? */
bool
kernel_option_equals(const KernelOption *option, NullableDatum value)
{
	return values_are_identical(
		&option->type, (NullableDatum){option->value, option->isnull}, value);
}

/*
 * Gives the option a copy of the value, in the call's memory.  No kernel may
 * be using it, and it must be NULL the first time.
 */
void
kernel_option_set(KernelCall *call, KernelOption *option, NullableDatum value)
{
	MemoryContext caller = MemoryContextSwitchTo(GetMemoryChunkContext(call));

	if (!option->isnull && !option->type.by_value)
		pfree(DatumGetPointer(option->value));
	option->isnull = value.isnull;
	option->value = value.isnull
						? (Datum) 0
						: datumCopy(value.value, option->type.by_value,
									option->type.length);
	MemoryContextSwitchTo(caller);
}

/* An option may differ between partitions, but not between their rows. */
void
kernel_option_check_unchanged(const KernelCall *call,
							  const KernelOption *option, NullableDatum value)
{
	if (!kernel_option_equals(option, value))
		ereport(ERROR,
				(errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				 errmsg("argument \"%s\" of %s changes within a partition",
						option->name, call->def->name),
				 errhint("Pass a constant, or add the column that it "
						 "comes from to PARTITION BY.")));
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
