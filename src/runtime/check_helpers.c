/*
 * The stored helpers that check delta_kpi's rows.
 *
 * Their last arguments, "keys", name the row: the date column's name and
 * value, then a name and a value for each id column.
 */
#include "postgres.h"

#include "runtime/row_label.h"
#include "sqlgen/step_call.h"
#include "values/value_type.h"

static void
refuse_blank_keys(FunctionCallInfo fcinfo, int keys)
{
	int date = keys + 1;
	int ids = keys + 2;
	FmgrInfo *function = fcinfo->flinfo;

	if (date >= PG_NARGS())
		return;
	for (int id = ids + 1; id < PG_NARGS(); id += 2)
		if (PG_ARGISNULL(id))
			ereport(
				ERROR, errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
				errmsg("id column \"%s\" is NULL%s",
					   row_label_argument(fcinfo, id - 1),
					   row_label(fcinfo, keys)),
				errhint(
					"Give those rows an id, or leave them out with wrangle.keep."));

	if (function->fn_extra == NULL)
	{
		ValueType *type =
			MemoryContextAlloc(function->fn_mcxt, sizeof(ValueType));

		*type = value_type_lookup(get_fn_expr_argtype(function, date));
		function->fn_extra = type;
	}
	if (value_is_blank(function->fn_extra, PG_GETARG_DATUM(date),
					   PG_ARGISNULL(date)))
		ereport(
			ERROR, errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
			errmsg(
				"date column \"%s\" is %s%s", row_label_argument(fcinfo, keys),
				PG_ARGISNULL(date) ? "NULL" : "empty", row_label(fcinfo, ids)),
			errhint(
				"Give those rows a date, or leave them out with wrangle.keep."));
}

static Datum
first_argument(FunctionCallInfo fcinfo)
{
	fcinfo->isnull = PG_ARGISNULL(0);
	return PG_GETARG_DATUM(0);
}

/* check_date(result, is_repeated, keys); a blank date makes is_repeated NULL.
 */
PG_FUNCTION_INFO_V1(wrangle_check_date);
Datum
wrangle_check_date(PG_FUNCTION_ARGS)
{
	bool has_null = false;

	for (int i = 1; i < PG_NARGS(); i += 2)
		has_null |= PG_ARGISNULL(i);
	if (unlikely(has_null))
		refuse_blank_keys(fcinfo, 2);
	if (unlikely(step_flag(fcinfo, 1)))
		ereport(
			ERROR, errcode(ERRCODE_CARDINALITY_VIOLATION),
			errmsg("date column \"%s\" repeats %s%s",
				   row_label_argument(fcinfo, 2),
				   row_label_argument(fcinfo, 3), row_label(fcinfo, 4)),
			errhint(
				"Aggregate the source to one row for each id and date, or add to id the column that tells these rows apart."));
	return first_argument(fcinfo);
}

/* check_period(result, periods_apart, grain, keys) */
PG_FUNCTION_INFO_V1(wrangle_check_period);
Datum
wrangle_check_period(PG_FUNCTION_ARGS)
{
	refuse_blank_keys(fcinfo, 3);
	if (!PG_ARGISNULL(1) && PG_GETARG_INT64(1) == 0)
		ereport(
			ERROR, errcode(ERRCODE_CARDINALITY_VIOLATION),
			errmsg("date column \"%s\" has two rows in the %s of %s%s",
				   row_label_argument(fcinfo, 3),
				   row_label_argument(fcinfo, 2),
				   row_label_argument(fcinfo, 4), row_label(fcinfo, 5)),
			errhint(
				"Aggregate the source to one row for each id and period, or use a finer grain."));
	if (PG_ARGISNULL(1) || PG_GETARG_INT64(1) != 1)
		PG_RETURN_NULL();
	return first_argument(fcinfo);
}
