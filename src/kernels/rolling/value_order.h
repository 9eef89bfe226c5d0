/*
 * The order of a call's values: the type's own, under the call's collation.
 *
 * Each value gets a key once, and a lower key means a lower value.  Where the
 * type has ordinals, equal keys mean equal values.  For numeric they mostly
 * do, and other types have the same key for all values.
 */
#ifndef WRANGLE_ROLLING_VALUE_ORDER_H
#define WRANGLE_ROLLING_VALUE_ORDER_H

#include "utils/sortsupport.h"

#include "kernels/kernel.h"
#include "values/decimal.h"
#include "values/ordinal.h"

typedef struct ValueOrder
{
	OrdinalKind ordinals;
	bool is_numeric;
	SortSupportData support; /* only without ordinals */
} ValueOrder;

typedef struct KeyedValue
{
	uint64 key;
	Datum value;
} KeyedValue;

extern bool value_order_exists(Oid type);
extern void value_order_init(ValueOrder *order, const KernelCall *call);
extern int value_order_compare_slowly(ValueOrder *order, KeyedValue a,
									  KeyedValue b);

static inline KeyedValue
value_order_key(ValueOrder *order, Datum value)
{
	if (order->ordinals != ORDINAL_NONE)
		return (KeyedValue){ordinal_of(order->ordinals, value), value};
	return (KeyedValue){order->is_numeric ? decimal_nearest_ordinal(value) : 0,
						value};
}

static inline int
value_order_compare(ValueOrder *order, KeyedValue a, KeyedValue b)
{
	if (order->ordinals != ORDINAL_NONE || a.key != b.key)
		return (a.key > b.key) - (a.key < b.key);
	return value_order_compare_slowly(order, a, b);
}

#endif
