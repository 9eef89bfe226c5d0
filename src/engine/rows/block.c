/*
 * The compact form in which rows go to a file or to another process.
 *
 * Most of the cost of a temporary file is the kernel's copying, so it pays to
 * make the rows small.  A block is a header, and then for each step's worth of
 * rows, each column in turn:
 *
 *	 a ColumnHeader
 *	 a null flag for each row, if the header says so
 *	 the values that are not NULL
 *
 * By-value values are stored as a PLANE: a list of 64-bit words, each reduced
 * to its distance from the lowest and cut to the bytes that this takes.  A
 * by-reference value in a batch is padded to whole words, so a column of short
 * ones, such as most numerics, codes and uuids, is stored as one plane or two.
 * Longer values are stored as they are.  Every part starts at a MAXALIGN
 * boundary.
 */
#include "postgres.h"

#include "port/pg_bitutils.h"
#include "port/pg_bswap.h"

#include "engine/rows/block.h"

#define WORD sizeof(uint64)

/*
 * A packed number is the first bytes of a word, so these must be its lowest.
 */
#ifdef WORDS_BIGENDIAN
#define little_endian(word) pg_bswap64(word)
#else
#define little_endian(word) (word)
#endif

typedef struct ColumnHeader
{
	int16 count;  /* of the values that are not NULL */
	int16 planes; /* zero if the values are stored as they are */
	int32 unused;
} ColumnHeader;

/*
 * Each word is base + (number << shift), and a number takes "width" bytes.
 * Words that need all their bytes are stored as they are.
 */
typedef struct PlaneHeader
{
	uint64 base;
	int32 shift;
	int32 width;
} PlaneHeader;

/* What the words of a plane have been seen to span. */
typedef struct Extent
{
	int64 min;
	int64 max;
	uint64 any_bits;
	uint64 all_bits;
} Extent;

#define EMPTY_EXTENT ((Extent){PG_INT64_MAX, PG_INT64_MIN, 0, PG_UINT64_MAX})

static inline void
widen(Extent *extent, uint64 word)
{
	extent->min = Min(extent->min, (int64) word);
	extent->max = Max(extent->max, (int64) word);
	extent->any_bits |= word;
	extent->all_bits &= word;
}

static Extent
measure(const uint64 *words, int count)
{
	Extent extent = EMPTY_EXTENT;

	for (int i = 0; i < count; i++)
		widen(&extent, words[i]);
	return extent;
}

static PlaneHeader
describe_plane(Extent extent)
{
	int shift, top_bit;

	if (extent.min == extent.max)
		return (PlaneHeader){extent.min, 0, 0};
	shift = pg_rightmost_one_pos64(extent.any_bits ^ extent.all_bits);
	top_bit =
		pg_leftmost_one_pos64(((uint64) extent.max - extent.min) >> shift);
	return (PlaneHeader){extent.min, shift, top_bit / BITS_PER_BYTE + 1};
}

/* Each number is stored as a whole word, whose excess the next overwrites. */
static void
encode_plane(ByteBuffer *buffer, const uint64 *words, int count, Extent extent)
{
	PlaneHeader plane = describe_plane(extent);
	Size size = (Size) count * plane.width;
	char *next;

	byte_buffer_append(buffer, &plane, sizeof(plane));
	next = byte_buffer_reserve(buffer, size + WORD);
	if (plane.width == WORD)
		next = (char *) memcpy(next, words, size) + size;
	else if (plane.width > 0)
		for (int i = 0; i < count; i++, next += plane.width)
		{
			uint64 number =
				little_endian((words[i] - plane.base) >> plane.shift);

			memcpy(next, &number, WORD);
		}
	memset(next, 0, WORD);
	buffer->size += MAXALIGN(size);
}

/*
 * Splits by-reference values into their first and second words, and returns
 * how many planes they need.  Returns zero if one is longer than two words.
 */
static int
split_into_planes(ValueType type, const uint64 *values, int count,
				  uint64 *first, uint64 *second)
{
	Size longest = 0;

	for (int i = 0; i < count; i++)
	{
		const uint64 *words = (uint64 *) DatumGetPointer(values[i]);
		Size size = value_size(&type, values[i]);

		if (size > 2 * WORD)
			return 0;
		first[i] = words[0];
		second[i] = second_word(words, size);
		longest = Max(longest, size);
	}
	return longest > WORD ? 2 : 1;
}

/* The values follow a word with their total size. */
static void
encode_long_values(ByteBuffer *buffer, ValueType type, const uint64 *values,
				   int count)
{
	Size start = buffer->size;
	int64 total = 0;

	byte_buffer_append(buffer, &total, sizeof(total));
	for (int i = 0; i < count; i++)
	{
		Size size = padded_size(&type, values[i]);

		if (i + PREFETCH_DISTANCE < count)
			__builtin_prefetch(DatumGetPointer(values[i + PREFETCH_DISTANCE]));
		copy_padded(byte_buffer_reserve(buffer, size), values[i], size);
		buffer->size += size;
		total += (int64) size;
	}
	*(int64 *) (buffer->data + start) = total;
}

static void
encode_column(ByteBuffer *buffer, ValueType type, BatchColumn column,
			  const uint32 *rows, int nrows)
{
	uint64 values[BATCH_STEP_ROWS];
	uint64 first[BATCH_STEP_ROWS], second[BATCH_STEP_ROWS];
	bool nulls[BATCH_STEP_ROWS];
	int count = 0, planes = 1;
	Extent extent = EMPTY_EXTENT;

	if (column.has_nulls)
		for (int i = 0; i < nrows; i++)
		{
			nulls[i] = column.nulls[rows[i]];
			values[count] = column.values[rows[i]];
			count += !nulls[i];
		}
	else
		for (; count < nrows; count++)
		{
			values[count] = column.values[rows[count]];
			widen(&extent, values[count]);
		}
	if (!type.by_value)
	{
		planes = split_into_planes(type, values, count, first, second);
		extent = measure(first, planes > 0 ? count : 0);
	}
	else if (column.has_nulls)
		extent = measure(values, count);

	byte_buffer_append(buffer,
					   &(ColumnHeader){(int16) count, (int16) planes, 0},
					   sizeof(ColumnHeader));
	if (count < nrows)
		byte_buffer_append(buffer, nulls, nrows);
	if (count == 0)
		return;
	if (planes == 0)
		encode_long_values(buffer, type, values, count);
	else
		encode_plane(buffer, type.by_value ? values : first, count, extent);
	if (planes == 2)
		encode_plane(buffer, second, count, measure(second, count));
}

/* Appends the rows to the buffer as one block. */
void
block_encode(ByteBuffer *buffer, RowList rows, int64 link)
{
	const RowLayout *layout = rows.batch->layout;
	BlockHeader header = {0, link, rows.count,
						  (int32) rows.batch->longest_value};
	Size start = buffer->size;

	byte_buffer_append(buffer, &header, sizeof(header));
	for (int done = 0; done < rows.count; done += BATCH_STEP_ROWS)
		for (int c = 0; c < layout->ncolumns; c++)
			encode_column(buffer, layout->types[c], rows.batch->columns[c],
						  rows.rows + done,
						  Min(rows.count - done, BATCH_STEP_ROWS));

	/* The last number is read as a whole word, like the others. */
	byte_buffer_append(buffer, &(uint64){0}, WORD);
	((BlockHeader *) (buffer->data + start))->size =
		(int64) (buffer->size - start);
}

/*
 * Stores the plane's words in every stride'th element of the array.  Like the
 * functions that follow, it returns the end of what it read.
 */
static const char *
decode_plane(const char *data, uint64 *words, int count, Size stride)
{
	PlaneHeader plane = *(const PlaneHeader *) data;
	const char *next = data + sizeof(plane);
	uint64 mask = plane.width == 0
					  ? 0
					  : PG_UINT64_MAX >> (WORD - plane.width) * BITS_PER_BYTE;

	if (plane.width == WORD)
		for (int i = 0; i < count; i++, words += stride)
			*words = ((const uint64 *) next)[i];
	else
		for (int i = 0; i < count; i++, next += plane.width, words += stride)
		{
			uint64 number;

			memcpy(&number, next, WORD);
			*words =
				plane.base + ((little_endian(number) & mask) << plane.shift);
		}
	return data + sizeof(plane) + MAXALIGN((Size) count * plane.width);
}

static const char *
decode_short_values(const char *data, ColumnHeader header, Datum *values,
					Arena *arena)
{
	uint64 *words = arena_alloc(arena, WORD * header.count * header.planes);

	for (int i = 0; i < header.planes; i++)
		data = decode_plane(data, words + i, header.count, header.planes);
	for (int i = 0; i < header.count; i++, words += header.planes)
		values[i] = PointerGetDatum(words);
	return data;
}

static const char *
decode_long_values(const char *data, ValueType type, Datum *values, int count,
				   Arena *arena)
{
	Size size = *(const int64 *) data;
	char *next = memcpy(arena_alloc(arena, size), data + sizeof(int64), size);

	for (int i = 0; i < count; i++)
	{
		values[i] = PointerGetDatum(next);
		next += padded_size(&type, values[i]);
	}
	return data + sizeof(int64) + size;
}

static const char *
decode_column(const char *data, Batch *batch, int c, int nrows)
{
	ValueType type = batch->layout->types[c];
	Datum *values = batch->columns[c].values + batch->count;
	bool *nulls = batch->columns[c].nulls + batch->count;
	ColumnHeader header = *(const ColumnHeader *) data;

	data += sizeof(header);
	if (header.count < nrows)
	{
		batch->columns[c].has_nulls = true;
		memcpy(nulls, data, nrows);
		data += MAXALIGN(nrows);
	}
	else
		memset(nulls, false, nrows);

	if (header.count == 0)
	{
		memset(values, 0, nrows * sizeof(Datum));
		return data;
	}
	if (type.by_value)
		data = decode_plane(data, (uint64 *) values, header.count, 1);
	else if (header.planes > 0)
		data = decode_short_values(data, header, values, &batch->arena);
	else
		data = decode_long_values(data, type, values, header.count,
								  &batch->arena);

	/* Spread the values out to their rows, from the last. */
	for (int row = nrows - 1, left = header.count; row >= left; row--)
	{
		Datum keep = (Datum) nulls[row] - 1;

		left -= !nulls[row];
		values[row] = values[left] & keep;
	}
	return data;
}

/* Appends the block's rows to the batch. */
void
block_decode(const BlockHeader *block, Batch *batch)
{
	const char *data = (const char *) (block + 1);

	batch_reserve(batch, block->rows);
	for (int done = 0; done < block->rows; done += BATCH_STEP_ROWS)
	{
		int nrows = Min(block->rows - done, BATCH_STEP_ROWS);

		for (int c = 0; c < batch->layout->ncolumns; c++)
			data = decode_column(data, batch, c, nrows);
		batch->count += nrows;
	}
	batch->longest_value =
		Max(batch->longest_value, (Size) block->longest_value);
}
