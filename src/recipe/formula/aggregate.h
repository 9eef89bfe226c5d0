/*
 * The aggregate functions.  In groupby and pivot they give a row for each
 * group.  In any other step they give each row its group's result.
 */
#ifndef WRANGLE_RECIPE_FORMULA_AGGREGATE_H
#define WRANGLE_RECIPE_FORMULA_AGGREGATE_H

#include "recipe/formula/function.h"

/* Returns NULL if no aggregate has this name. */
extern const Function *aggregate_find(const char *name);
extern List *aggregate_names(void);

/* Readies the arguments of a call, once, for aggregate_in_group. */
extern void aggregate_prepare(Call *call);

/*
 * Returns the call as an item of a SELECT with GROUP BY.  It sees only the
 * rows that pass "filter", unless that is NULL.
 */
extern Value aggregate_in_group(Call *call, Sql *filter);

#endif
