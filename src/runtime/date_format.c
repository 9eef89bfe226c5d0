/*
 * Reading dates by a recipe's format, such as mm/dd/yy.
 *
 * The C library's strptime reads the fields.  Core's to_timestamp would accept
 * a text that stops early or runs on, and has no way to fail quietly.  Any
 * punctuation matches any other, so both the format and the text have theirs
 * turned into spaces.  The server keeps LC_TIME at "C".
 */
#include "postgres.h"

#include <ctype.h>
#include <time.h>

#include "lib/stringinfo.h"
#include "utils/datetime.h"
#include "utils/timestamp.h"

#include "runtime/date_format.h"

#define DIGITS "0123456789"

/* A longer word comes before those that begin it. */
static const struct
{
	const char *word;
	char directive;
} fields[] = {
	{"yyyy", 'Y'}, {"yy", 'y'},	  {"shortMonth", 'b'}, {"month", 'b'},
	{"mon", 'b'},  {"mmmm", 'b'}, {"mmm", 'b'},		   {"mi", 'M'},
	{"mm", 'm'},   {"m", 'm'},	  {"dd", 'd'},		   {"d", 'd'},
	{"hh24", 'H'}, {"hh12", 'H'}, {"hh", 'H'},		   {"h", 'H'},
	{"ss", 'S'},   {"s", 'S'},	  {"am", 'p'},		   {"pm", 'p'},
	{"a", 'p'},
};

static bool
is_separator(char c)
{
	return !IS_HIGHBIT_SET(c) && !isalnum((unsigned char) c);
}

static _Noreturn void
reject_format(const char *format, const char *detail)
{
	ereport(
		ERROR, errcode(ERRCODE_INVALID_DATETIME_FORMAT),
		errmsg("date format \"%s\" is not supported", format),
		errdetail("%s", detail),
		errhint(
			"Build it from yyyy, yy, mm, mmm, dd, hh, mm, ss and a, as in 'dd.mm.yyyy hh:mm'."));
}

/* Appends the directive for the field at "next", and returns its length. */
static int
add_field(StringInfo out, const char *format, const char *next)
{
	for (int i = 0; i < lengthof(fields); i++)
	{
		char directive = fields[i].directive;
		const char *previous = strrchr(out->data, '%');

		if (pg_strncasecmp(next, fields[i].word, strlen(fields[i].word)) != 0)
			continue;
		if (directive == 'm' && previous != NULL && previous[1] == 'H')
			directive = 'M';
		if (strchr(out->data, directive) != NULL)
			reject_format(format, "It has the same field twice.");
		appendStringInfo(out, "%%%c", directive);
		return strlen(fields[i].word);
	}
	reject_format(format, psprintf("No field is written \"%s\".", next));
}

/* Fields that touch, as in yyyymmdd, can be told apart only at full width. */
static List *
list_digit_runs(const char *directives)
{
	List *runs = NIL;
	int run_length = 0;

	for (const char *next = directives; *next != '\0'; next++)
	{
		bool is_directive = *next == '%';
		int width;

		next += is_directive;
		if (!is_directive || strchr("bp", *next) != NULL)
		{
			run_length = 0;
			continue;
		}
		width = *next == 'Y' ? 4 : 2;
		if (run_length == 0)
			runs = lappend_int(runs, 0);
		else
			llast_int(runs) = run_length + width;
		run_length += width;
	}
	return runs;
}

/* Left to itself, strptime would read 12/2016 as 12/20/16. */
static bool
has_digit_runs(const char *text, List *runs)
{
	ListCell *cell;

	foreach(cell, runs)
	{
		int length;

		text += strcspn(text, DIGITS);
		length = strspn(text, DIGITS);
		if (length == 0 ||
			(lfirst_int(cell) != 0 && lfirst_int(cell) != length))
			return false;
		text += length;
	}
	return strpbrk(text, DIGITS) == NULL;
}

DateFormat *
date_format_compile(const char *format)
{
	DateFormat *compiled = palloc(sizeof(DateFormat));
	StringInfoData out;
	char *hour;

	initStringInfo(&out);
	for (const char *next = format; *next != '\0';)
	{
		if (is_separator(*next) || *next == 'T')
			appendStringInfoChar(&out, *next++ == 'T' ? 'T' : ' ');
		else
			next += add_field(&out, format, next);
	}
	if (!strpbrk(out.data, "Yy") || !strpbrk(out.data, "mb"))
		reject_format(format, "It needs a year and a month.");

	hour = strchr(out.data, 'H');
	if (hour != NULL && strchr(out.data, 'p') != NULL)
		*hour = 'I';
	compiled->directives = psprintf("%s ", out.data);
	compiled->digit_runs = list_digit_runs(out.data);
	compiled->has_time = strpbrk(out.data, "HIMS") != NULL;
	return compiled;
}

bool
date_format_read(const DateFormat *format, const char *text, Timestamp *result)
{
	char spaced[MAXDATELEN];
	struct tm read = {.tm_mday = 1};
	struct pg_tm tm;
	char *end;

	if (strlcpy(spaced, text, sizeof(spaced)) >= sizeof(spaced) ||
		!has_digit_runs(text, format->digit_runs))
		return false;
	for (char *next = spaced; *next != '\0'; next++)
		if (is_separator(*next))
			*next = ' ';
	end = strptime(spaced, format->directives, &read);
	if (end == NULL || *end != '\0')
		return false;

	tm = (struct pg_tm){.tm_year = read.tm_year + 1900,
						.tm_mon = read.tm_mon + 1,
						.tm_mday = read.tm_mday,
						.tm_hour = read.tm_hour,
						.tm_min = read.tm_min,
						.tm_sec = read.tm_sec};

	/* strptime takes 16 for yyyy, and February 30. */
	return tm.tm_year >= 1000 &&
		   tm.tm_mday <= day_tab[isleap(tm.tm_year)][read.tm_mon] &&
		   tm2timestamp(&tm, 0, NULL, result) == 0;
}
