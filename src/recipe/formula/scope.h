/*
 * What a formula can see: the columns, and its step's group, order and $col.
 */
#ifndef WRANGLE_RECIPE_FORMULA_SCOPE_H
#define WRANGLE_RECIPE_FORMULA_SCOPE_H

#include "recipe/compiler.h"

typedef struct Scope
{
	Compiler *compiler;
	bool allows_windows;
	List *group;		  /* of Sql: the items of PARTITION BY */
	List *order;		  /* of RecipeKey */
	RecipeColumn *target; /* $col */
	List *read; /* the RecipeColumns that formulas have read so far */
} Scope;

#endif
