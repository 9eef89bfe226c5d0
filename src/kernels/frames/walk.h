/*
 * The frame evaluator: gives each row's frame as ranges of row numbers.
 *
 * A frame has one PART, or with EXCLUDE several: the rows before those that
 * are excluded, under EXCLUDE TIES the current row, and the rows after.  From
 * one row to the next, no bound of any part moves back, even into a new
 * partition.  So a kernel needs no notion of partitions: it starts afresh
 * whenever a frame shares no row with the one before.
 */
#ifndef WRANGLE_FRAMES_WALK_H
#define WRANGLE_FRAMES_WALK_H

#include "kernels/frames/groups.h"
#include "kernels/frames/range.h"

#define FRAME_MAX_PARTS 3

/* Follows one bound.  An end lies at the row after the last that it admits. */
typedef struct FrameEdge
{
	enum
	{
		EDGE_GROUP_START, /* of the partition or the peers */
		EDGE_GROUP_END,
		EDGE_ROWS,
		EDGE_PEER_GROUPS,
		EDGE_RANGE
	} method;
	int64 distance; /* in rows or in groups of peers, negative if behind */
	int64 row;		/* where it lay for the last row */
	GroupSearch search;
	int64 groups_ahead; /* of the current row's, for EDGE_PEER_GROUPS */
	RowCursor cursor;
	RangeBound *range;
} FrameEdge;

typedef struct FrameWalk
{
	RowStore *store;
	KernelFrame clause;
	FrameEdge start, end;
	FrameEdge excluded_start, excluded_end;

	/* The frames of one step, which begins at the row "first" */
	int nparts;
	int64 first;
	RowRanges *parts;

	/* For FRAME_WALK_RUN: the last frame that got a result, and that */
	RowRange frame[FRAME_MAX_PARTS];
	NullableDatum result;
} FrameWalk;

extern void frame_walk_init(FrameWalk *walk, RowStore *store,
							const KernelFrame *clause);
extern void frame_walk_step(FrameWalk *walk, const RowTask *step);
extern int64 frame_walk_oldest_row(const FrameWalk *walk);

/* Has the walk yet to find the frame of this row? */
static inline bool
frame_walk_lacks(const FrameWalk *walk, int64 row)
{
	return row == walk->first + walk->parts[0].count;
}

/* The rows in the frame that FRAME_WALK_RUN is at. */
static inline int64
frame_walk_length(const FrameWalk *walk)
{
	int64 length = 0;

	for (int p = 0; p < walk->nparts; p++)
		length += walk->frame[p].end - walk->frame[p].first;
	return length;
}

/*
 * The loop of an aggregate's compute(), as a macro so that each aggregate has
 * its own with "result_of_frame" compiled in.  That expression gives the
 * result for walk->frame; if by reference it must lie in results.arena.  Rows
 * with the same frame share one result.  "done" gets what compute() returns.
 */
#define FRAME_WALK_RUN(walk, kernel, task, nparts, done, result_of_frame)     \
	do                                                                        \
	{                                                                         \
		int index_ = 0, stop_ = 0;                                            \
                                                                              \
		for ((done) = 0; (done) < (task)->count; (done)++, index_++)          \
		{                                                                     \
			if (unlikely(index_ == stop_))                                    \
				index_ = frame_walk_reach(walk, task, done, &stop_);          \
			if (!frame_walk_repeats(walk, index_, nparts))                    \
			{                                                                 \
				if (unlikely((done) == 0))                                    \
					arena_reset(&(kernel)->results.arena);                    \
				else if (unlikely(kernel_results_are_large(kernel)))          \
					break;                                                    \
				frame_walk_enter(walk, index_, nparts);                       \
				(walk)->result = (result_of_frame);                           \
			}                                                                 \
			(task)->results[done] = (walk)->result.value;                     \
			(task)->nulls[done] = (walk)->result.isnull;                      \
		}                                                                     \
		frame_walk_release(walk, kernel);                                     \
	} while (0)

/* The rest serves only that macro. */

extern int frame_walk_reach(FrameWalk *walk, const RowTask *task, int done,
							int *stop);
extern void frame_walk_release(const FrameWalk *walk, Kernel *kernel);

static pg_attribute_always_inline bool
frame_walk_repeats(const FrameWalk *walk, int index, int nparts)
{
	int64 difference = 0;

	for (int p = 0; p < nparts; p++)
		difference |= (walk->frame[p].first ^ walk->parts[p].first[index]) |
					  (walk->frame[p].end ^ walk->parts[p].end[index]);
	return difference == 0;
}

static pg_attribute_always_inline void
frame_walk_enter(FrameWalk *walk, int index, int nparts)
{
	for (int p = 0; p < nparts; p++)
		walk->frame[p] =
			(RowRange){walk->parts[p].first[index], walk->parts[p].end[index]};
}

#endif
