/*
 * The backlog: the ordered rows that have been read and are still needed, in
 * chunks of up to BATCH_STEP_ROWS.  Rows are numbered from zero.
 */
#ifndef WRANGLE_BACKLOG_H
#define WRANGLE_BACKLOG_H

#include "lib/ilist.h"

#include "engine/exec/ordered_input.h"

/* Consecutive rows, and where groups start among them. */
typedef struct Chunk
{
	Batch *rows;
	int64 first_row;
	bool *starts;

	/* The rest is private to backlog.c. */
	int starts_capacity;
	int64 entry;
	int pins;
	Size size;
	dlist_node unpinned;
} Chunk;

typedef struct Backlog Backlog;

extern Backlog *backlog_create(OrderedInput *input, int grouping_keys);
extern void backlog_close(Backlog *backlog);
extern const Chunk *backlog_take(Backlog *backlog, int64 oldest_row);
extern Chunk *backlog_pin(Backlog *backlog, int64 row);
extern void backlog_unpin(Backlog *backlog, Chunk *chunk);
extern int64 backlog_next_start(Backlog *backlog, int keys, int64 row,
								int64 limit);

/*
 * For each row, whether it differs from the row before in the first so many
 * keys.  The very first row does, even in none.
 */
static inline bool *
chunk_starts(const Chunk *chunk, int keys)
{
	return chunk->starts + (Size) keys * chunk->rows->count;
}

#endif
