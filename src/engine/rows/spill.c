/*
 * Temporary files that hold blocks of rows, and that stay in memory while they
 * are small.
 *
 * Writes collect in a buffer, from which they can also be read.  The file on
 * disk is created only when that buffer is first flushed.
 *
 * Blocks are read in no particular order and are often smaller than BufFile's
 * buffer, so this sits on fd.c, which still counts the files against
 * temp_file_limit and removes them after an error.  It counts temporary blocks
 * for EXPLAIN and pg_stat_statements as BufFile does.
 */
#include "postgres.h"

#include <fcntl.h>

#include "commands/tablespace.h"
#include "executor/instrument.h"
#include "miscadmin.h"
#include "storage/bufmgr.h"
#include "utils/wait_event.h"

#include "engine/rows/block.h"
#include "engine/rows/spill.h"

/*
 * Large writes let the kernel use large pages, which cost less for each byte.
 */
#define MIN_WRITE_SIZE ((Size) 32 * 1024)
#define MAX_WRITE_SIZE ((Size) 256 * 1024)

#define MAX_READ_AHEAD ((Size) 32 * 1024)
#define MAX_TRANSFER ((Size) 1024 * 1024)

/* Less than what core's Sort needs for a row, beyond its values. */
#define CORE_ROW_OVERHEAD 32

#define NO_FILE (-1)

struct SpillFile
{
	File file;
	FileSet *set; /* NULL unless the file is shared */
	int number;
	EngineUsage *usage;

	int64 flushed; /* bytes on disk; those in "tail" come next */
	ByteBuffer tail;
	bool tail_is_borrowed;
	Size write_size;
	Size hold; /* see spill_hold() */
	int64 rows;

	ByteBuffer block; /* the one last read from disk */
	Size read_ahead;  /* so much usually brings a whole block in one read */
	int64 bytes_read;
};

SpillFile *
spill_create(EngineUsage *usage)
{
	SpillFile *file = palloc(sizeof(SpillFile));

	*file = (SpillFile){.file = NO_FILE,
						.usage = usage,
						.tail.data = palloc(0),
						.write_size = MIN_WRITE_SIZE,
						.block.data = palloc(0),
						.read_ahead = sizeof(BlockHeader)};
	return file;
}

/*
 * Keeps the file off the disk for as long as core could sort its rows in that
 * much memory, so that the engine needs no files where core needs none.  A
 * file that is given a hold, even of zero, is taken to be one of few, and gets
 * a larger buffer.
 */
void
spill_hold(SpillFile *file, Size memory)
{
	file->hold = memory;
	file->write_size =
		Min(Max((Size) work_mem * 1024 / 16, MIN_WRITE_SIZE), MAX_WRITE_SIZE);
}

/* Other processes can open it by its number, once it is closed. */
SpillFile *
spill_create_shared(FileSet *set, int number, EngineUsage *usage)
{
	SpillFile *file = spill_create(usage);

	file->set = set;
	file->number = number;
	return file;
}

SpillFile *
spill_open_shared(FileSet *set, int number)
{
	SpillFile *file = spill_create(NULL);

	file->file = FileSetOpen(set, psprintf("%d", number), O_RDONLY);
	if (file->file <= 0)
		ereport(ERROR, (errcode_for_file_access(),
						errmsg("could not open a shared temporary file: %m")));
	file->flushed = FileSize(file->file);
	return file;
}

void
spill_delete_shared(FileSet *set, int number)
{
	FileSetDelete(set, psprintf("%d", number), true);
}

/* The file's contents, or NULL if some of them are on disk. */
const char *
spill_held_bytes(const SpillFile *file)
{
	return file->file == NO_FILE ? file->tail.data : NULL;
}

/* Reads a copy of spill_held_bytes(), which stays the caller's. */
SpillFile *
spill_open_bytes(const char *bytes, int64 size)
{
	SpillFile *file = spill_create(NULL);

	pfree(file->tail.data);
	file->tail = (ByteBuffer){unconstify(char *, bytes), size, size};
	file->tail_is_borrowed = true;
	return file;
}

static int64
whole_blocks(int64 bytes)
{
	return (bytes + BLCKSZ - 1) / BLCKSZ;
}

static instr_time
start_timing(void)
{
	instr_time start;

	INSTR_TIME_SET_ZERO(start);
	if (track_io_timing)
		INSTR_TIME_SET_CURRENT(start);
	return start;
}

static void
add_timing(instr_time *total, instr_time start)
{
	instr_time end;

	if (!track_io_timing)
		return;
	INSTR_TIME_SET_CURRENT(end);
	INSTR_TIME_ACCUM_DIFF(*total, end, start);
}

static File
create_on_disk(const SpillFile *file)
{
	if (file->set != NULL)
		return FileSetCreate(file->set, psprintf("%d", file->number));
	PrepareTempTablespaces();
	return OpenTemporaryFile(false);
}

static void
flush(SpillFile *file)
{
	ByteBuffer *tail = &file->tail;
	instr_time start = start_timing();

	if (file->file == NO_FILE)
		file->file = create_on_disk(file);
	for (Size done = 0; done < tail->size;)
	{
		int amount = (int) Min(tail->size - done, MAX_TRANSFER);
		ssize_t written = FileWrite(file->file, tail->data + done, amount,
									file->flushed, WAIT_EVENT_BUFFILE_WRITE);

		if (written <= 0)
			ereport(ERROR, (errcode_for_file_access(),
							errmsg("could not write to file \"%s\": %m",
								   FilePathName(file->file))));
		pgBufferUsage.temp_blks_written +=
			whole_blocks(file->flushed + written) -
			whole_blocks(file->flushed);
		done += written;
		file->flushed += written;
		file->usage->bytes_written += written;
		CHECK_FOR_INTERRUPTS();
	}
	add_timing(&pgBufferUsage.temp_blk_write_time, start);

	tail->size = 0;
	if (file->hold > 0 && tail->capacity > 2 * file->write_size)
	{
		tail->capacity = 2 * file->write_size;
		tail->data = repalloc_huge(tail->data, tail->capacity);
	}
	file->hold = 0;
}

void
spill_close(SpillFile *file)
{
	if (file->set != NULL)
		flush(file);
	if (file->file != NO_FILE)
		FileClose(file->file);
	if (!file->tail_is_borrowed)
		pfree(file->tail.data);
	pfree(file->block.data);
	pfree(file);
}

/* Closes a file without writing out what it holds. */
void
spill_discard(SpillFile *file)
{
	file->set = NULL;
	spill_close(file);
}

/* Gives up the file's contents, so that new blocks take their space. */
void
spill_rewind(SpillFile *file)
{
	file->flushed = file->rows = 0;
	file->tail.size = 0;
}

/* The position that the next write gets. */
int64
spill_end(const SpillFile *file)
{
	return file->flushed + (int64) file->tail.size;
}

static void
flush_if_full(SpillFile *file)
{
	Size size = file->tail.size;

	if (file->hold == 0 ? size >= file->write_size
						: size + file->rows * CORE_ROW_OVERHEAD > file->hold)
		flush(file);
	else if (file->hold > 0)
		file->usage->sort_memory = Max(file->usage->sort_memory, (int64) size);
}

void
spill_write(SpillFile *file, const void *data, Size size)
{
	byte_buffer_append(&file->tail, data, size);
}

static void
read_from_disk(SpillFile *file, int64 position, char *data, Size size)
{
	instr_time start = start_timing();

	for (Size done = 0; done < size;)
	{
		int amount = (int) Min(size - done, MAX_TRANSFER);
		ssize_t got =
			FileRead(file->file, data + done, amount, position + (int64) done,
					 WAIT_EVENT_BUFFILE_READ);

		if (got == 0)
			errno = EIO;
		if (got <= 0)
			ereport(ERROR, (errcode_for_file_access(),
							errmsg("could not read file \"%s\": %m",
								   FilePathName(file->file))));
		pgBufferUsage.temp_blks_read += whole_blocks(file->bytes_read + got) -
										whole_blocks(file->bytes_read);
		file->bytes_read += got;
		done += got;
		CHECK_FOR_INTERRUPTS();
	}
	add_timing(&pgBufferUsage.temp_blk_read_time, start);
}

void
spill_read(SpillFile *file, int64 position, void *data, Size size)
{
	Size on_disk = Min((Size) Max(file->flushed - position, 0), size);

	if (on_disk > 0)
		read_from_disk(file, position, data, on_disk);
	if (on_disk < size)
		memcpy((char *) data + on_disk,
			   file->tail.data + (position + on_disk - file->flushed),
			   size - on_disk);
}

/* Returns the block's position.  The link is the caller's to chain blocks. */
int64
spill_write_block(SpillFile *file, RowList rows, int64 link)
{
	int64 position = spill_end(file);

	CHECK_FOR_INTERRUPTS();
	block_encode(&file->tail, rows, link);
	file->rows += rows.count;
	flush_if_full(file);
	return position;
}

/* The same for all rows of a batch, which are at most BATCH_STEP_ROWS. */
int64
spill_write_batch(SpillFile *file, const Batch *batch)
{
	uint32 rows[BATCH_STEP_ROWS];

	Assert(batch->count <= BATCH_STEP_ROWS);
	for (int row = 0; row < batch->count; row++)
		rows[row] = row;
	return spill_write_block(file, (RowList){batch, rows, batch->count},
							 SPILL_NO_BLOCK);
}

/* The result lasts until the next call for this file. */
static const BlockHeader *
load_block(SpillFile *file, int64 position)
{
	ByteBuffer *block = &file->block;
	Size size;

	if (position >= file->flushed)
		return (BlockHeader *) (file->tail.data + (position - file->flushed));

	block->size = 0;
	size = Min(file->read_ahead, (Size) (file->flushed - position));
	read_from_disk(file, position, byte_buffer_reserve(block, size), size);
	block->size = size;
	size = ((BlockHeader *) block->data)->size;
	if (size > block->size)
		read_from_disk(file, position + (int64) block->size,
					   byte_buffer_reserve(block, size - block->size),
					   size - block->size);
	file->read_ahead = Min(size + size / 4, MAX_READ_AHEAD);
	return (BlockHeader *) block->data;
}

/* Appends the block's rows to the batch. */
SpillBlock
spill_read_block(SpillFile *file, int64 position, Batch *batch)
{
	const BlockHeader *block = load_block(file, position);

	CHECK_FOR_INTERRUPTS();
	block_decode(block, batch);
	return (SpillBlock){position + block->size, block->link};
}
