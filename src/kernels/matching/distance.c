/*
 * Distances along the input "at", for the tolerance of an as-of join and for
 * its choice of the nearer row.
 */
#include "postgres.h"

#include "utils/builtins.h"
#include "utils/float.h"
#include "utils/numeric.h"

#include "kernels/arguments.h"
#include "kernels/matching/distance.h"
#include "values/number.h"

/* The distance from an infinite date or timestamp to any other */
#define INFINITELY_FAR PG_UINT64_MAX

static Datum
numeric_of(const char *digits)
{
	return DirectFunctionCall3(numeric_in, CStringGetDatum(digits),
							   ObjectIdGetDatum(InvalidOid),
							   Int32GetDatum(-1));
}

static void
read_number(Ruler *ruler, const KernelCall *call, Datum tolerance)
{
	if (!number_is_finite(NUMERICOID, tolerance) ||
		decimal_compare_numerics(tolerance, numeric_of("0")) < 0)
		option_refuse(call, "tolerance", "finite and at least 0", NULL);
	ruler->numeric = tolerance;
	ruler->real = DatumGetFloat8(
		DirectFunctionCall1(numeric_float8_no_overflow, tolerance));

	/* strtou64 stops at the decimal point, and at the greatest uint64. */
	ruler->whole =
		strtou64(DatumGetCString(DirectFunctionCall1(numeric_out, tolerance)),
				 NULL, 10);
}

/* The time of day is elapsed time.  Days and months follow the calendar. */
static void
read_interval(Ruler *ruler, const KernelCall *call, Interval interval)
{
	bool has_zone = ruler->type == TIMESTAMPTZOID;
	TimeSpan span;

	if (interval.month < 0 || interval.day < 0 || interval.time < 0)
		option_refuse(call, "tolerance", "at least 0", NULL);
	if (has_zone)
	{
		ruler->whole = interval.time;
		if (interval.month == 0 && interval.day == 0)
			return;
		interval.time = 0;
		ruler->zone =
			zone_find(TextDatumGetCString(option_required(call, "time_zone")));
	}
	span = time_span_looking_back(has_zone ? TIMESTAMPOID : ruler->type,
								  interval);
	if (span.is_fixed && !has_zone)
		ruler->whole = span.length;
	else
	{
		ruler->span = palloc(sizeof(TimeSpan));
		*ruler->span = span;
	}
}

void
ruler_init(Ruler *ruler, const KernelCall *call)
{
	const KernelOption *tolerance = kernel_option(call, "tolerance");
	bool is_time = time_axis_takes(call->at.type.oid);

	*ruler = (Ruler){.type = call->at.type.oid,
					 .has_tolerance = !tolerance->isnull};
	axis_init(&ruler->axis, call, false);
	if (!ruler->has_tolerance)
		return;
	if (tolerance->type.oid != (is_time ? INTERVALOID : NUMERICOID))
		argument_refuse_type(call, "tolerance", tolerance->type.oid,
							 is_time ? "an interval" : "a numeric", NULL);
	if (is_time)
		read_interval(ruler, call, *DatumGetIntervalP(tolerance->value));
	else
		read_number(ruler, call, tolerance->value);
}

static inline Moment
moment_of(const Ruler *ruler, Datum at)
{
	return ruler->type == DATEOID ? moment_of_date(DatumGetDateADT(at))
								  : DatumGetTimestamp(at);
}

/* For integers and times.  It cannot overflow, since it is unsigned. */
static inline uint64
whole_distance(const Ruler *ruler, Datum earlier, Datum later)
{
	uint64 distance = ordinal_of(ruler->axis.kind, later) -
					  ordinal_of(ruler->axis.kind, earlier);

	if (distance > 0 && !number_is_type(ruler->type) &&
		(!moment_is_finite(moment_of(ruler, earlier)) ||
		 !moment_is_finite(moment_of(ruler, later))))
		return INFINITELY_FAR;
	return distance;
}

static float8
real_distance(const Ruler *ruler, Datum earlier, Datum later)
{
	float8 from = number_as_float(ruler->type, earlier);
	float8 to = number_as_float(ruler->type, later);

	if (float8_eq(from, to))
		return 0;
	if (isnan(to))
		return get_float8_infinity();

	/* Two reals are subtracted as reals, as in SQL. */
	return ruler->type == FLOAT4OID ? (float4) (to - from) : to - from;
}

static Datum
numeric_distance(Datum earlier, Datum later)
{
	if (number_is_finite(NUMERICOID, earlier) &&
		number_is_finite(NUMERICOID, later))
		return DirectFunctionCall2(numeric_sub, later, earlier);
	return numeric_of(
		decimal_compare_numerics(earlier, later) == 0 ? "0" : "Infinity");
}

/*
 * Is "earlier" at or after the local time that lies the span before "later"?
 */
static bool
is_within_span(Ruler *ruler, Moment earlier, Moment later)
{
	Moment limit;

	if (ruler->type != TIMESTAMPTZOID)
		return earlier >= moment_minus(later, ruler->span);
	limit = moment_minus(zone_local_time(&ruler->zone, later), ruler->span);
	if (!IS_VALID_TIMESTAMP(limit))
		return true;
	limit = zone_instant(&ruler->zone, limit);
	return earlier >= limit || (uint64) limit - earlier <= ruler->whole;
}

bool
ruler_is_within(Ruler *ruler, Datum earlier, Datum later)
{
	uint64 distance;

	if (!ruler->has_tolerance)
		return true;
	if (ruler->type == NUMERICOID)
		return decimal_compare_numerics(numeric_distance(earlier, later),
										ruler->numeric) <= 0;
	if (number_is_float(ruler->type))
		return real_distance(ruler, earlier, later) <= ruler->real;
	distance = whole_distance(ruler, earlier, later);
	if (ruler->span == NULL)
		return distance <= ruler->whole;
	return distance == 0 || (distance != INFINITELY_FAR &&
							 is_within_span(ruler, moment_of(ruler, earlier),
											moment_of(ruler, later)));
}

bool
ruler_later_is_nearer(const Ruler *ruler, Datum earlier, Datum at, Datum later)
{
	if (ruler->type == NUMERICOID)
		return decimal_compare_numerics(numeric_distance(at, later),
										numeric_distance(earlier, at)) < 0;
	if (number_is_float(ruler->type))
		return real_distance(ruler, at, later) <
			   real_distance(ruler, earlier, at);
	return whole_distance(ruler, at, later) <
		   whole_distance(ruler, earlier, at);
}
