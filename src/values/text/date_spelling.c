/*
 * Turning the dates of a column into a pattern for to_char, and applying it.
 */
#include "postgres.h"

#include "catalog/pg_collation.h"
#include "lib/stringinfo.h"
#include "utils/builtins.h"
#include "utils/timestamp.h"

#include "values/text/date_spelling.h"
#include "values/text/known_dates.h"

/* The numbers that some write with a leading zero and others without. */
#define PADDABLE_DATE_FIELDS                                                  \
	(FIELD_BIT(FIELD_MONTH) | FIELD_BIT(FIELD_WEEK) | FIELD_BIT(FIELD_DAY))
#define PADDABLE_FIELDS (PADDABLE_DATE_FIELDS | FIELD_BIT(FIELD_HOUR))

static bool
is_numeric_offset(DatePiece piece)
{
	return piece.field == FIELD_OFFSET && char_is_digit(piece.text.end[-1]);
}

/* How much a piece tells.  "May" does not show whether names are cut short. */
static int
piece_detail(DatePiece piece)
{
	if (piece.field == FIELD_MONTH_NAME)
		return text_field_skip(&piece.text, "may") ? 1 : 2;
	if (piece.field == FIELD_FRACTION || is_numeric_offset(piece))
		return 2 + text_field_length(piece.text);
	return 2;
}

void
date_spelling_note(DateSpelling *spelling, TextField field, int known_date,
				   const DateText *date)
{
	int detail = 0;

	for (int i = 0; i < date->piece_count; i++)
	{
		DatePiece piece = date->pieces[i];

		detail += piece_detail(piece);
		if (*piece.text.start == '0')
			spelling->padded |= FIELD_BIT(piece.field);
		if (text_field_count_digits(piece.text) == 1)
			spelling->unpadded |= FIELD_BIT(piece.field);
	}
	if (detail > spelling->detail)
	{
		spelling->example = text_field_copy(field);
		spelling->known_date = known_date;
		spelling->detail = detail;
	}
}

void
date_spelling_example(const DateSpelling *spelling, DateText *date)
{
	if (!known_date_match(spelling->example, spelling->known_date, date))
		elog(ERROR, "the example of a date no longer matches its format");
}

/* Where a field has never been below 10, the date's other fields decide. */
static bool
is_unpadded(const DateSpelling *spelling, DateField field)
{
	uint32 bit = FIELD_BIT(field);

	if (!(bit & PADDABLE_FIELDS))
		return false;
	if ((spelling->padded | spelling->unpadded) & bit)
		return (spelling->unpadded & bit) != 0;
	return (spelling->unpadded & PADDABLE_DATE_FIELDS) != 0;
}

static void
append_literal(StringInfo out, const char *start, const char *end)
{
	char *text;

	if (start == end)
		return;
	text = text_field_to_cstring((TextField){start, end});
	if (text[strspn(text, "-/.:, ")] == '\0')
	{
		appendStringInfoString(out, text);
		return;
	}
	appendStringInfoChar(out, '"');
	for (; *text != '\0'; text++)
		appendStringInfo(out, strchr("\"\\", *text) ? "\\%c" : "%c", *text);
	appendStringInfoChar(out, '"');
}

/* to_char follows the letter case of its pattern. */
static const char *
in_case_of(TextField word, const char *lower, const char *capitalized,
		   const char *upper)
{
	if (*word.start >= 'a')
		return lower;
	return word.end[-1] >= 'a' ? capitalized : upper;
}

static const char *
name_pattern(DatePiece piece)
{
	TextField name = piece.text;
	bool is_short =
		text_field_length(name) == 3 ||
		(text_field_length(name) == 4 && text_field_skip(&name, "sep"));

	if (piece.field == FIELD_MONTH_NAME)
		return is_short
				   ? in_case_of(piece.text, "mon", "Mon", "MON")
				   : in_case_of(piece.text, "FMmonth", "FMMonth", "FMMONTH");
	return is_short ? in_case_of(piece.text, "dy", "Dy", "DY")
					: in_case_of(piece.text, "FMday", "FMDay", "FMDAY");
}

static void
append_offset(StringInfo out, DatePiece piece)
{
	const char *sign = piece.text.start;
	int length;

	if (!is_numeric_offset(piece))
	{
		append_literal(out, piece.text.start, piece.text.end);
		return;
	}
	while (char_is_letter(*sign))
		sign++;
	append_literal(out, piece.text.start, sign);
	length = piece.text.end - sign;
	appendStringInfoString(out, memchr(sign, ':', length) ? "TZH:TZM"
								: length > strlen("+01")  ? "TZHTZM"
														  : "TZH");
}

static void
append_piece(StringInfo out, const DateSpelling *spelling, uint32 fields,
			 DatePiece piece)
{
	static const char *const numbers[DATE_NUMBER_FIELDS] = {
		[FIELD_YEAR] = "YYYY", [FIELD_SHORT_YEAR] = "YY",
		[FIELD_QUARTER] = "Q", [FIELD_MONTH] = "MM",
		[FIELD_WEEK] = "IW",   [FIELD_DAY_OF_YEAR] = "DDD",
		[FIELD_DAY] = "DD",	   [FIELD_DAY_OF_WEEK] = "ID",
		[FIELD_HOUR] = "HH24", [FIELD_MINUTE] = "MI",
		[FIELD_SECOND] = "SS",
	};
	int length = text_field_length(piece.text);

	if (is_unpadded(spelling, piece.field))
		appendStringInfoString(out, "FM");
	if (piece.field == FIELD_YEAR && (fields & FIELD_BIT(FIELD_WEEK)))
		appendStringInfoString(out, "IYYY");
	else if (piece.field == FIELD_HOUR && (fields & FIELD_BIT(FIELD_MERIDIAN)))
		appendStringInfoString(out, "HH12");
	else if (piece.field == FIELD_DAY && !char_is_digit(piece.text.end[-1]))
		appendStringInfoString(out,
							   piece.text.end[-1] >= 'a' ? "DDth" : "DDTH");
	else if (piece.field == FIELD_FRACTION)
		appendStringInfo(out, "FF%d", Min(length, MAX_TIMESTAMP_PRECISION));
	else if (piece.field < DATE_NUMBER_FIELDS)
		appendStringInfoString(out, numbers[piece.field]);
	else if (piece.field == FIELD_MERIDIAN)
		appendStringInfoString(
			out, length == 2 ? in_case_of(piece.text, "am", "AM", "AM")
							 : in_case_of(piece.text, "a.m.", "A.M.", "A.M."));
	else if (piece.field == FIELD_OFFSET)
		append_offset(out, piece);
	else if (piece.field == FIELD_LETTER)
		append_literal(out, piece.text.start, piece.text.end);
	else
		appendStringInfoString(out, name_pattern(piece));
}

char *
date_spelling_pattern(const DateSpelling *spelling)
{
	const char *written = spelling->example.start;
	StringInfoData out;
	DateText date;

	initStringInfo(&out);
	date_spelling_example(spelling, &date);
	for (int i = 0; i < date.piece_count; i++)
	{
		append_literal(&out, written, date.pieces[i].text.start);
		append_piece(&out, spelling, date.fields, date.pieces[i]);
		written = date.pieces[i].text.end;
	}
	append_literal(&out, written, spelling->example.end);
	return out.data;
}

text *
date_spelling_apply(const char *pattern, Timestamp local, int offset)
{
	const char *hours = strstr(pattern, "TZH");
	int minutes = abs(offset) / SECS_PER_MINUTE;

	/* to_char would write the offset of the connection's zone. */
	if (hours != NULL)
	{
		const char *rest = hours + strlen("TZH");
		bool has_colon = strncmp(rest, ":TZM", strlen(":TZM")) == 0;
		bool has_minutes =
			has_colon || strncmp(rest, "TZM", strlen("TZM")) == 0;
		char *written = psprintf("%c%02d", offset < 0 ? '-' : '+',
								 minutes / MINS_PER_HOUR);

		if (has_minutes || minutes % MINS_PER_HOUR != 0)
			written =
				psprintf(has_minutes && !has_colon ? "%s%02d" : "%s:%02d",
						 written, minutes % MINS_PER_HOUR);
		if (has_minutes)
			rest += has_colon + strlen("TZM");
		pattern = psprintf("%s\"%s\"%s", pnstrdup(pattern, hours - pattern),
						   written, rest);
	}
	return DatumGetTextPP(DirectFunctionCall2Coll(
		timestamp_to_char, C_COLLATION_OID, TimestampGetDatum(local),
		CStringGetTextDatum(pattern)));
}
