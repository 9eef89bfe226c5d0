/*
 * The argument "at" of the functions that take numbers as well as times.
 * time_axis.h serves those that measure intervals.
 */
#ifndef WRANGLE_AXIS_H
#define WRANGLE_AXIS_H

#include "kernels/kernel.h"
#include "kernels/tools/kept.h"
#include "values/ordinal.h"

typedef struct Axis
{
	OrdinalKind kind; /* ORDINAL_NONE for numeric */
	bool refuses_repeats;
	KeptValue last;
} Axis;

extern void axis_init(Axis *axis, const KernelCall *call,
					  bool refuses_repeats);
extern int axis_compare(const Axis *axis, Datum a, Datum b);

/*
 * Refuses an "at" that is NULL or out of order.  Check each row that feed()
 * takes, then call axis_remember().  Nothing needs resetting in start().
 */
extern void axis_check(const Kernel *kernel, const Axis *axis,
					   const KernelRows *rows, int row);

static inline void
axis_remember(Kernel *kernel, Axis *axis, const KernelRows *rows, int taken)
{
	if (taken > 0)
		kept_set(kernel, &axis->last, &kernel->call->at.type,
				 rows->at.datums[taken - 1]);
}

#endif
