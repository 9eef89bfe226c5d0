/*
 * Time zones: finding one by the name that a user wrote, and converting
 * between an instant and its local time, which is what the zone's clocks show.
 */
#ifndef WRANGLE_TIME_ZONE_H
#define WRANGLE_TIME_ZONE_H

#include "datatype/timestamp.h"
#include "pgtime.h"
#include "utils/datetime.h"

/*
 * A zone, with the stretch of time that was last looked up in it.  Rows come
 * in order of time, so one look-up serves until the next clock change.
 *
 * All zeros is the connection's zone.  It owns no memory, and may be copied.
 */
typedef struct Zone
{
	pg_tz *rules;
	char abbreviation[TOKMAXLEN + 1]; /* such as PST, in place of rules */

	TimestampTz from;
	TimestampTz until; /* excluded */
	int64 offset;	   /* of local time from UTC, in microseconds */
} Zone;

/*
 * The zone of that name, or the connection's for NULL; an unknown name is an
 * error.  Unlike in AT TIME ZONE, an offset has ISO's sign (+05:30 and UTC+3
 * are east), and zones come before abbreviations (CET has summer time).
 */
extern Zone zone_find(const char *name);

/* A name by which zone_find finds this connection's zone from any other. */
extern const char *zone_connection_name(void);

/* A name by which AT TIME ZONE finds the zone that zone_find does. */
extern const char *zone_name_for_core(const char *name);

/* Moves the stretch to the time.  Call zone_offset instead. */
extern void zone_look_up(Zone *zone, TimestampTz time);

/* Leaves the stretch covering the time.  Here and below, times are finite. */
static inline int64
zone_offset(Zone *zone, TimestampTz time)
{
	if (unlikely(time < zone->from || time >= zone->until))
		zone_look_up(zone, time);
	return zone->offset;
}

static inline Timestamp
zone_local_time(Zone *zone, TimestampTz time)
{
	return time + zone_offset(zone, time);
}

/*
 * As AT TIME ZONE: of a repeated local time the later instant, and a skipped
 * one moves forward by the length of the skip.
 */
extern TimestampTz zone_instant(Zone *zone, Timestamp local);

/*
 * The first instant at which the clocks show this local time or a later one.
 */
extern TimestampTz zone_first_instant(Zone *zone, Timestamp local);

#endif
