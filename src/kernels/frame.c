/*
 * Translates core's frame clause into the description that kernels read.
 */
#include "postgres.h"

#include "kernels/frame.h"

static FrameBound
describe_bound(bool unbounded, bool preceding, Node *offset, Oid in_range)
{
	if (offset == NULL)
		return (FrameBound){.kind = unbounded ? BOUND_UNBOUNDED
											  : BOUND_CURRENT_ROW};
	return (FrameBound){.kind = preceding ? BOUND_PRECEDING : BOUND_FOLLOWING,
						.offset = castNode(Const, offset)->constvalue,
						.in_range = in_range};
}

/* The clause's offsets must be constants, and not NULL. */
KernelFrame
frame_describe(const WindowClause *window)
{
	int options = window->frameOptions;
	KernelFrame frame = {.unit = FRAME_ROWS,
						 .exclusion = EXCLUDE_NO_OTHERS,
						 .collation = window->inRangeColl,
						 .ascending = window->inRangeAsc,
						 .nulls_first = window->inRangeNullsFirst};

	if (options & FRAMEOPTION_RANGE)
		frame.unit = FRAME_RANGE;
	else if (options & FRAMEOPTION_GROUPS)
		frame.unit = FRAME_GROUPS;

	frame.start =
		describe_bound(options & FRAMEOPTION_START_UNBOUNDED_PRECEDING,
					   options & FRAMEOPTION_START_OFFSET_PRECEDING,
					   window->startOffset, window->startInRangeFunc);
	frame.end = describe_bound(options & FRAMEOPTION_END_UNBOUNDED_FOLLOWING,
							   options & FRAMEOPTION_END_OFFSET_PRECEDING,
							   window->endOffset, window->endInRangeFunc);

	/* Without ORDER BY all rows are peers, up to the partition's last. */
	if (window->orderClause == NIL && frame.unit != FRAME_ROWS &&
		frame.end.kind == BOUND_CURRENT_ROW)
		frame.end.kind = BOUND_UNBOUNDED;

	if (options & FRAMEOPTION_EXCLUDE_CURRENT_ROW)
		frame.exclusion = EXCLUDE_CURRENT_ROW;
	else if (options & FRAMEOPTION_EXCLUDE_GROUP)
		frame.exclusion = EXCLUDE_GROUP;
	else if (options & FRAMEOPTION_EXCLUDE_TIES)
		frame.exclusion = EXCLUDE_TIES;
	return frame;
}

/* Can RowBounds express the frame? */
bool
frame_has_row_bounds(const KernelFrame *frame)
{
	if (frame->exclusion != EXCLUDE_NO_OTHERS)
		return false;
	return frame->unit == FRAME_ROWS ||
		   (frame->start.kind == BOUND_UNBOUNDED &&
			(frame->end.kind == BOUND_UNBOUNDED ||
			 frame->end.kind == BOUND_CURRENT_ROW));
}

static int64
row_offset(const FrameBound *bound, int64 unbounded)
{
	switch (bound->kind)
	{
		case BOUND_UNBOUNDED:
			return unbounded;
		case BOUND_PRECEDING:
			return -DatumGetInt64(bound->offset);
		case BOUND_CURRENT_ROW:
			return 0;
		case BOUND_FOLLOWING:
			return DatumGetInt64(bound->offset);
	}
	pg_unreachable();
}

RowBounds
frame_row_bounds(const KernelFrame *frame)
{
	Assert(frame_has_row_bounds(frame));
	return (RowBounds){.start = row_offset(&frame->start, -KERNEL_UNLIMITED),
					   .end = row_offset(&frame->end, KERNEL_UNLIMITED),
					   .through_peers = frame->unit != FRAME_ROWS &&
										frame->end.kind == BOUND_CURRENT_ROW};
}
