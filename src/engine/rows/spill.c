/*
 * Temporary files that hold blocks of rows.
 *
 * Blocks are read in no particular order and are often smaller than
 * BufFile's buffer, so this sits on fd.c, which still counts the files against
 * temp_file_limit and removes them after an error.
 *
 * A block is a header, then each column in turn: a word that says whether
 * null flags follow, the flags, and the values.  By-value ones take their
 * type's width.  By-reference ones follow a word with their total size.
 * Every part starts at a MAXALIGN boundary.
 */
#include "postgres.h"

#include <fcntl.h>

#include "access/tupmacs.h"
#include "commands/tablespace.h"
#include "miscadmin.h"
#include "utils/memutils.h"
#include "utils/wait_event.h"

#include "engine/rows/spill.h"

#define WRITE_SIZE ((Size) 32 * 1024)
#define MAX_TRANSFER ((Size) 1024 * 1024)

typedef struct BlockHeader
{
	int64 size; /* with the header */
	int64 link;
	int32 rows;
	int32 longest_value;
} BlockHeader;

struct SpillFile
{
	File file;
	EngineUsage *usage;
	int64 flushed; /* bytes written out; the buffer's contents come next */
	Size pending;
	char *buffer; /* also takes a block that is being read */
	Size buffer_size;
	Size read_ahead; /* so much usually brings a whole block in one read */
};

static SpillFile *
wrap_file(File file, EngineUsage *usage)
{
	SpillFile *spill = palloc0(sizeof(SpillFile));

	spill->file = file;
	spill->usage = usage;
	spill->read_ahead = spill->buffer_size = sizeof(BlockHeader);
	spill->buffer = palloc(spill->buffer_size);
	return spill;
}

SpillFile *
spill_create(EngineUsage *usage)
{
	PrepareTempTablespaces();
	return wrap_file(OpenTemporaryFile(false), usage);
}

/* Other processes can open it by its number, once it is closed. */
SpillFile *
spill_create_shared(FileSet *set, int number, EngineUsage *usage)
{
	return wrap_file(FileSetCreate(set, psprintf("%d", number)), usage);
}

SpillFile *
spill_open_shared(FileSet *set, int number)
{
	File file = FileSetOpen(set, psprintf("%d", number), O_RDONLY);
	SpillFile *spill;

	if (file <= 0)
		ereport(ERROR, (errcode_for_file_access(),
						errmsg("could not open a shared temporary file: %m")));
	spill = wrap_file(file, NULL);
	spill->flushed = FileSize(file);
	return spill;
}

static void
flush(SpillFile *file)
{
	for (Size done = 0; done < file->pending;)
	{
		int amount = (int) Min(file->pending - done, MAX_TRANSFER);
		ssize_t written = FileWrite(file->file, file->buffer + done, amount,
									file->flushed, WAIT_EVENT_BUFFILE_WRITE);

		if (written <= 0)
			ereport(ERROR, (errcode_for_file_access(),
							errmsg("could not write to file \"%s\": %m",
								   FilePathName(file->file))));
		done += written;
		file->flushed += written;
		file->usage->bytes_written += written;
		CHECK_FOR_INTERRUPTS();
	}
	file->pending = 0;
}

void
spill_close(SpillFile *file)
{
	flush(file);
	FileClose(file->file);
	pfree(file->buffer);
	pfree(file);
}

/* Gives up the file's contents, so that new blocks take their space. */
void
spill_rewind(SpillFile *file)
{
	file->flushed = 0;
	file->pending = 0;
}

/* The position that the next write gets. */
int64
spill_end(const SpillFile *file)
{
	return file->flushed + (int64) file->pending;
}

static inline void
reserve_buffer(SpillFile *file, Size size)
{
	if (size <= file->buffer_size)
		return;
	file->buffer_size = size + Min(size, MAX_TRANSFER);
	file->buffer = repalloc_huge(file->buffer, file->buffer_size);
}

/* Returns room for the bytes, which lasts until the next call. */
static inline void *
append(SpillFile *file, Size size)
{
	Size padded = MAXALIGN(size);
	char *start;

	reserve_buffer(file, file->pending + padded);
	start = file->buffer + file->pending;
	if (padded > size)
		memset(start + padded - MAXIMUM_ALIGNOF, 0, MAXIMUM_ALIGNOF);
	file->pending += padded;
	return start;
}

void
spill_write(SpillFile *file, const void *data, Size size)
{
	memcpy(append(file, size), data, size);
}

void
spill_read(SpillFile *file, int64 position, void *data, Size size)
{
	flush(file);
	for (Size done = 0; done < size;)
	{
		int amount = (int) Min(size - done, MAX_TRANSFER);
		ssize_t got =
			FileRead(file->file, (char *) data + done, amount,
					 position + (int64) done, WAIT_EVENT_BUFFILE_READ);

		if (got == 0)
			errno = EIO;
		if (got <= 0)
			ereport(ERROR, (errcode_for_file_access(),
							errmsg("could not read file \"%s\": %m",
								   FilePathName(file->file))));
		done += got;
		CHECK_FOR_INTERRUPTS();
	}
}

static pg_attribute_always_inline void
pack_values(char *packed, const Datum *values, RowList rows, int width)
{
	for (int i = 0; i < rows.count; i++)
		store_att_byval(packed + (Size) i * width, values[rows.rows[i]],
						width);
}

static pg_attribute_always_inline void
unpack_values(Datum *values, const char *packed, int count, int width)
{
	for (int i = 0; i < count; i++)
		values[i] = fetch_att(packed + (Size) i * width, true, width);
}

static void
write_references(SpillFile *file, const ValueType *type, BatchColumn column,
				 RowList rows)
{
	Size start;

	append(file, sizeof(int64));
	start = file->pending;
	for (int i = 0; i < rows.count; i++)
	{
		uint32 row = rows.rows[i];
		Size size;

		if (i + PREFETCH_DISTANCE < rows.count)
			__builtin_prefetch(DatumGetPointer(
				column.values[rows.rows[i + PREFETCH_DISTANCE]]));
		if (column.has_nulls && column.nulls[row])
			continue;
		size = padded_size(type, column.values[row]);
		copy_padded(append(file, size), column.values[row], size);
	}
	((int64 *) (file->buffer + start))[-1] = (int64) (file->pending - start);
}

static void
write_column(SpillFile *file, const ValueType *type, BatchColumn column,
			 RowList rows)
{
	char *packed;

	*(int64 *) append(file, sizeof(int64)) = column.has_nulls;
	if (column.has_nulls)
	{
		bool *nulls = append(file, rows.count);

		for (int i = 0; i < rows.count; i++)
			nulls[i] = column.nulls[rows.rows[i]];
	}
	if (!type->by_value)
	{
		write_references(file, type, column, rows);
		return;
	}

	/* A constant width gives each common case a loop of its own. */
	packed = append(file, (Size) rows.count * type->length);
	if (type->length == sizeof(Datum))
		pack_values(packed, column.values, rows, sizeof(Datum));
	else if (type->length == sizeof(int32))
		pack_values(packed, column.values, rows, sizeof(int32));
	else
		pack_values(packed, column.values, rows, type->length);
}

/* Returns the block's position.  The link is the caller's to chain blocks. */
int64
spill_write_block(SpillFile *file, RowList rows, int64 link)
{
	const RowLayout *layout = rows.batch->layout;
	int64 position = spill_end(file);
	Size start = file->pending;

	append(file, sizeof(BlockHeader));
	for (int c = 0; c < layout->ncolumns; c++)
		write_column(file, &layout->types[c], rows.batch->columns[c], rows);
	*(BlockHeader *) (file->buffer + start) =
		(BlockHeader){spill_end(file) - position, link, rows.count,
					  (int32) rows.batch->longest_value};
	if (file->pending >= WRITE_SIZE)
		flush(file);
	return position;
}

/* Each of these returns the end of what it read. */

static const char *
read_references(const char *data, const ValueType *type, Datum *values,
				const bool *nulls, int count, Arena *arena)
{
	Size size = *(const int64 *) data;
	char *next;

	data += sizeof(int64);
	next = size > 0 ? memcpy(arena_alloc(arena, size), data, size) : NULL;
	for (int i = 0; i < count; i++)
	{
		values[i] = PointerGetDatum(next);
		if (nulls[i])
			continue;
		Assert(next != NULL);
		next += padded_size(type, values[i]);
	}
	return data + size;
}

static const char *
read_column(const char *data, Batch *batch, int c, int count)
{
	const ValueType *type = &batch->layout->types[c];
	Datum *values = batch->columns[c].values + batch->count;
	bool *nulls = batch->columns[c].nulls + batch->count;
	bool has_nulls = *(const int64 *) data;

	data += sizeof(int64);
	if (has_nulls)
	{
		batch->columns[c].has_nulls = true;
		memcpy(nulls, data, count);
		data += MAXALIGN(count);
	}
	else
		memset(nulls, false, count);

	if (!type->by_value)
		return read_references(data, type, values, nulls, count,
							   &batch->arena);
	if (type->length == sizeof(Datum))
		unpack_values(values, data, count, sizeof(Datum));
	else if (type->length == sizeof(int32))
		unpack_values(values, data, count, sizeof(int32));
	else
		unpack_values(values, data, count, type->length);
	return data + MAXALIGN((Size) count * type->length);
}

/* Appends the block's rows to the batch. */
SpillBlock
spill_read_block(SpillFile *file, int64 position, Batch *batch)
{
	Size loaded = Min(file->read_ahead, (Size) (spill_end(file) - position));
	BlockHeader header;
	const char *data;

	reserve_buffer(file, loaded);
	spill_read(file, position, file->buffer, loaded);
	header = *(BlockHeader *) file->buffer;
	if ((Size) header.size > loaded)
	{
		reserve_buffer(file, header.size);
		spill_read(file, position + (int64) loaded, file->buffer + loaded,
				   header.size - loaded);
	}
	file->read_ahead = Min(header.size + header.size / 4, WRITE_SIZE);

	batch_reserve(batch, header.rows);
	data = file->buffer + sizeof(BlockHeader);
	for (int c = 0; c < batch->layout->ncolumns; c++)
		data = read_column(data, batch, c, header.rows);
	batch->count += header.rows;
	batch->longest_value =
		Max(batch->longest_value, (Size) header.longest_value);
	return (SpillBlock){position + header.size, header.link};
}
