/*
 * A window's frame clause: which rows of the partition a function sees from
 * the current row.  Peers are rows that tie in the window's ORDER BY.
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

/*
 * A frame that can be followed by counting rows.  The bounds are offsets from
 * the current row, negative before it.  Where unbounded, the start is
 * -KERNEL_UNLIMITED and the end KERNEL_UNLIMITED.  With "through_peers" the
 * frame is SQL's default, which ends at the current row's last peer.
 */
typedef struct RowBounds
{
	int64 start;
	int64 end;
	bool through_peers;
} RowBounds;

extern KernelFrame frame_describe(const WindowClause *window);
extern bool frame_has_row_bounds(const KernelFrame *frame);
extern RowBounds frame_row_bounds(const KernelFrame *frame);

#endif
