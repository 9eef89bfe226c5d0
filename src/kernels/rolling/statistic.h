/*
 * The statistics that a moving window can compute, and the function that
 * creates each.  window.h describes what a statistic must do.
 */
#ifndef WRANGLE_ROLLING_STATISTIC_H
#define WRANGLE_ROLLING_STATISTIC_H

#include "kernels/rolling/sql_frame.h"
#include "values/number.h"

/* A KernelDef's variant */
typedef enum Statistic
{
	STATISTIC_SUM,
	STATISTIC_AVG,
	STATISTIC_MIN,
	STATISTIC_MAX,
	STATISTIC_COUNT,
	STATISTIC_COUNT_DISTINCT,
	STATISTIC_MEDIAN,
	STATISTIC_QUANTILE,
	STATISTIC_MODE,
	STATISTIC_KTH_LARGEST,
	STATISTIC_KTH_LARGEST_UNIQUE,
	STATISTIC_VAR_POP,
	STATISTIC_VAR_SAMP,
	STATISTIC_STDDEV_POP,
	STATISTIC_STDDEV_SAMP,
	STATISTIC_LIST,
	STATISTIC_ALL,
	STATISTIC_ANY
} Statistic;

/* Is this one of pg_catalog's functions, whose every quirk must be kept? */
static inline bool
statistic_is_core(const KernelCall *call)
{
	return call->def->is_core;
}

/*
 * Moves the statistic from window to window, and has it emit each result.
 *
 * Each statistic gets a loop of its own by calling this with constants.  "add"
 * and "remove" may be NULL.  "form" is handed on to all three, so that one
 * source can be compiled for each of several types.
 */
static pg_attribute_always_inline void
window_slide(Window *window, WindowStep add, WindowStep remove,
			 WindowEmit emit, int form)
{
	if (window->sql_frame == NULL)
		window_slide_spans(window, add, remove, emit, form);
	else if (window->sql_frame->walk.nparts == 1)
		sql_frame_slide(window, add, remove, emit, form, 1);
	else
		sql_frame_slide(window, add, remove, emit, form,
						window->sql_frame->walk.nparts);
}

/* Each returns zeroed state with the statistic's fields of the Window set. */
extern Window *sum_exact_create(const KernelCall *call);
extern Window *sum_float_create(const KernelCall *call);
extern Window *sum_fields_create(const KernelCall *call);
extern Window *variance_create(const KernelCall *call);
extern Window *extreme_create(const KernelCall *call);
extern Window *quantile_create(const KernelCall *call);
extern Window *kth_largest_create(const KernelCall *call);
extern Window *frequency_create(const KernelCall *call);
extern Window *positional_create(const KernelCall *call);
extern Window *truth_create(const KernelCall *call);

/* No statistic, but a whole kernel */
extern Kernel *core_moments_create(const KernelCall *call);

/* For aggregates that get their values in no order, or from several workers */
extern void quantile_take_all(Window *window, const Datum *values,
							  int64 count);
extern int64 frequency_list(Window *window, Datum **values, int64 **counts);
extern void frequency_add_repeats(Window *window, Datum value, int64 count);

#endif
