/*
 * The stored helper proper_case(value).  It is initcap, except that only white
 * space starts a word, so that x.y becomes X.y.
 */
#include "postgres.h"

#include "lib/stringinfo.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "utils/builtins.h"
#include "utils/formatting.h"

#include "compat.h"

#define SPACES " \t\n\r"

PG_FUNCTION_INFO_V1(wrangle_proper_case);
Datum
wrangle_proper_case(PG_FUNCTION_ARGS)
{
	text *value = PG_GETARG_TEXT_PP(0);
	const char *next = str_tolower(
		VARDATA_ANY(value), VARSIZE_ANY_EXHDR(value), PG_GET_COLLATION());
	StringInfoData result;

	initStringInfo(&result);
	while (*next != '\0')
	{
		int first = pg_encoding_mblen_bounded(GetDatabaseEncoding(), next);
		char *capital = str_toupper(next, first, PG_GET_COLLATION());
		size_t rest =
			strchr(SPACES, *next) ? 0 : strcspn(next + first, SPACES);

		CHECK_FOR_INTERRUPTS();
		appendStringInfoString(&result, capital);
		appendBinaryStringInfo(&result, next + first, rest);
		next += first + rest;
		pfree(capital);
	}
	PG_RETURN_TEXT_P(cstring_to_text_with_len(result.data, result.len));
}
