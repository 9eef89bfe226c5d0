/*
 * How a seeking kernel (see kernel.h) reads rows.
 *
 * The driver keeps the ordered rows in a store, in memory or on disk, numbered
 * from zero across all partitions.  A kernel reads an argument at any row
 * through a cursor, which is a view of the block of rows around it.  Reading
 * forward is cheapest.
 *
 * An argument that can raise an error is computed only for rows that the
 * kernel asks for, so a kernel must ask for no row that core would skip.
 */
#ifndef WRANGLE_ROW_STORE_H
#define WRANGLE_ROW_STORE_H

/* Kernels plan their work for so many rows at a time. */
#define STEP_ROWS 256

/* What a cursor can read in place of an argument */
#define READ_NO_VALUES (-1)
#define READ_ORDER_KEY (-2)

typedef enum GroupKind
{
	GROUP_PARTITION,
	GROUP_PEERS,
	GROUP_KINDS
} GroupKind;

/* The rows from "first" to before "end". */
typedef struct RowRange
{
	int64 first;
	int64 end;
} RowRange;

/* Ranges in which neither bound ever moves back. */
typedef struct RowRanges
{
	int count;
	int64 first[STEP_ROWS];
	int64 end[STEP_ROWS];
} RowRanges;

typedef struct RowStore RowStore;

typedef struct RowCursor
{
	/*
	 * The block.  Its values last until the cursor leaves it, which it does at
	 * the latest when the kernel returns.
	 */
	int64 first;
	uint64 count;
	const Datum *datums;
	const bool *nulls;

	/* Whether each row starts a group.  Not for a cursor on an argument. */
	const bool *starts[GROUP_KINDS];

	/* The values last as long as the current results, so need no copy. */
	bool lasts;

	int argument; /* its position in the call, or a READ_ constant */

	/*
	 * NULL, or rows that the kernel is sure to read.  The store computes those
	 * together with the one that is asked for.
	 */
	const RowRanges *expected;

	RowStore *store;
	void *store_state;
} RowCursor;

struct RowStore
{
	/*
	 * Moves the cursor to a block that has the row; false if there is no such
	 * row.  The kernel is sure to read on up to before "until".
	 */
	bool (*load)(RowCursor *cursor, int64 row, int64 until);

	/*
	 * The first row from "row" on that starts a group, or the number of rows
	 * if none does.  It looks no further than "limit", and then returns that.
	 */
	int64 (*next_start)(RowStore *store, GroupKind kind, int64 row,
						int64 limit);
};

/* Rows whose results are wanted, and where to put those. */
typedef struct RowTask
{
	int64 first;
	int count;
	const bool *starts[GROUP_KINDS];
	Datum *results;
	bool *nulls;
} RowTask;

/* The next step of a task whose first rows are done. */
static inline RowTask
row_task_step(const RowTask *task, int done)
{
	return (RowTask){task->first + done,
					 Min(task->count - done, STEP_ROWS),
					 {task->starts[GROUP_PARTITION] + done,
					  task->starts[GROUP_PEERS] + done},
					 task->results + done,
					 task->nulls + done};
}

/* Once it has been used, a cursor must stay at its address. */
static inline RowCursor
row_cursor_make(RowStore *store, int argument, const RowRanges *expected)
{
	return (RowCursor){
		.argument = argument, .expected = expected, .store = store};
}

/* Brings the row into the block, if there is such a row. */
static inline bool
row_cursor_reaches(RowCursor *cursor, int64 row, int64 until)
{
	return likely((uint64) (row - cursor->first) < cursor->count) ||
		   cursor->store->load(cursor, row, until);
}

/*
 * Brings a row that exists into the block, and returns its index there.  Read
 * the cursor's arrays only afterwards.
 */
static inline int64
row_cursor_seek(RowCursor *cursor, int64 row, int64 until)
{
	row_cursor_reaches(cursor, row, until);
	return row - cursor->first;
}

static inline NullableDatum
row_cursor_read(RowCursor *cursor, int64 row, int64 until)
{
	int64 index = row_cursor_seek(cursor, row, until);

	return (NullableDatum){cursor->datums[index], cursor->nulls[index]};
}

#endif
