/*
 * The calendar that steps and window functions share.  It cuts time into the
 * periods of date_trunc, and numbers them so that neighbours differ by one.
 *
 * Periods of a day or more follow the local calendar, so a clock change cannot
 * shift them.  Shorter ones count elapsed time, so the hour that a clock
 * change repeats is two periods.
 *
 * A "time" here is a finite value of the periods' type: a date in days, or a
 * timestamp or timestamptz in microseconds.
 */
#ifndef WRANGLE_PERIODS_H
#define WRANGLE_PERIODS_H

#include "catalog/pg_type.h"
#include "utils/timestamp.h"

#include "values/grain.h"
#include "values/time_zone.h"

#define PERIOD_MINUS_INFINITY PG_INT64_MIN
#define PERIOD_INFINITY PG_INT64_MAX

typedef struct Periods
{
	const Grain *grain;
	Oid type;  /* date, timestamp or timestamptz */
	Zone zone; /* in which a timestamptz is cut */
} Periods;

/*
 * Refuses an unknown grain or zone, and a grain that is finer than the type.
 * A NULL time_zone is the connection's.
 */
extern Periods periods_make(Oid type, const char *grain,
							const char *time_zone);

/* Between a value of the periods' type and a time; false for an infinity. */
extern bool periods_read_time(const Periods *periods, Datum value,
							  int64 *time);
extern Datum periods_datum(const Periods *periods, int64 time);

/* The local day of a time, in days since 2000-01-01. */
static inline int64
periods_day(Periods *periods, int64 time)
{
	if (periods->type == DATEOID)
		return time;
	if (periods->type == TIMESTAMPTZOID)
		time = zone_local_time(&periods->zone, time);
	return grain_floor_divide(time, USECS_PER_DAY);
}

/* The first time of a local day, even where midnight is skipped or repeated.
 */
extern int64 periods_day_start(Periods *periods, int64 day);

extern int64 period_of_time(Periods *periods, int64 time);

/* The same for a value, where each infinity is a period of its own. */
extern int64 period_number(Periods *periods, Datum value);

/* A period's first time.  False for a period that the zone's clocks skipped.
 */
extern bool period_start(Periods *periods, int64 number, int64 *start);

/* For a grain of less than a day: the time, cut down to its period. */
extern int64 period_truncate(Periods *periods, int64 time);

#endif
