/*
 * Reads the input "at" as a time, and subtracts intervals from it, for the
 * kernels that look back by a length of time.
 */
#include "postgres.h"

#include "pgtime.h"
#include "utils/fmgrprotos.h"

#include "kernels/arguments.h"
#include "kernels/tools/time_axis.h"
#include "values/measure.h"

/* How far whole months can stray from as many months of mean length */
#define MONTH_SLACK (5.0 * USECS_PER_DAY)
#define MEAN_DAYS_PER_MONTH (365.2425 / MONTHS_PER_YEAR)

bool
time_axis_takes(Oid type)
{
	return is_calendar_type(type);
}

void
time_axis_init(TimeAxis *axis, const KernelCall *call)
{
	Oid type = call->at.type.oid;

	if (!time_axis_takes(type))
		argument_refuse_type(call, "at", type, "a date or a timestamp",
							 "Convert it with a cast, to_date or "
							 "to_timestamp, in ORDER BY too.");
	*axis = (TimeAxis){call, type == DATEOID, MOMENT_MINUS_INFINITY};
}

Datum
time_axis_datum(const TimeAxis *axis, Moment moment)
{
	if (!axis->is_date)
		return TimestampGetDatum(moment);
	if (!moment_is_finite(moment))
		moment = moment < 0 ? DATEVAL_NOBEGIN : DATEVAL_NOEND;
	return DateADTGetDatum((DateADT) moment);
}

void
at_refuse_null(const KernelCall *call)
{
	ereport(ERROR,
			(errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
			 errmsg("argument \"at\" of %s is NULL", call->def->name),
			 errhint("Leave such rows out with WHERE, and ORDER BY the same "
					 "expression in the window, ascending.")));
}

void
at_refuse_falling(const KernelCall *call, Datum last, Datum at)
{
	ereport(ERROR,
			(errcode(ERRCODE_DATA_EXCEPTION),
			 errmsg("argument \"at\" of %s falls from %s to %s",
					call->def->name, value_to_cstring(&call->at.type, last),
					value_to_cstring(&call->at.type, at)),
			 errhint("ORDER BY the same expression in the window, ascending, "
					 "and PARTITION BY whatever tells the series apart.")));
}

/* Only a time zone whose offset changes has days of other than 24 hours. */
static bool
has_fixed_days(Oid axis_type)
{
	long offset;

	return axis_type != TIMESTAMPTZOID ||
		   pg_get_timezone_offset(session_timezone, &offset);
}

static TimeSpan
time_span_make(Oid axis_type, Interval interval)
{
	TimeSpan span = {.interval = interval, .axis_type = axis_type};
	int64 days = interval.day + interval.time / USECS_PER_DAY;

	span.is_fixed = interval.month == 0 &&
					(interval.day == 0 || has_fixed_days(axis_type));
	if (axis_type == DATEOID)
		span.length = days;
	else if (pg_mul_s64_overflow(days, USECS_PER_DAY, &span.length) ||
			 pg_add_s64_overflow(span.length, interval.time % USECS_PER_DAY,
								 &span.length))
		span.is_fixed = false;
	else if (!span.is_fixed && interval.month == 0 && interval.day > 0 &&
			 interval.time >= 0)
		span.stretches = palloc0(2 * sizeof(Zone));
	return span;
}

TimeSpan
time_span_option(const TimeAxis *axis, const char *name)
{
	const KernelCall *call = axis->call;
	Datum option = option_required(call, name);
	Interval interval = *DatumGetIntervalP(option);
	Interval zero = {0};
	bool is_infinite = interval.time == PG_INT64_MAX;

	if (!DatumGetBool(DirectFunctionCall2(interval_gt, option,
										  IntervalPGetDatum(&zero))))
		option_refuse(call, name, "a positive interval",
					  "Give a length of time, such as '7 days'.");
	if (axis->is_date && interval.time % USECS_PER_DAY != 0 && !is_infinite)
		option_refuse(call, name, "whole days when \"at\" is a date",
					  "Name the unit, as in '7 days': a bare '7' is seven "
					  "seconds.");
	return time_span_make(call->at.type.oid, interval);
}

TimeSpan
time_look_back_option(const TimeAxis *axis, const char *name)
{
	TimeSpan span = time_span_option(axis, name);

	return time_span_looking_back(span.axis_type, span.interval);
}

TimeSpan
time_span_looking_back(Oid axis_type, Interval interval)
{
	TimeSpan span = time_span_make(axis_type, interval);

	if (span.interval.month != 0)
	{
		span.month_ends = palloc(sizeof(Periods));
		*span.month_ends = periods_make(span.axis_type, "month", NULL);
	}
	return span;
}

/*
 * The interval to subtract from this moment.  On a month's last day, its
 * months become the days back to the earlier month's last.
 */
static Interval
keep_month_end(Moment moment, const TimeSpan *span)
{
	Interval interval = span->interval;
	int64 day = periods_day(span->month_ends, moment);
	MonthDay date = month_day_of(day);
	int64 month = date.month - interval.month;
	int64 landing;

	if (!date.is_last || date.day == LAST_DAY_OF_MONTH)
		return interval;

	/* SQL's own result is right if the earlier month is no longer. */
	landing = day_in_month(month, LAST_DAY_OF_MONTH);
	if (landing > day_in_month(month, date.day) &&
		!pg_add_s32_overflow(span->interval.day, (int32) (day - landing),
							 &interval.day))
		return (Interval){.day = interval.day, .time = interval.time};
	return span->interval;
}

/*
 * Days keep the local time, so the two ends' offsets correct the span's
 * length.  False near a clock change, where local times repeat or are skipped.
 */
static bool
subtract_local_days(Moment moment, const TimeSpan *span, Moment *result)
{
	Zone *here = &span->stretches[0], *there = &span->stretches[1];
	Moment landing = moment - span->interval.day * USECS_PER_DAY;

	zone_offset(there, landing - CLOCK_SLACK);
	*result =
		moment - span->length + zone_offset(here, moment) - there->offset;
	return there->until - CLOCK_SLACK > landing;
}

/* moment_minus() for a span whose length depends on where it is laid */
Moment
moment_minus_calendar(Moment moment, const TimeSpan *span)
{
	const Interval *interval = &span->interval;
	Datum subtrahend = IntervalPGetDatum(interval);
	int64 unit = span->axis_type == DATEOID ? USECS_PER_DAY : 1;
	double days = interval->month * MEAN_DAYS_PER_MONTH + interval->day;
	Interval adjusted;
	Moment result;

	/* An interval longer than the calendar is a way to say "no limit". */
	if ((double) moment * unit - days * USECS_PER_DAY - interval->time <
		MIN_TIMESTAMP - MONTH_SLACK)
		return MOMENT_EARLIEST;

	if (span->stretches != NULL && subtract_local_days(moment, span, &result))
		return Min(result, moment - 1);
	if (span->month_ends != NULL)
	{
		adjusted = keep_month_end(moment, span);
		subtrahend = IntervalPGetDatum(&adjusted);
	}
	if (span->axis_type == DATEOID)
		result = DatumGetTimestamp(DirectFunctionCall2(
					 date_mi_interval, DateADTGetDatum((DateADT) moment),
					 subtrahend)) /
				 USECS_PER_DAY;
	else
		result = DatumGetTimestamp(DirectFunctionCall2(
			span->axis_type == TIMESTAMPOID ? timestamp_mi_interval
											: timestamptz_mi_interval,
			TimestampGetDatum(moment), subtrahend));

	/* '1 month -29 days' counts as positive, but in February it is not. */
	return Min(result, moment - 1);
}
