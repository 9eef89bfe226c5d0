/*
 * Finds where partitions, or groups of peers, end.
 */
#ifndef WRANGLE_FRAMES_GROUPS_H
#define WRANGLE_FRAMES_GROUPS_H

#include "kernels/kernel.h"

/*
 * Remembers how far the search has gone, so that a long group is searched only
 * once.  Zero it, and set the kind.
 */
typedef struct GroupSearch
{
	GroupKind kind;
	int64 searched; /* no group starts between the last row asked and this */
	bool found;		/* but one starts here, or the rows end */
} GroupSearch;

/*
 * The row after the last of this row's group, or a row from "limit" on if the
 * group goes that far.  Rows must be asked about in order.
 */
static inline int64
group_end(RowStore *store, GroupSearch *search, int64 row, int64 limit)
{
	if (search->searched <= row)
	{
		search->searched = row + 1;
		search->found = false;
	}
	if (!search->found && search->searched < limit)
	{
		search->searched =
			store->next_start(store, search->kind, search->searched, limit);
		search->found = search->searched < limit;
	}
	return search->searched;
}

/* Sets group_end() for each row of a step, looking as far as it must. */
static inline void
group_ends(RowStore *store, GroupSearch *search, const RowTask *step,
		   int64 *ends)
{
	const bool *starts = step->starts[search->kind];
	int64 first = step->first;
	int64 end =
		group_end(store, search, first + step->count - 1, KERNEL_UNLIMITED);

	for (int i = step->count - 1; i >= 0; i--)
	{
		ends[i] = end;
		end = starts[i] ? first + i : end;
	}
}

#endif
