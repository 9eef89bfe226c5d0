/*
 * Finds the period that lies an interval before another: last month, the same
 * day last year, the same ISO week last year.
 */
#ifndef WRANGLE_PERIOD_BACK_H
#define WRANGLE_PERIOD_BACK_H

#include "values/periods.h"

typedef struct PeriodBack
{
	/*
	 * The months and days go by the calendar, and then the count by periods.
	 */
	int32 months;
	int64 days;
	int64 count;

	/* How far below one result that of a later period can lie. */
	int64 slack;

	/*
	 * A copy for the far end, so that each keeps its own look-up of the zone.
	 */
	Periods earlier;
} PeriodBack;

/* False unless this positive interval leads from a period to a period. */
extern bool period_back_make(const Periods *periods, Interval interval,
							 PeriodBack *back);

/* Call period_back instead. */
extern bool period_back_by_calendar(Periods *periods, PeriodBack *back,
									int64 number, int64 *earlier);

/* False if there is none, as for an infinity or for most weeks 53. */
static inline bool
period_back(Periods *periods, PeriodBack *back, int64 number, int64 *earlier)
{
	if (number == PERIOD_INFINITY || number == PERIOD_MINUS_INFINITY)
		return false;
	if (back->months != 0 || back->days != 0 ||
		!periods_are_consecutive(periods))
		return period_back_by_calendar(periods, back, number, earlier);
	*earlier = number - back->count;
	return true;
}

#endif
