/*
 * Finds a SQL function's kernel by the function's name.
 */
#include "postgres.h"

#include "kernels/registry.h"

/* The functions in schema wrangle */
static const KernelDef *const own_lists[] = {
	offset_kernels,		 delta_kernels, period_kernels,	 fill_kernels,
	interpolate_kernels, ewma_kernels,	session_kernels, run_kernels,
	rolling_kernels,	 NULL,
};

/* The functions in pg_catalog that the engine can run */
static const KernelDef *const core_lists[] = {
	core_offset_kernels,
	core_ranking_kernels,
	core_frame_kernels,
	NULL,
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

/* NULL if the function is left to core. */
const KernelDef *
kernel_find_core(const char *name)
{
	return find_in(core_lists, name);
}
