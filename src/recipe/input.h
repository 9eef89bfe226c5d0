/*
 * Starting a recipe's flow from a relation: its columns and its row order.
 */
#ifndef WRANGLE_RECIPE_INPUT_H
#define WRANGLE_RECIPE_INPUT_H

#include "recipe/compiler.h"

/*
 * Gives a compiler that has no columns yet those of the relation.  "ties" is
 * the user's list of keys that order its rows; with NULL, its table's keys do.
 */
extern void input_start(Compiler *compiler, StepSource *source,
						const char *ties);

#endif
