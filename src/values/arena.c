/*
 * Storage for many small values that are all freed at once.  See arena.h.
 */
#include "postgres.h"

#include "access/detoast.h"
#include "utils/memutils.h"

#include "values/arena.h"

#define ARENA_MIN_BLOCK ((Size) 2048)
#define ARENA_MAX_BLOCK ((Size) 64 * 1024)

/*
 * A memory context keeps its first allocation through a reset.  Normally two
 * small blocks fit there, which spares calls to malloc.  Under
 * AddressSanitizer we make it too small for any, so that a reset frees every
 * block and the sanitizer can catch a later use.
 */
#ifdef __SANITIZE_ADDRESS__
#define ARENA_FIRST_ALLOCATION ALLOCSET_SMALL_INITSIZE
#else
#define ARENA_FIRST_ALLOCATION ALLOCSET_DEFAULT_INITSIZE
#endif

#if defined(__SANITIZE_ADDRESS__) || defined(USE_ASSERT_CHECKING)
#define ARENA_CHECKING true
#else
#define ARENA_CHECKING false
#endif

/* The byte that the server's own debug builds write over freed memory */
#define FREED_BYTE 0x7F

typedef struct WatchedBlock
{
	MemoryContextCallback callback;
	char *start;
	Size size;
} WatchedBlock;

/* Destroys the values in a block, and leaves it fit for any other use. */
static void
wipe_block(char *start, Size size)
{
	ASAN_UNPOISON_MEMORY_REGION(start, size);
	memset(start, FREED_BYTE, size);
}

static void
wipe_watched_block(void *argument)
{
	WatchedBlock *block = argument;

	wipe_block(block->start, block->size);
}

/*
 * An arena is often deleted along with a parent context, without a call to
 * this file.  A callback wipes its blocks then too.
 */
static char *
allocate_block(Arena *arena, Size size)
{
	char *start = MemoryContextAllocHuge(arena->context, size);

	if (ARENA_CHECKING)
	{
		WatchedBlock *block =
			MemoryContextAlloc(arena->context, sizeof(WatchedBlock));

		*block = (WatchedBlock){
			.callback = {.func = wipe_watched_block, .arg = block},
			.start = start,
			.size = size};
		MemoryContextRegisterResetCallback(arena->context, &block->callback);
	}
	arena->size += size;
	return start;
}

/* The arena lives as long as the current memory context. */
void
arena_init(Arena *arena)
{
	*arena = (Arena){.context = AllocSetContextCreate(
						 CurrentMemoryContext, "wrangle arena",
						 ALLOCSET_DEFAULT_MINSIZE, ARENA_FIRST_ALLOCATION,
						 ALLOCSET_DEFAULT_MAXSIZE)};
}

void
arena_reset(Arena *arena)
{
	if (arena->size == 0)
		return;

	/*
	 * Under WindowAgg this runs for each row, so keep a lone block for reuse.
	 */
	if (arena->size == ARENA_MIN_BLOCK && arena->end != NULL)
	{
		arena->next = arena->end - ARENA_MIN_BLOCK;
		if (ARENA_CHECKING)
			wipe_block(arena->next, ARENA_MIN_BLOCK);
		ASAN_POISON_MEMORY_REGION(arena->next, ARENA_MIN_BLOCK);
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

	/* A large value gets its own block, and the current one stays in use. */
	if (size > block / 4)
		return allocate_block(arena, size);
	start = allocate_block(arena, block);
	arena->next = start + size;
	arena->end = start + block;
	ASAN_POISON_MEMORY_REGION(arena->next, block - size);
	return start;
}

/*
 * Copies an expanded or indirect value, which points to memory that the arena
 * does not own, in its ordinary flat form.
 */
Datum
arena_copy_flattened(Arena *arena, const ValueType *type, Datum value)
{
	struct varlena *flat =
		detoast_external_attr((struct varlena *) DatumGetPointer(value));
	Datum copy = arena_copy(arena, type, PointerGetDatum(flat));

	pfree(flat);
	return copy;
}
