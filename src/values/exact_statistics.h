/*
 * Means, variances and standard deviations from exact sums, with the digits
 * that core's aggregates give for integers and numeric.
 */
#ifndef WRANGLE_EXACT_STATISTICS_H
#define WRANGLE_EXACT_STATISTICS_H

#include "values/long_decimal.h"

/* The result is a numeric in the arena. */
extern Datum exact_mean(LongDecimal sum, int64 count, Arena *arena);

/*
 * Turns a sum of squares into the variance.  "freedom" is the count, or one
 * less for a sample.  False if a step does not fit 128 bits.
 */
extern bool exact_variance(LongDecimal sum, LongDecimal *squares, int64 count,
						   int64 freedom);

/* Turns a variance into the standard deviation; false if it cannot. */
extern bool exact_root(LongDecimal *variance);

/* These take any numerics, and allocate in the current context. */
extern Datum exact_variance_of_numerics(Datum sum, Datum squares, int64 count,
										int64 freedom);
extern Datum exact_deviation(Datum variance);

#endif
