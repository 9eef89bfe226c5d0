/*
 * What a driver calls to run a kernel.  kernel.h has the contract.
 */
#ifndef WRANGLE_DRIVER_H
#define WRANGLE_DRIVER_H

#include "nodes/primnodes.h"

#include "kernels/kernel.h"

extern KernelCall *kernel_describe_call(const KernelDef *def, Oid function,
										List *argument_types, Oid result_type,
										Oid collation);
extern Kernel *kernel_create(const KernelCall *call);
extern void kernel_destroy(Kernel *kernel);
extern bool kernel_option_equals(const KernelOption *option,
								 NullableDatum value);
extern void kernel_option_set(KernelCall *call, KernelOption *option,
							  NullableDatum value);
extern void kernel_option_check_unchanged(const KernelCall *call,
										  const KernelOption *option,
										  NullableDatum value);
extern Datum kernel_result_datum(const Kernel *kernel,
								 const KernelResult *result, bool *isnull);

static inline bool
kernel_def_is_seeking(const KernelDef *def)
{
	return def->is_core || def->uses_frame;
}

/* Drops all results, taken or not, and with them their by-reference values. */
static inline void
kernel_clear_results(Kernel *kernel)
{
	kernel->results.first = kernel->results.end = kernel->results.buffer;
	arena_reset(&kernel->results.arena);
}

static inline bool
kernel_has_results(const Kernel *kernel)
{
	return kernel->results.first != kernel->results.end;
}

static inline void
kernel_start(Kernel *kernel)
{
	kernel->fed = kernel->emitted = 0;
	kernel->start(kernel);
}

static inline int
kernel_feed(Kernel *kernel, const KernelRows *rows)
{
	int taken = kernel->feed(kernel, rows);

	kernel->fed += taken;
	kernel_check_memory(kernel, 0);
	return taken;
}

#endif
