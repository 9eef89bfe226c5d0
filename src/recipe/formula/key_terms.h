/*
 * Compiling the parameters "group:" and "order:" into keys.
 */
#ifndef WRANGLE_RECIPE_FORMULA_KEY_TERMS_H
#define WRANGLE_RECIPE_FORMULA_KEY_TERMS_H

#include "recipe/formula/scope.h"

/* Returns the items of PARTITION BY for the values of "group:". */
extern List *keys_for_group(Scope *scope, Term *list);

/*
 * Returns the RecipeKeys for a window's "order:".  Blanks go last in either
 * direction.
 */
extern List *keys_for_order(Scope *scope, Term *list);

/* Returns those for a sort step, where a descending key puts blanks first. */
extern List *keys_for_sort(Compiler *compiler, Term *list);

#endif
