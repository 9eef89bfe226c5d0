/*
 * The ordered rows that have been read and are still needed.
 *
 * The node takes the chunks in turn, to return their rows.  Its functions read
 * as far ahead of those and as far behind as they must, and PIN a chunk while
 * they use it.  All functions share the chunks, which are limited to work_mem:
 * beyond that, the one unpinned for longest goes to a temporary file until it
 * is wanted again.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/memutils.h"

#include "engine/exec/backlog.h"

/*
 * A file's space can be used again only once all its chunks have gone.  So
 * there are two, and one empties while the other fills.
 */
typedef struct ChunkFile
{
	SpillFile *file;
	int64 chunks;
	bool has_gaps;
} ChunkFile;

/* What is known of a chunk wherever it is. */
typedef struct Entry
{
	int64 first_row;
	Chunk *chunk;	 /* NULL unless it is in memory */
	ChunkFile *file; /* NULL unless it has been written */
	int64 position;
	int unchanged_keys; /* if written: no row starts a group on fewer keys */
} Entry;

struct Backlog
{
	OrderedInput *input;
	bool input_done;
	int grouping_keys;
	Batch *last_row; /* of the newest chunk */
	int64 rows_read;
	Chunk *taken; /* its rows are being returned */

	/* A ring of the entries with numbers from "oldest" to before "end" */
	Entry *entries;
	int64 capacity, oldest, end;

	Size memory;
	dlist_head unpinned; /* in the order in which they became so */
	Chunk *spare_chunk;

	ChunkFile files[2];
	int filling;
};

/* Only the first "grouping_keys" keys get their starts marked. */
Backlog *
backlog_create(OrderedInput *input, int grouping_keys)
{
	Backlog *backlog = palloc0(sizeof(Backlog));

	backlog->input = input;
	backlog->grouping_keys = grouping_keys;
	backlog->last_row = batch_create(input->layout, 1);
	backlog->capacity = 1;
	backlog->entries = palloc(sizeof(Entry));
	dlist_init(&backlog->unpinned);
	return backlog;
}

void
backlog_close(Backlog *backlog)
{
	for (int i = 0; i < (int) lengthof(backlog->files); i++)
		if (backlog->files[i].file != NULL)
			spill_close(backlog->files[i].file);
}

static inline Entry *
entry_at(const Backlog *backlog, int64 number)
{
	return &backlog->entries[number & (backlog->capacity - 1)];
}

static inline int64
entry_end_row(const Backlog *backlog, int64 number)
{
	return number + 1 < backlog->end ? entry_at(backlog, number + 1)->first_row
									 : backlog->rows_read;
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

static ChunkFile *
file_to_fill(Backlog *backlog)
{
	ChunkFile *file;

	if (backlog->files[backlog->filling].has_gaps &&
		backlog->files[!backlog->filling].chunks == 0)
		backlog->filling = !backlog->filling;
	file = &backlog->files[backlog->filling];
	if (file->file == NULL)
		file->file = spill_create(backlog->input->usage);
	return file;
}

static void
write_chunk(Backlog *backlog, Entry *entry)
{
	Chunk *chunk = entry->chunk;
	int count = chunk->rows->count;
	ChunkFile *file = file_to_fill(backlog);

	entry->file = file;
	entry->position = spill_write_batch(file->file, chunk->rows);
	spill_write(file->file, chunk->starts, reserve_starts(backlog, chunk));
	file->chunks++;
	while (entry->unchanged_keys <= backlog->grouping_keys &&
		   !memchr(chunk_starts(chunk, entry->unchanged_keys), true, count))
		entry->unchanged_keys++;
}

static void
unload(Backlog *backlog, Entry *entry)
{
	Assert(entry->chunk->pins == 0);
	dlist_delete(&entry->chunk->unpinned);
	backlog->memory -= entry->chunk->size;
	recycle_chunk(backlog, entry->chunk);
	entry->chunk = NULL;
}

/* Makes room for one more chunk, and returns it empty. */
static Chunk *
vacant_chunk(Backlog *backlog)
{
	Chunk *chunk;

	while (backlog->memory >= backlog->input->memory &&
		   !dlist_is_empty(&backlog->unpinned))
	{
		Entry *entry = entry_at(
			backlog,
			dlist_head_element(Chunk, unpinned, &backlog->unpinned)->entry);

		if (entry->file == NULL)
			write_chunk(backlog, entry);
		unload(backlog, entry);
	}
	chunk =
		backlog->spare_chunk ? backlog->spare_chunk : create_chunk(backlog);
	backlog->spare_chunk = NULL;
	return chunk;
}

/* Makes a chunk that has been filled the entry's. */
static void
adopt(Backlog *backlog, int64 number, Chunk *chunk)
{
	EngineUsage *usage = backlog->input->usage;
	Entry *entry = entry_at(backlog, number);

	entry->chunk = chunk;
	chunk->entry = number;
	chunk->first_row = entry->first_row;
	chunk->size = chunk_size(chunk);
	dlist_push_tail(&backlog->unpinned, &chunk->unpinned);
	backlog->memory += chunk->size;
	usage->window_memory = Max(usage->window_memory, (int64) backlog->memory);
}

static void
read_chunk(Backlog *backlog, int64 number)
{
	MemoryContext caller = MemoryContextSwitchTo(backlog->input->context);
	Chunk *chunk = vacant_chunk(backlog);
	const Entry *entry = entry_at(backlog, number);
	SpillFile *file = entry->file->file;
	SpillBlock block = spill_read_block(file, entry->position, chunk->rows);
	int starts_size = reserve_starts(backlog, chunk);

	spill_read(file, block.end, chunk->starts, starts_size);
	adopt(backlog, number, chunk);
	MemoryContextSwitchTo(caller);
}

static void
add_entry(Backlog *backlog, Chunk *chunk)
{
	if (backlog->end - backlog->oldest == backlog->capacity)
	{
		Size size = backlog->capacity * sizeof(Entry);

		/* Each number maps to its old place, or to that in the new half. */
		backlog->entries = repalloc_huge(backlog->entries, 2 * size);
		memcpy(backlog->entries + backlog->capacity, backlog->entries, size);
		backlog->capacity *= 2;
	}
	*entry_at(backlog, backlog->end) = (Entry){backlog->rows_read};
	backlog->rows_read += chunk->rows->count;
	adopt(backlog, backlog->end++, chunk);
}

/* Reads the input up to the row; false if it ends before. */
static bool
reach(Backlog *backlog, int64 row)
{
	while (row >= backlog->rows_read && !backlog->input_done)
	{
		MemoryContext caller = MemoryContextSwitchTo(backlog->input->context);
		Chunk *chunk = vacant_chunk(backlog);

		backlog->input_done = !ordered_input_next(backlog->input, chunk->rows);
		if (backlog->input_done)
			recycle_chunk(backlog, chunk);
		else
		{
			mark_starts(backlog, chunk);
			add_entry(backlog, chunk);
		}
		MemoryContextSwitchTo(caller);
	}
	return row < backlog->rows_read;
}

/* The number of the entry that has a row which has been read. */
static int64
find_entry(const Backlog *backlog, int64 row)
{
	int64 low = backlog->oldest, high = backlog->end - 1;

	if (low > high || row < entry_at(backlog, low)->first_row)
		elog(ERROR, "a window function read a row that it had given up");
	while (low < high)
	{
		int64 middle = high - (high - low) / 2;

		if (entry_at(backlog, middle)->first_row <= row)
			low = middle;
		else
			high = middle - 1;
	}
	return low;
}

static Chunk *
pin_entry(Backlog *backlog, int64 number)
{
	Chunk *chunk;

	CHECK_FOR_INTERRUPTS();
	if (entry_at(backlog, number)->chunk == NULL)
		read_chunk(backlog, number);
	chunk = entry_at(backlog, number)->chunk;
	if (chunk->pins++ == 0)
		dlist_delete(&chunk->unpinned);
	return chunk;
}

/*
 * Returns the chunk that has the row, which stays in memory until it is
 * unpinned.  NULL if the input ends before that row.
 */
Chunk *
backlog_pin(Backlog *backlog, int64 row)
{
	return reach(backlog, row) ? pin_entry(backlog, find_entry(backlog, row))
							   : NULL;
}

void
backlog_unpin(Backlog *backlog, Chunk *chunk)
{
	if (--chunk->pins == 0)
		dlist_push_tail(&backlog->unpinned, &chunk->unpinned);
}

/*
 * The first row from "row" on that starts a group on so many keys, or else the
 * number of rows.  If neither lies before "limit", it returns that.
 */
int64
backlog_next_start(Backlog *backlog, int keys, int64 row, int64 limit)
{
	while (row < limit && reach(backlog, row))
	{
		int64 number = find_entry(backlog, row);
		int64 end = Min(entry_end_row(backlog, number), limit);

		if (keys >= entry_at(backlog, number)->unchanged_keys)
		{
			Chunk *chunk = pin_entry(backlog, number);
			const bool *starts =
				chunk_starts(chunk, keys) + (row - chunk->first_row);
			const bool *start = memchr(starts, true, end - row);

			backlog_unpin(backlog, chunk);
			if (start != NULL)
				return row + (start - starts);
		}
		row = end;
	}
	return row;
}

static void
drop_oldest(Backlog *backlog)
{
	Entry *entry = entry_at(backlog, backlog->oldest++);
	ChunkFile *file = entry->file;

	if (entry->chunk != NULL)
		unload(backlog, entry);
	if (file == NULL)
		return;
	file->has_gaps = --file->chunks > 0;
	if (file->chunks == 0)
		spill_rewind(file->file);
}

/*
 * Returns the next chunk for the node, or NULL at the end.  No other may be
 * pinned.  Rows that come before both it and "oldest_row" are given up.
 */
const Chunk *
backlog_take(Backlog *backlog, int64 oldest_row)
{
	Chunk *last = backlog->taken;
	int64 row =
		last ? last->first_row + last->rows->count : backlog->rows_read;

	if (last != NULL)
		backlog_unpin(backlog, last);
	while (backlog->oldest < backlog->end &&
		   entry_end_row(backlog, backlog->oldest) <= Min(row, oldest_row))
		drop_oldest(backlog);
	return backlog->taken = backlog_pin(backlog, row);
}
