/*
 * Compiling the parameters "group:" and "order:" into keys.
 */
#ifndef WRANGLE_RECIPE_FORMULA_KEY_TERMS_H
#define WRANGLE_RECIPE_FORMULA_KEY_TERMS_H

#include "recipe/compiler.h"

/* The items of PARTITION BY for the values of "group:". */
extern List *keys_for_group(Compiler *compiler, Term *list);

/* The RecipeKeys for a window's "order:".  Blanks go last, up or down. */
extern List *keys_for_order(Compiler *compiler, Term *list);

/* The same for a sort, where descending puts blanks first. */
extern List *keys_for_sort(Compiler *compiler, Term *list);

#endif
