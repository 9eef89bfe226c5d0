/*
 * The order of rows that have a value and a time: by "at", and rows that are
 * tied in it by their values, as total_order.h sorts them.
 */
#ifndef WRANGLE_TIMED_ORDER_H
#define WRANGLE_TIMED_ORDER_H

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

static inline int
timed_value_compare(TimedOrder *order, TimedValue a, TimedValue b)
{
	int result = total_order_compare_by_type(&order->at, a.at, b.at);

	return result != 0 ? result
					   : total_order_compare(&order->value, a.value, b.value);
}

#endif
