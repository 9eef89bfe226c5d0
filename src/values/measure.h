/*
 * Dates and times as places on a line, so that distances can be taken between
 * them as between numbers.
 */
#ifndef WRANGLE_MEASURE_H
#define WRANGLE_MEASURE_H

#include "utils/date.h"
#include "utils/timestamp.h"

#include "values/number.h"

static inline bool
is_calendar_type(Oid type)
{
	return type == DATEOID || type == TIMESTAMPOID || type == TIMESTAMPTZOID;
}

/* A date or a time is measured as the integer that stores it. */
static inline Oid
measured_type(Oid type)
{
	if (type == DATEOID)
		return INT4OID;
	return is_calendar_type(type) || type == TIMEOID ? INT8OID : type;
}

/* For a date, a time or a number */
static inline bool
measure_is_finite(Oid type, Datum value)
{
	if (type == DATEOID)
		return !DATE_NOT_FINITE(DatumGetDateADT(value));
	if (measured_type(type) != type)
		return !TIMESTAMP_NOT_FINITE(DatumGetTimestamp(value));
	return number_is_finite(type, value);
}

#endif
