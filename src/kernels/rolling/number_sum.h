/*
 * An exact sum of integers or numerics, from which terms can be taken again.
 * Its scale is the greatest among the terms that it has now, as in core.
 */
#ifndef WRANGLE_ROLLING_NUMBER_SUM_H
#define WRANGLE_ROLLING_NUMBER_SUM_H

#include "port/pg_bitutils.h"

#include "kernels/tools/kept.h"
#include "kernels/tools/ring.h"
#include "values/long_decimal.h"

/* A zeroed struct is an empty sum. */
typedef struct NumberSum
{
	/* Terms that are Decimals are summed for each scale apart. */
	uint32 scales_used; /* a bit for each scale that may have terms */
	int64 counts[DECIMAL_MAX_SCALE + 1];
	int128 units[DECIMAL_MAX_SCALE + 1];

	/* The other terms */
	int64 others;
	int64 nans, infinities, minus_infinities;
	KeptValue rest;	  /* the finite ones' sum, if there are any */
	Ring rest_scales; /* int64: their count by scale, up to the greatest */
} NumberSum;

extern void number_sum_add_other(Kernel *kernel, NumberSum *sum, Datum numeric,
								 int sign);
extern bool number_sum_mixed_decimal(NumberSum *sum, LongDecimal *total);
extern Datum number_sum_numeric(Kernel *kernel, NumberSum *sum);

static inline void
number_sum_clear(NumberSum *sum)
{
	for (; sum->scales_used != 0; sum->scales_used &= sum->scales_used - 1)
	{
		int scale = pg_rightmost_one_pos32(sum->scales_used);

		sum->counts[scale] = 0;
		sum->units[scale] = 0;
	}
	sum->others = sum->nans = sum->infinities = sum->minus_infinities = 0;
	ring_clear(&sum->rest_scales);
}

/*
 * Computes the total of one or more terms in 128 bits.  Returns false if it
 * does not fit, and number_sum_numeric() must be used.
 */
static inline bool
number_sum_decimal(NumberSum *sum, LongDecimal *total)
{
	uint32 used = sum->scales_used;
	int scale;

	if (unlikely(sum->others > 0 || (used & (used - 1)) != 0))
		return number_sum_mixed_decimal(sum, total);
	scale = pg_rightmost_one_pos32(used);
	*total = (LongDecimal){sum->units[scale], scale};
	return true;
}

static inline void
number_sum_add_decimal(NumberSum *sum, Decimal term, int sign)
{
	sum->scales_used |= 1 << term.scale;
	sum->counts[term.scale] += sign;
	if (sign > 0)
		sum->units[term.scale] += term.units;
	else
		sum->units[term.scale] -= term.units;
}

/* "sign" is 1 to add a term, and -1 to take it out again. */
static inline void
number_sum_add_numeric(Kernel *kernel, NumberSum *sum, Datum numeric, int sign)
{
	Decimal term;

	if (likely(decimal_from_numeric(numeric, &term)))
		number_sum_add_decimal(sum, term, sign);
	else
		number_sum_add_other(kernel, sum, numeric, sign);
}

#endif
