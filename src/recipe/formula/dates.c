/*
 * The date functions of a formula: DATE, DATEADD and DATEDIF.
 */
#include "postgres.h"

#include "recipe/formula/function.h"
#include "recipe/formula/text_value.h"
#include "runtime/names.h"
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

/* Does a date that is written by this pattern show a change of one unit? */
static bool
shows_unit(const char *spelling, const DateUnit *unit)
{
	static const struct
	{
		const char *unit;
		const char *field;
	} fields[] = {{"year", "yy"},	{"month", "mm"}, {"month", "mon"},
				  {"week", "dd"},	{"day", "dd"},	 {"hour", "hh"},
				  {"minute", "mi"}, {"second", "ss"}};
	char *pattern = name_fold_case(spelling);

	for (int i = 0; i < lengthof(fields); i++)
		if (strcmp(fields[i].unit, unit->name) == 0 &&
			strstr(pattern, fields[i].field) != NULL)
			return true;
	return false;
}

/*
 * A date stays a date when whole days are added to it.  One that was read from
 * text keeps its spelling, unless that would hide the change.
 */
Value
date_add(Call *call)
{
	Compiler *compiler = call->compiler;
	Value date = call->values[0];
	Value count = cast_to_number(
		compiler, text_value_read_count(compiler, call->values[1]));
	Value shifted = value_compute(
		compiler,
		"@1" SQL_OPERATOR("+") "(@2" SQL_OPERATOR("*") "INTERVAL $3)",
		list_make3(date.sql, count.sql,
				   value_string(psprintf("1 %s", call->unit->name)).sql));

	if (!value_is_integer(count))
		return shifted;
	if (date.spelling != NULL && shows_unit(date.spelling, call->unit))
		shifted.spelling = date.spelling;
	if (value_type(date) == DATEOID && date_unit_is_whole_days(call->unit))
		return cast_to_type(compiler, shifted, DATEOID);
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
