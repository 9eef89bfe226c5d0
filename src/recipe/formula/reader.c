/*
 * The stored helpers that read text as another type, each with the test of
 * whether a value fits it.
 */
#include "postgres.h"

#include "recipe/formula/plain_cast.h"
#include "recipe/formula/reader.h"
#include "sqlgen/text/text_reading.h"
#include "values/text/date_format.h"

TextReader
reader_for_format(Oid type, const char *format)
{
	if (type == BOOLOID)
		return (TextReader){
			"wrangle.text_to_boolean($1, $2)",
			"wrangle.is_mismatched(wrangle.null_if_marker($1, '{}'), 'Bool')"};
	return (TextReader){
		psprintf("%s($1, $3, $2)", text_reading_function(type)),
		psprintf("wrangle.is_misfit_%s($1, $3, %s)",
				 type == NUMERICOID || type == INT8OID ? "number" : "date",
				 type == INT8OID || type == DATEOID ? "true" : "false"),
		format};
}

TextReader
reader_for_given_dates(const char *format)
{
	date_format_require_date(format);
	return (TextReader){date_format_fields(date_format_compile_list(format)) &
								CLOCK_FIELDS
							? "wrangle.read_datetime($1, $2, $3)"
							: "wrangle.read_datetime($1, $2, $3)::date",
						"wrangle.is_mismatched($1, 'Datetime', $3)", format};
}

static List *
template_parts(Compiler *compiler, TextReader reader, Value value)
{
	List *parts =
		list_make2(cast_to_text(compiler, value).sql,
				   value_string(value.name ? value.name : "formula").sql);

	return reader.format ? lappend(parts, value_string(reader.format).sql)
						 : parts;
}

Value
reader_apply(Compiler *compiler, TextReader reader, Value value)
{
	Value result = value_compute(compiler,
								 compiler->nulls_misfits
									 ? psprintf("CASE WHEN NOT %s THEN %s END",
												reader.is_misfit, reader.read)
									 : reader.read,
								 template_parts(compiler, reader, value));

	result.sql->can_fail |= !compiler->nulls_misfits;
	result.missing = value_is_text(result) ? NULL : value_missing_test(value);
	result.is_cell = value.is_cell;
	result.name = value.name;
	result.zone = reader.zone;
	return result;
}

Value
reader_misfit_test(Compiler *compiler, TextReader reader, Value value)
{
	return value_compute(compiler, reader.is_misfit,
						 template_parts(compiler, reader, value));
}
