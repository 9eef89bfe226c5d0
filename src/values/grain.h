/*
 * Grains, which are lengths of periods such as a month or 15 minutes, and the
 * arithmetic of days and months.  Days count from 2000-01-01.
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
	int64 origin;		 /* the day or month in which period 0 starts */
	const char *example; /* an interval of whole periods, for hints */

	/* The rest is set only by grain_with_origin. */
	bool has_origin;
	int origin_day;	   /* in a grain of months: the days after the 1st */
	int64 origin_time; /* on the local clock */
} Grain;

/* A single unit, in every spelling that date_trunc takes; else NULL. */
extern const Grain *grain_find(const char *name);

/*
 * A unit or a multiple, such as '15 minutes'.  For any other text it returns
 * NULL, and *problem completes a sentence that starts with the grain.
 */
extern const Grain *grain_parse(const char *text, const char **problem);

#define GRAIN_HINT                                                             \
	"Use a unit such as 'hour', 'day', 'week', 'month', 'quarter' or 'year', " \
	"or a multiple such as '15 minutes'."

/* For messages: "one month", or "15 minutes". */
extern const char *grain_length_name(const Grain *grain);

/* A copy whose periods are laid so that one starts at this local time. */
extern const Grain *grain_with_origin(const Grain *grain, Timestamp local);

/* The local time at which period 0 starts. */
extern Timestamp grain_origin(const Grain *grain);

/* For a grain of a day or more: a day's period, and a period's first day. */
extern int64 grain_period_of_day(const Grain *grain, int64 day);
extern int64 grain_first_day(const Grain *grain, int64 period);

/* An interval of so many periods. */
extern Interval grain_interval(const Grain *grain, int64 count);

/* As SQL compares it with zero. */
extern bool interval_is_positive(const Interval *interval);

/* A day as the calendar names it. */
typedef struct MonthDay
{
	int64 month; /* since January of 1 BC */
	int day;	 /* of the month, from 1 */
	bool is_last;
} MonthDay;

#define LAST_DAY_OF_MONTH 31

/* Core has this from version 17 on. */
#ifndef DAYS_PER_WEEK
#define DAYS_PER_WEEK 7
#endif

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

/* As SQL adds them: the day is kept where the month has it. */
static inline int64
add_months(int64 local, int64 months)
{
	int64 day = grain_floor_divide(local, USECS_PER_DAY);
	MonthDay date = month_day_of(day);

	return local +
		   (day_in_month(date.month + months, date.day) - day) * USECS_PER_DAY;
}

#endif
