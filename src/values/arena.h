/*
 * Storage for many small values that all go at once.  Unlike palloc it has no
 * header for each value, and its common case is inlined.
 *
 * AddressSanitizer sees only the blocks that the server takes from malloc.  So
 * the arena marks as off limits ("poisons") the part of a block that it has
 * not handed out, or has taken back.  With assertions on, it also overwrites
 * what it takes back, so that a stale pointer gives a wrong result.
 */
#ifndef WRANGLE_ARENA_H
#define WRANGLE_ARENA_H

#include "values/value_type.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void) 0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void) 0)
#endif

typedef struct Arena
{
	MemoryContext context;
	char *next; /* the free part of the newest block, up to "end" */
	char *end;
	Size size; /* bytes held; a reset may leave one small block */
} Arena;

extern void arena_init(Arena *arena);
extern void arena_reset(Arena *arena);
extern void *arena_alloc_block(Arena *arena, Size size);
extern Datum arena_copy_flattened(Arena *arena, const ValueType *type,
								  Datum value);

static inline void *
arena_alloc(Arena *arena, Size size)
{
	char *start = arena->next;

	size = MAXALIGN(size);
	if (unlikely(size > (Size) (arena->end - start)))
		return arena_alloc_block(arena, size);
	arena->next += size;
	ASAN_UNPOISON_MEMORY_REGION(start, size);
	return start;
}

/*
 * Copies a by-reference value, padded with zeros to MAXALIGN.  One that is
 * toasted on disk stays there.
 */
static inline Datum
arena_copy(Arena *arena, const ValueType *type, Datum value)
{
	Size size;
	char *copy;

	if (unlikely(value_needs_flattening(type, value)))
		return arena_copy_flattened(arena, type, value);
	size = value_size(type, value);
	copy = arena_alloc(arena, size);
	memset(copy + MAXALIGN(size) - MAXIMUM_ALIGNOF, 0, MAXIMUM_ALIGNOF);
	return PointerGetDatum(memcpy(copy, DatumGetPointer(value), size));
}

#endif
