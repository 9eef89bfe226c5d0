/*
 * numeric values as scaled integers, for arithmetic and sorting without
 * numeric.c's allocations.  Whatever does not fit is left to numeric.c.
 */
#ifndef WRANGLE_DECIMAL_H
#define WRANGLE_DECIMAL_H

#include "values/arena.h"

#define DECIMAL_MAX_SCALE 18

/* The value is units / 10^scale.  The scale is the numeric's display scale. */
typedef struct Decimal
{
	int64 units;
	int scale;
} Decimal;

extern const int64 decimal_powers_of_ten[DECIMAL_MAX_SCALE + 1];

extern bool decimal_from_numeric(Datum numeric, Decimal *result);
extern bool decimal_rescale(Decimal *decimal, int scale);
extern bool decimal_pair_from_numerics(Datum first, Datum second, Decimal *a,
									   Decimal *b);
extern Datum decimal_to_numeric(Decimal decimal, Arena *arena);

/* These take any numeric, and leave to numeric.c what does not fit. */
extern int decimal_compare_numerics(Datum first, Datum second);
extern bool decimal_numeric_is_zero(Datum numeric);
extern uint64 decimal_nearest_ordinal(Datum numeric);

#endif
