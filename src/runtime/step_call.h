/*
 * Reading the arguments of a step's SQL-callable function.
 */
#ifndef WRANGLE_STEP_CALL_H
#define WRANGLE_STEP_CALL_H

#include "utils/builtins.h"

#include "compat.h"

/*
 * Until ALTER EXTENSION UPDATE, a step is called without the arguments that a
 * later version added.  Those count as NULL.
 */
static inline bool
step_is_given(FunctionCallInfo fcinfo, int number)
{
	return number < PG_NARGS() && !PG_ARGISNULL(number);
}

static inline char *
step_optional_text(FunctionCallInfo fcinfo, int number)
{
	return step_is_given(fcinfo, number)
			   ? text_to_cstring(PG_GETARG_TEXT_PP(number))
			   : NULL;
}

/*
 * Refuses a NULL argument.  Steps check for themselves and are not STRICT,
 * since \gexec would silently skip a NULL result.
 */
static inline void
step_require(FunctionCallInfo fcinfo, int number, const char *argument)
{
	if (!step_is_given(fcinfo, number))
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
	return step_is_given(fcinfo, number) && PG_GETARG_BOOL(number);
}

#endif
