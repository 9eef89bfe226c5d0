/*
 * is_missing: true of a blank, and of a cell that holds no value.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "utils/typcache.h"

#include "compat.h"
#include "values/cell.h"
#include "values/value_type.h"

typedef struct ArgumentType
{
	bool is_cell;
	ValueType value; /* of the cell's value, if it is one */
} ArgumentType;

static ArgumentType *
describe_argument(FmgrInfo *flinfo)
{
	ArgumentType *type =
		MemoryContextAlloc(flinfo->fn_mcxt, sizeof(ArgumentType));

	type->value = value_type_lookup(get_fn_expr_argtype(flinfo, 0));
	type->is_cell = cell_is_type(type->value.oid);
	if (type->is_cell)
	{
		TupleDesc cell = lookup_rowtype_tupdesc(type->value.oid, -1);

		type->value = value_type_lookup(TupleDescAttr(cell, 0)->atttypid);
		ReleaseTupleDesc(cell);
	}
	return type;
}

PG_FUNCTION_INFO_V1(wrangle_is_missing);
Datum
wrangle_is_missing(PG_FUNCTION_ARGS)
{
	const ArgumentType *type = fcinfo->flinfo->fn_extra;
	Datum value = PG_GETARG_DATUM(0);
	bool isnull = PG_ARGISNULL(0);

	if (type == NULL)
		type = fcinfo->flinfo->fn_extra = describe_argument(fcinfo->flinfo);
	if (type->is_cell && !isnull)
	{
		HeapTupleHeader cell = DatumGetHeapTupleHeader(value);
		Datum missing = GetAttributeByNum(cell, 2, &isnull);

		if (!isnull && DatumGetBool(missing))
			PG_RETURN_BOOL(true);
		value = GetAttributeByNum(cell, 1, &isnull);
	}
	PG_RETURN_BOOL(value_is_blank(&type->value, value, isnull));
}
