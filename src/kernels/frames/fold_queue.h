/*
 * Aggregates a moving range of rows without ever taking a row out of a state.
 * It needs only a way to merge two states, and keeps the rows' order.
 *
 * The range is split at a row called the pivot.  Rows only arrive after the
 * pivot, so one running state, the BACK, covers that side.  Rows only leave
 * before it, so for that side a stack has states that reach from some row up
 * to the pivot.  The one that starts at the range's first row is the FRONT.
 * When the first row passes the pivot, the pivot jumps to the range's end.
 *
 * A state for every row would take too much memory.  So the rows are split
 * into at most "fanout" pieces, with a state for each, and a piece is split in
 * turn when the range's start enters it.  A range of n rows thus takes about
 * log(n) / log(fanout) readings of each row, and "fanout" states for each.
 *
 * A range that only grows is all back, so its state is what core would have.
 */
#ifndef WRANGLE_FRAMES_FOLD_QUEUE_H
#define WRANGLE_FRAMES_FOLD_QUEUE_H

#include "kernels/kernel.h"

/* Empties a state, which is all zeros at first.  States may move in memory. */
typedef void (*FoldClear)(Kernel *kernel, void *state);

/* Adds rows, which it reads with a cursor for each argument. */
typedef void (*FoldAdd)(Kernel *kernel, void *state, RowCursor *arguments,
						RowRange rows, int form);

/* Adds the state of the rows that come next, and leaves that as it is. */
typedef void (*FoldMerge)(Kernel *kernel, void *state, const void *later,
						  int form);

typedef struct FoldQueue
{
	Size state_size;
	int fanout;
	int64 pivot, end;
	void *back;
	RowCursor *arriving, *leaving;

	/* The stack.  Its top has the earliest row. */
	int depth, capacity;
	int64 *firsts;
	char *states;
} FoldQueue;

extern void fold_queue_init(FoldQueue *queue, const KernelCall *call,
							const RowRanges *ranges, Size state_size,
							int fanout);
extern void fold_queue_reserve(FoldQueue *queue, int depth);

static inline void *
fold_queue_state(const FoldQueue *queue, int level)
{
	return queue->states + level * queue->state_size;
}

/* If not, the back covers the whole range. */
static inline bool
fold_queue_has_front(const FoldQueue *queue)
{
	return queue->depth > 0;
}

static inline void *
fold_queue_front(const FoldQueue *queue)
{
	return fold_queue_state(queue, queue->depth - 1);
}

/* Pushes states for the rows from "first" up to those that the stack has. */
static pg_attribute_always_inline void
fold_queue_split(FoldQueue *queue, Kernel *kernel, int64 first,
				 FoldClear clear, FoldAdd add, FoldMerge merge, int form)
{
	int bottom = queue->depth;
	int64 end = bottom > 0 ? queue->firsts[bottom - 1] : queue->pivot;
	int64 piece = 1, pieces = end - first;

	if (pieces > queue->fanout)
	{
		piece = (end - first - 1) / queue->fanout + 1;
		pieces = (end - first - 1) / piece + 1;
	}
	queue->depth += (int) pieces;
	if (unlikely(queue->depth > queue->capacity))
		fold_queue_reserve(queue, queue->depth);

	for (int level = queue->depth - 1; level >= bottom; level--)
	{
		void *state = fold_queue_state(queue, level);

		queue->firsts[level] = first;
		clear(kernel, state);
		add(kernel, state, queue->leaving,
			(RowRange){first, Min(first + piece, end)}, form);
		first += piece;
	}
	for (int level = Max(bottom, 1); level < queue->depth; level++)
		merge(kernel, fold_queue_state(queue, level),
			  fold_queue_state(queue, level - 1), form);
}

/*
 * Makes the front and the back cover the range, whose bounds must not have
 * moved back.  Constant functions are compiled in, and get "form" handed on.
 */
static pg_attribute_always_inline void
fold_queue_move(FoldQueue *queue, Kernel *kernel, RowRange range,
				FoldClear clear, FoldAdd add, FoldMerge merge, int form)
{
	if (range.first > queue->pivot || range.first >= queue->end)
	{
		queue->pivot = range.first >= queue->end ? range.first : range.end;
		queue->end = queue->pivot;
		queue->depth = 0;
		clear(kernel, queue->back);
	}
	add(kernel, queue->back, queue->arriving,
		(RowRange){queue->end, range.end}, form);
	queue->end = range.end;

	while (queue->depth > 0 && queue->firsts[queue->depth - 1] < range.first)
		queue->depth--;
	if (range.first <
		(queue->depth > 0 ? queue->firsts[queue->depth - 1] : queue->pivot))
		fold_queue_split(queue, kernel, range.first, clear, add, merge, form);
}

#endif
