/*
 * The implicit conversions between a formula's types.
 *
 * A string literal takes the type of what it meets, as in SQL.  But we read it
 * here, since SQL would read a date by the DateStyle of whoever runs it.
 */
#include "postgres.h"

#include <float.h>

#include "nodes/makefuncs.h"
#include "parser/parse_coerce.h"
#include "utils/builtins.h"
#include "utils/date.h"
#include "utils/json.h"
#include "utils/lsyscache.h"
#include "utils/timestamp.h"

#include "recipe/formula/cast.h"
#include "recipe/formula/text_value.h"
#include "sqlgen/write/sql_text.h"
#include "values/text/known_dates.h"
#include "values/text/number_text.h"

static _Noreturn void
reject_type(Value value, const char *wanted, const char *hint)
{
	ereport(ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
			errmsg("expected %s, not %s", wanted,
				   value_is_text(value) ? "text"
										: format_type_be(value.sql->type)),
			errhint("%s", hint));
}

static bool
is_number_text(const char *text)
{
	NumberText number;

	return number_text_scan(text_field_of_cstring(text), '.', &number) &&
		   !number.is_decorated && !number.is_infinite;
}

Value
cast_to_number(Compiler *compiler, Value value)
{
	value = text_value_read(compiler, value, USE_AS_AMOUNT);
	if (value_is_null(value))
		return cast_to_type(compiler, value, INT8OID);
	if (value_is_string_literal(value) && is_number_text(value.literal))
		return value_number(compiler, value.literal);
	if (value_type(value) == MONEYOID)
		return cast_to_type(compiler, value, NUMERICOID);
	if (value_type(value) == FLOAT4OID)
		return cast_to_type(compiler, value, FLOAT8OID);
	if (!value_is_number(value))
		reject_type(
			value, "a number",
			value_is_text(value)
				? "Convert a column first, with settype. To join texts, use MERGE."
				: "Convert a column first, with settype.");
	return value;
}

Value
cast_to_boolean(Compiler *compiler, Value value)
{
	if (value_is_null(value))
		return cast_to_type(compiler, value, BOOLOID);
	if (column_type_is_text(value.sql->type))
	{
		const TextVerdict *verdict =
			text_value_look(compiler, value, USE_AS_VALUE);

		if (verdict->type == NUMERICOID)
			value = cast_to_number(compiler, value);
		else if (verdict->type == BOOLOID || !OidIsValid(verdict->type) ||
				 compiler->nulls_misfits)
			value = reader_apply(compiler, reader_for_format(BOOLOID, NULL),
								 value);
	}
	if (value_is_number(value))
		return value_compute(compiler, "@1" SQL_OPERATOR("<>") "0",
							 list_make1(value.sql));
	if (value_type(value) != BOOLOID)
		reject_type(value, "true or false",
					"Write a comparison, such as amount > 0.");
	return value;
}

static Value
cast_to_json(Compiler *compiler, Value value, TextReader reader,
			 const char *wanted)
{
	Oid type = value_type(value);

	if (value_is_text(value))
		return reader_apply(compiler, reader, value);
	if (type == JSONBOID || type == JSONOID || value_is_null(value))
		return cast_to_type(compiler, value, JSONBOID);
	if (!type_is_array(type) && !type_is_rowtype(type))
		reject_type(value, wanted,
					"Make one with nest, or use text that holds JSON.");
	return value_compute(compiler, "pg_catalog.to_jsonb($1)",
						 list_make1(value.sql));
}

Value
cast_to_array(Compiler *compiler, Value value)
{
	return cast_to_json(compiler, value,
						(TextReader) PLAIN_READER("array", "Array"),
						"an array");
}

Value
cast_to_object(Compiler *compiler, Value value)
{
	return cast_to_json(compiler, value,
						(TextReader) PLAIN_READER("object", "Object"),
						"an object");
}

/*
 * Converts a string literal in ISO 8601, or returns false.  The result is a
 * date if the text has no time, a timestamptz if it has an offset, and else a
 * timestamp.
 */
static bool
read_datetime_literal(Compiler *compiler, Value *value)
{
	const char *text = value->literal;
	const int utc = 0;
	DateText read;
	Datum datum;
	Oid type;

	if (!known_date_read_iso(text_field_of_cstring(text), &read))
		return false;
	type = date_text_has_offset(&read)	? TIMESTAMPTZOID
		   : read.fields & CLOCK_FIELDS ? TIMESTAMPOID
										: DATEOID;
	datum = TimestampGetDatum(date_text_instant(&read));
	if (type == DATEOID)
		datum = DirectFunctionCall1(timestamp_date, datum);
	*value = cast_to_type(
		compiler, value_string(JsonEncodeDateTime(NULL, datum, type, &utc)),
		type);
	return true;
}

static _Noreturn void
reject_datetime_literal(const char *text)
{
	ereport(ERROR, errcode(ERRCODE_INVALID_DATETIME_FORMAT),
			errmsg("\"%s\" is not an ISO 8601 date", text),
			errhint("Write it as '2016-01-04', or as DATE(2016, 1, 4)."));
}

Value
cast_to_datetime(Compiler *compiler, Value value)
{
	if (value_is_null(value))
		return cast_to_type(compiler, value, DATEOID);
	if (value_is_string_literal(value) &&
		!read_datetime_literal(compiler, &value))
		reject_datetime_literal(value.literal);
	if (value_is_text(value))
		return text_value_read(compiler, value, USE_AS_DATE);
	if (!value_is_datetime(value))
		reject_type(value, "a date or timestamp",
					"Make one with DATE, or convert a column with settype.");
	return value;
}

Value
cast_to_clock_time(Compiler *compiler, Value value)
{
	value = text_value_read_as_written(compiler, value);
	return cast_to_type(compiler, cast_to_datetime(compiler, value),
						TIMESTAMPOID);
}

/*
 * Returns the type that SQL would choose for the values, leaving out bare
 * strings and NULLs.  That is text if no others remain, and InvalidOid if text
 * is mixed with other types.
 */
static Oid
common_type(Value *values, int count, const char *purpose)
{
	List *typed = NIL;
	int texts = 0;

	for (int i = 0; i < count; i++)
		if (values[i].sql->type != UNKNOWNOID)
		{
			typed = lappend(
				typed, makeNullConst(value_type(values[i]), -1, InvalidOid));
			texts += value_is_text(values[i]);
		}
	if (texts > 0 && texts < list_length(typed))
		return InvalidOid;
	return typed ? select_common_type(NULL, typed, purpose, NULL) : TEXTOID;
}

/* Converts a string literal to the type, or returns false if it cannot. */
static bool
fit_literal(Compiler *compiler, Value *value, Oid type)
{
	Value example = {.sql = flow_text("NULL", type)};
	const char *text = value->literal;
	bool truth;

	if (value_is_datetime(example))
	{
		if (text_value_is_other_date(text))
			reject_datetime_literal(text);
		return read_datetime_literal(compiler, value);
	}
	if (value_is_number(example))
	{
		if (!is_number_text(text))
			return false;
		*value = value_number(compiler, text);
	}
	else if (type == BOOLOID && !parse_bool(text, &truth))
		return false;
	else if (type != TEXTOID && type != VARCHAROID)
		*value = cast_to_type(compiler, *value, type);
	return true;
}

/*
 * Adds the few casts that SQL's own rules would get wrong.  SQL would compare
 * a real with 0.1 in double precision, it has no operators for a domain over
 * an enum, and it would take a local time beside an instant to be in the zone
 * of whoever runs the query.
 */
static void
cast_where_sql_would_not(Compiler *compiler, Value *values, int count,
						 Oid type)
{
	bool has_instant = false;

	for (int i = 0; i < count; i++)
		has_instant |= value_type(values[i]) == TIMESTAMPTZOID;
	for (int i = 0; i < count; i++)
		if (has_instant && value_is_datetime(values[i]))
			values[i] = cast_to_type(compiler, values[i], TIMESTAMPTZOID);
		else if (value_is_null(values[i]) || type_is_enum(type) ||
				 (type == FLOAT4OID && values[i].literal != NULL))
			values[i] = cast_to_type(compiler, values[i], type);
}

static bool
fits_in_real(Value value)
{
	return value_type(value) == FLOAT4OID || value_is_null(value) ||
		   (value.literal != NULL && strlen(value.literal) <= FLT_DIG &&
			strpbrk(value.literal, "eE") == NULL);
}

/*
 * Casts values that are to be used together.  Money becomes numeric.  A real
 * becomes double precision if another value needs more digits.  A mixture of
 * string types, such as char and citext, becomes text.
 */
static void
cast_to_meet(Compiler *compiler, Value *values, int count)
{
	List *string_types = NIL;
	bool all_fit_in_real = true;

	for (int i = 0; i < count; i++)
	{
		if (column_type_is_text(values[i].sql->type))
			string_types =
				list_append_unique_oid(string_types, value_type(values[i]));
		all_fit_in_real &= fits_in_real(values[i]);
	}
	for (int i = 0; i < count; i++)
	{
		if (value_type(values[i]) == MONEYOID)
			values[i] = cast_to_type(compiler, values[i], NUMERICOID);
		else if (value_type(values[i]) == FLOAT4OID && !all_fit_in_real)
			values[i] = cast_to_type(compiler, values[i], FLOAT8OID);
		else if (list_length(string_types) > 1 &&
				 column_type_is_text(values[i].sql->type))
			values[i] = cast_to_type(compiler, values[i], TEXTOID);
	}
}

Oid
cast_for_comparison(Compiler *compiler, Value *values, int count)
{
	Oid type;

	cast_to_meet(compiler, values, count);
	type = common_type(values, count, "compared");
	if (!OidIsValid(type))
		ereport(ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
				errmsg("cannot compare text with a value of another type"),
				errhint("Convert the text first, with settype."));

	for (int i = 0; i < count; i++)
	{
		const char *text = values[i].literal;

		if (!value_is_string_literal(values[i]))
			continue;
		Assert(text != NULL);
		if ((text[0] == '\0' && !column_type_is_text(type)) ||
			!fit_literal(compiler, &values[i], type))
			ereport(ERROR, errcode(ERRCODE_INVALID_TEXT_REPRESENTATION),
					errmsg("cannot compare \"%s\" with a value of type %s",
						   text, format_type_be(type)),
					text[0] == '\0'
						? errhint("Test for a blank with ISMISSING.")
					: TypeCategory(type) == TYPCATEGORY_DATETIME
						? errhint("Write a date as '2016-01-04'.")
						: 0);
	}
	cast_where_sql_would_not(compiler, values, count, type);
	return type;
}

/*
 * If some value is not text, turns each blank text into an untyped blank.  So
 * IF(x, 1, '') is a number that may be missing, and not a text.
 */
static void
untype_blanks(Value *values, int count)
{
	bool has_other_type = false;

	for (int i = 0; i < count; i++)
		has_other_type |=
			!value_is_text(values[i]) && !value_is_null(values[i]);
	for (int i = 0; i < count && has_other_type; i++)
	{
		Value blank = values[i];

		if (!blank.is_only_blank || !value_is_text(blank) ||
			blank.is_plain_text)
			continue;
		values[i] = value_null();
		values[i].missing = value_is_string_literal(blank)
								? flow_text("true", BOOLOID)
								: value_missing_test(blank);
	}
}

/* As a number, '007' would lose its zeros. */
static bool
is_padded_code(const char *text)
{
	return text[0] == '0' && text[1] != '\0' &&
		   text[strspn(text, "0123456789")] == '\0';
}

Oid
cast_for_choice(Compiler *compiler, Value *values, int count)
{
	Value *fitted = palloc(count * sizeof(Value));
	Oid type;

	cast_to_meet(compiler, values, count);
	memcpy(fitted, values, count * sizeof(Value));
	untype_blanks(fitted, count);
	type = common_type(fitted, count, "alternative");
	for (int i = 0; i < count && OidIsValid(type); i++)
		if (value_is_string_literal(fitted[i]) &&
			((TypeCategory(type) == TYPCATEGORY_NUMERIC &&
			  is_padded_code(fitted[i].literal)) ||
			 !fit_literal(compiler, &fitted[i], type)))
			type = InvalidOid;

	for (int i = 0; i < count; i++)
		values[i] =
			OidIsValid(type) ? fitted[i] : cast_to_text(compiler, values[i]);
	if (!OidIsValid(type))
		return TEXTOID;
	cast_where_sql_would_not(compiler, values, count, type);
	return type;
}
