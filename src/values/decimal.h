/*
 * numeric values as scaled integers, for arithmetic and sorting without
 * numeric.c's allocations.  Whatever does not fit is left to numeric.c.
 */
#ifndef WRANGLE_DECIMAL_H
#define WRANGLE_DECIMAL_H

#include "values/arena.h"

#define DECIMAL_MAX_SCALE 18

/* units / 10^scale.  The scale is the numeric's display scale. */
typedef struct Decimal
{
	int64 units;
	int scale;
} Decimal;

extern bool decimal_from_numeric(Datum numeric, Decimal *result);
extern bool decimal_rescale(Decimal *decimal, int scale);
extern Datum decimal_to_numeric(Decimal decimal, Arena *arena);

#endif
