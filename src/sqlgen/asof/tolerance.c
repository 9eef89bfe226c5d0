/*
 * The argument "tolerance" of asof_join, which may be given as text, as a
 * number or as an interval.  Each is read from its text form.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/timestamp.h"

#include "runtime/step_call.h"
#include "sqlgen/arguments/fragment.h"
#include "sqlgen/asof/tolerance.h"
#include "sqlgen/columns.h"
#include "sqlgen/write/sql_text.h"
#include "values/number.h"
#include "values/value_type.h"

static void
name_argument(void *unused)
{
	errcontext("argument \"tolerance\" of asof_join");
}

static Datum
parse(PGFunction input, const char *text)
{
	return DirectFunctionCall3(input, CStringGetDatum(text),
							   ObjectIdGetDatum(InvalidOid),
							   Int32GetDatum(-1));
}

static void
refuse(const char *text, const char *requirement, const char *hint)
{
	ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("tolerance must be %s, not \"%s\"", requirement, text),
			errhint("%s", hint));
}

static void
refuse_range(const char *text)
{
	refuse(text, "finite and at least 0",
		   "It is a distance either way. Give NULL for no limit.");
}

static bool
is_bare_number(const char *text)
{
	return text[strspn(text, "0123456789.+-")] == '\0';
}

static char *
number_sql(const char *text)
{
	Datum number = parse(numeric_in, text);

	if (!number_is_finite(NUMERICOID, number) ||
		decimal_compare_numerics(number, parse(numeric_in, "0")) < 0)
		refuse_range(text);
	return psprintf("%s::numeric",
					DatumGetCString(DirectFunctionCall1(numeric_out, number)));
}

/* Between dates a bare number counts days, as their difference does. */
static char *
interval_sql(StepSource *source, const char *text, Oid date_type)
{
	bool counts_days = date_type == DATEOID && is_bare_number(text);
	Interval *interval = DatumGetIntervalP(
		parse(interval_in, counts_days ? psprintf("%s days", text) : text));
	int64 time = interval->time;

	if (interval->month < 0 || interval->day < 0 || time < 0 ||
		INTERVAL_NOT_FINITE(interval))
		refuse_range(text);
	if (is_bare_number(text) && !counts_days && time > 0)
		refuse(text, "a length of time",
			   psprintf("Name its unit, as in '%s seconds'.", text));

	return fragment_constant_sql(source, INTERVALOID,
								 IntervalPGetDatum(interval));
}

char *
tolerance_sql(StepSource *source, FunctionCallInfo fcinfo, int number,
			  Oid date_type)
{
	ErrorContextCallback context = {error_context_stack, name_argument};
	bool is_number = number_is_type(date_type);
	char *text, *sql;

	if (!step_is_given(fcinfo, number))
		return is_number ? "NULL::numeric" : "NULL::interval";
	text = column_trim_name(value_text(
		get_fn_expr_argtype(fcinfo->flinfo, number), PG_GETARG_DATUM(number)));
	error_context_stack = &context;
	sql = is_number ? number_sql(text) : interval_sql(source, text, date_type);
	error_context_stack = context.previous;
	return sql;
}
