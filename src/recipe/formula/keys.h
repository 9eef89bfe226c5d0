/*
 * The keys that group and order rows.
 */
#ifndef WRANGLE_RECIPE_KEYS_H
#define WRANGLE_RECIPE_KEYS_H

#include "recipe/compiler.h"

#define KEYS_MAX 250

/* The items of PARTITION BY for the values of "group:". */
extern List *keys_for_group(Compiler *compiler, Term *list);

/* The SortKeys for a window's "order:".  Blanks go last, up or down. */
extern List *keys_for_order(Compiler *compiler, Term *list);

/* The same for a sort, where descending puts blanks first. */
extern List *keys_for_sort(Compiler *compiler, Term *list);

/* A key that sorts a blank as NULL.  "direction" is such as " DESC". */
extern SortKey *keys_make(Compiler *compiler, Value value,
						  const char *direction);

/* "sorted" is the slot, or a check of it.  "direction" is such as " DESC". */
extern SortKey *keys_make_directed(Sql *slot, Sql *sorted,
								   const char *direction);

/*
 * The source's order.  It is an error if it has none, or only keys that are
 * fit to break ties; such a source has no source_number.
 */
extern List *keys_of_source(Compiler *compiler);

/* The keys, followed by those of "more" that could still break a tie. */
extern List *keys_then(Compiler *compiler, List *keys, List *more);

/* The keys, followed by the sorts so far and the source's order. */
extern List *keys_with_ties(Compiler *compiler, List *keys);

/* The items of ORDER BY. */
extern List *keys_items(List *keys);

/* What follows OVER.  "group" holds Sql, and "order" SortKeys. */
extern Sql *keys_window(Compiler *compiler, List *group, List *order);

#endif
