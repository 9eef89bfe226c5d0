/*
 * A window's distinct values, each an entry with its count.  They are found by
 * hash or, for a type that has only an order, in a tree.
 */
#ifndef WRANGLE_ROLLING_TALLY_H
#define WRANGLE_ROLLING_TALLY_H

#include "kernels/rolling/entry.h"
#include "kernels/rolling/window.h"

typedef struct Tally
{
	EntryPool *pool;
	int64 distinct;
	Oid collation;
	FmgrInfo *hash; /* NULL for ordinals, and with a tree */
	struct tally_table_hash *table;
	struct RBTree *tree;
} Tally;

extern void tally_init(Tally *tally, EntryPool *pool, const KernelCall *call);
extern void tally_clear(Tally *tally);
extern Entry *tally_add(Tally *tally, const Window *window, WindowValue *item,
						int64 position);
extern void tally_forget(Tally *tally, Entry *entry);
extern Entry **tally_list(const Tally *tally);

#endif
