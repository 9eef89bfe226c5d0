/*
 * Finds the values at some ranks among many, without sorting the rest.
 */
#ifndef WRANGLE_ROLLING_SELECTION_H
#define WRANGLE_ROLLING_SELECTION_H

#include "kernels/rolling/value_order.h"

typedef struct Ranked
{
	uint64 key; /* as in a KeyedValue */
	int64 position;
} Ranked;

/*
 * Returns an array with an item for each value, in which those from "first" to
 * before "end" are the ones that a sort would put there, in any order.  Equal
 * values rank as they do in a RankSplit.  It takes linear time on average.
 */
extern Ranked *selection_find(ValueOrder *order, const Datum *values,
							  int64 count, int64 first, int64 end);

#endif
