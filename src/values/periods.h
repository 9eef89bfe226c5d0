/*
 * Calendar periods, cut as date_trunc cuts them and numbered so that
 * neighbours differ by one.
 */
#ifndef WRANGLE_PERIODS_H
#define WRANGLE_PERIODS_H

#include "utils/timestamp.h"

#include "values/grain.h"

#define PERIOD_MINUS_INFINITY PG_INT64_MIN
#define PERIOD_INFINITY PG_INT64_MAX

typedef struct Periods
{
	const Grain *grain;
	Oid type;		 /* date, timestamp or timestamptz */
	text *time_zone; /* NULL for the connection's */
} Periods;

/* Refuses an unknown grain or zone, and a grain that is finer than the type.
 */
extern Periods periods_make(Oid type, const char *grain,
							const char *time_zone);

extern int64 period_number(const Periods *periods, Datum value);

/* False for a period that the zone's clocks skipped. */
extern bool period_start(const Periods *periods, int64 number, Datum *start);

/* Between an instant and its reading on the zone's clocks. */
extern Timestamp periods_local_time(const Periods *periods, TimestampTz at);
extern TimestampTz periods_instant(const Periods *periods, Timestamp local);

/* Refuses a name that is no time zone. */
extern void periods_check_time_zone(const char *time_zone);

#endif
