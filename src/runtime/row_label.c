/*
 * Naming a row in a stored helper's error.
 */
#include "postgres.h"

#include "lib/stringinfo.h"
#include "mb/pg_wchar.h"
#include "utils/lsyscache.h"

#include "runtime/row_label.h"
#include "values/disclosure.h"
#include "values/value_type.h"

#define MAX_SHOWN_BYTES 200

char *
row_label_argument(FunctionCallInfo fcinfo, int argument)
{
	char *value;
	int shown;

	/* A constant, such as a column's name, is part of the query's text. */
	if (!get_fn_expr_arg_stable(fcinfo->flinfo, argument) &&
		!disclosure_is_allowed())
		return VALUE_HIDDEN;
	if (argument >= PG_NARGS() || PG_ARGISNULL(argument))
		return "NULL";
	value = value_text(get_fn_expr_argtype(fcinfo->flinfo, argument),
					   PG_GETARG_DATUM(argument));
	shown = pg_mbcliplen(value, strlen(value), MAX_SHOWN_BYTES);
	return value[shown] == '\0' ? value
								: psprintf("%s...", pnstrdup(value, shown));
}

char *
row_label(FunctionCallInfo fcinfo, int first)
{
	StringInfoData label;

	initStringInfo(&label);
	for (int i = first; i < PG_NARGS(); i += 2)
		appendStringInfo(&label, "%s%s = %s", i == first ? " for " : ", ",
						 row_label_argument(fcinfo, i),
						 row_label_argument(fcinfo, i + 1));
	return label.data;
}
