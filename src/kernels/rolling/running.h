/*
 * A statistic with no frame of its own, for the aggregates that core's Agg and
 * WindowAgg run.  The caller adds values, removes the oldest, and asks for the
 * result whenever it likes.  It serves median, quantile, mode and
 * count_distinct, which keep their own copies of the values.
 */
#ifndef WRANGLE_ROLLING_RUNNING_H
#define WRANGLE_ROLLING_RUNNING_H

#include "kernels/rolling/statistic.h"

/* What to compute.  It holds no pointers, so a worker can send it as it is. */
typedef struct RunningSpec
{
	Statistic statistic;
	ValueType type;
	Oid collation;
	NullableDatum fraction; /* for quantile */
} RunningSpec;

extern const char *running_name(const RunningSpec *spec);

/* It lives in the current context, and checks the type and the fraction. */
extern Window *running_create(const RunningSpec *spec, bool removes);

/* The values are not blank. */
extern void running_add(Window *window, const Datum *values, int64 count);
extern void running_remove_oldest(Window *window);

/* A by-reference result is a copy in the current context. */
extern NullableDatum running_result(Window *window);

/* The result for just these values.  It forgets any that came before. */
extern NullableDatum running_result_of(Window *window, const Datum *values,
									   int64 count);

#endif
