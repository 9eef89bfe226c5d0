/*
 * The units of time, and the stored helper that counts them.
 */
#include "postgres.h"

#include "utils/builtins.h"
#include "utils/timestamp.h"

#include "compat.h"
#include "recipe/errors.h"
#include "runtime/date_unit.h"

static const DateUnit units[] = {
	{"year", MONTHS_PER_YEAR, 0},
	{"month", 1, 0},
	{"week", 0, 7 * USECS_PER_DAY},
	{"day", 0, USECS_PER_DAY},
	{"hour", 0, USECS_PER_HOUR},
	{"minute", 0, USECS_PER_MINUTE},
	{"second", 0, USECS_PER_SEC},
	{"millisecond", 0, 1000},
	{NULL},
};

const DateUnit *
date_unit_look_up(const char *name)
{
	return &units[LOOK_UP("unit", name, units)];
}

/* Rounds toward zero.  There is no counting to or from infinity. */
static Datum
count_units(FunctionCallInfo fcinfo, Datum start, Datum stop,
			const DateUnit *unit)
{
	Interval *span;

	if (TIMESTAMP_NOT_FINITE(DatumGetTimestamp(start)) ||
		TIMESTAMP_NOT_FINITE(DatumGetTimestamp(stop)))
		PG_RETURN_NULL();
	span = DatumGetIntervalP(DirectFunctionCall2(
		unit->months > 0 ? timestamp_age : timestamp_mi, stop, start));
	if (unit->months > 0)
		PG_RETURN_INT64(span->month / unit->months);
	PG_RETURN_INT64((span->day * (USECS_PER_DAY / 1000) + span->time / 1000) /
					(unit->microseconds / 1000));
}

static const DateUnit *
unit_argument(FunctionCallInfo fcinfo)
{
	return date_unit_look_up(text_to_cstring(PG_GETARG_TEXT_PP(2)));
}

PG_FUNCTION_INFO_V1(wrangle_date_difference);
Datum
wrangle_date_difference(PG_FUNCTION_ARGS)
{
	return count_units(fcinfo, PG_GETARG_DATUM(0), PG_GETARG_DATUM(1),
					   unit_argument(fcinfo));
}

/* Days follow the local calendar, and hours the time that has passed. */
PG_FUNCTION_INFO_V1(wrangle_date_difference_tz);
Datum
wrangle_date_difference_tz(PG_FUNCTION_ARGS)
{
	const DateUnit *unit = unit_argument(fcinfo);
	Datum start = PG_GETARG_DATUM(0);
	Datum stop = PG_GETARG_DATUM(1);

	if (date_unit_is_whole_days(unit))
	{
		start = DirectFunctionCall1(timestamptz_timestamp, start);
		stop = DirectFunctionCall1(timestamptz_timestamp, stop);
	}
	return count_units(fcinfo, start, stop, unit);
}
