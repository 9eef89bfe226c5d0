/*
 * Scaled 128-bit integers: enough for sums, products and quotients of ordinary
 * Decimals.  Whatever does not fit is left to numeric.c.
 */
#ifndef WRANGLE_LONG_DECIMAL_H
#define WRANGLE_LONG_DECIMAL_H

#include "utils/fmgrprotos.h"

#include "values/decimal.h"

#ifndef HAVE_INT128
#error "wrangle needs a compiler with 128-bit integers"
#endif

/* The value is units / 10^scale. */
typedef struct LongDecimal
{
	int128 units;
	int scale;
} LongDecimal;

extern bool long_decimal_rescale(LongDecimal *decimal, int scale);
extern bool long_decimal_divide_by(LongDecimal *decimal, Decimal divisor);

extern Datum long_decimal_to_numeric(LongDecimal decimal, Arena *arena);

/* The same, more slowly, in the current context */
extern Datum long_decimal_as_numeric(LongDecimal decimal);

extern bool long_decimal_from_numeric(Datum numeric, LongDecimal *result);

static inline bool
long_decimal_divide(LongDecimal *decimal, int64 divisor)
{
	return long_decimal_divide_by(decimal, (Decimal){divisor, 0});
}

/* Shorthands for numeric.c, which allocates in the current context */

static inline Datum
numeric_of_integer(int64 value)
{
	return DirectFunctionCall1(int8_numeric, Int64GetDatum(value));
}

static inline int
numeric_display_scale(Datum finite)
{
	return DatumGetInt32(DirectFunctionCall1(numeric_scale, finite));
}

static inline Datum
numeric_with_scale(Datum numeric, int scale)
{
	return DirectFunctionCall2(numeric_round, numeric, Int32GetDatum(scale));
}

#endif
