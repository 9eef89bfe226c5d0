/*
 * Tells which function a statement calls.
 */
#ifndef WRANGLE_FUNCTION_NAME_H
#define WRANGLE_FUNCTION_NAME_H

#include "catalog/namespace.h"
#include "utils/lsyscache.h"

/* A statement holds no lock on it, so another session may have dropped it. */
static inline const char *
function_name(Oid function)
{
	const char *name = get_func_name(function);

	if (name == NULL)
		elog(ERROR, "cache lookup failed for function %u", function);
	return name;
}

static inline bool
function_is_ours(Oid function)
{
	Oid schema = get_namespace_oid("wrangle", true);

	return OidIsValid(schema) && get_func_namespace(function) == schema;
}

/* Is the expression a plain call of wrangle's function of this name? */
static inline bool
is_our_call(const Node *node, const char *name)
{
	return IsA(node, FuncExpr) &&
		   function_is_ours(((const FuncExpr *) node)->funcid) &&
		   strcmp(function_name(((const FuncExpr *) node)->funcid), name) == 0;
}

#endif
