/*
 * The argument "at", and the intervals that are measured along it.
 *
 * A Moment is a date in days or a timestamp in microseconds.  The infinities
 * are the two extreme values: each is tied with itself, and farther than any
 * interval from every other moment.
 */
#ifndef WRANGLE_TIME_AXIS_H
#define WRANGLE_TIME_AXIS_H

#include "catalog/pg_type.h"
#include "common/int.h"
#include "utils/date.h"
#include "utils/timestamp.h"

#include "kernels/kernel.h"
#include "values/periods.h"

typedef int64 Moment;

#define MOMENT_MINUS_INFINITY PG_INT64_MIN
#define MOMENT_INFINITY PG_INT64_MAX

/* Results that leave the calendar stop here, before every finite moment. */
#define MOMENT_EARLIEST (PG_INT64_MIN + 1)

/* More than a clock change or a month's end can move a time of day */
#define CLOCK_SLACK (2 * USECS_PER_DAY)

typedef struct TimeAxis
{
	const KernelCall *call;
	bool is_date;
	Moment last; /* of the partition's last row so far */
} TimeAxis;

/* A positive interval, prepared for one axis. */
typedef struct TimeSpan
{
	Interval interval;
	Oid axis_type;
	bool is_fixed; /* equally long wherever it is laid */
	int64 length;  /* in the axis's units, if fixed */

	/* Only for days under a changing clock: at the span's two ends */
	Zone *stretches;

	/* Only for months that lead from a last day to a last day */
	Periods *month_ends;
} TimeSpan;

extern bool time_axis_takes(Oid type);

/* For create().  They check the type of "at", and the named option. */
extern void time_axis_init(TimeAxis *axis, const KernelCall *call);
extern TimeSpan time_span_option(const TimeAxis *axis, const char *name);

/*
 * The same for how far a row looks back.  Months back from a month's last day
 * land on a last day, so that '3 months' holds three month ends.
 */
extern TimeSpan time_look_back_option(const TimeAxis *axis, const char *name);

/* The same for an interval that the caller has checked. */
extern TimeSpan time_span_looking_back(Oid axis_type, Interval interval);

extern Datum time_axis_datum(const TimeAxis *axis, Moment moment);
extern Moment moment_minus_calendar(Moment moment, const TimeSpan *span);

/* These two serve an "at" of any type. */
extern void at_refuse_null(const KernelCall *call) __attribute__((noreturn));
extern void at_refuse_falling(const KernelCall *call, Datum last, Datum at)
	__attribute__((noreturn));

static inline bool
moment_is_finite(Moment moment)
{
	return moment != MOMENT_MINUS_INFINITY && moment != MOMENT_INFINITY;
}

static inline Moment
moment_of_date(DateADT date)
{
	if (unlikely(DATE_NOT_FINITE(date)))
		return DATE_IS_NOBEGIN(date) ? MOMENT_MINUS_INFINITY : MOMENT_INFINITY;
	return date;
}

/* For start(). */
static inline void
time_axis_start(TimeAxis *axis)
{
	axis->last = MOMENT_MINUS_INFINITY;
}

/*
 * A row's moment, refusing one that is NULL or falls.  Read the rows in order;
 * the last one may be read again.
 */
static inline Moment
time_axis_read(TimeAxis *axis, const KernelRows *rows, int row)
{
	Datum at = rows->at.datums[row];
	Moment moment;

	if (unlikely(rows->at.nulls[row]))
		at_refuse_null(axis->call);
	moment = axis->is_date ? moment_of_date(DatumGetDateADT(at))
						   : DatumGetTimestamp(at);
	if (unlikely(moment < axis->last))
		at_refuse_falling(axis->call, time_axis_datum(axis, axis->last), at);
	return axis->last = moment;
}

/*
 * SQL's "moment - interval", in the connection's time zone, but for the rule
 * of time_look_back_option().  An infinity stays as it is, and any other
 * moment moves strictly back.  Unless the span is fixed, a later moment can
 * give an earlier result: a month before March 30 23:00 is later than a month
 * before March 31 01:00.
 */
static inline Moment
moment_minus(Moment moment, const TimeSpan *span)
{
	Moment result;

	if (unlikely(!moment_is_finite(moment)))
		return moment;
	if (!span->is_fixed)
		return moment_minus_calendar(moment, span);
	if (unlikely(pg_sub_s64_overflow(moment, span->length, &result)))
		return MOMENT_EARLIEST;
	return Max(result, MOMENT_EARLIEST);
}

/*
 * Given a result of moment_minus(), the earliest that a later moment can give.
 * Nothing before it will be looked at again.
 */
static inline Moment
moment_reach(Moment result, const TimeSpan *span)
{
	if (span->is_fixed || span->axis_type == DATEOID ||
		!IS_VALID_TIMESTAMP(result))
		return result;
	return result - CLOCK_SLACK;
}

#endif
