/*
 * The one table of units of time, and the arithmetic of days and months.
 */
#include "postgres.h"

#include "utils/datetime.h"
#include "utils/varlena.h"

#include "values/grain.h"

static const Grain grains[] = {
	{DTK_MICROSEC, "microsecond", IN_MICROSECONDS, 1, 0, "1 second"},
	{DTK_MILLISEC, "millisecond", IN_MICROSECONDS, 1000, 0, "1 second"},
	{DTK_SECOND, "second", IN_MICROSECONDS, USECS_PER_SEC, 0, "1 minute"},
	{DTK_MINUTE, "minute", IN_MICROSECONDS, USECS_PER_MINUTE, 0, "1 hour"},
	{DTK_HOUR, "hour", IN_MICROSECONDS, USECS_PER_HOUR, 0, "1 day"},
	{DTK_DAY, "day", IN_DAYS, 1, 0, "7 days"},
	{DTK_WEEK, "week", IN_DAYS, 7, 2, "52 weeks"},
	{DTK_MONTH, "month", IN_MONTHS, 1, 0, "12 months"},
	{DTK_QUARTER, "quarter", IN_MONTHS, 3, 0, "3 months"},
	{DTK_YEAR, "year", IN_MONTHS, 12, 0, "1 year"},
	{DTK_DECADE, "decade", IN_MONTHS, 120, 0, "10 years"},
	{DTK_CENTURY, "century", IN_MONTHS, 1200, 12, "100 years"},
	{DTK_MILLENNIUM, "millennium", IN_MONTHS, 12000, 12, "1000 years"},
};

const Grain *
grain_find(const char *name)
{
	List *words;
	int token;

	/* Stored SQL has the plain name, and may ask once for each row. */
	for (size_t i = 0; i < lengthof(grains); i++)
		if (strcmp(grains[i].name, name) == 0)
			return &grains[i];
	if (SplitIdentifierString(pstrdup(name), ',', &words) &&
		list_length(words) == 1 &&
		DecodeUnits(0, linitial(words), &token) == UNITS)
		for (size_t i = 0; i < lengthof(grains); i++)
			if (grains[i].token == token)
				return &grains[i];
	return NULL;
}

Interval
grain_interval(const Grain *grain, int64 count)
{
	int64 units = grain->size * count;

	return (Interval){.time = grain->unit == IN_MICROSECONDS ? units : 0,
					  .day = grain->unit == IN_DAYS ? (int32) units : 0,
					  .month = grain->unit == IN_MONTHS ? (int32) units : 0};
}

MonthDay
month_day_of(int64 day)
{
	int year, month, day_of_month;

	j2date((int) (day + POSTGRES_EPOCH_JDATE), &year, &month, &day_of_month);
	return (MonthDay){(int64) year * MONTHS_PER_YEAR + month - 1, day_of_month,
					  day_of_month >= 28 &&
						  day_of_month == day_tab[isleap(year)][month - 1]};
}

int64
day_in_month(int64 month, int day_of_month)
{
	int year = (int) grain_floor_divide(month, MONTHS_PER_YEAR);
	int of_year = (int) (month - (int64) year * MONTHS_PER_YEAR) + 1;
	int day = Min(day_of_month, day_tab[isleap(year)][of_year - 1]);

	if (!IS_VALID_JULIAN(year, of_year, day))
		return -POSTGRES_EPOCH_JDATE;
	return Max(date2j(year, of_year, day), 0) - POSTGRES_EPOCH_JDATE;
}

int64
grain_period_of_day(const Grain *grain, int64 day)
{
	int64 units = grain->unit == IN_MONTHS ? month_day_of(day).month : day;

	return grain_floor_divide(units - grain->origin, grain->size);
}

/* A period that starts before the calendar does is cut short. */
int64
grain_first_day(const Grain *grain, int64 period)
{
	int64 units = period * grain->size + grain->origin;

	return grain->unit == IN_MONTHS ? day_in_month(units, 1) : units;
}
