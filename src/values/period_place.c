/*
 * Where a date lies within its period.
 *
 * One date can stand for several places.  April 30 is the 30th and a month's
 * end, and 03:30 is also 02:30 on the day that skips that hour.  So two dates
 * share a place if that place leads to each of them in its own period.
 */
#include "postgres.h"

#include "values/period_place.h"

static int64
local_time(Periods *periods, int64 time)
{
	return periods->type == TIMESTAMPTZOID
			   ? zone_local_time(&periods->zone, time)
			   : time;
}

static int64
month_of_start(const Grain *grain, int64 number)
{
	return month_day_of(grain_first_day(grain, number)).month;
}

/*
 * With "as_month_end", the last day of a month stands for that of any month.
 */
static PeriodPlace
place_of(Periods *periods, int64 time, bool as_month_end)
{
	const Grain *grain = periods->grain;
	int64 number = period_of_time(periods, time);
	int64 day = periods_day(periods, time);
	PeriodPlace place = {0};

	if (grain->unit == IN_MICROSECONDS)
		return (PeriodPlace){.time = time - period_truncate(periods, time)};
	if (grain->unit == IN_MONTHS)
	{
		MonthDay date = month_day_of(day);

		place.months = (int) (date.month - month_of_start(grain, number));
		place.days =
			(as_month_end && date.is_last ? LAST_DAY_OF_MONTH : date.day) - 1;
	}
	else
		place.days = (int) (day - grain_first_day(grain, number));
	if (time != periods_day_start(periods, day))
		place.time = local_time(periods, time) - day * USECS_PER_DAY;
	return place;
}

/* For a grain of a day or more.  False if the place is past the calendar. */
static bool
place_in_days(Periods *periods, PeriodPlace place, int64 number, int64 *time)
{
	const Grain *grain = periods->grain;
	int64 day =
		grain->unit == IN_MONTHS
			? day_in_month(month_of_start(grain, number) + place.months,
						   place.days + 1)
			: grain_first_day(grain, number) + place.days;

	if (periods->type == DATEOID)
	{
		*time = day;
		return IS_VALID_DATE(day);
	}
	if (day >= END_TIMESTAMP / USECS_PER_DAY)
		return false;
	*time = day * USECS_PER_DAY + place.time;
	if (place.time == 0)
		*time = periods_day_start(periods, day);
	else if (periods->type == TIMESTAMPTZOID)
		*time = zone_instant(&periods->zone, *time);
	return IS_VALID_TIMESTAMP(*time);
}

bool
place_in_period(Periods *periods, PeriodPlace place, int64 number, int64 *time)
{
	int64 placed;

	if (!period_start(periods, number, time))
		return false;
	if (place.months == 0 && place.days == 0 && place.time == 0)
		return true;
	if (periods->grain->unit == IN_MICROSECONDS)
		placed = *time + place.time;
	else if (!place_in_days(periods, place, number, &placed))
		return true;

	/* A clock change can push the place out of its period. */
	if (period_of_time(periods, placed) == number)
		*time = placed;
	return true;
}

/*
 * Local times are compared, so both readings of a repeated one have its place.
 */
static bool
leads_to(Periods *periods, PeriodPlace place, int64 time)
{
	int64 placed;

	return place_in_period(periods, place, period_of_time(periods, time),
						   &placed) &&
		   local_time(periods, placed) == local_time(periods, time);
}

PeriodPlace
place_shared(Periods *periods, int64 one, int64 other)
{
	const int64 times[] = {one, other};

	/* A date fills the whole of a day. */
	if (periods->type == DATEOID && periods->grain->unit == IN_DAYS &&
		periods->grain->size == 1)
		return (PeriodPlace){0};

	/* Month ends go first: between April 30 and June 30 lies May 31. */
	for (int as_month_end = periods->grain->unit == IN_MONTHS;
		 as_month_end >= 0; as_month_end--)
		for (int i = 0; i < 2; i++)
		{
			PeriodPlace place = place_of(periods, times[i], as_month_end);

			if (leads_to(periods, place, times[1 - i]))
				return place;
		}

	return (PeriodPlace){0};
}
