/*
 * The keys that group and order rows.
 */
#ifndef WRANGLE_RECIPE_KEYS_H
#define WRANGLE_RECIPE_KEYS_H

#include "recipe/compiler.h"

#define KEYS_MAX 250

/*
 * Makes a key that sorts a blank as NULL.  "direction" is the SQL that follows
 * the key, such as " DESC".
 */
extern RecipeKey *keys_make(Compiler *compiler, Value value,
							const char *direction);

/* Makes a key from its fields. */
extern RecipeKey *keys_make_directed(Sql *slot, Sql *sorted,
									 const char *direction);

/*
 * Returns the keys that give the source's order.  It is an error if there are
 * none, or if they only break ties, as a ctid does by default.
 */
extern List *keys_of_source(Compiler *compiler);

/* Returns $sourcerownumber, or raises that same error. */
extern Sql *keys_source_number(Compiler *compiler);

/* Adds a slot that numbers the rows of each group from 1. */
extern Sql *keys_add_row_number(Compiler *compiler, List *group, List *order,
								const char *name);

/*
 * Makes the rows a new source, whose order these keys give, or only whose ties
 * they break.  Earlier sorts are forgotten.
 */
extern void keys_restart(Compiler *compiler, List *keys, bool has_order);

/* Orders the rows that a step has made out of one row by this slot. */
extern void keys_add_last(Compiler *compiler, Sql *slot);

/* Returns "keys" and then "more", without repeats of the same value. */
extern List *keys_then(Compiler *compiler, List *keys, List *more);

/* Returns the keys, then those of earlier sorts, then the source's own. */
extern List *keys_with_ties(Compiler *compiler, List *keys);

/* Returns the keys as items of ORDER BY. */
extern List *keys_items(List *keys);

/* Builds what follows OVER.  "group" holds Sql, and "order" RecipeKeys. */
extern Sql *keys_window(Compiler *compiler, List *group, List *order);

/* The same, with the whole group as each row's frame. */
extern Sql *keys_whole_window(Compiler *compiler, List *group, List *order);

#endif
