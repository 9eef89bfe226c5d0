/*
 * An origin is a local time at which some period starts.  Users give one as a
 * date or timestamp, or as text: a date, a time of day, a month's name, or a
 * weekday with or without a time.
 */
#ifndef WRANGLE_ORIGIN_H
#define WRANGLE_ORIGIN_H

#include "values/grain.h"
#include "values/time_zone.h"

/* Refuses what is no origin.  One with an offset is moved to the zone. */
extern Timestamp origin_read(const Grain *grain, Zone *zone, Oid type,
							 Datum value);

/* In ISO 8601, which origin_read takes under any settings. */
extern char *origin_text(Timestamp local);

#endif
