/*
 * What wrangle needs to know of a type to store its values and to tell the
 * blank ones.
 */
#include "postgres.h"

#include "access/detoast.h"
#include "catalog/pg_type.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"

#include "values/disclosure.h"
#include "values/value_type.h"

ValueType
value_type_lookup(Oid type)
{
	ValueType result = {.oid = getBaseType(type)};
	char category;
	bool preferred;

	get_typlenbyval(result.oid, &result.length, &result.by_value);
	get_type_category_preferred(result.oid, &category, &preferred);
	result.is_string = category == TYPCATEGORY_STRING &&
					   (result.length == -1 || result.oid == NAMEOID);
	return result;
}

const ValueType *
value_type_of_argument(FmgrInfo *function, int number)
{
	if (function->fn_extra == NULL)
	{
		ValueType *type =
			MemoryContextAlloc(function->fn_mcxt, sizeof(ValueType));

		*type = value_type_lookup(get_fn_expr_argtype(function, number));
		function->fn_extra = type;
	}
	return function->fn_extra;
}

char *
value_text(Oid type, Datum value)
{
	Oid output;
	bool is_varlena;

	getTypeOutputInfo(type, &output, &is_varlena);
	return OidOutputFunctionCall(output, value);
}

char *
value_to_cstring(const ValueType *type, Datum value)
{
	return disclosure_is_allowed() ? value_text(type->oid, value)
								   : pstrdup(VALUE_HIDDEN);
}

bool
value_is_empty_string(const ValueType *type, Datum value)
{
	if (type->oid == NAMEOID)
		return NameStr(*DatumGetName(value))[0] == '\0';

	/* char(n) stores the empty string as padding. */
	if (type->oid == BPCHAROID)
	{
		BpChar *padded = DatumGetBpCharPP(value);

		return bpchartruelen(VARDATA_ANY(padded),
							 (int) VARSIZE_ANY_EXHDR(padded)) == 0;
	}
	return toast_raw_datum_size(value) == VARHDRSZ;
}
