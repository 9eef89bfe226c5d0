/*
 * The calendar that steps and window functions share.  It cuts time into
 * periods of a grain, and numbers them in order.
 *
 * Periods of a day or more follow the local calendar, so a clock change cannot
 * shift them.  Shorter ones count elapsed time from the start of the local
 * day, so the hour that a clock change repeats is two periods.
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

/* How the periods are laid out, which follows from the grain and the type. */
typedef enum PeriodCut
{
	CUT_BY_CALENDAR, /* whole local days */
	CUT_BY_CLOCK,	 /* parts of an hour, where the local clock shows them */
	CUT_EVENLY,		 /* end to end from one instant */

	/*
	 * Anew from the start of each local day, whose last period may be short.
	 * Every day gets as many numbers as the longest needs, so some are unused.
	 */
	CUT_EACH_DAY
} PeriodCut;

/*
 * It may be copied, but lives no longer than the context that it was made in.
 */
typedef struct Periods
{
	const Grain *grain;
	Oid type;  /* date, timestamp or timestamptz */
	Zone zone; /* in which a timestamptz is cut */
	PeriodCut cut;
	int64 shift;		   /* by clock or evenly: where period 0 starts */
	int64 numbers_per_day; /* only if cut each day */

	/* Rows mostly come in runs, so these two results are remembered. */
	int64 last_offset, last_phase;
	int64 last_number, last_start;
} Periods;

/* In a grain's text, this comes before an origin: 'year from 2024-02-01'. */
#define PERIODS_ORIGIN_WORD " from "

/*
 * Refuses an unknown grain or zone, and a grain that is finer than the type.
 * A NULL time_zone is the connection's.
 */
extern Periods periods_make(Oid type, const char *grain,
							const char *time_zone);

/* Refuses any type but those three. */
extern void periods_check_type(Oid type);

/* The grain of such a text without its origin, as grain_parse returns it. */
extern const Grain *periods_parse_grain(const char *text,
										const char **problem);

/* Takes a value of any type that origin.h reads. */
extern void periods_set_origin(Periods *periods, Oid type, Datum origin);

/* The text from which periods_make gives this grain and origin again. */
extern char *periods_grain_text(const Periods *periods);

/* Do the numbers of neighbouring periods differ by one? */
static inline bool
periods_are_consecutive(const Periods *periods)
{
	return periods->cut != CUT_EACH_DAY;
}

/* Roughly how many periods so many consecutive numbers stand for. */
extern uint64 periods_in_numbers(const Periods *periods, uint64 numbers);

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

/*
 * The first time of a local day, even where midnight is skipped or repeated.
 */
extern int64 periods_day_start(Periods *periods, int64 day);

extern int64 period_of_time(Periods *periods, int64 time);

/* The same for a value, where each infinity is a period of its own. */
extern int64 period_number(Periods *periods, Datum value);

/* A period's first time.  False for a number that no period has. */
extern bool period_start(Periods *periods, int64 number, int64 *start);

/* The first time of the period that holds this time, and of the next one. */
extern int64 period_truncate(Periods *periods, int64 time);
extern int64 period_end(Periods *periods, int64 time);

#endif
