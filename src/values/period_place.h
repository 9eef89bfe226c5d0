/*
 * Where a date lies within its period: on the Sunday, on the last day of the
 * second month, at 06:00.  A row that is added to a series takes the place of
 * its neighbours.
 */
#ifndef WRANGLE_PERIOD_PLACE_H
#define WRANGLE_PERIOD_PLACE_H

#include "values/periods.h"

/* How far after the period's start.  All zeros is the start itself. */
typedef struct PeriodPlace
{
	int months;
	int days;	/* in a grain of months, they stop at the month's last day */
	int64 time; /* on the local clock; elapsed in periods shorter than a day */
} PeriodPlace;

/* The place that both times have in their periods, or else the start. */
extern PeriodPlace place_shared(Periods *periods, int64 one, int64 other);

/*
 * The time at that place in a period, or the period's start if it has no such
 * place.  False for a period that the zone's clocks skipped.
 */
extern bool place_in_period(Periods *periods, PeriodPlace place, int64 number,
							int64 *time);

#endif
