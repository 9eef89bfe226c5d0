/*
 * Finds a SQL function's kernel by the function's name.  Each file of kernels
 * exports a list of its functions, declared here and searched in registry.c.
 */
#ifndef WRANGLE_REGISTRY_H
#define WRANGLE_REGISTRY_H

#include "kernels/kernel.h"

extern const KernelDef *kernel_find(const char *name);
extern const KernelDef *kernel_for_call(Oid function, List *argument_types,
										Oid collation);

extern const KernelDef offset_kernels[];
extern const KernelDef delta_kernels[];
extern const KernelDef period_kernels[];
extern const KernelDef fill_kernels[];
extern const KernelDef interpolate_kernels[];
extern const KernelDef ewma_kernels[];
extern const KernelDef session_kernels[];
extern const KernelDef run_kernels[];
extern const KernelDef rolling_kernels[];
extern const KernelDef asof_kernels[];

extern const KernelDef aggregate_kernels[];

extern const KernelDef core_other_row_kernels[];
extern const KernelDef core_ranking_kernels[];
extern const KernelDef core_statistic_kernels[];
extern const KernelDef core_extreme_kernels[];
extern const KernelDef core_moment_kernels[];

extern const KernelDef catalog_aggregate_kernel;

#endif
