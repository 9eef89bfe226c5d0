/*
 * The calls in resample's "compute", each of which gives a value for a period.
 *
 * Most are plain aggregates.  Two look across a period's edges, and need a
 * query level of window functions beside the GROUP BY.  increase needs one
 * beneath it, for each row's rise since the row before.  time_avg needs one
 * above it, for the value that is carried into each period, and one beneath it
 * to settle which of tied rows holds.
 */
#ifndef WRANGLE_PERIOD_CALLS_H
#define WRANGLE_PERIOD_CALLS_H

#include "sqlgen/arguments/compute.h"
#include "sqlgen/arguments/lifted_calls.h"
#include "sqlgen/arguments/series.h"

typedef struct PeriodCalls
{
	const Series *rows;	   /* as the source has them */
	const Series *periods; /* as the levels above the GROUP BY have them */

	List *ties; /* the StepColumns that order an id's rows of one date */

	LiftedCalls rises;	 /* the columns of the level beneath the GROUP BY */
	LiftedCalls grouped; /* those of the GROUP BY */
	LiftedCalls carried; /* those of the level above it */
	List *rise_windows;
	List *counts; /* the String names of those that are 0 without rows */
} PeriodCalls;

extern PeriodCalls period_calls_start(const Series *rows,
									  const Series *periods);

/* Lifts out the calls of a ComputedColumn. */
extern void period_calls_lift(PeriodCalls *calls, ComputedColumn *computed);

/* The FROM item for the GROUP BY. */
extern char *period_calls_rows(const PeriodCalls *calls);

/* Puts the level that carries values over a grouped one, if it is needed. */
extern StepSource *period_calls_carry(const PeriodCalls *calls,
									  StepSource *grouped);

#endif
