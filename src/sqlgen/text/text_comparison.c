/*
 * Deciding whether a comparison of texts is one of numbers or dates, as
 * day >= '2024-02-01' is where the column holds 13/02/2024.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "nodes/nodeFuncs.h"
#include "utils/builtins.h"

#include "sqlgen/arguments/clock.h"
#include "sqlgen/text/text_comparison.h"
#include "sqlgen/text/text_reading.h"
#include "values/text/number_text.h"

static bool
is_clock_word(const char *literal)
{
	return clock_word(literal, NULL) != NULL;
}

/*
 * Equality stays that of text, so that id = '42' can use an index.  The
 * exceptions are an ISO date and a word like 'today', with which people look
 * for a day in any column.
 */
static bool
is_worth_a_look(const char *literal, bool tests_equality)
{
	TextField field = text_field_of_cstring(literal);
	NumberText number;
	DateText date;

	if (is_clock_word(literal))
		return true;
	if (tests_equality)
		return known_date_read_iso(field, &date) && strchr(literal, '-') &&
			   (date.fields & FIELD_BIT(FIELD_DAY));
	if (char_is_digit(text_field_peek(field)))
		return true;
	for (int i = 0; i < known_date_count; i++)
		if (known_date_match(field, i, &date))
			return true;
	return number_text_scan(field, '.', &number) ||
		   number_text_scan(field, ',', &number);
}

/* NULL if it is no value of the column's type. */
static char *
respell_literal(const TextVerdict *verdict, const char *text)
{
	TextField field = text_field_of_cstring(text);
	NumberFormat format;
	NumberText number;
	DateText date;

	if (text_reading_is_date(verdict))
	{
		if (is_clock_word(text))
			return pstrdup(text);
		if (!date_text_read(field, date_format_compile_list(verdict->format),
							true, &date) &&
			!known_date_read(field, &date))
			return NULL;
		return text_to_cstring(date_spelling_apply(
			date_text_has_offset(&date)	 ? "YYYY-MM-DD HH24:MI:SS.USTZH:TZM"
			: date.fields & CLOCK_FIELDS ? "YYYY-MM-DD HH24:MI:SS.US"
										 : "YYYY-MM-DD",
			date.local, date.offset));
	}
	if (verdict->type != NUMERICOID)
		return NULL;
	format = number_format_parse(verdict->format);
	if (!number_text_read(field, &format, &number) &&
		!number_text_scan(field, '.', &number))
		return NULL;
	return DatumGetCString(
		DirectFunctionCall1(numeric_out, number_text_to_numeric(&number)));
}

/* As text, the values would fall on either side of such a bound by chance. */
static _Noreturn void
refuse_literal(const TextVerdict *verdict, const char *literal)
{
	bool is_date = text_reading_is_date(verdict);

	ereport(ERROR,
			errcode(is_date ? ERRCODE_INVALID_DATETIME_FORMAT
							: ERRCODE_INVALID_TEXT_REPRESENTATION),
			errmsg("cannot compare \"%s\" with text that holds %s", literal,
				   is_date ? "dates" : "numbers"),
			errhint("Write a %s, or convert the column to compare it as text.",
					is_date ? "date as '2016-01-04'" : "number as 1234.5"));
}

/* Are they dates that are spelled otherwise than 2024-01-05? */
static bool
has_other_dates(const TextVerdict *verdict)
{
	return text_reading_is_date(verdict) &&
		   strcmp(date_spelling_pattern(&verdict->spelling), "YYYY-MM-DD") !=
			   0;
}

/* Is none of these respelled dates an instant, like 'now' or 09:00+01:00? */
static bool
are_local_times(List *literals)
{
	ListCell *cell;

	foreach(cell, literals)
	{
		Expr *moving = clock_word(lfirst(cell), NULL);
		DateText date;

		if (moving != NULL ? exprType((Node *) moving) == TIMESTAMPTZOID
						   : !known_date_read_iso(
								 text_field_of_cstring(lfirst(cell)), &date) ||
								 date_text_has_offset(&date))
			return false;
	}
	return true;
}

TextComparison
text_comparison_judge(VerdictFinder find, void *context, List *columns,
					  List *literals, bool tests_equality)
{
	const TextVerdict *first = NULL;
	List *respelled = NIL;
	bool reads_clock = false;
	ListCell *cell;
	ListCell *text;

	if (tests_equality && literals == NIL)
		return COMPARE_AS_TEXT;
	foreach(cell, literals)
	{
		if (!is_worth_a_look(lfirst(cell), tests_equality))
			return COMPARE_AS_TEXT;
		reads_clock |= is_clock_word(lfirst(cell));
	}
	foreach(cell, columns)
	{
		const TextVerdict *verdict = find(context, lfirst(cell));

		if (first == NULL)
			first = verdict;
		if (verdict->type == TEXTOID ||
			(tests_equality && !has_other_dates(verdict) &&
			 !(reads_clock && text_reading_is_date(verdict))) ||
			(verdict->type != first->type &&
			 !(text_reading_is_date(verdict) && text_reading_is_date(first))))
			return COMPARE_AS_TEXT;
	}

	/*
	 * With nothing to look at they stay text, and reading adds the guard.  But
	 * 'today' says that they will be dates.
	 */
	if (first == NULL)
		return COMPARE_AS_VALUES;
	if (!text_reading_converts(first))
		return reads_clock ? COMPARE_AS_WRITTEN : COMPARE_AS_VALUES;
	foreach(cell, literals)
	{
		respelled = lappend(respelled, respell_literal(first, lfirst(cell)));
		if (llast(respelled) != NULL)
			continue;
		if (!tests_equality && first->type != BOOLOID)
			refuse_literal(first, lfirst(cell));
		return COMPARE_AS_TEXT;
	}
	forboth(cell, literals, text, respelled)
		lfirst(cell) = lfirst(text);
	return first->type == TIMESTAMPTZOID && list_length(columns) == 1 &&
				   are_local_times(literals)
			   ? COMPARE_AS_WRITTEN
			   : COMPARE_AS_VALUES;
}

static const TextVerdict *
find_in_source(void *source, void *column)
{
	return text_reading_find(source, column, USE_AS_VALUE);
}

TextComparison
text_comparison_reads(StepSource *source, List *columns, List *literals,
					  bool tests_equality)
{
	return text_comparison_judge(find_in_source, source, columns, literals,
								 tests_equality);
}
