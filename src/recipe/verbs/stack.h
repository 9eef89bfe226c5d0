/*
 * Stacks values on each other to make new columns, as union does with the
 * columns of several datasets and unpivot with several columns of one row.
 */
#ifndef WRANGLE_RECIPE_VERBS_STACK_H
#define WRANGLE_RECIPE_VERBS_STACK_H

#include "recipe/compiler.h"

typedef struct Stack
{
	Compiler *compiler;
	int height;
	List *columns; /* new columns of the flow, for the next FROM clause */
	List **layers; /* for each layer, the Sql that it gives those columns */
} Stack;

extern Stack stack_start(Compiler *compiler, int height);

/*
 * Adds a column that has one of these values in each layer, and returns it.
 * Values of different kinds become text.
 */
extern Value stack_add(Stack *stack, Value *values, const char *name);

/* Adds a column that numbers the layers from 1. */
extern Sql *stack_add_numbers(Stack *stack, const char *name);

#endif
