/*
 * The stored helpers that cut a text for a recipe: split_text, extract_text
 * and replace_text.  Core's functions have no limit on the number of cuts, and
 * know nothing of quotes.
 *
 * All end with the same arguments.  A cut is a match of the regular expression
 * "pattern".  If there is a "closer", it is the text from there to the next
 * match of that, with or without the two.  No cut starts between quotes.
 */
#include "postgres.h"

#include "catalog/pg_collation.h"
#include "catalog/pg_type.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "regex/regex.h"
#include "utils/array.h"
#include "utils/builtins.h"

#include "compat.h"

#define LITERAL_PREFIX "***="

enum
{
	ARGUMENT_PATTERN,
	ARGUMENT_MOST,
	ARGUMENT_QUOTE,
	ARGUMENT_CLOSER,
	ARGUMENT_WITH_START,
	ARGUMENT_WITH_END
};

typedef struct Characters
{
	pg_wchar *at;
	int count;
} Characters;

typedef struct Stretch
{
	int start;
	int end;
} Stretch;

/* Plain text is searched for directly, which is many times faster. */
typedef struct Needle
{
	text *regex; /* NULL for plain text */
	Characters plain;
} Needle;

typedef struct Cutter
{
	Needle opener;
	Needle closer;
	Needle quote;
	bool has_closer;
	bool with_start;
	bool with_end;
	int cuts_left;

	Characters text;
	int next;		/* where the search goes on */
	Stretch quoted; /* the first quoted stretch that is not passed yet */
	char *bytes;	/* room for any piece */
} Cutter;

static Characters
decode(const char *bytes, int length)
{
	pg_wchar *at =
		palloc_extended((length + 1) * sizeof(pg_wchar), MCXT_ALLOC_HUGE);

	return (Characters){at, pg_mb2wchar_with_len(bytes, at, length)};
}

static Needle
read_needle(text *regex)
{
	int length = VARSIZE_ANY_EXHDR(regex) - strlen(LITERAL_PREFIX);

	if (length <= 0 || memcmp(VARDATA_ANY(regex), LITERAL_PREFIX,
							  strlen(LITERAL_PREFIX)) != 0)
		return (Needle){regex};
	return (Needle){
		NULL, decode(VARDATA_ANY(regex) + strlen(LITERAL_PREFIX), length)};
}

static Cutter
read_cutter(FunctionCallInfo fcinfo, int first)
{
	text *quote = PG_GETARG_TEXT_PP(first + ARGUMENT_QUOTE);
	text *closer = PG_GETARG_TEXT_PP(first + ARGUMENT_CLOSER);

	return (Cutter){
		.opener = read_needle(PG_GETARG_TEXT_PP(first + ARGUMENT_PATTERN)),
		.closer = read_needle(closer),
		.quote = {NULL, decode(VARDATA_ANY(quote), VARSIZE_ANY_EXHDR(quote))},
		.has_closer = VARSIZE_ANY_EXHDR(closer) > 0,
		.with_start = PG_GETARG_BOOL(first + ARGUMENT_WITH_START),
		.with_end = PG_GETARG_BOOL(first + ARGUMENT_WITH_END),
		.cuts_left = PG_GETARG_INT32(first + ARGUMENT_MOST)};
}

static void
start_text(Cutter *cutter, text *value)
{
	cutter->text = decode(VARDATA_ANY(value), VARSIZE_ANY_EXHDR(value));
	cutter->bytes = palloc(VARSIZE_ANY_EXHDR(value) + 1);
	cutter->next = 0;
	cutter->quoted = (Stretch){0};
}

static bool
find_plain(Characters text, Characters plain, int from, Stretch *found)
{
	for (int i = from; plain.count > 0 && i + plain.count <= text.count; i++)
	{
		if (text.at[i] != plain.at[0])
			continue;
		CHECK_FOR_INTERRUPTS();
		if (memcmp(text.at + i, plain.at, plain.count * sizeof(pg_wchar)) == 0)
		{
			*found = (Stretch){i, i + plain.count};
			return true;
		}
	}
	return false;
}

static bool
find(const Cutter *cutter, const Needle *needle, int from, Stretch *found)
{
	regmatch_t match;
	regex_t *regex;
	int status;

	if (needle->regex == NULL)
		return find_plain(cutter->text, needle->plain, from, found);
	if (from > cutter->text.count)
		return false;
	regex = RE_compile_and_cache(needle->regex, REG_ADVANCED, C_COLLATION_OID);
	status = pg_regexec(regex, cutter->text.at, cutter->text.count, from, NULL,
						1, &match, 0);
	CHECK_FOR_INTERRUPTS();
	if (status == REG_NOMATCH)
		return false;
	if (status != REG_OKAY)
	{
		char message[100];

		pg_regerror(status, regex, message, sizeof(message));
		ereport(ERROR, errcode(ERRCODE_INVALID_REGULAR_EXPRESSION),
				errmsg("regular expression failed: %s", message));
	}
	*found = (Stretch){match.rm_so, match.rm_eo};
	return true;
}

/* A quote that is never closed is an ordinary character. */
static bool
is_quoted(Cutter *cutter, int position)
{
	while (cutter->quoted.end <= position)
	{
		Stretch open;
		Stretch close;

		if (find(cutter, &cutter->quote, cutter->quoted.end, &open) &&
			find(cutter, &cutter->quote, open.end, &close))
			cutter->quoted = (Stretch){open.start, close.end};
		else
			cutter->quoted = (Stretch){PG_INT32_MAX, PG_INT32_MAX};
	}
	return cutter->quoted.start < position;
}

/*
 * Finds the next cut.  A match of no characters is one only if "may_be_empty",
 * and then not at the text's ends or just after another.
 */
static bool
next_cut(Cutter *cutter, bool may_be_empty, Stretch *cut)
{
	int from = cutter->next;
	Stretch closer;

	while (cutter->cuts_left > 0 && find(cutter, &cutter->opener, from, cut))
	{
		if (is_quoted(cutter, cut->start))
		{
			from = cutter->quoted.end;
			continue;
		}
		closer = (Stretch){cut->end, cut->end};
		if (cutter->has_closer &&
			!find(cutter, &cutter->closer, cut->end, &closer))
			return false;
		if (closer.end == cut->start &&
			(!may_be_empty || cut->start == cutter->next ||
			 cut->start == cutter->text.count))
		{
			from = cut->start + 1;
			continue;
		}
		if (cutter->has_closer)
			*cut = (Stretch){cutter->with_start ? cut->start : cut->end,
							 cutter->with_end ? closer.end : closer.start};
		cutter->next = closer.end;
		cutter->cuts_left--;
		return true;
	}
	return false;
}

/* The result lasts until the next call. */
static const char *
piece(Cutter *cutter, int start, int end)
{
	pg_wchar2mb_with_len(cutter->text.at + start, cutter->bytes, end - start);
	return cutter->bytes;
}

static void
add_piece(ArrayBuildState *pieces, Cutter *cutter, int start, int end)
{
	text *value = cstring_to_text(piece(cutter, start, end));

	accumArrayResult(pieces, PointerGetDatum(value), false, TEXTOID,
					 CurrentMemoryContext);
	pfree(value);
}

/* split_text(value, ...) gives what is between the cuts. */
PG_FUNCTION_INFO_V1(wrangle_split_text);
Datum
wrangle_split_text(PG_FUNCTION_ARGS)
{
	ArrayBuildState *pieces =
		initArrayResult(TEXTOID, CurrentMemoryContext, false);
	Cutter cutter = read_cutter(fcinfo, 1);
	Stretch cut;
	int start = 0;

	start_text(&cutter, PG_GETARG_TEXT_PP(0));
	for (; next_cut(&cutter, true, &cut); start = cut.end)
		add_piece(pieces, &cutter, start, cut.start);
	add_piece(pieces, &cutter, start, cutter.text.count);
	return makeArrayResult(pieces, CurrentMemoryContext);
}

/* extract_text(texts, ...) gives the cuts of each text in turn. */
PG_FUNCTION_INFO_V1(wrangle_extract_text);
Datum
wrangle_extract_text(PG_FUNCTION_ARGS)
{
	ArrayBuildState *pieces =
		initArrayResult(TEXTOID, CurrentMemoryContext, false);
	ArrayIterator texts =
		array_create_iterator(PG_GETARG_ARRAYTYPE_P(0), 0, NULL);
	Cutter cutter = read_cutter(fcinfo, 1);
	Stretch cut;
	Datum value;
	bool is_null;

	while (array_iterate(texts, &value, &is_null))
	{
		if (is_null)
			continue;
		start_text(&cutter, DatumGetTextPP(value));
		while (next_cut(&cutter, false, &cut))
			add_piece(pieces, &cutter, cut.start, cut.end);
	}
	return makeArrayResult(pieces, CurrentMemoryContext);
}

/*
 * replace_text(value, replacement, ...) puts plain text in each cut's place.
 */
PG_FUNCTION_INFO_V1(wrangle_replace_text);
Datum
wrangle_replace_text(PG_FUNCTION_ARGS)
{
	char *replacement = text_to_cstring(PG_GETARG_TEXT_PP(1));
	Cutter cutter = read_cutter(fcinfo, 2);
	StringInfoData result;
	Stretch cut;
	int start = 0;

	initStringInfo(&result);
	start_text(&cutter, PG_GETARG_TEXT_PP(0));
	for (; next_cut(&cutter, false, &cut); start = cut.end)
	{
		appendStringInfoString(&result, piece(&cutter, start, cut.start));
		appendStringInfoString(&result, replacement);
	}
	appendStringInfoString(&result, piece(&cutter, start, cutter.text.count));
	PG_RETURN_TEXT_P(cstring_to_text_with_len(result.data, result.len));
}
