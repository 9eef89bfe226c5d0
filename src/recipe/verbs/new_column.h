/*
 * Making columns, with the names and in the places that the vendor gives them.
 * Later steps of a recipe depend on both.
 *
 * A name may be of any length.  Names clash in any letter case.
 */
#ifndef WRANGLE_RECIPE_VERBS_NEW_COLUMN_H
#define WRANGLE_RECIPE_VERBS_NEW_COLUMN_H

#include "recipe/compiler.h"

/* Gives a column another value, in place. */
extern void verb_set_column(Compiler *compiler, RecipeColumn *column,
							Value value);

/*
 * Adds a column at this position, from 0.  If the name is taken, it gets the
 * lowest free suffix, as in city1.  Too many columns are an error.
 */
extern RecipeColumn *new_column_insert(Compiler *compiler, int position,
									   const char *name, Value value);

/* The same, at the right end. */
extern RecipeColumn *new_column_append(Compiler *compiler, const char *name,
									   Value value);

/* Makes copies of these RecipeColumns the only columns, with such suffixes. */
extern void new_column_replace_all(Compiler *compiler, List *columns);

/* Gives the RecipeColumns these names at once, with such suffixes. */
extern void new_column_rename(Compiler *compiler, List *columns, List *names);

/* The position after the rightmost of these RecipeColumns, or 0 for none. */
extern int new_column_place(Compiler *compiler, List *columns);

/* Returns the first of stem1, stem2 and so on that no column has. */
extern const char *new_column_numbered(Compiler *compiler, const char *stem);

/* Refuses so many more columns, if the result could not hold them. */
extern void new_column_check_room(Compiler *compiler, int64 count);

/*
 * Adds the pieces that a split or an extract has made of a column, just after
 * it or in its place.  They are named by the column's name, less its final
 * digits, and the lowest free numbers: d3 gives d4 and d5.
 */
extern void new_column_pieces(Compiler *compiler, RecipeColumn *source,
							  const Value *pieces, int count,
							  bool drops_source);

#endif
