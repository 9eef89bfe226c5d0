/*
 * The backlog: a queue of the ordered rows that have been read but not yet
 * returned, in chunks of up to BATCH_STEP_ROWS.
 */
#ifndef WRANGLE_BACKLOG_H
#define WRANGLE_BACKLOG_H

#include "engine/exec/ordered_input.h"

/* Consecutive rows, and where groups start among them. */
typedef struct Chunk
{
	Batch *rows;
	bool *starts;
	int starts_capacity;
} Chunk;

typedef struct Backlog Backlog;

/* A reader's place in the backlog. It visits every chunk in turn. */
typedef struct BacklogCursor
{
	struct BacklogEntry *upcoming;
	Chunk *own_chunk; /* for those that come back from disk */
} BacklogCursor;

extern Backlog *backlog_create(OrderedInput *input, int grouping_keys);
extern void backlog_close(Backlog *backlog);
extern BacklogCursor backlog_cursor(const Backlog *backlog);
extern const Chunk *backlog_read(Backlog *backlog, BacklogCursor *cursor);
extern const Chunk *backlog_take(Backlog *backlog);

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
