/*
 * The name of a function that a statement calls.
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

#endif
