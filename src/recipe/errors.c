/*
 * Adds the line and column in the recipe to an error's message.  This file
 * also gives the parser what it needs from the server: memory, text and a way
 * to fail (syntax/host.h).
 */
#include "postgres.h"

#include "catalog/pg_collation.h"
#include "lib/stringinfo.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "utils/formatting.h"

#include "recipe/errors.h"
#include "recipe/syntax/span.h"

#define MAX_QUOTED_BYTES 60
#define MAX_LINE_BYTES 160

/* The error on its way out has its place already. */
static bool is_located;

void *
host_alloc(size_t size)
{
	return palloc0(size);
}

char *
host_text(const char *start, const char *end)
{
	return pg_any_to_server(pnstrdup(start, end - start), end - start,
							PG_UTF8);
}

/* Beyond ASCII the database's collation decides, as it does for UPPER. */
int
host_other_case(int code)
{
	char letter[MAX_UNICODE_EQUIVALENT_STRING + 1];

	if (code < 0x80)
		return pg_ascii_tolower(code) != code ? pg_ascii_tolower(code)
											  : pg_ascii_toupper(code);
	if (is_utf16_surrogate_first(code) || is_utf16_surrogate_second(code))
		return code;
	CHECK_FOR_INTERRUPTS();
	pg_unicode_to_server(code, (unsigned char *) letter);
	for (int is_upper = 0; is_upper < 2; is_upper++)
	{
		char *other = (is_upper ? str_toupper : str_tolower)(
			letter, strlen(letter), DEFAULT_COLLATION_OID);

		if (strcmp(other, letter) != 0 && pg_mbstrlen(other) == 1)
			return (int) utf8_to_unicode((unsigned char *) pg_server_to_any(
				other, strlen(other), PG_UTF8));
		pfree(other);
	}
	return code;
}

/* The span up to its first line end, cut short if it is long. */
static char *
excerpt(Span at, int max_bytes)
{
	int length = Min(at.end - at.start, strcspn(at.start, "\r\n"));
	int shown;

	while (length > 0 && strchr(" \t", at.start[length - 1]) != NULL)
		length--;
	shown = pg_encoding_mbcliplen(PG_UTF8, at.start, length, max_bytes);
	return psprintf("%s%s", host_text(at.start, at.start + shown),
					shown < length ? "..." : "");
}

static char *
located_message(Span at, const char *problem)
{
	SpanPosition place = span_locate(at);
	char *text = excerpt(at, MAX_QUOTED_BYTES);
	bool is_named = strstr(problem, psprintf("\"%s\"", text)) != NULL;

	return psprintf("line %d, column %d: %s%s", place.line, place.column,
					problem, is_named ? "" : psprintf(", at \"%s\"", text));
}

static char *
line_detail(Span at)
{
	return psprintf("The line is: %s",
					excerpt(span_locate(at).whole_line, MAX_LINE_BYTES));
}

void
host_reject(Rejection reason, Span at, const char *hint, const char *problem)
{
	is_located = true;
	ereport(ERROR,
			errcode(reason == REJECT_LIMIT ? ERRCODE_PROGRAM_LIMIT_EXCEEDED
					: reason == REJECT_UNSUPPORTED
						? ERRCODE_FEATURE_NOT_SUPPORTED
						: ERRCODE_SYNTAX_ERROR),
			errmsg("%s", located_message(at, problem)),
			errdetail("%s", line_detail(at)), hint ? errhint("%s", hint) : 0);
}

void
errors_locate(void (*work)(void *), void *context, const Span *blame)
{
	MemoryContext caller = CurrentMemoryContext;

	is_located = false;
	PG_TRY();
	{
		work(context);
	}
	PG_CATCH();
	{
		ErrorData *error;

		if (is_located || blame->start == NULL ||
			geterrcode() == ERRCODE_QUERY_CANCELED)
			PG_RE_THROW();
		MemoryContextSwitchTo(caller);
		error = CopyErrorData();
		FlushErrorState();
		error->message = located_message(*blame, error->message);
		if (error->detail == NULL)
			error->detail = line_detail(*blame);
		ReThrowError(error);
	}
	PG_END_TRY();
}
