/*
 * The units of time that a recipe can name.
 */
#ifndef WRANGLE_RECIPE_DATE_UNIT_H
#define WRANGLE_RECIPE_DATE_UNIT_H

#include "datatype/timestamp.h"

/* It is either so many months, or so many microseconds. */
typedef struct DateUnit
{
	const char *name; /* which an interval literal takes too */
	int months;
	int64 microseconds;
} DateUnit;

extern const DateUnit *date_unit_look_up(const char *name);

static inline bool
date_unit_is_whole_days(const DateUnit *unit)
{
	return unit->microseconds % USECS_PER_DAY == 0;
}

#endif
