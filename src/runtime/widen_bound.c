/*
 * widen_bound(at, distance), which moves the bound of a range of dates
 * outward. Unlike the + operator it never fails, and a day is always 24 hours.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/int.h"
#include "utils/builtins.h"
#include "utils/date.h"
#include "utils/timestamp.h"

#include "compat.h"

static Datum
moved_date(DateADT date, int64 distance)
{
	int64 rounding = distance < 0 ? 1 - USECS_PER_DAY : USECS_PER_DAY - 1;
	int64 day = date + (distance + rounding) / USECS_PER_DAY;

	if (DATE_NOT_FINITE(date))
		return DateADTGetDatum(date);
	if (!IS_VALID_DATE(day))
		return DateADTGetDatum(distance < 0 ? DATEVAL_NOBEGIN : DATEVAL_NOEND);
	return DateADTGetDatum((DateADT) day);
}

static Datum
moved_timestamp(Timestamp at, int64 distance)
{
	if (TIMESTAMP_NOT_FINITE(at))
		return TimestampGetDatum(at);
	if (pg_add_s64_overflow(at, distance, &at) || !IS_VALID_TIMESTAMP(at))
		return TimestampGetDatum(distance < 0 ? DT_NOBEGIN : DT_NOEND);
	return TimestampGetDatum(at);
}

PG_FUNCTION_INFO_V1(wrangle_widen_bound);
Datum
wrangle_widen_bound(PG_FUNCTION_ARGS)
{
	Oid type = get_fn_expr_argtype(fcinfo->flinfo, 0);
	const Interval *interval = PG_GETARG_INTERVAL_P(1);
	int64 distance;

	if (interval->month != 0 ||
		pg_mul_s64_overflow(interval->day, USECS_PER_DAY, &distance) ||
		pg_add_s64_overflow(distance, interval->time, &distance) ||
		distance < PG_INT64_MIN / 2 || distance > PG_INT64_MAX / 2)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("widen_bound cannot move a bound by that distance"),
				errhint("Give days and time, of at most 100,000 years."));
	if (type == DATEOID)
		return moved_date(PG_GETARG_DATEADT(0), distance);
	if (type != TIMESTAMPOID && type != TIMESTAMPTZOID)
		ereport(ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
				errmsg("widen_bound cannot move a value of type %s",
					   format_type_be(type)),
				errhint("Give it a date or a timestamp."));
	return moved_timestamp(PG_GETARG_TIMESTAMP(0), distance);
}
