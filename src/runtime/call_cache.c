/*
 * Keeping the parsed form of an argument from one call to the next.
 */
#include "postgres.h"

#include "nodes/nodes.h"
#include "nodes/primnodes.h"
#include "utils/builtins.h"
#include "utils/datum.h"
#include "utils/memutils.h"

#include "runtime/call_cache.h"

typedef struct CachedArgument
{
	MemoryContext memory; /* holds the next two */
	Datum value;
	void *parsed;
	bool is_constant;
} CachedArgument;

/*
 * Is the argument a literal?  get_fn_expr_arg_stable() will not do: it accepts
 * a PL/pgSQL variable, which can change between calls that share an FmgrInfo.
 */
bool
call_argument_is_constant(FmgrInfo *function, int number)
{
	FuncExpr *call = (FuncExpr *) function->fn_expr;

	return call != NULL && IsA(call, FuncExpr) &&
		   IsA(list_nth(call->args, number), Const);
}

void *
call_cache_parse(FunctionCallInfo fcinfo, int number, ArgumentParser parse)
{
	FmgrInfo *function = fcinfo->flinfo;
	CachedArgument *cached = function->fn_extra;
	MemoryContext caller;

	if (cached == NULL)
	{
		cached = MemoryContextAllocZero(function->fn_mcxt, sizeof(*cached));
		cached->memory = AllocSetContextCreate(
			function->fn_mcxt, "wrangle argument", ALLOCSET_SMALL_SIZES);
		cached->is_constant = call_argument_is_constant(function, number);
		function->fn_extra = cached;
	}
	if (cached->parsed != NULL &&
		(cached->is_constant ||
		 datum_image_eq(cached->value, PG_GETARG_DATUM(number), false, -1)))
		return cached->parsed;

	cached->parsed = NULL;
	MemoryContextReset(cached->memory);
	caller = MemoryContextSwitchTo(cached->memory);
	cached->value =
		PointerGetDatum(PG_DETOAST_DATUM_COPY(PG_GETARG_DATUM(number)));
	cached->parsed = parse(cached->value);
	MemoryContextSwitchTo(caller);
	return cached->parsed;
}

static void *
parse_zone(Datum name)
{
	Zone *zone = palloc(sizeof(Zone));

	*zone = zone_find(TextDatumGetCString(name));
	return zone;
}

Zone *
call_cache_zone(FunctionCallInfo fcinfo, int number)
{
	return call_cache_parse(fcinfo, number, parse_zone);
}
