/*
 * The stored helpers that check delta_kpi's rows.
 *
 * Their last arguments, "keys", name the row: the date column's name and
 * value, then a name and a value for each id column.
 */
#include "postgres.h"

#include "runtime/check_helpers.h"
#include "runtime/row_label.h"
#include "runtime/step_call.h"
#include "values/text/text_field.h"
#include "values/value_type.h"

bool
ids_are_blank(FunctionCallInfo fcinfo, int keys)
{
	int first_id = keys + 3;

	for (int id = first_id; id < PG_NARGS(); id += 2)
	{
		ValueType type =
			value_type_lookup(get_fn_expr_argtype(fcinfo->flinfo, id));

		if (!value_is_blank(&type, PG_GETARG_DATUM(id), PG_ARGISNULL(id)) &&
			!(value_type_is_text(&type) &&
			  text_field_is_empty(text_field_of_datum(PG_GETARG_DATUM(id)))))
			return false;
	}
	return first_id < PG_NARGS();
}

/* In text, N/A and its like are blank dates too. */
static bool
date_is_blank(FunctionCallInfo fcinfo, int date)
{
	const ValueType *type = value_type_of_argument(fcinfo->flinfo, date);

	if (!PG_ARGISNULL(date) && value_type_is_text(type))
		return text_field_is_marker(text_field_of_datum(PG_GETARG_DATUM(date)),
									NIL);
	return value_is_blank(type, PG_GETARG_DATUM(date), PG_ARGISNULL(date));
}

/* The hint for a blank key.  The argument before its value has its name. */
static int
suggest_keep(FunctionCallInfo fcinfo, int value, const char *what)
{
	char *condition = psprintf(
		"%s %s", quote_identifier(row_label_argument(fcinfo, value - 1)),
		PG_ARGISNULL(value)
			? "IS NOT NULL"
			: psprintf("<> %s",
					   quote_literal_cstr(row_label_argument(fcinfo, value))));

	return errhint("Give those rows %s, or leave them out of the source with "
				   "wrangle.keep(source, %s).",
				   what, quote_literal_cstr(condition));
}

/*
 * False for a row with neither id nor date, such as a spreadsheet's empty
 * line, which belongs to no series.  A row that lacks only one of them is
 * refused.
 */
static bool
check_keys(FunctionCallInfo fcinfo, int keys)
{
	int date = keys + 1;
	int ids = keys + 2;
	bool lacks_date;

	if (date >= PG_NARGS())
		return true;
	lacks_date = date_is_blank(fcinfo, date);
	if (lacks_date && ids_are_blank(fcinfo, keys))
		return false;
	for (int id = ids + 1; id < PG_NARGS(); id += 2)
		if (PG_ARGISNULL(id))
			ereport(ERROR, errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
					errmsg("id column \"%s\" is NULL%s",
						   row_label_argument(fcinfo, id - 1),
						   row_label(fcinfo, keys)),
					suggest_keep(fcinfo, id, "an id"));
	if (lacks_date)
		ereport(ERROR, errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
				errmsg("date column \"%s\" is %s%s",
					   row_label_argument(fcinfo, keys),
					   PG_ARGISNULL(date) ? "NULL" : "blank",
					   row_label(fcinfo, ids)),
				suggest_keep(fcinfo, date, "a date"));
	return true;
}

/*
 * The hint for two rows in one date or period.  It names no finer grain, which
 * cannot part rows that have the same date.
 */
static int
suggest_one_row(const char *period)
{
	return errhint(
		"Aggregate the source to one row for each id and %s, or add "
		"to id the column that tells these rows apart.",
		period);
}

static Datum
first_argument(FunctionCallInfo fcinfo)
{
	fcinfo->isnull = PG_ARGISNULL(0);
	return PG_GETARG_DATUM(0);
}

/*
 * check_date(result, is_repeated, keys); a blank date makes is_repeated NULL.
 */
PG_FUNCTION_INFO_V1(wrangle_check_date);
Datum
wrangle_check_date(PG_FUNCTION_ARGS)
{
	bool has_null = false;

	for (int i = 1; i < PG_NARGS(); i += 2)
		has_null |= PG_ARGISNULL(i);
	if (unlikely(has_null) && !check_keys(fcinfo, 2))
		PG_RETURN_NULL();
	if (unlikely(step_flag(fcinfo, 1)))
		ereport(ERROR, errcode(ERRCODE_CARDINALITY_VIOLATION),
				errmsg("date column \"%s\" repeats %s%s",
					   row_label_argument(fcinfo, 2),
					   row_label_argument(fcinfo, 3), row_label(fcinfo, 4)),
				suggest_one_row("date"));
	return first_argument(fcinfo);
}

/* check_period(result, periods_apart, grain, keys) */
PG_FUNCTION_INFO_V1(wrangle_check_period);
Datum
wrangle_check_period(PG_FUNCTION_ARGS)
{
	if (!check_keys(fcinfo, 3))
		PG_RETURN_NULL();
	if (!PG_ARGISNULL(1) && PG_GETARG_INT64(1) == 0)
		ereport(ERROR, errcode(ERRCODE_CARDINALITY_VIOLATION),
				errmsg("date column \"%s\" has two rows in the %s of %s%s",
					   row_label_argument(fcinfo, 3),
					   row_label_argument(fcinfo, 2),
					   row_label_argument(fcinfo, 4), row_label(fcinfo, 5)),
				suggest_one_row(row_label_argument(fcinfo, 2)));
	if (PG_ARGISNULL(1) || PG_GETARG_INT64(1) != 1)
		PG_RETURN_NULL();
	return first_argument(fcinfo);
}

/*
 * check_pivot(value, column_name) refuses a value for which a recipe's pivot
 * has no column.  The value is NULL if a group has none such.
 */
PG_FUNCTION_INFO_V1(wrangle_check_pivot);
Datum
wrangle_check_pivot(PG_FUNCTION_ARGS)
{
	if (!PG_ARGISNULL(0))
		ereport(
			ERROR, errcode(ERRCODE_DATA_EXCEPTION),
			errmsg("the pivot has no column for \"%s\" in column \"%s\"",
				   row_label_argument(fcinfo, 0),
				   row_label_argument(fcinfo, 1)),
			errdetail(
				"That value was not there when the recipe was compiled."),
			errhint(
				"Call wrangle.recipe again, and replace the view if there is one."));
	PG_RETURN_BOOL(true);
}
