/*
 * Compiling a formula's tree of terms into a typed piece of SQL.
 */
#ifndef WRANGLE_RECIPE_FORMULA_H
#define WRANGLE_RECIPE_FORMULA_H

#include "recipe/formula/function.h"
#include "recipe/formula/term.h"

extern Value formula_compile(Scope *scope, Term *term);
extern Value formula_condition(Scope *scope, Term *term);

/* Compiles a call's arguments, but not the call itself. */
extern Call formula_start_call(Scope *scope, Term *term);

/* Returns the column's value, and notes in the scope that it was read. */
extern Value formula_read(Scope *scope, RecipeColumn *column);

#endif
