/*
 * The frame evaluator.  For a step of rows at a time, each edge of the frame
 * fills an array with its row numbers, in a loop of its own.
 */
#include "postgres.h"

#include "kernels/frames/walk.h"

/* No partition is this long, and adding it to a row number cannot overflow. */
#define MAX_DISTANCE (PG_INT64_MAX / 4)

static void
edge_init(FrameEdge *edge, RowStore *store, const KernelFrame *clause,
		  FrameUnit unit, const FrameBound *bound)
{
	bool has_offset = frame_bound_has_offset(bound);
	int64 offset = 0;

	if (bound->kind == BOUND_UNBOUNDED || (unit != FRAME_ROWS && !has_offset))
	{
		edge->method = bound->is_end ? EDGE_GROUP_END : EDGE_GROUP_START;
		edge->search.kind =
			bound->kind == BOUND_UNBOUNDED ? GROUP_PARTITION : GROUP_PEERS;
		return;
	}
	if (unit == FRAME_RANGE)
	{
		edge->method = EDGE_RANGE;
		edge->range = range_bound_create(store, clause, bound);
		return;
	}
	if (has_offset)
		offset = Min(DatumGetInt64(bound->offset), MAX_DISTANCE);
	edge->distance =
		(bound->kind == BOUND_PRECEDING ? -offset : offset) + bound->is_end;
	edge->method = unit == FRAME_ROWS ? EDGE_ROWS : EDGE_PEER_GROUPS;
	if (unit == FRAME_GROUPS)
		edge->cursor = row_cursor_make(store, READ_NO_VALUES, NULL);
}

/* The walk must be zeroed, and stay at its address. */
void
frame_walk_init(FrameWalk *walk, RowStore *store, const KernelFrame *clause)
{
	walk->store = store;
	walk->clause = *clause;
	clause = &walk->clause;
	edge_init(&walk->start, store, clause, clause->unit, &clause->start);
	edge_init(&walk->end, store, clause, clause->unit, &clause->end);
	walk->nparts = 1;
	if (clause->exclusion != EXCLUDE_NO_OTHERS)
	{
		FrameUnit unit = clause->exclusion == EXCLUDE_CURRENT_ROW
							 ? FRAME_ROWS
							 : FRAME_GROUPS;
		FrameBound start = {BOUND_CURRENT_ROW};
		FrameBound end = {BOUND_CURRENT_ROW, .is_end = true};

		edge_init(&walk->excluded_start, store, clause, unit, &start);
		edge_init(&walk->excluded_end, store, clause, unit, &end);
		walk->nparts = clause->exclusion == EXCLUDE_TIES ? 3 : 2;
	}
	walk->parts = palloc(walk->nparts * sizeof(RowRanges));
	for (int p = 0; p < walk->nparts; p++)
		walk->parts[p].count = 0;
	walk->frame[0].first = -1;
}

static void
find_group_starts(const FrameEdge *edge, const RowTask *step, int64 *rows)
{
	const bool *starts = step->starts[edge->search.kind];
	int64 first = step->first, start = edge->row;

	for (int i = 0, count = step->count; i < count; i++)
		rows[i] = start = starts[i] ? first + i : start;
}

/* The edge waits at the partition's start until it is far enough behind. */
static void
find_rows_behind(const FrameEdge *edge, const RowTask *step, int64 *rows)
{
	const bool *starts = step->starts[GROUP_PARTITION];
	int64 first = step->first, distance = edge->distance, at = edge->row;

	for (int i = 0, count = step->count; i < count; i++)
	{
		at = starts[i] ? first + i : at;
		rows[i] = at = Max(at, first + i + distance);
	}
}

static void
find_rows_ahead(FrameEdge *edge, RowStore *store, const RowTask *step,
				int64 *rows)
{
	const bool *starts = step->starts[GROUP_PARTITION];
	int64 first = step->first, distance = edge->distance;
	int64 last = first + step->count - 1;
	int64 end = group_end(store, &edge->search, last, last + distance);

	for (int i = step->count - 1; i >= 0; i--)
	{
		rows[i] = Min(first + i + distance, end);
		end = starts[i] ? first + i : end;
	}
}

/* Moves the edge on to the group that is "distance" from the current row's. */
static inline int64
pass_peer_groups(FrameEdge *edge, int64 row, int64 at)
{
	RowCursor *cursor = &edge->cursor;

	for (; edge->groups_ahead < edge->distance; edge->groups_ahead++)
	{
		if (at > row && (!row_cursor_reaches(cursor, at, at) ||
						 cursor->starts[GROUP_PARTITION][at - cursor->first]))
			break;
		do
			at++;
		while (row_cursor_reaches(cursor, at, at) &&
			   !cursor->starts[GROUP_PEERS][at - cursor->first]);
	}
	return at;
}

static void
find_peer_groups(FrameEdge *edge, const RowTask *step, int64 *rows)
{
	int64 at = edge->row;

	for (int i = 0; i < step->count; i++)
	{
		if (step->starts[GROUP_PEERS][i])
		{
			bool is_first = step->starts[GROUP_PARTITION][i];

			edge->groups_ahead = is_first ? 0 : edge->groups_ahead - 1;
			at = pass_peer_groups(edge, step->first + i,
								  is_first ? step->first + i : at);
		}
		rows[i] = at;
	}
}

static void
edge_find(FrameEdge *edge, RowStore *store, const RowTask *step, int64 *rows)
{
	switch (edge->method)
	{
		case EDGE_GROUP_START:
			find_group_starts(edge, step, rows);
			break;
		case EDGE_GROUP_END:
			group_ends(store, &edge->search, step, rows);
			break;
		case EDGE_ROWS:
			if (edge->distance > 1)
				find_rows_ahead(edge, store, step, rows);
			else
				find_rows_behind(edge, step, rows);
			break;
		case EDGE_PEER_GROUPS:
			find_peer_groups(edge, step, rows);
			break;
		case EDGE_RANGE:
			range_bound_find(edge->range, step, edge->row, rows);
			break;
	}
	edge->row = rows[step->count - 1];
}

/* Splits the frames, which are in the first part, around what they exclude. */
static void
exclude_rows(FrameWalk *walk, const RowTask *step)
{
	RowRanges *before = &walk->parts[0], *own = &walk->parts[1];
	RowRanges *after = &walk->parts[walk->nparts - 1];
	int64 excluded[STEP_ROWS];

	edge_find(&walk->excluded_start, walk->store, step, excluded);
	edge_find(&walk->excluded_end, walk->store, step, after->first);
	for (int i = 0; i < step->count; i++)
	{
		int64 first = before->first[i], end = before->end[i];

		before->end[i] = Min(Max(excluded[i], first), end);
		after->first[i] = Min(Max(after->first[i], first), end);
		after->end[i] = end;
		if (own != after)
		{
			own->first[i] = Min(Max(step->first + i, first), end);
			own->end[i] = Min(Max(step->first + i + 1, first), end);
		}
	}
}

/* Finds the frames of the rows that follow those of the last step. */
void
frame_walk_step(FrameWalk *walk, const RowTask *step)
{
	const KernelFrame *clause = &walk->clause;
	RowRanges *frames = &walk->parts[0];

	Assert(frame_walk_lacks(walk, step->first));
	edge_find(&walk->start, walk->store, step, frames->first);
	edge_find(&walk->end, walk->store, step, frames->end);

	/* A frame that would end before it starts is empty. */
	if (!frame_has_current_row(clause) || frame_reads_order_key(clause))
		for (int i = 0; i < step->count; i++)
			frames->end[i] = Max(frames->end[i], frames->first[i]);
	if (walk->nparts > 1)
		exclude_rows(walk, step);
	walk->first = step->first;
	for (int p = 0; p < walk->nparts; p++)
		walk->parts[p].count = step->count;
}

static int64
edge_oldest_row(const FrameEdge *edge)
{
	return edge->method == EDGE_PEER_GROUPS || edge->method == EDGE_RANGE
			   ? edge->row
			   : KERNEL_UNLIMITED;
}

/* The first row that the walk itself may yet read. */
int64
frame_walk_oldest_row(const FrameWalk *walk)
{
	return Min(edge_oldest_row(&walk->start), edge_oldest_row(&walk->end));
}

/*
 * Makes sure that the walk has the frame of the task's next row.  Returns its
 * index, and sets *stop to the number of frames.
 */
int
frame_walk_reach(FrameWalk *walk, const RowTask *task, int done, int *stop)
{
	if (frame_walk_lacks(walk, task->first + done))
	{
		RowTask step = row_task_step(task, done);

		frame_walk_step(walk, &step);
	}
	*stop = walk->parts[0].count;
	return (int) (task->first + done - walk->first);
}

/* An aggregate reads a row again only to take it out of the frame. */
void
frame_walk_release(const FrameWalk *walk, Kernel *kernel)
{
	kernel->oldest_row =
		Min(frame_walk_oldest_row(walk), frame_only_grows(&walk->clause)
											 ? walk->frame[0].end
											 : walk->frame[0].first);
}
