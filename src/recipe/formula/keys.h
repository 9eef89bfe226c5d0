/*
 * The keys that group and order rows.
 */
#ifndef WRANGLE_RECIPE_KEYS_H
#define WRANGLE_RECIPE_KEYS_H

#include "recipe/compiler.h"

#define KEYS_MAX 250

/* A key that sorts a blank as NULL.  "direction" is such as " DESC". */
extern RecipeKey *keys_make(Compiler *compiler, Value value,
							const char *direction);

/* "sorted" is the slot, or a check of it.  "direction" is such as " DESC". */
extern RecipeKey *keys_make_directed(Sql *slot, Sql *sorted,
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

/* What follows OVER.  "group" holds Sql, and "order" RecipeKeys. */
extern Sql *keys_window(Compiler *compiler, List *group, List *order);

#endif
