/*
 * What the aggregates of (value, at) share: first, last and time_avg.
 *
 * All three put their rows in the order of values/timed_order.h, and skip a
 * row whose value or "at" is blank.
 */
#ifndef WRANGLE_TIMED_VALUE_H
#define WRANGLE_TIMED_VALUE_H

#include "values/timed_order.h"

/*
 * For a transition, inverse or combine function, whose fn_extra it takes.  It
 * refuses an "at" that cannot be sorted.
 */
extern TimedOrder *timed_order_of_call(FunctionCallInfo fcinfo);

/* Where the aggregate's state must live. */
extern MemoryContext timed_state_context(FunctionCallInfo fcinfo);

/* A transition function's row.  False if it is to be skipped. */
static inline bool
timed_value_read(const TimedOrder *order, FunctionCallInfo fcinfo,
				 TimedValue *row)
{
	*row = (TimedValue){PG_GETARG_DATUM(1), PG_GETARG_DATUM(2)};
	return !value_is_blank(&order->value.type, row->value, PG_ARGISNULL(1)) &&
		   !value_is_blank(&order->at.type, row->at, PG_ARGISNULL(2));
}

extern TimedValue timed_value_copy(const TimedOrder *order, TimedValue row,
								   MemoryContext context);
extern void timed_value_free(const TimedOrder *order, TimedValue copy);

/*
 * Rows travel from a parallel worker in a bytea, which needs no type to read.
 */
extern bytea *timed_values_serialize(const TimedOrder *order,
									 const TimedValue *rows, int64 count);
extern TimedValue *timed_values_deserialize(Datum serialized, int64 *count);

#endif
