/*
 * The compact form in which rows go to a file or to another process.
 */
#ifndef WRANGLE_BLOCK_H
#define WRANGLE_BLOCK_H

#include "utils/memutils.h"

#include "engine/rows/batch.h"

typedef struct BlockHeader
{
	int64 size; /* in bytes, with this header */
	int64 link; /* the writer's own, to chain blocks together */
	int32 rows;
	int32 longest_value;
} BlockHeader;

/* Like a StringInfo, but it can grow past 1GB. */
typedef struct ByteBuffer
{
	char *data;
	Size size;
	Size capacity;
} ByteBuffer;

/* Makes room for more bytes, and returns the place of the first. */
static inline char *
byte_buffer_reserve(ByteBuffer *buffer, Size more)
{
	Size needed = buffer->size + more;

	if (unlikely(needed > buffer->capacity))
	{
		buffer->capacity = needed + needed / 4;
		buffer->data = repalloc_huge(buffer->data, buffer->capacity);
	}
	return buffer->data + buffer->size;
}

/* Appends the bytes, and zeros up to a MAXALIGN boundary. */
static inline void
byte_buffer_append(ByteBuffer *buffer, const void *data, Size size)
{
	char *start = byte_buffer_reserve(buffer, MAXALIGN(size));

	memcpy(start, data, size);
	memset(start + size, 0, MAXALIGN(size) - size);
	buffer->size += MAXALIGN(size);
}

extern void block_encode(ByteBuffer *buffer, RowList rows, int64 link);
extern void block_decode(const BlockHeader *block, Batch *batch);

#endif
