/*
 * The statistics that a moving window can compute, and the function that
 * creates each.  window.h describes what a statistic must do.
 */
#ifndef WRANGLE_ROLLING_STATISTIC_H
#define WRANGLE_ROLLING_STATISTIC_H

#include "kernels/rolling/window.h"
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
	STATISTIC_FIRST_VALUE,
	STATISTIC_LAST_VALUE
} Statistic;

/* Is this one of pg_catalog's functions, whose every quirk must be kept? */
static inline bool
statistic_is_core(const KernelCall *call)
{
	return call->def->rows_held != NULL;
}

/*
 * Each returns zeroed state with the statistic's fields of the Window set.
 * With "only_grows", no value will ever be removed.
 */
extern Window *sum_exact_create(const KernelCall *call);
extern Window *sum_float_create(const KernelCall *call);
extern Window *sum_fields_create(const KernelCall *call);
extern Window *variance_create(const KernelCall *call);
extern Window *extreme_create(const KernelCall *call);
extern Window *quantile_create(const KernelCall *call);
extern Window *kth_largest_create(const KernelCall *call);
extern Window *frequency_create(const KernelCall *call);
extern Window *positional_create(const KernelCall *call, bool only_grows);

#endif
