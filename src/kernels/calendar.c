/*
 * Cuts time into the periods of date_trunc, by the options "grain" and "back".
 */
#include "postgres.h"

#include "parser/scansup.h"
#include "utils/builtins.h"
#include "utils/datetime.h"

#include "kernels/arguments.h"
#include "kernels/calendar.h"

typedef enum GrainUnit
{
	IN_MICROSECONDS,
	IN_DAYS,  /* since 2000-01-01 */
	IN_MONTHS /* since January of 1 BC */
} GrainUnit;

struct Grain
{
	int token;
	const char *name;
	GrainUnit unit;
	int64 size;
	int origin; /* where one of the periods starts */
	const char *example;
};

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

/* Takes every spelling that date_trunc does. */
static const Grain *
read_grain(const KernelCall *call)
{
	char *given = TextDatumGetCString(
		DirectFunctionCall1(btrim1, option_required(call, "grain")));
	char *name =
		downcase_truncate_identifier(given, (int) strlen(given), false);
	int token;

	if (DecodeUnits(0, name, &token) == UNITS)
		for (size_t i = 0; i < lengthof(grains); i++)
			if (grains[i].token == token)
				return &grains[i];
	option_refuse(call, "grain", "a unit of date_trunc",
				  "Use 'second', 'minute', 'hour', 'day', 'week', 'month', "
				  "'quarter' or 'year'.");
}

static Interval
one_grain(const Grain *grain)
{
	return (Interval){.time = grain->unit == IN_MICROSECONDS ? grain->size : 0,
					  .day = grain->unit == IN_DAYS ? (int32) grain->size : 0,
					  .month =
						  grain->unit == IN_MONTHS ? (int32) grain->size : 0};
}

/* Does the interval lead from the start of a period to the start of one? */
static bool
is_whole_grains(const Grain *grain, const Interval *back)
{
	int64 days = back->day + back->time / USECS_PER_DAY;

	if (grain->unit == IN_MICROSECONDS)
		return back->time % grain->size == 0;
	if (back->time % USECS_PER_DAY != 0)
		return false;
	if (grain->unit == IN_MONTHS)
		return days == 0 && back->month % grain->size == 0;
	return grain->size == 1 || (back->month == 0 && days % grain->size == 0);
}

static Interval
read_back(const TimeAxis *axis, const Grain *grain)
{
	Interval back;

	if (!option_is_given(axis->call, "back"))
		return one_grain(grain);
	back = time_span_option(axis, "back").interval;
	if (!is_whole_grains(grain, &back))
		option_refuse(
			axis->call, "back", psprintf("a multiple of one %s", grain->name),
			psprintf("Use an interval such as '%s'.", grain->example));
	return back;
}

void
calendar_init(Calendar *calendar, const TimeAxis *axis)
{
	const Grain *grain = read_grain(axis->call);
	Oid type = axis->call->at_type.oid;
	Interval back;

	if (axis->is_date && grain->unit == IN_MICROSECONDS)
		option_refuse(axis->call, "grain",
					  "a day or more when \"at\" is a date",
					  "Use a longer grain, or pass a timestamp.");
	back = read_back(axis, grain);

	*calendar = (Calendar){.grain = grain, .axis_type = type};
	if (grain->unit == IN_MICROSECONDS)
		calendar->back = time_span_make(type, back);
	else if (grain->unit == IN_MONTHS)
		calendar->back = (TimeSpan){.is_fixed = true, .length = back.month};
	else
		calendar->back = time_span_make(DATEOID, back);
	if (grain->unit != IN_MICROSECONDS)
		calendar->back.length /= grain->size;
}

const char *
calendar_grain_name(const Calendar *calendar)
{
	return calendar->grain->name;
}

static inline int64
floor_divide(int64 dividend, int64 divisor)
{
	return dividend / divisor - (dividend % divisor < 0);
}

Moment
calendar_period(Calendar *calendar, Moment moment)
{
	const Grain *grain = calendar->grain;
	int64 units = moment;

	if (unlikely(!moment_is_finite(moment)))
		return moment;
	if (calendar->axis_type != DATEOID)
	{
		int64 offset = calendar->axis_type == TIMESTAMPTZOID
						   ? zone_offset(&calendar->zone, moment)
						   : 0;

		if (grain->unit == IN_MICROSECONDS)
			return floor_divide(moment + offset, grain->size) * grain->size -
				   offset;
		units = floor_divide(moment + offset, USECS_PER_DAY);
	}
	if (grain->unit == IN_MONTHS)
	{
		int year, month, day;

		j2date((int) (units + POSTGRES_EPOCH_JDATE), &year, &month, &day);
		units = (int64) year * MONTHS_PER_YEAR + month - 1;
	}
	return floor_divide(units - grain->origin, grain->size);
}
