/*
 * Finds a SQL function's kernel by the function's name.
 */
#include "postgres.h"

#include "access/transam.h"
#include "catalog/pg_proc.h"
#include "utils/lsyscache.h"

#include "kernels/registry.h"
#include "kernels/tools/aggregate_parts.h"
#include "values/function_name.h"

/* The window functions in schema wrangle */
static const KernelDef *const own_lists[] = {
	offset_kernels,
	delta_kernels,
	period_kernels,
	fill_kernels,
	interpolate_kernels,
	ewma_kernels,
	session_kernels,
	run_kernels,
	rolling_kernels,
	asof_kernels,
	NULL,
};

/* The aggregates in schema wrangle that have a kernel */
static const KernelDef *const aggregate_lists[] = {aggregate_kernels, NULL};

/* The functions and aggregates in pg_catalog that have a kernel */
static const KernelDef *const core_lists[] = {
	core_other_row_kernels, core_ranking_kernels, core_statistic_kernels,
	core_extreme_kernels,	core_moment_kernels,  NULL,
};

static const KernelDef *
find_in(const KernelDef *const *lists, const char *name)
{
	for (; *lists != NULL; lists++)
		for (const KernelDef *def = *lists; def->name != NULL; def++)
			if (strcmp(def->name, name) == 0)
				return def;
	return NULL;
}

const KernelDef *
kernel_find(const char *name)
{
	const KernelDef *def = find_in(own_lists, name);

	if (def == NULL)
		elog(ERROR, "there is no kernel for function \"%s\"", name);
	return def;
}

static bool
is_written_here(Oid function, const char *symbol_prefix)
{
	char *library, *symbol;

	fmgr_symbol(function, &library, &symbol);
	return symbol != NULL &&
		   strncmp(symbol, symbol_prefix, strlen(symbol_prefix)) == 0;
}

/* Users may build aggregates of their own from our transition functions. */
static bool
is_own_aggregate(Oid aggregate)
{
	Oid transition = aggregate_definition(aggregate).aggtransfn;

	return get_func_namespace(aggregate) == get_func_namespace(transition) &&
		   is_written_here(transition, "wrangle_");
}

/*
 * The kernel with which the engine runs a call.  An aggregate always has one.
 * NULL for another extension's window function, which can only run under
 * WindowAgg: the functions of windowapi.h read that node's private state.
 */
const KernelDef *
kernel_for_call(Oid function, List *argument_types, Oid collation)
{
	const char *name = function_name(function);
	bool is_aggregate = get_func_prokind(function) == PROKIND_AGGREGATE;
	const KernelDef *def = NULL;

	if (function < FirstUnpinnedObjectId)
		def = find_in(core_lists, name);
	else if (is_aggregate && is_own_aggregate(function))
		def = find_in(aggregate_lists, name);
	else if (!is_aggregate &&
			 is_written_here(function, "wrangle_window_function"))
		def = kernel_find(name);

	if (def != NULL && def->accepts != NULL &&
		!def->accepts(getBaseType(linitial_oid(argument_types)), collation))
		def = NULL;
	return def == NULL && is_aggregate ? &catalog_aggregate_kernel : def;
}
