/*
 * A double-ended queue of fixed-size items in a kernel's memory.
 *
 * Items are addressed by positions that count up from the last clear and stay
 * valid as the ring grows.  Pointers to items last until the next push.
 */
#ifndef WRANGLE_RING_H
#define WRANGLE_RING_H

#include "kernels/kernel.h"

/* All zeros is an empty ring.  Advance "head" or retreat "tail" to pop. */
typedef struct Ring
{
	char *items;
	int64 capacity; /* a power of two, or zero */
	int64 head;		/* position of the oldest item */
	int64 tail;		/* position after the newest item */
} Ring;

extern void ring_grow(Kernel *kernel, Ring *ring, Size item_size);

#define ring_at(ring, type, position)                                         \
	((type *) (ring)->items + ((position) & ((ring)->capacity - 1)))

/* Appends an item and returns it, uninitialized. */
#define ring_push(kernel, ring, type)                                         \
	((type *) ring_push_sized(kernel, ring, sizeof(type)))

static inline int64
ring_length(const Ring *ring)
{
	return ring->tail - ring->head;
}

static inline void
ring_clear(Ring *ring)
{
	ring->head = ring->tail = 0;
}

static inline void *
ring_push_sized(Kernel *kernel, Ring *ring, Size item_size)
{
	if (unlikely(ring_length(ring) == ring->capacity))
		ring_grow(kernel, ring, item_size);
	return ring->items + (ring->tail++ & (ring->capacity - 1)) * item_size;
}

#endif
