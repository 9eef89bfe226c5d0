/*
 * The table of the date formats that wrangle recognizes by itself.
 *
 * A format that has a day may also have a weekday before it and a time after
 * it (see date_text_match), which covers HTTP's dates and web servers' logs.
 */
#include "postgres.h"

#include "utils/datetime.h"

#include "values/text/known_dates.h"

#define ISO true

/* clang-format off */
const KnownDate known_dates[] = {
	/* Days */
	{"YYYY-MM-DD",       ANY_ORDER,   EVIDENCE_GOOD,     NULL,    ISO},
	{"DD/MM/YYYY",       DAY_FIRST,   EVIDENCE_GOOD,     NULL},
	{"MM/DD/YYYY",       MONTH_FIRST, EVIDENCE_GOOD,     NULL},
	{"DD/MM/YY",         DAY_FIRST,   EVIDENCE_GOOD,     "/-._ "},
	{"MM/DD/YY",         MONTH_FIRST, EVIDENCE_GOOD,     "/-._ "},
	{"YY/MM/DD",         YEAR_FIRST,  EVIDENCE_GOOD,     "/-._ "},
	{"DD Mon YYYY",      ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"DD Mon YY",        ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"Mon DD YYYY",      ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"Mon DD YY",        ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"YYYY Mon DD",      ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"Mon DD time YYYY", ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"IYYY-\"W\"IW-ID",  ANY_ORDER,   EVIDENCE_GOOD,     NULL,    ISO},
	{"IYYY\"W\"IWID",    ANY_ORDER,   EVIDENCE_GOOD,     NULL,    ISO},
	{"YYYYMMDD",         ANY_ORDER,   EVIDENCE_DOUBTFUL, NULL,    ISO},
	{"YYYYMMDDHH24MISS", ANY_ORDER,   EVIDENCE_DOUBTFUL, NULL},
	{"DDMMYYYY",         DAY_FIRST,   EVIDENCE_DOUBTFUL, NULL},
	{"MMDDYYYY",         MONTH_FIRST, EVIDENCE_DOUBTFUL, NULL},
	{"YYYY-DDD",         ANY_ORDER,   EVIDENCE_NONE,     "-",     ISO},

	/* Longer periods */
	{"YYYY-MM",          ANY_ORDER,   EVIDENCE_GOOD,     "/-._ ", ISO},
	{"MM/YYYY",          ANY_ORDER,   EVIDENCE_GOOD,     "/-._ "},
	{"Mon YYYY",         ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"YYYY Mon",         ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"Mon-YY",           MONTH_FIRST, EVIDENCE_GOOD,     NULL},
	{"YY-Mon",           MONTH_FIRST, EVIDENCE_GOOD,     "-"},
	{"YYYY\"M\"MM",      ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"YYYYMM",           ANY_ORDER,   EVIDENCE_NONE,     NULL},
	{"YYYY-\"Q\"Q",      ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"\"Q\"Q YYYY",      ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"\"Q\"Q YY",        ANY_ORDER,   EVIDENCE_DOUBTFUL, NULL},
	{"Q\"Q\"YYYY",       ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"Q\"Q\"YY",         ANY_ORDER,   EVIDENCE_DOUBTFUL, NULL},
	{"IYYY-\"W\"IW",     ANY_ORDER,   EVIDENCE_GOOD,     NULL,    ISO},
	{"\"W\"IW IYYY",     ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"YYYY",             ANY_ORDER,   EVIDENCE_NONE,     NULL,    ISO},

	/* These have no year, and so give only an order. */
	{"Month",            ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"Day",              ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"Mon DD",           DAY_FIRST,   EVIDENCE_GOOD,     " -/."},
	{"Mon DD time",      ANY_ORDER,   EVIDENCE_GOOD,     NULL},
	{"DD Mon",           DAY_FIRST,   EVIDENCE_GOOD,     NULL},
	{"time",             ANY_ORDER,   EVIDENCE_DOUBTFUL, ":"},
};
/* clang-format on */

const int known_date_count = lengthof(known_dates);

StaticAssertDecl(lengthof(known_dates) <= 64, "a set must fit a uint64");

static const DateFormat *
compiled_format(int index)
{
	static DateFormat formats[lengthof(known_dates)];

	if (unlikely(formats[index].count == 0))
		date_format_compile(known_dates[index].format, &formats[index]);
	return &formats[index];
}

/* The first character between this piece and the next, or NUL. */
static char
separator_after(const DateText *date, int piece)
{
	if (piece + 1 >= date->piece_count ||
		date->pieces[piece].text.end == date->pieces[piece + 1].text.start)
		return '\0';
	return *date->pieces[piece].text.end;
}

static int
first_piece(const DateText *date)
{
	return date->piece_count > 1 &&
		   date->pieces[0].field == FIELD_WEEKDAY_NAME;
}

/* Keeps 10:30:15 from being a day, and 12.50 from being a time. */
static bool
has_separators(const DateText *date, const DateFormat *format,
			   const char *allowed)
{
	int first = first_piece(date);
	char separator = separator_after(date, first);

	if (format->fields == FIELD_BIT(FIELD_CLOCK) &&
		(date->fields & FIELD_BIT(FIELD_MERIDIAN)))
		return true;

	/* The 24 of Jan '24 is no day. */
	if (separator != '\0' && date->pieces[first + 1].text.start[-1] == '\'')
		return false;
	return separator != '\0' && strchr(allowed, separator) != NULL &&
		   (format->count < 3 ||
			separator_after(date, first + 1) == separator);
}

static bool
is_in_our_times(const DateText *date)
{
	int64 day = date->local / USECS_PER_DAY + POSTGRES_EPOCH_JDATE;

	return day >= date2j(1800, 1, 1) && day < date2j(2200, 1, 1);
}

bool
known_date_is_possible(TextField field)
{
	TextField word;

	/* After a clock, any word may be a zone. */
	while (!text_field_is_empty(field) && !char_is_letter(*field.start))
		if (*field.start++ == ':')
			return true;
	word = (TextField){field.start, field.start};
	while (word.end < field.end && char_is_letter(*word.end))
		word.end++;
	return text_field_is_empty(word) || date_text_knows_word(word);
}

bool
known_date_match(TextField field, int index, DateText *date)
{
	const KnownDate *known = &known_dates[index];
	const DateFormat *format = compiled_format(index);

	if (!date_text_match(field, format, true, date))
		return false;
	if (known->separators && !has_separators(date, format, known->separators))
		return false;

	/* A run of digits fits in several ways, but in just one within reason. */
	return !format->items[0].touches_next || known->is_iso ||
		   is_in_our_times(date);
}

static bool
has_one_digit(const DateText *date, uint32 fields)
{
	for (int i = 0; i < date->piece_count; i++)
		if ((FIELD_BIT(date->pieces[i].field) & fields) &&
			text_field_length(date->pieces[i].text) == 1)
			return true;
	return false;
}

DateEvidence
known_date_evidence(int index, const DateText *date)
{
	const KnownDate *known = &known_dates[index];
	const uint32 day_and_month = FIELD_BIT(FIELD_DAY) | FIELD_BIT(FIELD_MONTH);
	char separator = separator_after(date, first_piece(date));
	bool has_day = (date->fields & DAY_FIELDS) != 0;

	if ((date->fields & CLOCK_FIELDS) && has_day && separator != '\0')
		return EVIDENCE_GOOD;

	/* Most likely a part number, such as 4711-08 or 47110815. */
	if ((!has_day || separator == '\0') && !is_in_our_times(date))
		return EVIDENCE_NONE;

	/* Perhaps a version or an invoice, such as 1.4.16 or 2024-7. */
	if ((date->fields & FIELD_BIT(FIELD_MONTH)) && known->separators &&
		(has_day ? separator == '.' : separator != '/') &&
		has_one_digit(date, day_and_month))
		return Min(known->evidence, EVIDENCE_DOUBTFUL);
	return known->evidence;
}

bool
known_date_read(TextField field, DateText *date)
{
	bool fits = false;

	for (int i = 0; i < known_date_count; i++)
	{
		DateText other;

		if (!known_date_match(field, i, &other))
			continue;
		if (fits && other.local != date->local)
			return false;
		*date = other;
		fits = true;
	}
	return fits && (date->fields & YEAR_FIELDS) && !date->has_unknown_zone;
}

List *
known_date_compile_list(const char *text)
{
	List *formats = NIL;

	if (strcmp(text, KNOWN_DATE_ISO) != 0)
		return date_format_compile_list(text);
	for (int i = 0; i < known_date_count; i++)
	{
		const char *format = known_dates[i].format;

		if (!known_dates[i].is_iso)
			continue;
		if (compiled_format(i)->fields & DAY_FIELDS)
			format = psprintf("%s" DATE_FORMAT_OR "%s OF", format, format);
		formats = list_concat(formats, date_format_compile_list(format));
	}
	return formats;
}

char *
known_date_formats_of(TextField field)
{
	char *formats = NULL;

	for (int i = 0; i < known_date_count; i++)
	{
		DateText date;
		char *format;

		if (!known_date_match(field, i, &date) ||
			(formats != NULL && known_dates[i].order == YEAR_FIRST))
			continue;
		format = psprintf("'%s%s%s%s'",
						  (date.fields & ~compiled_format(i)->fields &
						   FIELD_BIT(FIELD_WEEKDAY_NAME))
							  ? "Dy "
							  : "",
						  known_dates[i].format,
						  (date.fields & CLOCK_FIELDS) &&
								  !(compiled_format(i)->fields & CLOCK_FIELDS)
							  ? " time"
							  : "",
						  date_text_has_offset(&date) ? " OF" : "");
		formats = formats ? psprintf("%s (or %s)", formats, format) : format;
	}
	return formats;
}

bool
known_date_read_iso(TextField field, DateText *date)
{
	for (int i = 0; i < known_date_count; i++)
		if (known_dates[i].is_iso && known_date_match(field, i, date))
		{
			char separator = separator_after(date, 0);

			/* Slashes are not ISO's, but are as plain in a whole date. */
			return date->pieces[0].text.start == field.start &&
				   char_is_digit(*field.start) && !date->has_unknown_zone &&
				   (separator == '\0' || separator == '-' ||
					(separator == '/' && (date->fields & DAY_FIELDS))) &&
				   !has_one_digit(date, date->fields & DAY_FIELDS
											? 0
											: FIELD_BIT(FIELD_MONTH));
		}
	return false;
}
