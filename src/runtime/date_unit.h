/*
 * The units of time that a recipe can name.
 */
#ifndef WRANGLE_DATE_UNIT_H
#define WRANGLE_DATE_UNIT_H

#include "values/grain.h"

/* A grain whose name is also valid in an interval literal. */
typedef Grain DateUnit;

/* Refuses a word that recipes do not have, and suggests the nearest. */
extern const DateUnit *date_unit_look_up(const char *name);

static inline bool
date_unit_is_whole_days(const DateUnit *unit)
{
	return unit->unit != IN_MICROSECONDS;
}

#endif
