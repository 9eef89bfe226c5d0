/*
 * An order in which only identical values are tied.
 */
#include "postgres.h"

#include "access/tupmacs.h"
#include "catalog/pg_collation.h"
#include "utils/typcache.h"

#include "values/total_order.h"

void
total_order_init(TotalOrder *order, Oid type, Oid collation)
{
	Oid less;

	*order = (TotalOrder){.type = value_type_lookup(type)};
	less = lookup_type_cache(order->type.oid, TYPECACHE_LT_OPR)->lt_opr;
	order->is_sortable = OidIsValid(less);
	order->ordinals = ordinal_kind(order->type.oid);
	if (!order->is_sortable || order->ordinals != ORDINAL_NONE)
		return;
	order->support.ssup_cxt = CurrentMemoryContext;
	order->support.ssup_collation =
		OidIsValid(collation) ? collation : C_COLLATION_OID;
	PrepareSortSupportFromOrderingOp(less, &order->support);
}

static int
compare_bytes(const void *a, Size a_length, const void *b, Size b_length)
{
	int result = memcmp(a, b, Min(a_length, b_length));

	return result != 0 ? result
					   : (a_length > b_length) - (a_length < b_length);
}

/* Compression and short headers must make no difference. */
static int
compare_varlenas(Datum a, Datum b)
{
	struct varlena *first = PG_DETOAST_DATUM_PACKED(a);
	struct varlena *second = PG_DETOAST_DATUM_PACKED(b);
	int result = compare_bytes(VARDATA_ANY(first), VARSIZE_ANY_EXHDR(first),
							   VARDATA_ANY(second), VARSIZE_ANY_EXHDR(second));

	if (PointerGetDatum(first) != a)
		pfree(first);
	if (PointerGetDatum(second) != b)
		pfree(second);
	return result;
}

int
total_order_compare(TotalOrder *order, Datum a, Datum b)
{
	const ValueType *type = &order->type;
	int result = total_order_compare_by_type(order, a, b);
	Datum first, second;

	if (result != 0)
		return result;
	if (type->length == -1)
		return compare_varlenas(a, b);
	if (!type->by_value)
		return compare_bytes(DatumGetPointer(a), value_size(type, a),
							 DatumGetPointer(b), value_size(type, b));
	store_att_byval(&first, a, type->length);
	store_att_byval(&second, b, type->length);
	return memcmp(&first, &second, type->length);
}
