/*
 * The date functions of a formula: DATE, DATEADD and DATEDIF.
 */
#include "postgres.h"

#include "recipe/formula/function.h"
#include "sqlgen/write/sql_text.h"

Value
date_make(Call *call)
{
	Value date;

	for (int i = 0; i < call->count; i++)
		call->values[i] =
			cast_to_type(call->compiler, call->values[i], INT4OID);
	date = function_plain(call);

	/* A row may hold an impossible date, such as one in month 13. */
	date.sql->can_fail |= date.sql->reads_rows;
	return date;
}

/* A date stays a date when whole days are added to it. */
Value
date_add(Call *call)
{
	Value *values = call->values;
	Value shifted = value_compute(
		call->compiler,
		"@1" SQL_OPERATOR("+") "(@2" SQL_OPERATOR("*") "INTERVAL $3)",
		list_make3(values[0].sql, values[1].sql,
				   value_string(psprintf("1 %s", call->unit->name)).sql));

	if (value_type(values[0]) == DATEOID && value_is_integer(values[1]) &&
		date_unit_is_whole_days(call->unit))
		return cast_to_type(call->compiler, shifted, DATEOID);
	return shifted;
}

Value
date_difference(Call *call)
{
	Value *values = call->values;
	Oid type = value_type(values[0]) == TIMESTAMPTZOID ||
					   value_type(values[1]) == TIMESTAMPTZOID
				   ? TIMESTAMPTZOID
				   : TIMESTAMPOID;

	for (int i = 0; i < 2; i++)
		values[i] = cast_to_type(call->compiler, values[i], type);
	return value_compute(call->compiler, "wrangle.date_difference($1, $2, $3)",
						 function_parts(values, 3));
}
