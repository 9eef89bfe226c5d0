/*
 * The stored helpers that read a text column in a known format, such as
 * text_to_numeric(value, format, column_name, id...).  A step finds that
 * format by a look at the column's values when it writes its SQL
 * (sqlgen/text/).
 *
 * They give NULL for a blank such as N/A.  Any other value that does not fit
 * is an error, so rows that arrive after the look are never misread.
 */
#include "postgres.h"

#include "utils/builtins.h"
#include "utils/date.h"
#include "utils/timestamp.h"

#include "compat.h"
#include "runtime/call_cache.h"
#include "runtime/row_label.h"
#include "values/text/date_memo.h"
#include "values/text/date_spelling.h"
#include "values/text/known_dates.h"
#include "values/text/number_text.h"

enum
{
	ARGUMENT_VALUE,
	ARGUMENT_FORMAT,
	ARGUMENT_COLUMN
};

/* False if there is nothing to read. */
static inline bool
get_field(FunctionCallInfo fcinfo, TextField *field)
{
	if (PG_ARGISNULL(ARGUMENT_VALUE) || PG_ARGISNULL(ARGUMENT_FORMAT))
		return false;
	*field = text_field_of_datum(PG_GETARG_DATUM(ARGUMENT_VALUE));
	return true;
}

/*
 * Raises the error for a value that does not fit.  "column" is the number of
 * the argument that names the column.  Pass a detail only if the value is of
 * the right kind but in another format, since that changes the hint.
 */
static _Noreturn void
refuse_misfit(FunctionCallInfo fcinfo, int column, int code,
			  const char *expected, const char *detail)
{
	char *name = row_label_argument(fcinfo, column);

	ereport(
		ERROR, errcode(code),
		errmsg("\"%s\" in column \"%s\"%s is not %s",
			   row_label_argument(fcinfo, ARGUMENT_VALUE), name,
			   row_label(fcinfo, column + 1), expected),
		detail ? errdetail("%s", detail) : 0,
		detail
			? errhint(
				  "If the value is right, read the source through a new call of wrangle.typed. That looks at every value, and its \"types\" can give the format.")
			: errhint(
				  "Correct the value, leave its row out, or list it in the blanks of wrangle.typed. "
				  "To keep the column as text, write %s::text where it is used, or give it the type text in wrangle.typed, or String in a recipe.",
				  quote_identifier(name)));
}

static void *
parse_number_format(Datum argument)
{
	NumberFormat *format = palloc(sizeof(NumberFormat));

	*format = number_format_parse(TextDatumGetCString(argument));
	return format;
}

static const char *
explain_number_misfit(TextField field, const NumberFormat *format)
{
	NumberText number;

	if (!number_text_scan(field, '.', &number) &&
		!number_text_scan(field, ',', &number))
		return NULL;
	if (format->refuses_codes && number_text_is_code(&number, field))
		return psprintf("It is a code, which as a number would lose its %s.",
						text_field_peek(field) == '+' ? "plus sign"
													  : "leading zeros");
	if (number_text_read(field, &(NumberFormat){format->decimal_mark},
						 &number))
		return psprintf("The column's currency is %s.",
						text_field_to_cstring(format->currency));
	if (format->decimal_mark)
		return psprintf("The column's decimal mark is '%c'.",
						format->decimal_mark);
	return "It is ambiguous, and the column had shown no decimal mark when the step was called.";
}

/* False for a blank. */
static inline bool
read_number(FunctionCallInfo fcinfo, NumberText *number)
{
	const NumberFormat *format;
	TextField field;

	if (!get_field(fcinfo, &field))
		return false;
	format = call_cache_parse(fcinfo, ARGUMENT_FORMAT, parse_number_format);
	if (likely(number_text_read(field, format, number)))
		return true;
	if (!text_field_is_marker(field, NIL))
		refuse_misfit(fcinfo, ARGUMENT_COLUMN,
					  ERRCODE_INVALID_TEXT_REPRESENTATION, "a number",
					  explain_number_misfit(field, format));
	return false;
}

PG_FUNCTION_INFO_V1(wrangle_text_to_numeric);
Datum
wrangle_text_to_numeric(PG_FUNCTION_ARGS)
{
	NumberText number;

	if (!read_number(fcinfo, &number))
		PG_RETURN_NULL();
	return number_text_to_numeric(&number);
}

PG_FUNCTION_INFO_V1(wrangle_text_to_bigint);
Datum
wrangle_text_to_bigint(PG_FUNCTION_ARGS)
{
	NumberText number;
	int64 whole;

	if (!read_number(fcinfo, &number))
		PG_RETURN_NULL();
	if (!number_text_to_int64(&number, &whole))
		refuse_misfit(fcinfo, ARGUMENT_COLUMN,
					  ERRCODE_INVALID_TEXT_REPRESENTATION, "a 64-bit integer",
					  "It takes the type numeric.");
	PG_RETURN_INT64(whole);
}

/* text_to_boolean(value, column_name, id...) */
PG_FUNCTION_INFO_V1(wrangle_text_to_boolean);
Datum
wrangle_text_to_boolean(PG_FUNCTION_ARGS)
{
	TextField field;
	bool truth;

	if (!get_field(fcinfo, &field) || text_field_is_marker(field, NIL))
		PG_RETURN_NULL();
	if (!text_field_to_bool(field, &truth))
		refuse_misfit(fcinfo, 1, ERRCODE_INVALID_TEXT_REPRESENTATION,
					  "true or false", NULL);
	PG_RETURN_BOOL(truth);
}

static void *
parse_date_formats(Datum argument)
{
	DateMemo *memo = palloc0(sizeof(DateMemo));

	memo->formats = known_date_compile_list(TextDatumGetCString(argument));
	return memo;
}

static const char *
explain_date_misfit(TextField field, List *formats)
{
	ListCell *cell;
	DateText date;

	foreach(cell, formats)
	{
		const DateFormat *format = lfirst(cell);

		if (!date_text_match(field, format, true, &date))
			continue;
		if (date.has_unknown_zone)
			return "Its time zone's name could mean several zones. A format can pass over it, as in 'YYYY-MM-DD time \"IST\"'.";
		if (date_text_has_offset(&date) !=
			((format->fields & FIELD_BIT(FIELD_OFFSET)) != 0))
			return "A value must have an offset just where its format has OF.";
		return "It fits those formats in two ways.";
	}
	return known_date_read(field, &date) &&
				   !(date.fields & FIELD_BIT(FIELD_SHORT_YEAR))
			   ? "It is a date in another form."
			   : NULL;
}

static _Noreturn void
refuse_date(FunctionCallInfo fcinfo, const char *detail)
{
	refuse_misfit(fcinfo, ARGUMENT_COLUMN, ERRCODE_INVALID_DATETIME_FORMAT,
				  psprintf("a date of the form %s",
						   row_label_argument(fcinfo, ARGUMENT_FORMAT)),
				  detail);
}

/* False for a blank. */
static inline bool
read_date(FunctionCallInfo fcinfo, DateText *date)
{
	DateMemo *memo;
	TextField field;

	if (!get_field(fcinfo, &field))
		return false;
	memo = call_cache_parse(fcinfo, ARGUMENT_FORMAT, parse_date_formats);
	if (likely(date_memo_read(memo, field, date)))
		return true;
	if (!text_field_is_marker(field, NIL))
		refuse_date(fcinfo, explain_date_misfit(field, memo->formats));
	return false;
}

PG_FUNCTION_INFO_V1(wrangle_text_to_date);
Datum
wrangle_text_to_date(PG_FUNCTION_ARGS)
{
	DateText date;

	if (!read_date(fcinfo, &date))
		PG_RETURN_NULL();
	if (date.local % USECS_PER_DAY != 0)
		refuse_date(fcinfo, "It has a time.");
	PG_RETURN_DATEADT((DateADT) (date.local / USECS_PER_DAY));
}

/* If the text has an offset, this ignores it and gives the time as written. */
PG_FUNCTION_INFO_V1(wrangle_text_to_timestamp);
Datum
wrangle_text_to_timestamp(PG_FUNCTION_ARGS)
{
	DateText date;

	if (!read_date(fcinfo, &date))
		PG_RETURN_NULL();
	PG_RETURN_TIMESTAMP(date.local);
}

PG_FUNCTION_INFO_V1(wrangle_text_to_timestamptz);
Datum
wrangle_text_to_timestamptz(PG_FUNCTION_ARGS)
{
	DateText date;

	if (!read_date(fcinfo, &date))
		PG_RETURN_NULL();
	PG_RETURN_TIMESTAMPTZ(date_text_instant(&date));
}

/* The text's offset, as a time zone such as +05:30; NULL if it has none. */
PG_FUNCTION_INFO_V1(wrangle_text_to_zone);
Datum
wrangle_text_to_zone(PG_FUNCTION_ARGS)
{
	DateText date;

	if (!read_date(fcinfo, &date) || !date_text_has_offset(&date))
		PG_RETURN_NULL();
	PG_RETURN_TEXT_P(date_spelling_apply("TZH:TZM", date.local, date.offset));
}

/*
 * These say whether the readers above would refuse a value.  The third
 * argument stands for the stricter reader: text_to_bigint or text_to_date.
 */
PG_FUNCTION_INFO_V1(wrangle_is_misfit_number);
Datum
wrangle_is_misfit_number(PG_FUNCTION_ARGS)
{
	TextField field = text_field_of_datum(PG_GETARG_DATUM(ARGUMENT_VALUE));
	const NumberFormat *format =
		call_cache_parse(fcinfo, ARGUMENT_FORMAT, parse_number_format);
	NumberText number;
	int64 whole;

	if (!number_text_read(field, format, &number))
		PG_RETURN_BOOL(!text_field_is_marker(field, NIL));
	PG_RETURN_BOOL(PG_GETARG_BOOL(2) &&
				   !number_text_to_int64(&number, &whole));
}

PG_FUNCTION_INFO_V1(wrangle_is_misfit_date);
Datum
wrangle_is_misfit_date(PG_FUNCTION_ARGS)
{
	TextField field = text_field_of_datum(PG_GETARG_DATUM(ARGUMENT_VALUE));
	DateMemo *memo =
		call_cache_parse(fcinfo, ARGUMENT_FORMAT, parse_date_formats);
	DateText date;

	if (!date_memo_read(memo, field, &date))
		PG_RETURN_BOOL(!text_field_is_marker(field, NIL));
	PG_RETURN_BOOL(PG_GETARG_BOOL(2) && date.local % USECS_PER_DAY != 0);
}
