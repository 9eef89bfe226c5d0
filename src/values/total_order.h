/*
 * An order in which only identical values are tied.
 *
 * It is the type's own order.  Values that this calls equal, such as 1.0 and
 * 1.00, and those of a type that has none, such as json, go by their bytes.
 * Picking by it gives one result in whatever order the rows arrive.
 */
#ifndef WRANGLE_TOTAL_ORDER_H
#define WRANGLE_TOTAL_ORDER_H

#include "miscadmin.h"
#include "utils/sortsupport.h"

#include "values/ordinal.h"
#include "values/value_type.h"

typedef struct TotalOrder
{
	ValueType type;
	bool is_sortable; /* the type has an order of its own */
	OrdinalKind ordinals;
	SortSupportData support; /* only if sortable without ordinals */
} TotalOrder;

/*
 * It allocates in the current context.  With no collation, text goes by "C".
 */
extern void total_order_init(TotalOrder *order, Oid type, Oid collation);

/* As ORDER BY compares two values that are not NULL; 0 if it cannot. */
static inline int
total_order_compare_by_type(TotalOrder *order, Datum a, Datum b)
{
	if (order->ordinals != ORDINAL_NONE)
	{
		uint64 first = ordinal_of(order->ordinals, a);
		uint64 second = ordinal_of(order->ordinals, b);

		return (first > second) - (first < second);
	}

	/* Comparing a batch of large compressed values can take seconds. */
	CHECK_FOR_INTERRUPTS();
	return order->is_sortable
			   ? order->support.comparator(a, b, &order->support)
			   : 0;
}

/* The same, and then by their bytes. */
extern int total_order_compare(TotalOrder *order, Datum a, Datum b);

#endif
