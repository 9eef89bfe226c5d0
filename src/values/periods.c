/*
 * Calendar periods, cut as date_trunc cuts them and numbered so that
 * neighbours differ by one.
 */
#include "postgres.h"

#include "utils/builtins.h"
#include "utils/date.h"

#include "values/periods.h"

Periods
periods_make(Oid type, const char *grain, const char *time_zone)
{
	Periods periods = {grain_find(grain), type};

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
	periods.zone = zone_find(time_zone);
	return periods;
}

bool
periods_read_time(const Periods *periods, Datum value, int64 *time)
{
	if (periods->type == DATEOID)
	{
		*time = DatumGetDateADT(value);
		return !DATE_NOT_FINITE(*time);
	}
	*time = DatumGetTimestamp(value);
	return !TIMESTAMP_NOT_FINITE(*time);
}

Datum
periods_datum(const Periods *periods, int64 time)
{
	return periods->type == DATEOID ? DateADTGetDatum((DateADT) time)
									: TimestampGetDatum(time);
}

int64
periods_day_start(Periods *periods, int64 day)
{
	if (periods->type == DATEOID)
		return day;
	if (periods->type == TIMESTAMPOID)
		return day * USECS_PER_DAY;
	return zone_first_instant(&periods->zone, day * USECS_PER_DAY);
}

/*
 * How much earlier than in UTC the periods of less than a day start: for hours
 * in India, half an hour.
 */
static inline int64
zone_phase(Periods *periods, int64 time)
{
	int64 length = periods->grain->size;
	int64 offset;

	if (periods->type != TIMESTAMPTZOID || length <= USECS_PER_SEC)
		return 0;
	offset = zone_offset(&periods->zone, time);
	return offset - grain_floor_divide(offset, length) * length;
}

int64
period_of_time(Periods *periods, int64 time)
{
	if (periods->grain->unit == IN_MICROSECONDS)
		return grain_floor_divide(time + zone_phase(periods, time),
								  periods->grain->size);
	return grain_period_of_day(periods->grain, periods_day(periods, time));
}

int64
period_number(Periods *periods, Datum value)
{
	int64 time;

	if (!periods_read_time(periods, value, &time))
		return time < 0 ? PERIOD_MINUS_INFINITY : PERIOD_INFINITY;
	return period_of_time(periods, time);
}

bool
period_start(Periods *periods, int64 number, int64 *start)
{
	if (periods->grain->unit == IN_MICROSECONDS)
	{
		*start = number * periods->grain->size;
		*start -= zone_phase(periods, *start);
	}
	else
		*start = periods_day_start(periods,
								   grain_first_day(periods->grain, number));
	return periods->type != TIMESTAMPTZOID ||
		   period_of_time(periods, *start) == number;
}

int64
period_truncate(Periods *periods, int64 time)
{
	int64 length = periods->grain->size;
	int64 offset = periods->type == TIMESTAMPTZOID
					   ? zone_offset(&periods->zone, time)
					   : 0;

	return grain_floor_divide(time + offset, length) * length - offset;
}
