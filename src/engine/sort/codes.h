/*
 * Turns a key's values into integers that sort as the values do.
 */
#ifndef WRANGLE_CODES_H
#define WRANGLE_CODES_H

#include "engine/sort/keys.h"

/* Rows, given as the bits of some words that a mask keeps. */
typedef struct MaskedRows
{
	const uint64 *words;
	int count;
	uint64 mask;
} MaskedRows;

/* A code for each of some rows that is not NULL, in the order of the rows. */
typedef struct Codes
{
	uint64 *values;
	int count;
	uint64 min;
	uint64 max;
	uint64 differing;	/* the bits that are not the same in all */
	bool has_direction; /* they descend already if the key does */
	bool is_partial;	/* values with equal codes may still differ */
} Codes;

extern Size codes_row_overhead(const BatchKey *key);
extern bool codes_compute(BatchKey *key, BatchColumn column, MaskedRows rows,
						  MemoryContext dictionary_memory, Codes *codes);

#endif
