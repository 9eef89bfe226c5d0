/*
 * Storage for many small values that all go at once.
 */
#include "postgres.h"

#include "access/detoast.h"
#include "utils/memutils.h"

#include "values/arena.h"

/* Two blocks fit the context's first allocation, which survives a reset. */
#define ARENA_MIN_BLOCK ((Size) 2048)
#define ARENA_MAX_BLOCK ((Size) 64 * 1024)

/* The arena lives as long as the current memory context. */
void
arena_init(Arena *arena)
{
	*arena = (Arena){.context = AllocSetContextCreate(CurrentMemoryContext,
													  "wrangle arena",
													  ALLOCSET_DEFAULT_SIZES)};
}

void
arena_reset(Arena *arena)
{
	if (arena->size == 0)
		return;

	/* Under WindowAgg this runs for each row, so a sole block is reused. */
	if (arena->size == ARENA_MIN_BLOCK && arena->end != NULL)
	{
		arena->next = arena->end - ARENA_MIN_BLOCK;
		return;
	}
	MemoryContextReset(arena->context);
	*arena = (Arena){.context = arena->context};
}

/* Blocks grow with the arena, so at most a quarter of it lies unused. */
void *
arena_alloc_block(Arena *arena, Size size)
{
	Size block = Min(Max(arena->size / 4, ARENA_MIN_BLOCK), ARENA_MAX_BLOCK);
	char *start;

	if (size > block / 4)
	{
		arena->size += size;
		return MemoryContextAllocHuge(arena->context, size);
	}
	start = MemoryContextAlloc(arena->context, block);
	arena->size += block;
	arena->next = start + size;
	arena->end = start + block;
	return start;
}

Datum
arena_copy_flattened(Arena *arena, const ValueType *type, Datum value)
{
	struct varlena *flat =
		detoast_external_attr((struct varlena *) DatumGetPointer(value));
	Datum copy = arena_copy(arena, type, PointerGetDatum(flat));

	pfree(flat);
	return copy;
}
