/*
 * Reading the arguments of a step's SQL-callable function.
 */
#ifndef WRANGLE_STEP_CALL_H
#define WRANGLE_STEP_CALL_H

#include "utils/builtins.h"

#include "compat.h"

static inline char *
step_optional_text(FunctionCallInfo fcinfo, int number)
{
	return PG_ARGISNULL(number) ? NULL
								: text_to_cstring(PG_GETARG_TEXT_PP(number));
}

/* The steps are not STRICT, since \gexec would run a NULL in silence. */
static inline void
step_require(FunctionCallInfo fcinfo, int number, const char *argument)
{
	if (PG_ARGISNULL(number))
		ereport(ERROR, errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
				errmsg("%s must not be NULL", argument));
}

static inline char *
step_required_text(FunctionCallInfo fcinfo, int number, const char *argument)
{
	step_require(fcinfo, number, argument);
	return step_optional_text(fcinfo, number);
}

static inline bool
step_flag(FunctionCallInfo fcinfo, int number)
{
	return !PG_ARGISNULL(number) && PG_GETARG_BOOL(number);
}

#endif
