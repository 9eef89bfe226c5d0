/*
 * The order of a call's values: the type's own, under the call's collation.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/typcache.h"

#include "kernels/arguments.h"
#include "kernels/rolling/value_order.h"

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

	/* A string's key would cost more than the few comparisons that it saves.
	 */
	order->support.abbreviate = type == NUMERICOID;
	PrepareSortSupportFromOrderingOp(
		lookup_type_cache(type, TYPECACHE_LT_OPR)->lt_opr, &order->support);
}

int
value_order_compare_slowly(ValueOrder *order, KeyedValue a, KeyedValue b)
{
	SortSupport support = &order->support;
	int result;

	CHECK_FOR_INTERRUPTS();
	if (support->abbrev_converter == NULL)
		return support->comparator(a.value, b.value, support);
	result = support->comparator((Datum) a.key, (Datum) b.key, support);
	if (result != 0 || datumIsEqual(a.value, b.value, false, -1))
		return result;
	return support->abbrev_full_comparator(a.value, b.value, support);
}
