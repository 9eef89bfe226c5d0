/*
 * The ordered rows that have been read but not yet returned.
 *
 * Each function reads as far ahead as it must, with a cursor of its own, and
 * the node takes the rows last.  So results never pile up behind a slower
 * function; only rows do, and past work_mem they wait in a temporary file.
 */
#include "postgres.h"

#include "utils/memutils.h"

#include "engine/exec/backlog.h"

typedef struct BacklogEntry
{
	struct BacklogEntry *next; /* NULL in the last, which is yet to be read */
	Chunk *chunk;			   /* NULL if on disk */
	int64 position;
} BacklogEntry;

struct Backlog
{
	OrderedInput *input;
	bool input_done;
	int grouping_keys;
	Batch *last_row; /* of the newest chunk */

	BacklogCursor taker;
	BacklogEntry *taken; /* its rows are being returned */
	Size memory;
	Chunk *spare_chunk;

	SpillFile *file;
	int64 entries_on_disk;
};

/* Only the first "grouping_keys" keys get their starts marked. */
Backlog *
backlog_create(OrderedInput *input, int grouping_keys)
{
	Backlog *backlog = palloc0(sizeof(Backlog));

	backlog->input = input;
	backlog->grouping_keys = grouping_keys;
	backlog->last_row = batch_create(input->layout, 1);
	backlog->taker.upcoming = palloc0(sizeof(BacklogEntry));
	return backlog;
}

void
backlog_close(Backlog *backlog)
{
	if (backlog->file != NULL)
		spill_close(backlog->file);
}

/* All cursors must be made before any row is taken. */
BacklogCursor
backlog_cursor(const Backlog *backlog)
{
	return (BacklogCursor){.upcoming = backlog->taker.upcoming};
}

static Chunk *
create_chunk(const Backlog *backlog)
{
	Chunk *chunk = palloc0(sizeof(Chunk));

	chunk->rows = batch_create(backlog->input->layout, BATCH_STEP_ROWS);
	chunk->starts = palloc(0);
	return chunk;
}

static void
recycle_chunk(Backlog *backlog, Chunk *chunk)
{
	if (backlog->spare_chunk == NULL)
	{
		batch_clear(chunk->rows);
		backlog->spare_chunk = chunk;
		return;
	}
	batch_destroy(chunk->rows);
	pfree(chunk->starts);
	pfree(chunk);
}

/* Makes room for the starts of the chunk's rows, and returns their size. */
static int
reserve_starts(const Backlog *backlog, Chunk *chunk)
{
	int size = (backlog->grouping_keys + 1) * chunk->rows->count;

	if (size > chunk->starts_capacity)
	{
		chunk->starts = repalloc(chunk->starts, size);
		chunk->starts_capacity = size;
	}
	return size;
}

/* What the chunk holds on to, which may be more than its rows need. */
static Size
chunk_size(const Chunk *chunk)
{
	const Batch *rows = chunk->rows;

	return rows->capacity * rows->layout->fixed_size + chunk->starts_capacity +
		   (rows->arena.context
				? MemoryContextMemAllocated(rows->arena.context, false)
				: 0);
}

/*
 * Fills in chunk_starts() for each number of keys.  A row that starts a group
 * on fewer keys starts one on more, so each array begins as a copy of the one
 * before.  The first row is compared with the previous chunk's last.
 */
static void
mark_starts(Backlog *backlog, Chunk *chunk)
{
	const Batch *rows = chunk->rows;
	uint32 last = rows->count - 1;

	reserve_starts(backlog, chunk);
	memset(chunk->starts, false, rows->count);
	chunk->starts[0] = backlog->last_row->count == 0;
	for (int i = 0; i < backlog->grouping_keys; i++)
	{
		BatchKey *key = &backlog->input->keys.keys[i];
		bool *starts = chunk_starts(chunk, i + 1);

		memcpy(starts, chunk_starts(chunk, i), rows->count);
		if (!starts[0])
			starts[0] = keys_compare((BatchKeys){1, key}, backlog->last_row, 0,
									 rows, 0) != 0;
		key_mark_changes(key, rows, starts);
	}
	batch_clear(backlog->last_row);
	batch_append(backlog->last_row, (RowList){rows, &last, 1});
}

static int64
write_chunk(Backlog *backlog, Chunk *chunk)
{
	uint32 numbers[BATCH_STEP_ROWS];
	int64 position;

	if (backlog->file == NULL)
		backlog->file = spill_create(backlog->input->usage);
	for (int i = 0; i < chunk->rows->count; i++)
		numbers[i] = i;
	position = spill_write_block(
		backlog->file, (RowList){chunk->rows, numbers, chunk->rows->count},
		SPILL_NO_BLOCK);
	spill_write(backlog->file, chunk->starts, reserve_starts(backlog, chunk));
	backlog->entries_on_disk++;
	return position;
}

static void
read_chunk(Backlog *backlog, int64 position, Chunk *chunk)
{
	SpillBlock block;
	int starts_size;

	batch_clear(chunk->rows);
	block = spill_read_block(backlog->file, position, chunk->rows);
	starts_size = reserve_starts(backlog, chunk);
	spill_read(backlog->file, block.end, chunk->starts, starts_size);
}

/* Fills the last entry from the input; false if there is no more. */
static bool
extend(Backlog *backlog, BacklogEntry *entry)
{
	EngineUsage *usage = backlog->input->usage;
	Chunk *chunk =
		backlog->spare_chunk ? backlog->spare_chunk : create_chunk(backlog);

	backlog->spare_chunk = NULL;
	if (!ordered_input_next(backlog->input, chunk->rows))
	{
		backlog->input_done = true;
		recycle_chunk(backlog, chunk);
		return false;
	}
	mark_starts(backlog, chunk);

	entry->next = palloc0(sizeof(BacklogEntry));
	if (backlog->memory >= backlog->input->memory)
	{
		entry->position = write_chunk(backlog, chunk);
		recycle_chunk(backlog, chunk);
		return true;
	}
	entry->chunk = chunk;
	backlog->memory += chunk_size(chunk);
	usage->window_memory = Max(usage->window_memory, (int64) backlog->memory);
	return true;
}

/*
 * Returns the cursor's next chunk, or NULL at the end.  It lasts until the
 * cursor moves on, or the node has taken a later one.
 */
const Chunk *
backlog_read(Backlog *backlog, BacklogCursor *cursor)
{
	MemoryContext caller = MemoryContextSwitchTo(backlog->input->context);
	BacklogEntry *entry = cursor->upcoming;
	Chunk *chunk = NULL;

	if (entry->next != NULL ||
		(!backlog->input_done && extend(backlog, entry)))
	{
		cursor->upcoming = entry->next;
		chunk = entry->chunk;
		if (chunk == NULL)
		{
			if (cursor->own_chunk == NULL)
				cursor->own_chunk = create_chunk(backlog);
			chunk = cursor->own_chunk;
			read_chunk(backlog, entry->position, chunk);
		}
	}
	MemoryContextSwitchTo(caller);
	return chunk;
}

/*
 * Frees the chunk taken before, which every cursor must have read, and
 * returns the next; NULL at the end.
 */
const Chunk *
backlog_take(Backlog *backlog)
{
	BacklogEntry *entry = backlog->taken;
	const Chunk *chunk;

	if (entry != NULL)
	{
		if (entry->chunk != NULL)
		{
			backlog->memory -= chunk_size(entry->chunk);
			recycle_chunk(backlog, entry->chunk);
		}
		else if (--backlog->entries_on_disk == 0)
			spill_rewind(backlog->file);
		pfree(entry);
	}
	entry = backlog->taker.upcoming;
	chunk = backlog_read(backlog, &backlog->taker);
	backlog->taken = chunk ? entry : NULL;
	return chunk;
}
