/*
 * A double-ended queue of fixed-size items in a kernel's memory.
 */
#include "postgres.h"

#include "kernels/tools/ring.h"

#define RING_MIN_CAPACITY 8

/* Doubles a full ring. */
void
ring_grow(Kernel *kernel, Ring *ring, Size item_size)
{
	Size old_size = ring->capacity * item_size;

	ring->capacity = Max(2 * ring->capacity, RING_MIN_CAPACITY);
	ring->items = kernel_resize(kernel, ring->items, old_size,
								ring->capacity * item_size);

	/* Each position now maps to its old place, or to that in the new half. */
	memcpy(ring->items + old_size, ring->items, old_size);
}
