/*
 * Finds the columns that expressions read.
 */
#ifndef WRANGLE_INPUTS_H
#define WRANGLE_INPUTS_H

#include "nodes/pg_list.h"

/*
 * Adds the expressions' Vars to *inputs, one for each attribute, and returns a
 * copy in which each Var's number is its place in that list, from 1.
 */
extern List *inputs_renumber(List *expressions, List **inputs);

/* The inputs' attribute numbers */
extern List *inputs_attributes(List *inputs);

#endif
