/*
 * The stored helpers that tidy text, for typed and for a recipe's order keys.
 */
#include "postgres.h"

#include "common/string.h"
#include "mb/pg_wchar.h"
#include "utils/builtins.h"

#include "runtime/call_cache.h"
#include "values/text/text_field.h"
#include "values/value_type.h"

/*
 * clean_text(value) trims the text and puts it in Unicode's form NFC.  It
 * gives NULL if nothing is left.
 */
PG_FUNCTION_INFO_V1(wrangle_clean_text);
Datum
wrangle_clean_text(PG_FUNCTION_ARGS)
{
	char *trimmed =
		text_field_to_cstring(text_field_of_datum(PG_GETARG_DATUM(0)));

	if (trimmed[0] == '\0')
		PG_RETURN_NULL();
	if (GetDatabaseEncoding() != PG_UTF8 || pg_is_ascii(trimmed))
		return CStringGetTextDatum(trimmed);
	return DirectFunctionCall2(unicode_normalize_func,
							   CStringGetTextDatum(trimmed),
							   CStringGetTextDatum("NFC"));
}

static void *
parse_markers(Datum array)
{
	return text_field_list(DatumGetArrayTypeP(array));
}

/*
 * null_if_marker(value, markers) gives NULL for a usual marker of a blank,
 * such as N/A, and for each of the given ones.
 */
PG_FUNCTION_INFO_V1(wrangle_null_if_marker);
Datum
wrangle_null_if_marker(PG_FUNCTION_ARGS)
{
	if (text_field_is_marker(text_field_of_datum(PG_GETARG_DATUM(0)),
							 call_cache_parse(fcinfo, 1, parse_markers)))
		PG_RETURN_NULL();
	return PG_GETARG_DATUM(0);
}

/* It is polymorphic so that citext and the like keep their own order. */
PG_FUNCTION_INFO_V1(wrangle_null_if_blank);
Datum
wrangle_null_if_blank(PG_FUNCTION_ARGS)
{
	if (value_is_blank(value_type_of_argument(fcinfo->flinfo, 0),
					   PG_GETARG_DATUM(0), false))
		PG_RETURN_NULL();
	return PG_GETARG_DATUM(0);
}
