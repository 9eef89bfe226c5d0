/*
 * The state from which core finishes its statistics of floats: variances and
 * deviations, and for pairs of values corr, covar_* and regr_*.
 *
 * These MOMENTS are a count, sums, and sums of products of deviations from the
 * means.  A row is added by Youngs and Cramer's update, operation for
 * operation as core does, so that the results are core's to the last bit.
 *
 * From 19 on core keeps more sums for a pair, so compat.h's limit on the
 * version also guards this.
 */
#ifndef WRANGLE_MOMENTS_H
#define WRANGLE_MOMENTS_H

#include "catalog/pg_type_d.h"
#include "utils/array.h"

/* The elements of core's state array.  Single values use the first three. */
typedef struct Moments
{
	float8 n, sx, sxx, sy, syy, sxy;
} Moments;

/* It raises no error.  After an overflow, use moments_add_by_core(). */
static pg_attribute_always_inline void
moments_add(Moments *m, float8 x, float8 y, bool of_pairs)
{
	float8 earlier = m->n;
	float8 dx, dy, scale;

	m->n += 1;
	m->sx += x;
	if (of_pairs)
		m->sy += y;
	if (unlikely(earlier == 0))
	{
		/* Zero, or NaN for a value that is not finite */
		m->sxx = x - x;
		if (of_pairs)
		{
			m->syy = y - y;
			m->sxy = m->sxx + m->syy;
		}
		return;
	}
	dx = x * m->n - m->sx;
	if (!of_pairs)
	{
		m->sxx += dx * dx / (m->n * earlier);
		return;
	}
	dy = y * m->n - m->sy;
	scale = 1.0 / (m->n * earlier);
	m->sxx += dx * dx * scale;
	m->syy += dy * dy * scale;
	m->sxy += dx * dy * scale;
}

/* Room for moments as a float8[], which spares an allocation */
typedef struct MomentsArray
{
	ArrayType header;
	int length;
	int lower_bound;
	Moments moments;
} MomentsArray;

StaticAssertDecl(offsetof(MomentsArray, moments) == ARR_OVERHEAD_NONULLS(1),
				 "a MomentsArray must be laid out as an array is");

static inline int
moments_length(bool of_pairs)
{
	return of_pairs ? 6 : 3;
}

/* The state as core's functions take it. */
static inline Datum
moments_as_array(Moments moments, bool of_pairs, MomentsArray *array)
{
	*array = (MomentsArray){.header = {.ndim = 1, .elemtype = FLOAT8OID},
							.length = moments_length(of_pairs),
							.lower_bound = 1,
							.moments = moments};
	SET_VARSIZE(array, offsetof(MomentsArray, moments) +
						   moments_length(of_pairs) * sizeof(float8));
	return PointerGetDatum(array);
}

/* These call core's functions, which know when an overflow is an error. */
extern Moments moments_add_by_core(Moments moments, float8 x, float8 y,
								   bool of_pairs);
extern Moments moments_merge_by_core(Moments first, Moments second,
									 bool of_pairs);

#endif
