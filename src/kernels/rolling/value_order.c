/*
 * The order of a call's values: the type's own, under the call's collation.
 */
#include "postgres.h"

#include <float.h>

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

/*
 * The ordinal of the nearest float.  A quotient of exact operands is rounded
 * only once, so both ways find the same one.
 */
uint64
value_order_numeric_key(Datum numeric)
{
	const int64 exact = INT64CONST(1) << DBL_MANT_DIG;
	Decimal decimal;
	Datum plain, nearest;

	if (decimal_from_numeric(numeric, &decimal) && decimal.units <= exact &&
		decimal.units >= -exact)
		return ordinal_of_float((float8) decimal.units /
								(float8) decimal_powers_of_ten[decimal.scale]);
	plain = NumericGetDatum(DatumGetNumeric(numeric));
	nearest = DirectFunctionCall1(numeric_float8_no_overflow, plain);
	if (plain != numeric)
		pfree(DatumGetPointer(plain));
	return ordinal_of_float(DatumGetFloat8(nearest));
}

int
value_order_compare_slowly(ValueOrder *order, KeyedValue a, KeyedValue b)
{
	CHECK_FOR_INTERRUPTS();
	if (order->is_numeric && datumIsEqual(a.value, b.value, false, -1))
		return 0;
	return order->support.comparator(a.value, b.value, &order->support);
}
