/*
 * The area under a series of values, each of which holds until the next: the
 * sum of value * length over the stretches between rows.
 *
 * The sum is exact, so a stretch can be taken out again without a trace.  It
 * is a float8 for float values, and else a numeric.  Lengths are in days for a
 * date, in microseconds for a timestamp or time, and else the numbers' own.
 */
#ifndef WRANGLE_HELD_AREA_H
#define WRANGLE_HELD_AREA_H

#include "functions/timed_value.h"

typedef struct HeldArea HeldArea;

/* Refuses an "at" between whose values there is no length. */
extern void held_area_check_types(const TimedOrder *order);

extern HeldArea *held_area_make(TimedOrder *order, MemoryContext memory);

/* Adds (sign 1) or takes away (-1) the stretch from a row to a later "at". */
extern void held_area_add(HeldArea *area, TimedValue from, Datum until,
						  int sign);

/* Adds the stretches between these sorted rows. */
extern void held_area_add_all(HeldArea *area, const TimedValue *rows,
							  int64 count);

/* Are both finite?  No other stretch has a length, or is counted. */
extern bool held_area_can_span(const HeldArea *area, Datum from, Datum until);

extern Datum held_area_total(HeldArea *area);

/* The total over the length; or the last value, if no time has passed. */
extern Datum held_area_average(HeldArea *area, Datum first_at,
							   TimedValue last);

#endif
