/*
 * Keeps the periods that a function's arguments describe.
 */
#include "postgres.h"

#include "nodes/primnodes.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"

#include "runtime/call_cache.h"
#include "runtime/call_periods.h"
#include "runtime/step_call.h"

static KeptArgument
describe_argument(CallPeriods *call, FunctionCallInfo fcinfo, int number)
{
	KeptArgument argument = {number, .last.isnull = true};

	if (number != NO_ORIGIN)
	{
		argument.type =
			value_type_lookup(get_fn_expr_argtype(fcinfo->flinfo, number));
		call->is_constant &= call_argument_is_constant(fcinfo->flinfo, number);
	}
	return argument;
}

void
call_periods_init(CallPeriods *call, FunctionCallInfo fcinfo, int grain,
				  int origin, int time_zone)
{
	call->type = getBaseType(get_fn_expr_argtype(fcinfo->flinfo, 0));
	call->is_made = false;
	call->is_constant = true;
	call->grain = describe_argument(call, fcinfo, grain);
	call->origin = describe_argument(call, fcinfo, origin);
	call->time_zone = describe_argument(call, fcinfo, time_zone);
	call->memory = AllocSetContextCreate(
		fcinfo->flinfo->fn_mcxt, "wrangle periods", ALLOCSET_SMALL_SIZES);
}

static bool
is_unchanged(const KeptArgument *kept, FunctionCallInfo fcinfo)
{
	if (!step_is_given(fcinfo, kept->number))
		return kept->last.isnull;
	return !kept->last.isnull &&
		   datum_image_eq(PG_GETARG_DATUM(kept->number), kept->last.value,
						  kept->type.by_value, kept->type.length);
}

static void
keep(KeptArgument *kept, FunctionCallInfo fcinfo)
{
	kept->last.isnull = !step_is_given(fcinfo, kept->number);
	if (!kept->last.isnull)
		kept->last.value = datumCopy(PG_GETARG_DATUM(kept->number),
									 kept->type.by_value, kept->type.length);
}

Periods *
call_periods_read(CallPeriods *call, FunctionCallInfo fcinfo)
{
	MemoryContext caller;

	if (call->is_made &&
		(call->is_constant || (is_unchanged(&call->grain, fcinfo) &&
							   is_unchanged(&call->origin, fcinfo) &&
							   is_unchanged(&call->time_zone, fcinfo))))
		return &call->periods;

	call->is_made = false;
	MemoryContextReset(call->memory);
	caller = MemoryContextSwitchTo(call->memory);
	keep(&call->grain, fcinfo);
	keep(&call->origin, fcinfo);
	keep(&call->time_zone, fcinfo);
	call->periods = periods_make(
		call->type, step_required_text(fcinfo, call->grain.number, "grain"),
		step_optional_text(fcinfo, call->time_zone.number));
	if (!call->origin.last.isnull)
		periods_set_origin(&call->periods, call->origin.type.oid,
						   call->origin.last.value);
	MemoryContextSwitchTo(caller);
	call->is_made = true;
	return &call->periods;
}
