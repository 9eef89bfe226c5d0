/*
 * Ranks the values of any sortable type, comparing only the distinct ones.
 */
#ifndef WRANGLE_DICTIONARY_H
#define WRANGLE_DICTIONARY_H

#include "engine/sort/keys.h"

/* The most that ranking takes for each value, if all are distinct. */
#define DICTIONARY_BYTES_PER_VALUE 40

extern bool dictionary_rank(BatchKey *key, uint64 *values, int count,
							int max_distinct);

#endif
