/*
 * The one table of units of time, for steps, window functions and recipes, and
 * the arithmetic of days and months.  Days count from 2000-01-01.
 */
#ifndef WRANGLE_GRAIN_H
#define WRANGLE_GRAIN_H

#include "datatype/timestamp.h"

typedef enum GrainUnit
{
	IN_MICROSECONDS,
	IN_DAYS,  /* since 2000-01-01 */
	IN_MONTHS /* since January of 1 BC */
} GrainUnit;

typedef struct Grain
{
	int token;
	const char *name;
	GrainUnit unit;
	int64 size;
	int origin;			 /* where period 0 starts */
	const char *example; /* an interval of whole periods, for hints */
} Grain;

/* Takes every spelling that date_trunc does; NULL for any other. */
extern const Grain *grain_find(const char *name);

/* For a grain of a day or more: a day's period, and a period's first day. */
extern int64 grain_period_of_day(const Grain *grain, int64 day);
extern int64 grain_first_day(const Grain *grain, int64 period);

/* An interval of so many periods. */
extern Interval grain_interval(const Grain *grain, int64 count);

/* A day as the calendar names it. */
typedef struct MonthDay
{
	int64 month; /* since January of 1 BC */
	int day;	 /* of the month, from 1 */
	bool is_last;
} MonthDay;

#define LAST_DAY_OF_MONTH 31

extern MonthDay month_day_of(int64 day);

/*
 * The inverse.  A month that is too short gives its last day, and a day before
 * the calendar starts gives the calendar's first.
 */
extern int64 day_in_month(int64 month, int day_of_month);

static inline int64
grain_floor_divide(int64 dividend, int64 divisor)
{
	return dividend / divisor - (dividend % divisor < 0);
}

#endif
