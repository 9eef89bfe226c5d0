/*
 * The order of a call's values: the type's own, under the call's collation.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/builtins.h"
#include "utils/numeric.h"
#include "utils/typcache.h"

#include "kernels/arguments.h"
#include "kernels/rolling/value_order.h"
#include "values/decimal.h"

bool
value_order_exists(Oid type)
{
	return OidIsValid(lookup_type_cache(type, TYPECACHE_LT_OPR)->lt_opr);
}

void
value_order_init(ValueOrder *order, const KernelCall *call)
{
	Oid type = call->value.type.oid;

	order->ordinals = ordinal_kind(type);
	if (order->ordinals != ORDINAL_NONE)
		return;
	if (!value_order_exists(type))
		argument_refuse_type(call, "value", type, "sortable",
							 "Cast it to a type that ORDER BY takes, such as "
							 "text or jsonb.");
	order->support.ssup_cxt = CurrentMemoryContext;
	order->support.ssup_collation = call->collation;
	order->is_numeric = type == NUMERICOID;
	PrepareSortSupportFromOrderingOp(
		lookup_type_cache(type, TYPECACHE_LT_OPR)->lt_opr, &order->support);
}

int
value_order_compare_slowly(ValueOrder *order, KeyedValue a, KeyedValue b)
{
	CHECK_FOR_INTERRUPTS();
	if (order->is_numeric && datumIsEqual(a.value, b.value, false, -1))
		return 0;
	return order->support.comparator(a.value, b.value, &order->support);
}
