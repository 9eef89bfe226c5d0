/*
 * Growing an array in the host's memory, which is freed all at once.
 */
#ifndef WRANGLE_RECIPE_PATTERN_ROOM_H
#define WRANGLE_RECIPE_PATTERN_ROOM_H

#include <string.h>

#include "recipe/syntax/host.h"

/* Returns the array, or a larger copy, with room for one more item. */
static inline void *
array_make_room(void *items, int count, int *capacity, size_t size)
{
	void *larger;

	if (count < *capacity)
		return items;
	*capacity = 2 * count + 1;
	larger = host_alloc(*capacity * size);
	return count > 0 ? memcpy(larger, items, count * size) : larger;
}

#endif
