/*
 * The offset of the connection's time zone.  Rows come in order of time, so
 * one look-up serves until the next clock change.
 */
#ifndef WRANGLE_TIME_ZONE_H
#define WRANGLE_TIME_ZONE_H

#include "datatype/timestamp.h"

/* A stretch of time with one offset.  All zeros is an empty one. */
typedef struct ZoneStretch
{
	TimestampTz from;
	TimestampTz until; /* excluded */
	int64 offset;	   /* of local time from UTC, in microseconds */
} ZoneStretch;

extern void zone_look_up(ZoneStretch *stretch, TimestampTz time);

/* Leaves the stretch covering the time, which must be finite. */
static inline int64
zone_offset(ZoneStretch *stretch, TimestampTz time)
{
	if (unlikely(time < stretch->from || time >= stretch->until))
		zone_look_up(stretch, time);
	return stretch->offset;
}

#endif
