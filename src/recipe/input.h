/*
 * Gives the compiler its starting state: the source's columns and the order of
 * its rows.
 */
#ifndef WRANGLE_RECIPE_INPUT_H
#define WRANGLE_RECIPE_INPUT_H

#include "recipe/compiler.h"

/*
 * Call this once, before the first step.  "ties" is the user's list of keys
 * that order the source's rows.  If it is NULL, the keys of the source's table
 * are used.
 */
extern void input_start(Compiler *compiler, StepSource *source,
						const char *ties);

#endif
