/*
 * Errors that point into a recipe.
 */
#ifndef WRANGLE_RECIPE_ERRORS_H
#define WRANGLE_RECIPE_ERRORS_H

#include "nodes/pg_list.h"

#include "recipe/syntax/host.h"

/*
 * Runs work(context).  An error that it raises while *blame is set comes out
 * with that place in its message.  So the compiler, and whatever it calls in
 * the steps or in core, reports errors in the ordinary way.
 */
extern void errors_locate(void (*work)(void *), void *context,
						  const Span *blame);

/*
 * The index of the row whose first field is this name, in any letter case, in
 * a table that ends with a NULL name.  If there is none, the error calls it a
 * "what" and suggests the nearest.
 */
extern int errors_look_up(const char *what, const char *name,
						  const void *table, size_t row_size);

#define LOOK_UP(what, name, table)                                            \
	errors_look_up(what, name, table, sizeof((table)[0]))

#endif
