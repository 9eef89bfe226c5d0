/*
 * Hashes the keys of rows, and tells whether two rows belong to one group.
 * The keys are the rows' first columns.  Two NULLs count as equal.
 */
#ifndef WRANGLE_GROUP_KEYS_H
#define WRANGLE_GROUP_KEYS_H

#include "engine/scan/copy.h"

typedef struct GroupKeys GroupKeys;

/* Pairs each of some rows with the row of "others" that it is to match. */
typedef struct RowPairs
{
	int count;
	const BatchColumn *columns;
	int first_row; /* the rows follow on from this one */
	const BatchColumn *others;
	const uint32 *other_rows;
} RowPairs;

extern GroupKeys *group_keys_create(const RowLayout *layout,
									List *equality_operators,
									List *collations);

/* Is the column a key whose equal values cannot be told apart at all? */
extern bool group_key_is_exact(const GroupKeys *keys, int column);

/* Equal keys get equal hashes, in every process. */
extern void group_keys_hash(GroupKeys *keys, const BatchView *rows,
							uint32 *hashes);

/* Sets a flag for each pair, and returns whether any is true. */
extern bool group_keys_differ(GroupKeys *keys, RowPairs pairs, bool *differs);

#endif
