/*
 * The units of time that a recipe can name, and the stored helper of DATEDIF,
 * which counts them.
 */
#include "postgres.h"

#include "utils/builtins.h"
#include "utils/timestamp.h"

#include "compat.h"
#include "runtime/call_cache.h"
#include "runtime/date_unit.h"
#include "runtime/names.h"
#include "values/time_zone.h"

const DateUnit *
date_unit_look_up(const char *name)
{
	static const char *const words[] = {"year",	  "month",		 "week",
										"day",	  "hour",		 "minute",
										"second", "millisecond", NULL};

	return grain_find(words[LOOK_UP("unit", name, words)]);
}

/*
 * Returns the most months that can be added to "earlier" without passing
 * "later".  As in DATEADD, January 31 plus a month is February's last day.
 */
static int64
whole_months(Timestamp earlier, Timestamp later)
{
	int64 first_day = grain_floor_divide(earlier, USECS_PER_DAY);
	MonthDay first = month_day_of(first_day);
	MonthDay last = month_day_of(grain_floor_divide(later, USECS_PER_DAY));
	Timestamp landing = day_in_month(last.month, first.day) * USECS_PER_DAY +
						(earlier - first_day * USECS_PER_DAY);

	return last.month - first.month - (landing > later);
}

/* Rounds toward zero, so swapping the two changes only the sign. */
static int64
count_units(Timestamp start, Timestamp stop, const DateUnit *unit)
{
	int64 length = unit->size * (unit->unit == IN_DAYS ? USECS_PER_DAY : 1);

	if (stop < start)
		return -count_units(stop, start, unit);
	if (unit->unit == IN_MONTHS)
		return whole_months(start, stop) / unit->size;
	return (int64) (((uint64) stop - (uint64) start) / length);
}

/*
 * Do so many units lead exactly from start to stop?  Where DATEADD lands on a
 * local time that the clocks skip, it gives a later one.
 */
static bool
leads_to(Zone *zone, Timestamp local_start, TimestampTz stop,
		 const DateUnit *unit, int64 count)
{
	int64 distance = count * unit->size;

	/*
	 * The count may be one too large, which here could leave the valid range.
	 */
	if (stop < MIN_TIMESTAMP + 2 * DAYS_PER_YEAR * USECS_PER_DAY)
		return false;
	return stop ==
		   zone_instant(zone, unit->unit == IN_MONTHS
								  ? add_months(local_start, distance)
								  : local_start + distance * USECS_PER_DAY);
}

static const DateUnit *
unit_argument(FunctionCallInfo fcinfo)
{
	return date_unit_look_up(text_to_cstring(PG_GETARG_TEXT_PP(2)));
}

/* The result is NULL if either time is infinite. */
PG_FUNCTION_INFO_V1(wrangle_date_difference);
Datum
wrangle_date_difference(PG_FUNCTION_ARGS)
{
	Timestamp start = PG_GETARG_TIMESTAMP(0);
	Timestamp stop = PG_GETARG_TIMESTAMP(1);
	const DateUnit *unit = unit_argument(fcinfo);

	if (TIMESTAMP_NOT_FINITE(start) || TIMESTAMP_NOT_FINITE(stop))
		PG_RETURN_NULL();
	PG_RETURN_INT64(count_units(start, stop, unit));
}

/*
 * Days and longer units are counted on the local calendar, and shorter ones in
 * elapsed time.  Without a fourth argument, the zone is the connection's.
 */
PG_FUNCTION_INFO_V1(wrangle_date_difference_tz);
Datum
wrangle_date_difference_tz(PG_FUNCTION_ARGS)
{
	TimestampTz start = PG_GETARG_TIMESTAMPTZ(0);
	TimestampTz stop = PG_GETARG_TIMESTAMPTZ(1);
	const DateUnit *unit = unit_argument(fcinfo);
	Zone connection = zone_find(NULL);
	Zone *zone = PG_NARGS() > 3 ? call_cache_zone(fcinfo, 3) : &connection;
	Timestamp local_start;
	int64 count;

	if (!date_unit_is_whole_days(unit) || TIMESTAMP_NOT_FINITE(start) ||
		TIMESTAMP_NOT_FINITE(stop))
		return wrangle_date_difference(fcinfo);
	local_start = zone_local_time(zone, start);
	count = count_units(local_start, zone_local_time(zone, stop), unit);
	if (stop < start && leads_to(zone, local_start, stop, unit, count - 1))
		count--;
	PG_RETURN_INT64(count);
}
