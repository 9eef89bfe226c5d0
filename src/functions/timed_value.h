/*
 * What the aggregates of (value, at) share: first, last and time_avg.
 *
 * All three put their rows in one order: by "at", and rows that are tied in it
 * by their values, as total_order.h sorts them.  A row whose value or "at" is
 * blank is skipped.
 */
#ifndef WRANGLE_TIMED_VALUE_H
#define WRANGLE_TIMED_VALUE_H

#include "values/total_order.h"

typedef struct TimedValue
{
	Datum value;
	Datum at;
} TimedValue;

/* The types of one call's two arguments. */
typedef struct TimedOrder
{
	TotalOrder value;
	TotalOrder at;
} TimedOrder;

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

static inline int
timed_value_compare(TimedOrder *order, TimedValue a, TimedValue b)
{
	int result = total_order_compare_by_type(&order->at, a.at, b.at);

	return result != 0 ? result
					   : total_order_compare(&order->value, a.value, b.value);
}

extern TimedValue timed_value_copy(const TimedOrder *order, TimedValue row,
								   MemoryContext context);
extern void timed_value_free(const TimedOrder *order, TimedValue copy);

/* Rows travel from a parallel worker in a bytea, which needs no type to read.
 */
extern bytea *timed_values_serialize(const TimedOrder *order,
									 const TimedValue *rows, int64 count);
extern TimedValue *timed_values_deserialize(Datum serialized, int64 *count);

#endif
