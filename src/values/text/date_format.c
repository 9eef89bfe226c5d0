/*
 * Compiling the text of a date format to a list of fields.
 */
#include "postgres.h"

#include "values/text/date_format.h"
#include "values/text/text_field.h"

/* A longer word comes before those that begin it. */
static const struct
{
	const char *word;
	DateField field;
} words[] = {
	{"yyyy", FIELD_YEAR},
	{"iyyy", FIELD_YEAR},
	{"yy", FIELD_SHORT_YEAR},
	{"q", FIELD_QUARTER},
	{"shortMonth", FIELD_MONTH_NAME},
	{"month", FIELD_MONTH_NAME},
	{"mon", FIELD_MONTH_NAME},
	{"mmmm", FIELD_MONTH_NAME},
	{"mmm", FIELD_MONTH_NAME},
	{"mi", FIELD_MINUTE},
	{"ms", FIELD_FRACTION},
	{"mm", FIELD_MONTH},
	{"m", FIELD_MONTH},
	{"iw", FIELD_WEEK},
	{"id", FIELD_DAY_OF_WEEK},
	{"day", FIELD_WEEKDAY_NAME},
	{"dy", FIELD_WEEKDAY_NAME},
	{"ddd", FIELD_DAY_OF_YEAR},
	{"ddth", FIELD_DAY},
	{"dd", FIELD_DAY},
	{"d", FIELD_DAY},
	{"hh24", FIELD_HOUR},
	{"hh12", FIELD_HOUR},
	{"hh", FIELD_HOUR},
	{"h", FIELD_HOUR},
	{"sss", FIELD_FRACTION},
	{"ss", FIELD_SECOND},
	{"s", FIELD_SECOND},
	{"us", FIELD_FRACTION},
	{"am", FIELD_MERIDIAN},
	{"pm", FIELD_MERIDIAN},
	{"a", FIELD_MERIDIAN},
	{"time", FIELD_CLOCK},
	{"tzh:tzm", FIELD_OFFSET},
	{"tzhtzm", FIELD_OFFSET},
	{"tzh", FIELD_OFFSET},
	{"tz", FIELD_OFFSET},
	{"of", FIELD_OFFSET},
};

static _Noreturn void
reject_format(const char *text, const char *detail)
{
	ereport(
		ERROR, errcode(ERRCODE_INVALID_DATETIME_FORMAT),
		errmsg("date format \"%s\" is not supported", text),
		errdetail("%s", detail),
		errhint(
			"Build it from yyyy, yy, mm, mmm, dd, hh, mm, ss and a, as in 'dd.mm.yyyy hh:mm'."));
}

static bool
take_word(TextField *rest, DateField *field)
{
	for (int i = 0; i < lengthof(words); i++)
		if (text_field_skip(rest, words[i].word))
		{
			*field = words[i].field;
			return true;
		}
	return false;
}

static void
add_item(DateFormat *format, const char *text, FormatItem item,
		 bool follows_separator)
{
	FormatItem *previous =
		format->count > 0 ? &format->items[format->count - 1] : NULL;

	/* A recipe writes both the month and the minute as mm. */
	if (item.field == FIELD_MONTH && previous && previous->field == FIELD_HOUR)
		item.field = FIELD_MINUTE;
	if (item.field != FIELD_LETTER && (format->fields & FIELD_BIT(item.field)))
		reject_format(text, "It has the same field twice.");
	if (format->count == DATE_FORMAT_MAX_ITEMS)
		reject_format(text, "It is too long.");

	if (previous && !follows_separator && item.field < DATE_NUMBER_FIELDS &&
		previous->field < DATE_NUMBER_FIELDS)
		previous->touches_next = item.touches_previous = true;
	format->fields |= FIELD_BIT(item.field);
	format->items[format->count++] = item;
}

void
date_format_compile(const char *text, DateFormat *format)
{
	TextField rest = text_field_of_cstring(text);
	bool is_quoted = false;
	bool follows_separator = false;

	*format = (DateFormat){0};
	while (!text_field_is_empty(rest))
	{
		char next = *rest.start;
		FormatItem item = {FIELD_LETTER, next};

		if (!char_is_letter(next) && !char_is_digit(next))
		{
			is_quoted ^= next == '"';
			follows_separator = true;
			rest.start++;
			continue;
		}

		/* to_char's FM drops leading zeros, which are optional anyway. */
		if (!is_quoted && text_field_skip(&rest, "fm"))
			continue;
		if (is_quoted || !take_word(&rest, &item.field))
		{
			if (!is_quoted && next != 'T' && next != 'W')
				reject_format(text, psprintf("No field is written \"%s\".",
											 text_field_to_cstring(rest)));
			rest.start++;
		}
		add_item(format, text, item, follows_separator);
		follows_separator = false;
	}
}

List *
date_format_compile_list(const char *text)
{
	List *formats = NIL;

	for (;;)
	{
		const char *end = strstr(text, DATE_FORMAT_OR);

		formats = lappend(formats, palloc(sizeof(DateFormat)));
		date_format_compile(end ? pnstrdup(text, end - text) : text,
							llast(formats));
		if (end == NULL)
			return formats;
		text = end + strlen(DATE_FORMAT_OR);
	}
}

void
date_format_require_date(const char *text)
{
	const uint32 parts_of_year = MONTH_FIELDS | FIELD_BIT(FIELD_QUARTER) |
								 FIELD_BIT(FIELD_WEEK) |
								 FIELD_BIT(FIELD_DAY_OF_YEAR);
	ListCell *cell;

	foreach(cell, date_format_compile_list(text))
	{
		uint32 fields = ((DateFormat *) lfirst(cell))->fields;

		if (!(fields & YEAR_FIELDS) ||
			((fields & ~YEAR_FIELDS) && !(fields & parts_of_year)))
			reject_format(text, "It needs a year and a month.");
	}
}

uint32
date_format_fields(List *formats)
{
	uint32 fields = 0;
	ListCell *cell;

	foreach(cell, formats)
		fields |= ((DateFormat *) lfirst(cell))->fields;
	return fields;
}
