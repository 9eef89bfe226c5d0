/*
 * Allocates a fold queue's states.  fold_queue.h has the algorithm.
 */
#include "postgres.h"

#include "kernels/frames/fold_queue.h"

/* "ranges" are those that the queue is about to be moved to. */
void
fold_queue_init(FoldQueue *queue, const KernelCall *call,
				const RowRanges *ranges, Size state_size, int fanout)
{
	*queue = (FoldQueue){.state_size = state_size,
						 .fanout = fanout,
						 .back = palloc0(state_size),
						 .arriving = kernel_open_cursors(call, ranges),
						 .leaving = kernel_open_cursors(call, ranges),
						 .firsts = palloc(0),
						 .states = palloc(0)};
}

void
fold_queue_reserve(FoldQueue *queue, int depth)
{
	int capacity = Max(depth, 2 * queue->capacity);

	queue->firsts = repalloc(queue->firsts, capacity * sizeof(int64));
	queue->states = repalloc(queue->states, capacity * queue->state_size);
	memset(fold_queue_state(queue, queue->capacity), 0,
		   (capacity - queue->capacity) * queue->state_size);
	queue->capacity = capacity;
}
