/*
 * The orders of rows that can serve a window.
 *
 * A KeyOrder is a list of blocks, and a block is a list of keys that may come
 * in any sequence.  A window's PARTITION BY is one block, whose keys may also
 * run in either direction.  Each key of its ORDER BY is a block of its own.
 */
#ifndef WRANGLE_KEY_ORDER_H
#define WRANGLE_KEY_ORDER_H

#include "nodes/pathnodes.h"

typedef List KeyOrder;

extern List *without_redundant_keys(PlannerInfo *root, List *earlier,
									List *clauses);
extern KeyOrder *key_order_create(List *partition_clauses,
								  List *order_clauses);
extern bool key_order_merge(KeyOrder **order, KeyOrder *other);
extern List *key_order_clauses(KeyOrder *order);

#endif
