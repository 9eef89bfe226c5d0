/*
 * Cuts time into the periods of date_trunc, by the options "grain" and "back".
 *
 * A period is a number that rises with time.  Those of a day or more are
 * counted on the local calendar, so a clock change cannot shift them.  A
 * shorter one is known by its first moment.
 */
#ifndef WRANGLE_CALENDAR_H
#define WRANGLE_CALENDAR_H

#include "kernels/time_axis.h"
#include "values/grain.h"

typedef struct Calendar
{
	const Grain *grain;
	Oid axis_type;
	ZoneStretch zone;
	TimeSpan back; /* applies to periods, through moment_minus() */
} Calendar;

extern void calendar_init(Calendar *calendar, const TimeAxis *axis);

/* Each infinity is a period of its own. */
extern Moment calendar_period(Calendar *calendar, Moment moment);

#endif
