/*
 * The stored helpers that prepare text for ordering.  They are polymorphic so
 * that citext and the like keep their own order.
 */
#include "postgres.h"

#include "utils/builtins.h"

#include "runtime/row_label.h"
#include "values/text_date.h"
#include "values/value_type.h"

static const ValueType *
argument_type(FmgrInfo *function)
{
	if (function->fn_extra == NULL)
	{
		ValueType *type =
			MemoryContextAlloc(function->fn_mcxt, sizeof(ValueType));

		*type = value_type_lookup(get_fn_expr_argtype(function, 0));
		function->fn_extra = type;
	}
	return function->fn_extra;
}

PG_FUNCTION_INFO_V1(wrangle_null_if_blank);
Datum
wrangle_null_if_blank(PG_FUNCTION_ARGS)
{
	if (value_is_blank(argument_type(fcinfo->flinfo), PG_GETARG_DATUM(0),
					   false))
		PG_RETURN_NULL();
	return PG_GETARG_DATUM(0);
}

/* As wrangle.check_text_key, with the remedy that a recipe has. */
PG_FUNCTION_INFO_V1(wrangle_check_text_order);
Datum
wrangle_check_text_order(PG_FUNCTION_ARGS)
{
	const ValueType *type = argument_type(fcinfo->flinfo);
	text *value;

	if (!type->is_string || type->length != -1)
		return PG_GETARG_DATUM(0);
	value = PG_GETARG_TEXT_PP(0);
	if (text_date_sorts_wrongly(VARDATA_ANY(value), VARSIZE_ANY_EXHDR(value)))
		ereport(
			ERROR, errcode(ERRCODE_INVALID_DATETIME_FORMAT),
			errmsg(
				"\"%s\" in text column \"%s\" is a date that does not sort in time",
				row_label_argument(fcinfo, 0), row_label_argument(fcinfo, 1)),
			errhint(
				"Convert it first, as in: settype col: {%s} type: 'Datetime', 'mm/dd/yy'. With type: String it sorts as text.",
				row_label_argument(fcinfo, 1)));
	PG_RETURN_TEXT_P(value);
}
