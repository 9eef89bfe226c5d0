/*
 * The one table of units of time, reading multiples of them, and the
 * arithmetic of days and months.
 */
#include "postgres.h"

#include "common/int.h"
#include "utils/datetime.h"
#include "utils/fmgrprotos.h"
#include "utils/varlena.h"

#include "values/grain.h"

/* A longer grain could overflow the arithmetic of timestamps. */
#define MAX_GRAIN_YEARS 10000

#define JANUARY_2000 (2000 * MONTHS_PER_YEAR)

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

static const Grain *
make_multiple(const Grain *unit, int64 count)
{
	Grain *grain;

	if (count == 1)
		return unit;
	grain = palloc(sizeof(Grain));
	*grain = *unit;
	grain->size *= count;
	grain->name = psprintf(INT64_FORMAT " %ss", count, unit->name);
	grain->example = unit->token == DTK_QUARTER
						 ? psprintf(INT64_FORMAT " months", grain->size)
						 : grain->name;
	if (unit->unit == IN_MONTHS)
		grain->origin = JANUARY_2000;
	return grain;
}

/* Core knows no "quarters". */
static const Grain *
find_plural(const char *word)
{
	size_t length = strlen(word);
	const Grain *unit = grain_find(word);

	return unit == NULL && length > 2 && word[length - 1] == 's'
			   ? grain_find(pnstrdup(word, length - 1))
			   : unit;
}

/*
 * Reads an interval with core's reader, and says in *counts_weeks whether
 * that is its unit.  A number without a unit is none: it would be seconds.
 */
static bool
read_length(const char *text, struct pg_itm_in *length, bool *counts_weeks)
{
	char buffer[MAXDATELEN + MAXDATEFIELDS];
	char *fields[MAXDATEFIELDS];
	int kinds[MAXDATEFIELDS];
	int count, kind;
	const Grain *unit = NULL;
	int factor = 1;

	*counts_weeks = false;
	if (DecodeISO8601Interval(pstrdup(text), &kind, length) == 0)
	{
		*counts_weeks = text[strlen(text) - 1] == 'W';
		return true;
	}
	if (ParseDateTime(text, buffer, sizeof(buffer), fields, kinds,
					  MAXDATEFIELDS, &count) != 0 ||
		(count == 1 && kinds[0] == DTK_NUMBER))
		return false;
	if (count == 2 && kinds[1] == DTK_STRING)
		unit = find_plural(fields[1]);
	if (unit != NULL && unit->token == DTK_QUARTER)
	{
		fields[1] = pstrdup("months");
		factor = (int) unit->size;
	}
	*counts_weeks = unit != NULL && unit->token == DTK_WEEK;
	return DecodeInterval(fields, kinds, count, INTERVAL_FULL_RANGE, &kind,
						  length) == 0 &&
		   kind == DTK_DELTA &&
		   !pg_mul_s32_overflow(length->tm_mon, factor, &length->tm_mon);
}

/* So many days, months or microseconds, in the longest unit that fits. */
static const Grain *
multiple_of_size(GrainUnit unit, int64 size, bool counts_weeks)
{
	const Grain *longest = grains;

	for (const Grain *part = grains; part->token != DTK_DECADE; part++)
		if (part->unit == unit && size % part->size == 0 &&
			(part->token != DTK_WEEK || counts_weeks) &&
			(part->token != DTK_QUARTER || size == part->size))
			longest = part;
	return make_multiple(longest, size / longest->size);
}

const Grain *
grain_parse(const char *text, const char **problem)
{
	const Grain *unit = grain_find(text);
	struct pg_itm_in length;
	bool counts_weeks;
	int64 months, days, time;

	if (unit != NULL)
		return unit;
	*problem = "is not recognized";
	if (!read_length(text, &length, &counts_weeks))
		return NULL;
	months = (int64) length.tm_year * MONTHS_PER_YEAR + length.tm_mon;
	days = length.tm_mday + length.tm_usec / USECS_PER_DAY;
	time = length.tm_usec % USECS_PER_DAY;

	if (months < 0 || length.tm_mday < 0 || length.tm_usec < 0)
		*problem = "is negative";
	else if (months == 0 && days == 0 && time == 0)
		*problem = "is zero";
	else if (months > 0 && (days > 0 || time > 0))
		*problem = "mixes months with days or less";
	else if (months > MAX_GRAIN_YEARS * MONTHS_PER_YEAR ||
			 days > MAX_GRAIN_YEARS * DAYS_PER_YEAR)
		*problem = "is longer than " CppAsString2(MAX_GRAIN_YEARS) " years";
	else if (months > 0)
		return multiple_of_size(IN_MONTHS, months, false);
	else if (time == 0)
		return multiple_of_size(IN_DAYS, days, counts_weeks);
	else
		return multiple_of_size(IN_MICROSECONDS, days * USECS_PER_DAY + time,
								false);
	return NULL;
}

const char *
grain_length_name(const Grain *grain)
{
	return grain_find(grain->name) ? psprintf("one %s", grain->name)
								   : grain->name;
}

const Grain *
grain_with_origin(const Grain *grain, Timestamp local)
{
	Grain *moved = palloc(sizeof(Grain));
	int64 day = grain_floor_divide(local, USECS_PER_DAY);

	*moved = *grain;
	moved->has_origin = true;
	moved->origin_time = local - day * USECS_PER_DAY;
	moved->origin = day;
	if (grain->unit == IN_MONTHS)
	{
		moved->origin = month_day_of(day).month;
		moved->origin_day = month_day_of(day).day - 1;
	}
	return moved;
}

Timestamp
grain_origin(const Grain *grain)
{
	return grain_first_day(grain, 0) * USECS_PER_DAY + grain->origin_time;
}

Interval
grain_interval(const Grain *grain, int64 count)
{
	int64 units = grain->size * count;

	return (Interval){.time = grain->unit == IN_MICROSECONDS ? units : 0,
					  .day = grain->unit == IN_DAYS ? (int32) units : 0,
					  .month = grain->unit == IN_MONTHS ? (int32) units : 0};
}

bool
interval_is_positive(const Interval *interval)
{
	Interval zero = {0};

	return DatumGetBool(DirectFunctionCall2(
		interval_gt, IntervalPGetDatum(interval), IntervalPGetDatum(&zero)));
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
	int64 period = grain_floor_divide(units - grain->origin, grain->size);

	return period -
		   (grain->origin_day > 0 && day < grain_first_day(grain, period));
}

/* A period that starts before the calendar does is cut short. */
int64
grain_first_day(const Grain *grain, int64 period)
{
	int64 units = period * grain->size + grain->origin;

	return grain->unit == IN_MONTHS
			   ? day_in_month(units, grain->origin_day + 1)
			   : units;
}
