/*
 * The stored helpers behind settype, and behind a filter for mismatched
 * values. Each reader takes the value, then the column's name for its error.
 */
#include "postgres.h"

#include <math.h>

#include "common/jsonapi.h"
#include "mb/pg_wchar.h"
#include "parser/scansup.h"
#include "utils/builtins.h"
#include "utils/timestamp.h"

#include "compat.h"
#include "recipe/errors.h"
#include "runtime/date_format.h"
#include "recipe/syntax/lexer.h"
#include "runtime/row_label.h"
#include "values/text_date.h"

#define DIGITS "0123456789"

/* Both a reader and is_mismatched have a date's format in this place. */
#define FORMAT_ARGUMENT 2

/* Reads a text that has no spaces around it; false if it does not fit. */
typedef bool (*ReadFunction)(FunctionCallInfo fcinfo, char *field,
							 Datum *result);

typedef struct Reader
{
	const char *type;
	ReadFunction read;
	const char *expected;
} Reader;

/* Only for is_mismatched: wrangle.read_number does the converting. */
static bool
read_float(FunctionCallInfo fcinfo, char *field, Datum *result)
{
	const char *digits = field + (*field == '-' || *field == '+');

	return *digits != '\0' && *lexer_skip_number(digits) == '\0';
}

/* 5.0 and 5e3 are whole numbers too, as a float's text may be. */
static bool
read_integer(FunctionCallInfo fcinfo, char *field, Datum *result)
{
	char *end;
	int64 whole;

	if (!read_float(fcinfo, field, result))
		return false;
	if (strpbrk(field, "eE") != NULL)
	{
		errno = 0;
		if (fabs(strtod(field, NULL)) >= 1e19 || errno != 0 ||
			strlen(field) > 100 || strlen(strpbrk(field, "eE")) > 5)
			return false;
		field = DatumGetCString(DirectFunctionCall1(
			numeric_out,
			DirectFunctionCall3(numeric_in, CStringGetDatum(field),
								ObjectIdGetDatum(InvalidOid),
								Int32GetDatum(-1))));
	}
	errno = 0;
	whole = strtoi64(field, &end, 10);
	*result = Int64GetDatum(whole);
	return errno == 0 &&
		   (*end == '\0' ||
			(*end == '.' && end[1 + strspn(end + 1, "0")] == '\0'));
}

static bool
read_boolean(FunctionCallInfo fcinfo, char *field, Datum *result)
{
	bool truth = false;
	bool fits = parse_bool(field, &truth);

	*result = BoolGetDatum(truth);
	return fits;
}

static bool
has_format(FunctionCallInfo fcinfo)
{
	return PG_NARGS() > FORMAT_ARGUMENT;
}

static bool
read_datetime(FunctionCallInfo fcinfo, char *field, Datum *result)
{
	Timestamp time = 0;
	bool has_offset;
	bool fits;

	if (has_format(fcinfo))
		fits = date_format_read(date_format_compile(text_to_cstring(
									PG_GETARG_TEXT_PP(FORMAT_ARGUMENT))),
								field, &time);
	else
		fits = text_date_read(field, strlen(field), &time, &has_offset);
	*result = TimestampGetDatum(time);
	return fits;
}

static bool
read_array(FunctionCallInfo fcinfo, char *field, Datum *result)
{
	JsonSemAction no_action = {0};

	if (*field != '[' || pg_parse_json(makeJsonLexContextCstringLen(
										   NULL, field, strlen(field),
										   GetDatabaseEncoding(), true),
									   &no_action) != JSON_SUCCESS)
		return false;
	*result = DirectFunctionCall1(jsonb_in, CStringGetDatum(field));
	return true;
}

static bool
read_zipcode(FunctionCallInfo fcinfo, char *field, Datum *result)
{
	*result = CStringGetTextDatum(field);
	return strspn(field, DIGITS) == 5 &&
		   (field[5] == '\0' ||
			(field[5] == '-' && strspn(field + 6, DIGITS) == 4 &&
			 field[10] == '\0'));
}

static const Reader readers[] = {
	{"Integer", read_integer, "a 64-bit integer"},
	{"Float", read_float, "a number"},
	{"Bool", read_boolean, "true or false"},
	{"Datetime", read_datetime, "an ISO 8601 date"},
	{"Array", read_array, "a JSON array"},
	{"Zipcode", read_zipcode, "a ZIP code"},
	{NULL},
};

static bool
is_empty(FunctionCallInfo fcinfo)
{
	return VARSIZE_ANY_EXHDR(PG_GETARG_TEXT_PP(0)) == 0;
}

static char *
trimmed_value(FunctionCallInfo fcinfo)
{
	char *value = text_to_cstring(PG_GETARG_TEXT_PP(0));
	int length = strlen(value);

	while (length > 0 && scanner_isspace(value[length - 1]))
		value[--length] = '\0';
	while (scanner_isspace(*value))
		value++;
	return value;
}

/* The column's name as a recipe writes it. */
static char *
braced_column(FunctionCallInfo fcinfo)
{
	return psprintf("{%s}", row_label_argument(fcinfo, 1));
}

static Datum
read_or_fail(FunctionCallInfo fcinfo, const char *type)
{
	const Reader *reader = &readers[LOOK_UP("type", type, readers)];
	bool is_date = reader->read == read_datetime;
	Datum result;

	if (is_empty(fcinfo))
		PG_RETURN_NULL();
	if (reader->read(fcinfo, trimmed_value(fcinfo), &result))
		return result;
	ereport(
		ERROR,
		errcode(is_date ? ERRCODE_INVALID_DATETIME_FORMAT
						: ERRCODE_INVALID_TEXT_REPRESENTATION),
		errmsg("\"%s\" in column \"%s\" is not %s",
			   row_label_argument(fcinfo, 0), row_label_argument(fcinfo, 1),
			   has_format(fcinfo)
				   ? psprintf("a date of the form %s",
							  row_label_argument(fcinfo, FORMAT_ARGUMENT))
				   : reader->expected),
		is_date && !has_format(fcinfo)
			? errhint(
				  "Give its format, as in: settype col: %s type: 'Datetime', 'mm/dd/yy'",
				  braced_column(fcinfo))
			: errhint(
				  "Correct such values first with set, or remove their rows with filter and mismatched:."));
}

PG_FUNCTION_INFO_V1(wrangle_read_integer);
Datum
wrangle_read_integer(PG_FUNCTION_ARGS)
{
	return read_or_fail(fcinfo, "Integer");
}

PG_FUNCTION_INFO_V1(wrangle_read_boolean);
Datum
wrangle_read_boolean(PG_FUNCTION_ARGS)
{
	return read_or_fail(fcinfo, "Bool");
}

PG_FUNCTION_INFO_V1(wrangle_read_datetime);
Datum
wrangle_read_datetime(PG_FUNCTION_ARGS)
{
	return read_or_fail(fcinfo, "Datetime");
}

PG_FUNCTION_INFO_V1(wrangle_read_array);
Datum
wrangle_read_array(PG_FUNCTION_ARGS)
{
	return read_or_fail(fcinfo, "Array");
}

/* A missing text stays ''. */
PG_FUNCTION_INFO_V1(wrangle_read_zipcode);
Datum
wrangle_read_zipcode(PG_FUNCTION_ARGS)
{
	return is_empty(fcinfo) ? PG_GETARG_DATUM(0)
							: read_or_fail(fcinfo, "Zipcode");
}

PG_FUNCTION_INFO_V1(wrangle_is_mismatched);
Datum
wrangle_is_mismatched(PG_FUNCTION_ARGS)
{
	const Reader *reader = &readers[LOOK_UP(
		"type", text_to_cstring(PG_GETARG_TEXT_PP(1)), readers)];
	Datum unused;

	PG_RETURN_BOOL(!is_empty(fcinfo) &&
				   !reader->read(fcinfo, trimmed_value(fcinfo), &unused));
}
