/*
 * Entries split at a rank, into two heaps whose tops are the values on either
 * side of it.  Adding, removing and moving the split by one cost O(log n).
 */
#ifndef WRANGLE_ROLLING_RANK_SPLIT_H
#define WRANGLE_ROLLING_RANK_SPLIT_H

#include "kernels/rolling/entry_heap.h"
#include "kernels/rolling/window.h"

/* The first field of a statistic that goes by rank. */
typedef struct RankSplit
{
	Window window;
	EntryPool pool;
	EntryHeap lower; /* its greatest is on top */
	EntryHeap upper;
} RankSplit;

extern void rank_split_init(RankSplit *split, const KernelCall *call);
extern void rank_split_reset(Window *window);
extern void rank_split_insert(RankSplit *split, Entry *entry);
extern void rank_split_move(RankSplit *split, int64 upper_count);

/* Steps for window_slide(), which give every value an entry. */
extern void rank_split_add(Window *window, WindowValue *item, int64 position,
						   int sign, int form);
extern void rank_split_remove(Window *window, WindowValue *item,
							  int64 position, int sign, int form);

static inline int64
rank_split_count(const RankSplit *split)
{
	return split->lower.count + split->upper.count;
}

#endif
