/*
 * Finds the period that lies an interval before another.
 */
#include "postgres.h"

#include "values/period_back.h"

/* More periods than the calendar has, and too few to overflow. */
#define ALL_PERIODS (PG_INT64_MAX / 2)

/* More than a clock change or a month's end can move a time of day. */
#define SLACK_DAYS 2

static bool
count_periods(const Grain *grain, int128 length, PeriodBack *back)
{
	back->count = (int64) Min(length / grain->size, ALL_PERIODS);
	return length % grain->size == 0;
}

static bool
make_in_days(const Grain *grain, int32 months, int64 days, PeriodBack *back)
{
	if (months == 0)
		return count_periods(grain, days, back);
	back->months = months;
	back->days = days;
	return grain->size == 1 || (grain->size == DAYS_PER_WEEK && days == 0 &&
								months % MONTHS_PER_YEAR == 0);
}

static bool
make_in_time(const Periods *periods, Interval interval, PeriodBack *back)
{
	const Grain *grain = periods->grain;

	if (periods->cut == CUT_EVENLY && interval.month == 0)
		return count_periods(
			grain, (int128) interval.day * USECS_PER_DAY + interval.time,
			back);
	if (periods->cut == CUT_EVENLY && USECS_PER_DAY % grain->size != 0)
		return false;

	back->months = interval.month;
	back->days = interval.day;
	if (periods->cut == CUT_EACH_DAY)
	{
		back->days += grain_floor_divide(interval.time, USECS_PER_DAY);
		interval.time -= (back->days - interval.day) * USECS_PER_DAY;
	}
	if (back->months != 0 || back->days != 0)
		back->slack = SLACK_DAYS * periods->numbers_per_day;
	return count_periods(grain, interval.time, back);
}

bool
period_back_make(const Periods *periods, Interval interval, PeriodBack *back)
{
	const Grain *grain = periods->grain;
	int64 days = interval.day + interval.time / USECS_PER_DAY;

	*back = (PeriodBack){.earlier = *periods};
	if (grain->unit == IN_MICROSECONDS)
		return make_in_time(periods, interval, back);
	if (interval.time % USECS_PER_DAY != 0)
		return false;
	if (grain->unit == IN_DAYS)
		return make_in_days(grain, interval.month, days, back);
	return days == 0 && count_periods(grain, interval.month, back);
}

/* As SQL subtracts the months and days.  False if it leaves the calendar. */
static bool
move_day(const PeriodBack *back, int64 *day)
{
	if (back->months != 0)
	{
		MonthDay date = month_day_of(*day);

		*day = day_in_month(date.month - back->months, date.day);
	}
	*day -= back->days;
	return *day > -POSTGRES_EPOCH_JDATE &&
		   *day < END_TIMESTAMP / USECS_PER_DAY;
}

/* A week that starts on another day is the ISO week of most of its days. */
static bool
move_to_same_week(const PeriodBack *back, int64 *day)
{
	int year, month, day_of_month, week, earlier_year;

	j2date((int) (*day + DAYS_PER_WEEK / 2 + POSTGRES_EPOCH_JDATE), &year,
		   &month, &day_of_month);
	week = date2isoweek(year, month, day_of_month);
	year = date2isoyear(year, month, day_of_month);
	earlier_year = year - back->months / MONTHS_PER_YEAR;
	if (earlier_year <= JULIAN_MINYEAR ||
		isoweek2j(earlier_year, week) >= isoweek2j(earlier_year + 1, 1))
		return false;
	*day -= isoweek2j(year, week) - isoweek2j(earlier_year, week);
	return true;
}

static bool
back_in_days(const Grain *grain, const PeriodBack *back, int64 *number)
{
	int64 day = grain_first_day(grain, *number);

	if (!(grain->size == 1 ? move_day(back, &day)
						   : move_to_same_week(back, &day)))
		return false;
	*number = grain_period_of_day(grain, day);
	return true;
}

/* The local time is kept. */
static bool
back_on_clock(Periods *periods, PeriodBack *back, int64 *number)
{
	bool has_zone = periods->type == TIMESTAMPTZOID;
	int64 time, day, earlier_day;

	period_start(periods, *number, &time);
	if (has_zone)
		time = zone_local_time(&periods->zone, time);
	earlier_day = day = grain_floor_divide(time, USECS_PER_DAY);
	if (!move_day(back, &earlier_day))
		return false;
	time = earlier_day * USECS_PER_DAY + (time - day * USECS_PER_DAY);
	if (has_zone)
		time = zone_instant(&back->earlier.zone, time);
	*number = period_of_time(&back->earlier, time) - back->count;
	return true;
}

/* The place within the day is kept, and a count passes over unused numbers. */
static bool
back_within_days(PeriodBack *back, int64 *number)
{
	int64 per_day = back->earlier.numbers_per_day;
	int64 day = grain_floor_divide(*number, per_day);
	int64 place = *number - day * per_day - back->count;

	if (!move_day(back, &day))
		return false;
	for (; place < 0; day--)
	{
		int64 day_start;

		period_start(&back->earlier, day * per_day, &day_start);
		place += period_of_time(&back->earlier, day_start - 1) -
				 (day - 1) * per_day + 1;
	}
	*number = day * per_day + place;
	return true;
}

bool
period_back_by_calendar(Periods *periods, PeriodBack *back, int64 number,
						int64 *earlier)
{
	bool exists;

	*earlier = number;
	if (periods->cut == CUT_BY_CALENDAR)
		exists = back_in_days(periods->grain, back, earlier);
	else if (periods->cut == CUT_EACH_DAY)
		exists = back_within_days(back, earlier);
	else
		exists = back_on_clock(periods, back, earlier);

	/* '1 month -29 days' counts as positive, but in February it is not. */
	*earlier = Min(*earlier, number - 1);
	return exists;
}
