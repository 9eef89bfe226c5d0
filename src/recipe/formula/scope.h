/*
 * What a formula can see: the columns, and its step's group, order and $col.
 */
#ifndef WRANGLE_RECIPE_FORMULA_SCOPE_H
#define WRANGLE_RECIPE_FORMULA_SCOPE_H

#include "recipe/compiler.h"

/* A dataset that a step reads beside the recipe's own rows. */
typedef struct Dataset
{
	const char *name;
	List *columns;	/* of RecipeColumn */
	List *keys;		/* the RecipeKeys that order its rows, or break ties */
	bool has_order; /* they do more than break ties */
	Sql *from;		/* an item for a FROM clause */
} Dataset;

/* A call that was compiled before the formula around it. */
typedef struct KnownCall
{
	const Term *term;
	Value value;
} KnownCall;

typedef struct Scope
{
	Compiler *compiler;
	bool allows_windows;
	List *group;		  /* of Sql: the items of PARTITION BY */
	List *order;		  /* of RecipeKey */
	RecipeColumn *target; /* $col */
	List *read;	 /* the RecipeColumns that formulas have read so far */
	List *known; /* of KnownCall: the aggregates of a grouping */

	/* In join, lookup and union */
	List *datasets;
	const char *own_name; /* what the step calls the recipe's own rows */
} Scope;

#endif
