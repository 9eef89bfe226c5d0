/*
 * A window's frame clause: which rows of the partition a function sees from
 * the current row.  Peers are rows that tie in the window's ORDER BY.
 * frames/walk.h turns the clause into row numbers.
 */
#ifndef WRANGLE_KERNEL_FRAME_H
#define WRANGLE_KERNEL_FRAME_H

#include "nodes/parsenodes.h"

/* An offset or a number of rows that only the partition limits. */
#define KERNEL_UNLIMITED PG_INT64_MAX

/* What a frame's offsets measure. */
typedef enum FrameUnit
{
	FRAME_ROWS,
	FRAME_RANGE, /* distance in the ORDER BY key */
	FRAME_GROUPS /* groups of peers */
} FrameUnit;

typedef enum FrameBoundKind
{
	BOUND_UNBOUNDED,
	BOUND_PRECEDING,
	BOUND_CURRENT_ROW, /* with its peers, unless the unit is rows */
	BOUND_FOLLOWING
} FrameBoundKind;

typedef struct FrameBound
{
	FrameBoundKind kind;
	bool is_end;

	/*
	 * For PRECEDING and FOLLOWING.  The offset is a bigint, except under
	 * RANGE, where it has the type that the function "in_range" takes.
	 */
	Datum offset;
	Oid in_range;
} FrameBound;

typedef enum FrameExclusion
{
	EXCLUDE_NO_OTHERS,
	EXCLUDE_CURRENT_ROW,
	EXCLUDE_GROUP,
	EXCLUDE_TIES
} FrameExclusion;

/* Any frame that SQL can state.  Both bounds lie within it. */
typedef struct KernelFrame
{
	FrameUnit unit;
	FrameBound start;
	FrameBound end;
	FrameExclusion exclusion;

	/* How the ORDER BY key sorts, for RANGE with an offset */
	Oid collation;
	bool ascending;
	bool nulls_first;
} KernelFrame;

extern KernelFrame frame_describe(const WindowClause *window);
extern void frame_set_offset(const KernelFrame *frame, FrameBound *bound,
							 NullableDatum offset);
extern void frame_check_range(const KernelFrame *frame, Datum key);
extern KernelFrame frame_of_one_row(int64 rows_ahead);
extern bool frame_has_current_row(const KernelFrame *frame);
extern bool frame_uses_peers(const KernelFrame *frame);

static inline bool
frame_bound_has_offset(const FrameBound *bound)
{
	return bound->kind == BOUND_PRECEDING || bound->kind == BOUND_FOLLOWING;
}

static inline bool
frame_reads_order_key(const KernelFrame *frame)
{
	return frame->unit == FRAME_RANGE &&
		   (frame_bound_has_offset(&frame->start) ||
			frame_bound_has_offset(&frame->end));
}

/* Is it true that within a partition no row ever leaves the frame? */
static inline bool
frame_only_grows(const KernelFrame *frame)
{
	return frame->start.kind == BOUND_UNBOUNDED &&
		   frame->exclusion == EXCLUDE_NO_OTHERS;
}

/* Under RANGE, is the offset taken from the current key, and not added? */
static inline bool
frame_bound_subtracts(const KernelFrame *frame, const FrameBound *bound)
{
	return (bound->kind == BOUND_PRECEDING) == frame->ascending;
}

#endif
