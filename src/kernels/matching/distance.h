/*
 * Distances along the input "at", which may be a date, a timestamp or any
 * number.  An infinity or NaN is at no distance from itself, and farther from
 * every other value than any tolerance.
 */
#ifndef WRANGLE_DISTANCE_H
#define WRANGLE_DISTANCE_H

#include "kernels/tools/axis.h"
#include "kernels/tools/time_axis.h"

typedef struct Ruler
{
	Axis axis;
	Oid type;

	/* The tolerance, in the one form that suits the type */
	bool has_tolerance;
	uint64 whole; /* integers, and times whose span is fixed */
	float8 real;
	Datum numeric;
	TimeSpan *span; /* its days and months, where the calendar decides */
	Zone zone;		/* whose calendar that is, for a timestamptz */
} Ruler;

/* Reads the type of "at", and the options "tolerance" and "time_zone". */
extern void ruler_init(Ruler *ruler, const KernelCall *call);

/* Both need their values in ascending order. */
extern bool ruler_is_within(Ruler *ruler, Datum earlier, Datum later);
extern bool ruler_later_is_nearer(const Ruler *ruler, Datum earlier, Datum at,
								  Datum later);

static inline int
ruler_compare(const Ruler *ruler, Datum a, Datum b)
{
	OrdinalKind kind = ruler->axis.kind;
	uint64 first, second;

	if (kind == ORDINAL_NONE)
		return axis_compare(&ruler->axis, a, b);
	first = ordinal_of(kind, a);
	second = ordinal_of(kind, b);
	return (first > second) - (first < second);
}

#endif
