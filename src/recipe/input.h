/*
 * Reads datasets into the compiler: the recipe's source, and those that join,
 * lookup and union name.
 */
#ifndef WRANGLE_RECIPE_INPUT_H
#define WRANGLE_RECIPE_INPUT_H

#include "recipe/formula/scope.h"

/*
 * Call this once, before the first step.  "ties" is the user's list of keys
 * that order the source's rows.  If it is NULL, the keys of the source's table
 * are used.
 */
extern void input_start(Compiler *compiler, StepSource *source,
						const char *ties);

/* Refuses an argument "datasets" that does not map names to sources. */
extern void input_check_datasets(Jsonb *datasets);

/*
 * Opens the dataset of this name.  Its values are new columns of the flow, so
 * the caller must next add a FROM clause that holds the dataset's "from".
 */
extern Dataset *input_open(Compiler *compiler, Term *name);

#endif
