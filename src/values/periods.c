/*
 * Calendar periods, cut as date_trunc cuts them and numbered so that
 * neighbours differ by one.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "utils/builtins.h"
#include "utils/date.h"

#include "values/periods.h"

void
periods_check_time_zone(const char *time_zone)
{
	if (time_zone != NULL)
		DirectFunctionCall2(timestamptz_zone, CStringGetTextDatum(time_zone),
							TimestampTzGetDatum(0));
}

Periods
periods_make(Oid type, const char *grain, const char *time_zone)
{
	Periods periods = {grain_find(grain), type,
					   time_zone ? cstring_to_text(time_zone) : NULL};

	if (periods.grain == NULL)
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("grain \"%s\" is not recognized", grain),
			errhint(
				"Use a unit of date_trunc, such as 'hour', 'day', 'week', 'month', 'quarter' or 'year'."));
	if (type != DATEOID && type != TIMESTAMPOID && type != TIMESTAMPTZOID)
		ereport(
			ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
			errmsg("type %s has no calendar periods", format_type_be(type)),
			errhint("Use a date, timestamp or timestamptz."));
	if (type == DATEOID && periods.grain->unit == IN_MICROSECONDS)
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("grain \"%s\" is finer than a date", grain),
			errhint(
				"Use 'day' or longer, or cast the date to timestamp in the source."));
	periods_check_time_zone(time_zone);
	return periods;
}

Timestamp
periods_local_time(const Periods *periods, TimestampTz at)
{
	return DatumGetTimestamp(
		periods->time_zone
			? DirectFunctionCall2(timestamptz_zone,
								  PointerGetDatum(periods->time_zone),
								  TimestampTzGetDatum(at))
			: DirectFunctionCall1(timestamptz_timestamp,
								  TimestampTzGetDatum(at)));
}

TimestampTz
periods_instant(const Periods *periods, Timestamp local)
{
	return DatumGetTimestampTz(
		periods->time_zone
			? DirectFunctionCall2(timestamp_zone,
								  PointerGetDatum(periods->time_zone),
								  TimestampGetDatum(local))
			: DirectFunctionCall1(timestamp_timestamptz,
								  TimestampGetDatum(local)));
}

/*
 * Hours and less count elapsed time, so that the hour which a clock change
 * repeats is two periods.  The zone only says where they start: in India, half
 * an hour before UTC's do.
 */
static int64
zone_phase(const Periods *periods, Timestamp at)
{
	int64 length = periods->grain->size;
	int64 offset;

	if (periods->type != TIMESTAMPTZOID || length <= USECS_PER_SEC)
		return 0;
	offset = periods_local_time(periods, at) - at;
	return offset - grain_floor_divide(offset, length) * length;
}

int64
period_number(const Periods *periods, Datum value)
{
	Timestamp at;

	if (periods->type == DATEOID)
	{
		DateADT day = DatumGetDateADT(value);

		if (DATE_NOT_FINITE(day))
			return day < 0 ? PERIOD_MINUS_INFINITY : PERIOD_INFINITY;
		return grain_period_of_day(periods->grain, day);
	}

	at = DatumGetTimestamp(value);
	if (TIMESTAMP_NOT_FINITE(at))
		return at < 0 ? PERIOD_MINUS_INFINITY : PERIOD_INFINITY;
	if (periods->grain->unit == IN_MICROSECONDS)
		return grain_floor_divide(at + zone_phase(periods, at),
								  periods->grain->size);
	if (periods->type == TIMESTAMPTZOID)
		at = periods_local_time(periods, at);
	return grain_period_of_day(periods->grain,
							   grain_floor_divide(at, USECS_PER_DAY));
}

bool
period_start(const Periods *periods, int64 number, Datum *start)
{
	Timestamp at;

	if (periods->type == DATEOID)
	{
		*start = DateADTGetDatum(grain_first_day(periods->grain, number));
		return true;
	}

	if (periods->grain->unit == IN_MICROSECONDS)
	{
		at = number * periods->grain->size;
		at -= zone_phase(periods, at);
	}
	else
	{
		at = grain_first_day(periods->grain, number) * USECS_PER_DAY;
		if (periods->type == TIMESTAMPTZOID)
			at = periods_instant(periods, at);
	}
	*start = TimestampGetDatum(at);
	return period_number(periods, *start) == number;
}
