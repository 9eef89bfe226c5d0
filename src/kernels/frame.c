/*
 * Translates core's frame clause into the description that kernels read.
 */
#include "postgres.h"

#include "fmgr.h"

#include "kernels/frame.h"

static FrameBoundKind
bound_kind(bool unbounded, bool preceding, bool following)
{
	if (preceding || following)
		return preceding ? BOUND_PRECEDING : BOUND_FOLLOWING;
	return unbounded ? BOUND_UNBOUNDED : BOUND_CURRENT_ROW;
}

/* The caller evaluates any offsets, and passes them to frame_set_offset(). */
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

	frame.start = (FrameBound){
		.kind = bound_kind(options & FRAMEOPTION_START_UNBOUNDED_PRECEDING,
						   options & FRAMEOPTION_START_OFFSET_PRECEDING,
						   options & FRAMEOPTION_START_OFFSET_FOLLOWING),
		.in_range = window->startInRangeFunc};
	frame.end = (FrameBound){
		.kind = bound_kind(options & FRAMEOPTION_END_UNBOUNDED_FOLLOWING,
						   options & FRAMEOPTION_END_OFFSET_PRECEDING,
						   options & FRAMEOPTION_END_OFFSET_FOLLOWING),
		.is_end = true,
		.in_range = window->endInRangeFunc};

	if (options & FRAMEOPTION_EXCLUDE_CURRENT_ROW)
		frame.exclusion = EXCLUDE_CURRENT_ROW;
	else if (options & FRAMEOPTION_EXCLUDE_GROUP)
		frame.exclusion = EXCLUDE_GROUP;
	else if (options & FRAMEOPTION_EXCLUDE_TIES)
		frame.exclusion = EXCLUDE_TIES;
	return frame;
}

/* Raises the errors that WindowAgg raises before it reads any row. */
void
frame_set_offset(const KernelFrame *frame, FrameBound *bound,
				 NullableDatum offset)
{
	if (offset.isnull)
		ereport(ERROR,
				(errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
				 bound->is_end
					 ? errmsg("frame ending offset must not be null")
					 : errmsg("frame starting offset must not be null")));
	if (frame->unit != FRAME_RANGE && DatumGetInt64(offset.value) < 0)
		ereport(ERROR,
				(errcode(ERRCODE_INVALID_PRECEDING_OR_FOLLOWING_SIZE),
				 bound->is_end
					 ? errmsg("frame ending offset must not be negative")
					 : errmsg("frame starting offset must not be negative")));
	bound->offset = offset.value;
}

/*
 * Only the function in_range can tell that a RANGE offset is invalid, and it
 * needs a key that is not NULL.
 */
void
frame_check_range(const KernelFrame *frame, Datum key)
{
	const FrameBound *bounds[] = {&frame->start, &frame->end};

	for (int i = 0; i < (int) lengthof(bounds); i++)
		if (frame_bound_has_offset(bounds[i]))
			OidFunctionCall5Coll(
				bounds[i]->in_range, frame->collation, key, key,
				bounds[i]->offset,
				BoolGetDatum(frame_bound_subtracts(frame, bounds[i])),
				BoolGetDatum(true));
}

/* The frame that holds only the row so far ahead, or behind if negative. */
KernelFrame
frame_of_one_row(int64 rows_ahead)
{
	FrameBound bound = {
		.kind = rows_ahead > 0 ? BOUND_FOLLOWING : BOUND_PRECEDING,
		.offset = Int64GetDatum(rows_ahead > 0 ? rows_ahead : -rows_ahead)};
	KernelFrame frame = {.unit = FRAME_ROWS, .start = bound, .end = bound};

	frame.end.is_end = true;
	return frame;
}

/* Is each row in its own frame, whatever the offsets are? */
bool
frame_has_current_row(const KernelFrame *frame)
{
	return frame->start.kind != BOUND_FOLLOWING &&
		   frame->end.kind != BOUND_PRECEDING &&
		   (frame->exclusion == EXCLUDE_NO_OTHERS ||
			frame->exclusion == EXCLUDE_TIES);
}

bool
frame_uses_peers(const KernelFrame *frame)
{
	if (frame->exclusion == EXCLUDE_GROUP || frame->exclusion == EXCLUDE_TIES)
		return true;
	return frame->unit != FRAME_ROWS &&
		   (frame->start.kind != BOUND_UNBOUNDED ||
			frame->end.kind != BOUND_UNBOUNDED);
}
