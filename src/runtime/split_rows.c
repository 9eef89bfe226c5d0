/*
 * The stored helper split_rows(file, delimiter, quote, escape), which cuts a
 * file's text into rows for a recipe's splitrows.
 */
#include "postgres.h"

#include "funcapi.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "utils/builtins.h"

#include "compat.h"

typedef struct Splitter
{
	const char *next; /* the start of the next row */
	const char *delimiter;
	const char *quote; /* these two may be empty */
	const char *escape;
	bool cuts_lines; /* the delimiter is a line's end */
} Splitter;

/* Returns the length of the mark if it stands at "at", and otherwise 0. */
static inline size_t
mark_at(const char *at, const char *mark)
{
	return *at == *mark && strncmp(at, mark, strlen(mark)) == 0 ? strlen(mark)
																: 0;
}

/*
 * A recipe names the line end of the file that it was written for, but the
 * next file may come from another system.  So CR LF always ends a line, and
 * the other single character serves if the file lacks the named one.
 */
static void
adapt_to_line_ends(Splitter *splitter)
{
	const char *named = splitter->delimiter;

	splitter->cuts_lines = strcmp(named, "\n") == 0 ||
						   strcmp(named, "\r") == 0 ||
						   strcmp(named, "\r\n") == 0;
	if (splitter->cuts_lines && strstr(splitter->next, named) == NULL)
		splitter->delimiter = strchr(splitter->next, '\n') ? "\n" : "\r";
}

static Splitter *
start_splitting(FunctionCallInfo fcinfo)
{
	Splitter *splitter = palloc(sizeof(Splitter));

	splitter->next = text_to_cstring(PG_GETARG_TEXT_PP(0));
	splitter->delimiter = text_to_cstring(PG_GETARG_TEXT_PP(1));
	splitter->quote = text_to_cstring(PG_GETARG_TEXT_PP(2));
	splitter->escape = text_to_cstring(PG_GETARG_TEXT_PP(3));

	/* A doubled quote closes and opens again, which comes to the same. */
	if (strcmp(splitter->escape, splitter->quote) == 0)
		splitter->escape = "";
	if (GetDatabaseEncoding() == PG_UTF8)
		splitter->next += mark_at(splitter->next, "\xEF\xBB\xBF");
	adapt_to_line_ends(splitter);
	return splitter;
}

static inline size_t
delimiter_at(const Splitter *splitter, const char *at)
{
	return splitter->cuts_lines && at[0] == '\r' && at[1] == '\n'
			   ? 2
			   : mark_at(at, splitter->delimiter);
}

/* Returns the end of the next row. */
static const char *
find_end(const Splitter *splitter, uint64 row_number)
{
	const char *at = splitter->next;
	bool is_quoted = false;

	while (*at != '\0' && (is_quoted || delimiter_at(splitter, at) == 0))
	{
		size_t quote = mark_at(at, splitter->quote);

		CHECK_FOR_INTERRUPTS();
		if (quote > 0)
		{
			is_quoted = !is_quoted;
			at += quote;
			continue;
		}
		if (is_quoted)
			at += mark_at(at, splitter->escape);
		if (*at != '\0')
			at += IS_HIGHBIT_SET(*at)
					  ? pg_encoding_mblen_bounded(GetDatabaseEncoding(), at)
					  : 1;
	}
	if (is_quoted)
		ereport(
			ERROR, errcode(ERRCODE_BAD_COPY_FILE_FORMAT),
			errmsg("a quote in row %llu of the file is never closed",
				   (unsigned long long) row_number),
			errhint(
				"Close it, or leave quote: out of splitrows if the file has no quoted line ends."));
	return at;
}

/* A delimiter at the very end starts no row. */
PG_FUNCTION_INFO_V1(wrangle_split_rows);
Datum
wrangle_split_rows(PG_FUNCTION_ARGS)
{
	FuncCallContext *calls;
	Splitter *splitter;
	const char *start;
	const char *end;

	if (SRF_IS_FIRSTCALL())
	{
		MemoryContext caller;

		calls = SRF_FIRSTCALL_INIT();
		caller = MemoryContextSwitchTo(calls->multi_call_memory_ctx);
		calls->user_fctx = start_splitting(fcinfo);
		MemoryContextSwitchTo(caller);
	}
	calls = SRF_PERCALL_SETUP();
	splitter = calls->user_fctx;
	start = splitter->next;
	if (*start == '\0')
		SRF_RETURN_DONE(calls);
	end = find_end(splitter, calls->call_cntr + 1);
	splitter->next = end + delimiter_at(splitter, end);
	SRF_RETURN_NEXT(
		calls, PointerGetDatum(cstring_to_text_with_len(start, end - start)));
}
