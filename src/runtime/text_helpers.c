/*
 * The stored helpers that read or check a text column.  Each takes the value,
 * then the column's name for its errors.
 */
#include "postgres.h"

#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/timestamp.h"

#include "compat.h"
#include "sqlgen/columns.h"
#include "runtime/row_label.h"
#include "values/text_date.h"

#define SPACES " \t\r\n"

/* Can the first argument be read as a text Datum?  Looked up once. */
static bool
is_stored_as_text(FmgrInfo *function)
{
	if (function->fn_extra == NULL)
	{
		Oid type = get_fn_expr_argtype(function, 0);
		bool *answer = MemoryContextAlloc(function->fn_mcxt, sizeof(bool));

		*answer = column_type_is_text(type) && get_typlen(type) == -1;
		function->fn_extra = answer;
	}
	return *(bool *) function->fn_extra;
}

/* It is polymorphic so that citext and the like keep their own order. */
PG_FUNCTION_INFO_V1(wrangle_check_text_key);
Datum
wrangle_check_text_key(PG_FUNCTION_ARGS)
{
	text *value;

	if (!is_stored_as_text(fcinfo->flinfo))
		return PG_GETARG_DATUM(0);
	value = PG_GETARG_TEXT_PP(0);
	if (text_date_sorts_wrongly(VARDATA_ANY(value), VARSIZE_ANY_EXHDR(value)))
	{
		const char *column = quote_identifier(row_label_argument(fcinfo, 1));

		ereport(
			ERROR, errcode(ERRCODE_INVALID_DATETIME_FORMAT),
			errmsg(
				"text column \"%s\" holds the date \"%s\", which does not sort in time",
				row_label_argument(fcinfo, 1), row_label_argument(fcinfo, 0)),
			errhint(
				"Order by to_date(%s, 'MM/DD/YY') with the format that fits, or by %s::text to sort it as text.",
				column, column));
	}
	PG_RETURN_TEXT_P(value);
}

/* The first argument, or NULL if it is blank. */
static text *
value_unless_blank(FunctionCallInfo fcinfo)
{
	text *value = PG_ARGISNULL(0) ? NULL : PG_GETARG_TEXT_PP(0);

	return value != NULL && VARSIZE_ANY_EXHDR(value) > 0 ? value : NULL;
}

PG_FUNCTION_INFO_V1(wrangle_read_timestamptz);
Datum
wrangle_read_timestamptz(PG_FUNCTION_ARGS)
{
	text *value = value_unless_blank(fcinfo);
	Timestamp result;
	bool has_offset;

	if (value == NULL)
		PG_RETURN_NULL();
	if (!text_date_read(VARDATA_ANY(value), VARSIZE_ANY_EXHDR(value), &result,
						&has_offset))
		ereport(
			ERROR, errcode(ERRCODE_INVALID_DATETIME_FORMAT),
			errmsg("\"%s\" in column \"%s\"%s is not an ISO 8601 date",
				   row_label_argument(fcinfo, 0),
				   row_label_argument(fcinfo, 1), row_label(fcinfo, 2)),
			errdetail(
				"Only valid dates that start with the year, such as 2016-01-04, are unambiguous."),
			errhint(
				"Convert the column in the source, as in to_date(%s, 'MM/DD/YY').",
				quote_identifier(row_label_argument(fcinfo, 1))));
	PG_RETURN_TIMESTAMPTZ(result);
}

static bool
is_all_spaces(const char *text)
{
	return text[strspn(text, SPACES)] == '\0';
}

static int
skip_digits(const char **next)
{
	int digits = strspn(*next, "0123456789");

	*next += digits;
	return digits;
}

/*
 * Is it decimal notation, NaN or infinity?  numeric_in cannot be asked before
 * version 16, and from then on it also takes 0x1F and 1_000.
 */
static bool
is_number(const char *next)
{
	int digits;
	int word;

	next += strspn(next, SPACES);
	if (pg_strncasecmp(next, "nan", 3) == 0)
		return is_all_spaces(next + 3);
	next += *next == '+' || *next == '-';
	word = pg_strncasecmp(next, "infinity", 8) == 0 ? 8 : 3;
	if (pg_strncasecmp(next, "infinity", word) == 0)
		return is_all_spaces(next + word);

	digits = skip_digits(&next);
	if (*next == '.')
	{
		next++;
		digits += skip_digits(&next);
	}
	if (digits > 0 && (*next == 'e' || *next == 'E'))
	{
		next += 1 + (next[1] == '+' || next[1] == '-');
		digits = skip_digits(&next);
	}
	return digits > 0 && is_all_spaces(next);
}

PG_FUNCTION_INFO_V1(wrangle_read_number);
Datum
wrangle_read_number(PG_FUNCTION_ARGS)
{
	text *value = value_unless_blank(fcinfo);
	char *number;

	if (value == NULL)
		PG_RETURN_NULL();
	number = text_to_cstring(value);
	if (!is_number(number))
		ereport(
			ERROR, errcode(ERRCODE_INVALID_TEXT_REPRESENTATION),
			errmsg("\"%s\" in column \"%s\"%s is not a number",
				   row_label_argument(fcinfo, 0),
				   row_label_argument(fcinfo, 1), row_label(fcinfo, 2)),
			errhint(
				"Remove thousands separators and units in the source, with replace or to_number."));
	return DirectFunctionCall3(numeric_in, CStringGetDatum(number),
							   ObjectIdGetDatum(InvalidOid),
							   Int32GetDatum(-1));
}
