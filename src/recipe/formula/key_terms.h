/*
 * Compiling the parameters "group:" and "order:" into keys.
 */
#ifndef WRANGLE_RECIPE_FORMULA_KEY_TERMS_H
#define WRANGLE_RECIPE_FORMULA_KEY_TERMS_H

#include "recipe/formula/scope.h"

/* Returns a pointer to the Value of each column or formula of "group:". */
extern List *keys_group_values(Scope *scope, Term *list);

/* Returns the items of PARTITION BY or GROUP BY for those. */
extern List *keys_for_group(List *values);

/*
 * Returns the RecipeKeys for a window's "order:".  Blanks go last in either
 * direction.
 */
extern List *keys_for_order(Scope *scope, Term *list);

/* Returns those for a sort step, where a descending key puts blanks first. */
extern List *keys_for_sort(Compiler *compiler, Term *list);

#endif
