/*
 * What the aggregates of (value, at) share: their order of rows, and keeping
 * rows in a state.
 */
#include "postgres.h"

#include "nodes/primnodes.h"
#include "utils/builtins.h"

#include "functions/timed_value.h"

/* A combine function's own arguments are only the two states. */
static Oid
argument_type(FunctionCallInfo fcinfo, int number)
{
	Aggref *call = AggGetAggref(fcinfo);

	return call != NULL ? list_nth_oid(call->aggargtypes, number)
						: get_fn_expr_argtype(fcinfo->flinfo, number + 1);
}

TimedOrder *
timed_order_of_call(FunctionCallInfo fcinfo)
{
	FmgrInfo *function = fcinfo->flinfo;
	MemoryContext caller;
	TimedOrder *order;

	if (likely(function->fn_extra != NULL))
		return function->fn_extra;

	caller = MemoryContextSwitchTo(function->fn_mcxt);
	order = palloc(sizeof(TimedOrder));
	total_order_init(&order->value, argument_type(fcinfo, 0),
					 PG_GET_COLLATION());
	total_order_init(&order->at, argument_type(fcinfo, 1), PG_GET_COLLATION());
	MemoryContextSwitchTo(caller);
	if (!order->at.is_sortable)
		ereport(ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
				errmsg("argument \"at\" has type %s, which cannot be sorted",
					   format_type_be(order->at.type.oid)),
				errhint("Give a date, a timestamp, a number or anything else "
						"that ORDER BY takes."));
	return function->fn_extra = order;
}

MemoryContext
timed_state_context(FunctionCallInfo fcinfo)
{
	MemoryContext context;

	if (!AggCheckCallContext(fcinfo, &context))
		elog(ERROR, "aggregate function called in non-aggregate context");
	return context;
}

TimedValue
timed_value_copy(const TimedOrder *order, TimedValue row,
				 MemoryContext context)
{
	const ValueType *value = &order->value.type;
	const ValueType *at = &order->at.type;
	MemoryContext caller = MemoryContextSwitchTo(context);

	if (!value->by_value)
		row.value = datumCopy(row.value, false, value->length);
	if (!at->by_value)
		row.at = datumCopy(row.at, false, at->length);
	MemoryContextSwitchTo(caller);
	return row;
}

void
timed_value_free(const TimedOrder *order, TimedValue copy)
{
	if (!order->value.type.by_value)
		pfree(DatumGetPointer(copy.value));
	if (!order->at.type.by_value)
		pfree(DatumGetPointer(copy.at));
}

bytea *
timed_values_serialize(const TimedOrder *order, const TimedValue *rows,
					   int64 count)
{
	const ValueType *value = &order->value.type;
	const ValueType *at = &order->at.type;
	Size size = VARHDRSZ + sizeof(count);
	bytea *result;
	char *next;

	for (int64 i = 0; i < count; i++)
		size +=
			datumEstimateSpace(rows[i].value, false, value->by_value,
							   value->length) +
			datumEstimateSpace(rows[i].at, false, at->by_value, at->length);
	result = palloc(size);
	SET_VARSIZE(result, size);
	memcpy(VARDATA(result), &count, sizeof(count));
	next = VARDATA(result) + sizeof(count);
	for (int64 i = 0; i < count; i++)
	{
		datumSerialize(rows[i].value, false, value->by_value, value->length,
					   &next);
		datumSerialize(rows[i].at, false, at->by_value, at->length, &next);
	}
	return result;
}

TimedValue *
timed_values_deserialize(Datum serialized, int64 *count)
{
	bytea *bytes = DatumGetByteaPP(serialized);
	char *next = VARDATA_ANY(bytes) + sizeof(*count);
	TimedValue *rows;
	bool isnull;

	memcpy(count, VARDATA_ANY(bytes), sizeof(*count));
	rows = palloc_extended(*count * sizeof(TimedValue), MCXT_ALLOC_HUGE);
	for (int64 i = 0; i < *count; i++)
	{
		rows[i].value = datumRestore(&next, &isnull);
		rows[i].at = datumRestore(&next, &isnull);
	}
	return rows;
}
