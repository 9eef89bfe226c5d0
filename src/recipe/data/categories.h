/*
 * Finds the values of some columns, for a step that makes a column of each.
 */
#ifndef WRANGLE_RECIPE_DATA_CATEGORIES_H
#define WRANGLE_RECIPE_DATA_CATEGORIES_H

#include "recipe/formula/scope.h"

/* One combination of the columns' values.  All blanks count as one value. */
typedef struct Category
{
	char *name; /* the values as text, joined by _ */
	Sql *test;	/* the condition that a row has them */
} Category;

typedef struct Categories
{
	List *found;   /* of Category, in the order of their text */
	Sql *is_known; /* true of a row that has one of them */
	Sql *label;	   /* a row's values as text, which is never NULL */
} Categories;

/*
 * Reads all the rows so far.  It is an error if these RecipeColumns have more
 * than "most" combinations, or more than a table can have columns.
 */
extern Categories categories_find(Scope *scope, List *columns, int most);

#endif
