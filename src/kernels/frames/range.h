/*
 * Follows a bound of a RANGE frame that has an offset.
 */
#ifndef WRANGLE_FRAMES_RANGE_H
#define WRANGLE_FRAMES_RANGE_H

#include "kernels/kernel.h"

typedef struct RangeBound RangeBound;

extern RangeBound *range_bound_create(RowStore *store,
									  const KernelFrame *frame,
									  const FrameBound *bound);

/*
 * Sets the bound's row for each row of the step, given where it was for the
 * row before.  For an end, that is the row after the frame's last.
 */
extern void range_bound_find(RangeBound *range, const RowTask *step,
							 int64 last, int64 *rows);

#endif
