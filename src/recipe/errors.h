/*
 * Adds the line and column in the recipe to an error's message.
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

#endif
