/*
 * The stored helpers that read text without having looked at its column: for a
 * recipe's settype, and for a step that had nothing to look at.
 *
 * They take only what can mean one thing, which is SQL's own notation for
 * numbers and ISO 8601 or a given format for dates.  Only the empty string is
 * blank.  Each takes the value, then the column's name for its error.
 */
#include "postgres.h"

#include "catalog/pg_collation.h"
#include "catalog/pg_type.h"
#include "common/jsonapi.h"
#include "mb/pg_wchar.h"
#include "regex/regex.h"
#include "utils/array.h"
#include "utils/builtins.h"
#include "utils/fmgroids.h"
#include "utils/jsonb.h"
#include "utils/timestamp.h"

#include "compat.h"
#include "runtime/call_cache.h"
#include "runtime/row_label.h"
#include "values/text/known_dates.h"
#include "values/text/number_text.h"

/* Both a reader and is_mismatched have a date's format in this place. */
#define FORMAT_ARGUMENT 2

typedef struct Reader
{
	const char *type; /* as a recipe names it */
	/* Returns false if the field does not fit.  "format" may be NIL. */
	bool (*read)(TextField field, List *format, Datum *result);
	const char *expected;
} Reader;

static bool
scan_plain_number(TextField field, NumberText *number)
{
	return number_text_scan(field, '.', number) && !number->is_decorated;
}

static bool
read_float(TextField field, List *format, Datum *result)
{
	TextField rest = field;
	NumberText number;

	if (text_field_skip(&rest, "NaN") && text_field_is_empty(rest))
		*result = DirectFunctionCall3(numeric_in, CStringGetDatum("NaN"),
									  ObjectIdGetDatum(InvalidOid),
									  Int32GetDatum(-1));
	else if (scan_plain_number(field, &number))
		*result = number_text_to_numeric(&number);
	else
		return false;
	return true;
}

static bool
read_integer(TextField field, List *format, Datum *result)
{
	NumberText number;
	int64 whole = 0;
	bool fits = scan_plain_number(field, &number) &&
				number_text_to_int64(&number, &whole);

	*result = Int64GetDatum(whole);
	return fits;
}

static bool
read_boolean(TextField field, List *format, Datum *result)
{
	bool truth = false;
	bool fits = text_field_to_bool(field, &truth);

	*result = BoolGetDatum(truth);
	return fits;
}

/* A time with an offset is moved to UTC. */
static bool
read_datetime(TextField field, List *format, Datum *result)
{
	DateText date;

	if (format ? !date_text_read(field, format, false, &date)
			   : !known_date_read_iso(field, &date))
		return false;
	*result = TimestampGetDatum(date_text_instant(&date));
	return true;
}

/* JSON has numbers, such as 1e999999, that jsonb cannot hold. */
static JsonActionResult
check_json_scalar(void *fits, char *token, JsonTokenType type)
{
	NumberText number;

	if (type == JSON_TOKEN_NUMBER &&
		!scan_plain_number(text_field_of_cstring(token), &number))
		*(bool *) fits = false;
	JSON_ACTION_RETURN;
}

static bool
read_json(TextField field, char opener, Datum *result)
{
	char *json = text_field_to_cstring(field);
	bool fits = *json == opener;
	JsonSemAction check = {.semstate = &fits, .scalar = check_json_scalar};

	if (!fits ||
		pg_parse_json(makeJsonLexContextCstringLen(NULL, json, strlen(json),
												   GetDatabaseEncoding(),
												   true),
					  &check) != JSON_SUCCESS ||
		!fits)
		return false;
	*result = DirectFunctionCall1(jsonb_in, CStringGetDatum(json));
	return true;
}

/* An array as PostgreSQL prints it, with one dimension and some elements */
#define SQL_ELEMENT "(?:[^\\s\"{},\\\\]+|\"(?:[^\"\\\\]|\\\\.)*\")"
#define SQL_ARRAY "^\\{" SQL_ELEMENT "(?:," SQL_ELEMENT ")*\\}$"

/* A recipe's LIST becomes such text when its result is saved as CSV. */
static bool
read_sql_array(TextField field, Datum *result)
{
	char *array = text_field_to_cstring(field);
	JsonbParseState *json = NULL;
	ArrayIterator elements;
	Datum element;
	bool is_null;

	if (*array != '{' || !RE_compile_and_execute(
							 cstring_to_text(SQL_ARRAY), array, strlen(array),
							 REG_ADVANCED, C_COLLATION_OID, 0, NULL))
		return false;
	elements = array_create_iterator(DatumGetArrayTypeP(OidInputFunctionCall(
										 F_ARRAY_IN, array, TEXTOID, -1)),
									 0, NULL);
	pushJsonbValue(&json, WJB_BEGIN_ARRAY, NULL);
	while (array_iterate(elements, &element, &is_null))
	{
		JsonbValue value = {.type = is_null ? jbvNull : jbvString};

		value.val.string.val = is_null ? "" : TextDatumGetCString(element);
		value.val.string.len = strlen(value.val.string.val);
		pushJsonbValue(&json, WJB_ELEM, &value);
	}
	*result = JsonbPGetDatum(
		JsonbValueToJsonb(pushJsonbValue(&json, WJB_END_ARRAY, NULL)));
	return true;
}

static bool
read_array(TextField field, List *format, Datum *result)
{
	return read_json(field, '[', result) || read_sql_array(field, result);
}

static bool
read_object(TextField field, List *format, Datum *result)
{
	return read_json(field, '{', result);
}

static bool
read_zipcode(TextField field, List *format, Datum *result)
{
	*result = CStringGetTextDatum(text_field_to_cstring(field));
	if (text_field_count_digits(field) != 5)
		return false;
	field.start += 5;
	return text_field_is_empty(field) ||
		   (text_field_skip(&field, "-") && text_field_length(field) == 4 &&
			text_field_count_digits(field) == 4);
}

enum
{
	READ_INTEGER,
	READ_FLOAT,
	READ_BOOLEAN,
	READ_DATETIME,
	READ_ARRAY,
	READ_OBJECT,
	READ_ZIPCODE
};

static const Reader readers[] = {
	[READ_INTEGER] = {"Integer", read_integer, "a 64-bit integer"},
	[READ_FLOAT] = {"Float", read_float, "a number"},
	[READ_BOOLEAN] = {"Bool", read_boolean, "true or false"},
	[READ_DATETIME] = {"Datetime", read_datetime, "an ISO 8601 date"},
	[READ_ARRAY] = {"Array", read_array, "a JSON array"},
	[READ_OBJECT] = {"Object", read_object, "a JSON object"},
	[READ_ZIPCODE] = {"Zipcode", read_zipcode, "a ZIP code"},
};

static bool
is_blank(FunctionCallInfo fcinfo)
{
	return PG_ARGISNULL(0) || VARSIZE_ANY_EXHDR(PG_GETARG_TEXT_PP(0)) == 0;
}

static void *
parse_format(Datum argument)
{
	date_format_require_date(TextDatumGetCString(argument));
	return date_format_compile_list(TextDatumGetCString(argument));
}

static List *
given_format(FunctionCallInfo fcinfo)
{
	return PG_NARGS() > FORMAT_ARGUMENT
			   ? call_cache_parse(fcinfo, FORMAT_ARGUMENT, parse_format)
			   : NIL;
}

/* The same helper serves steps and recipes, so it names the remedy of each. */
static const char *
hint_for(const Reader *reader, TextField field, List *format,
		 const char *column)
{
	NumberText number;
	const char *fitting;

	if (reader->read == read_datetime && format == NIL &&
		(fitting = known_date_formats_of(field)) != NULL)
		return psprintf(
			"Read the source through wrangle.typed, which finds the format from the whole column. In a recipe, give it as in: settype col: {%s} type: 'Datetime', %s",
			column, fitting);
	if ((reader->read == read_float || reader->read == read_integer) &&
		!scan_plain_number(field, &number) &&
		(number_text_scan(field, '.', &number) ||
		 number_text_scan(field, ',', &number) ||
		 text_field_is_marker(field, NIL)))
		return "Read the source through wrangle.typed, which finds how the whole column writes its numbers and blanks.";
	return "Correct the value, or leave its row out: with wrangle.keep or, in a recipe, with filter and mismatched:.";
}

/* "ids" is the place of the pairs that name the row, if the helper has any. */
static Datum
read_or_fail(FunctionCallInfo fcinfo, int type, List *format, int ids)
{
	const Reader *reader = &readers[type];
	TextField field;
	Datum result;

	if (is_blank(fcinfo))
		PG_RETURN_NULL();
	field = text_field_of_datum(PG_GETARG_DATUM(0));
	if (reader->read(field, format, &result))
		return result;
	ereport(
		ERROR,
		errcode(type == READ_DATETIME ? ERRCODE_INVALID_DATETIME_FORMAT
									  : ERRCODE_INVALID_TEXT_REPRESENTATION),
		errmsg("\"%s\" in column \"%s\"%s is not %s",
			   row_label_argument(fcinfo, 0), row_label_argument(fcinfo, 1),
			   row_label(fcinfo, ids),
			   format ? psprintf("a date of the form %s",
								 row_label_argument(fcinfo, FORMAT_ARGUMENT))
					  : reader->expected),
		errhint("%s", hint_for(reader, field, format,
							   row_label_argument(fcinfo, 1))));
}

PG_FUNCTION_INFO_V1(wrangle_read_number);
Datum
wrangle_read_number(PG_FUNCTION_ARGS)
{
	return read_or_fail(fcinfo, READ_FLOAT, NIL, 2);
}

PG_FUNCTION_INFO_V1(wrangle_read_integer);
Datum
wrangle_read_integer(PG_FUNCTION_ARGS)
{
	return read_or_fail(fcinfo, READ_INTEGER, NIL, PG_NARGS());
}

PG_FUNCTION_INFO_V1(wrangle_read_boolean);
Datum
wrangle_read_boolean(PG_FUNCTION_ARGS)
{
	return read_or_fail(fcinfo, READ_BOOLEAN, NIL, PG_NARGS());
}

/* A text without an offset is taken for UTC. */
PG_FUNCTION_INFO_V1(wrangle_read_timestamptz);
Datum
wrangle_read_timestamptz(PG_FUNCTION_ARGS)
{
	return read_or_fail(fcinfo, READ_DATETIME, NIL, 2);
}

PG_FUNCTION_INFO_V1(wrangle_read_datetime);
Datum
wrangle_read_datetime(PG_FUNCTION_ARGS)
{
	return read_or_fail(fcinfo, READ_DATETIME, given_format(fcinfo),
						PG_NARGS());
}

PG_FUNCTION_INFO_V1(wrangle_read_array);
Datum
wrangle_read_array(PG_FUNCTION_ARGS)
{
	return read_or_fail(fcinfo, READ_ARRAY, NIL, PG_NARGS());
}

PG_FUNCTION_INFO_V1(wrangle_read_object);
Datum
wrangle_read_object(PG_FUNCTION_ARGS)
{
	return read_or_fail(fcinfo, READ_OBJECT, NIL, PG_NARGS());
}

/* A missing text stays ''. */
PG_FUNCTION_INFO_V1(wrangle_read_zipcode);
Datum
wrangle_read_zipcode(PG_FUNCTION_ARGS)
{
	return is_blank(fcinfo)
			   ? PG_GETARG_DATUM(0)
			   : read_or_fail(fcinfo, READ_ZIPCODE, NIL, PG_NARGS());
}

/*
 * is_mismatched(value, type [, format]) says whether that type's reader would
 * refuse the value.
 */
PG_FUNCTION_INFO_V1(wrangle_is_mismatched);
Datum
wrangle_is_mismatched(PG_FUNCTION_ARGS)
{
	char *type = text_to_cstring(PG_GETARG_TEXT_PP(1));
	Datum unused;

	for (int i = 0; i < lengthof(readers); i++)
		if (pg_strcasecmp(type, readers[i].type) == 0)
			PG_RETURN_BOOL(
				!is_blank(fcinfo) &&
				!readers[i].read(text_field_of_datum(PG_GETARG_DATUM(0)),
								 given_format(fcinfo), &unused));
	ereport(
		ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
		errmsg("type \"%s\" is not recognized", type),
		errhint(
			"Use Integer, Float, Bool, Datetime, Array, Object or Zipcode."));
}
