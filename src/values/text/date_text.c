/*
 * Finding the fields of a date in text, and converting them.
 */
#include "postgres.h"

#include "utils/date.h"
#include "utils/datetime.h"
#include "utils/fmgrprotos.h"
#include "utils/timestamp.h"

#include "values/text/date_text.h"

/* A date with no year is put in this one, which has a February 29. */
#define YEAR_OF_YEARLESS_DATES 2000

/* Two digits name a year from this one on, as in POSIX. */
#define FIRST_SHORT_YEAR 1969

/* The fewest and the most digits of each number. */
static const struct
{
	int least;
	int most;
} widths[DATE_NUMBER_FIELDS] = {
	[FIELD_YEAR] = {4, 4},	  [FIELD_SHORT_YEAR] = {2, 2},
	[FIELD_QUARTER] = {1, 1}, [FIELD_MONTH] = {1, 2},
	[FIELD_WEEK] = {1, 2},	  [FIELD_DAY_OF_YEAR] = {3, 3},
	[FIELD_DAY] = {1, 2},	  [FIELD_DAY_OF_WEEK] = {1, 1},
	[FIELD_HOUR] = {1, 2},	  [FIELD_MINUTE] = {1, 2},
	[FIELD_SECOND] = {1, 2},  [FIELD_FRACTION] = {1, 32},
};

/*
 * The zones that mail and HTTP headers may name (RFC 5322), and others whose
 * abbreviations have one meaning.  PostgreSQL's own list is a setting, which a
 * stored view must not depend on.
 */
static const struct
{
	const char *name;
	int hours_east;
} zone_names[] = {
	{"Z", 0},	  {"UTC", 0},  {"UT", 0},	 {"GMT", 0},   {"EST", -5},
	{"EDT", -4},  {"CST", -6}, {"CDT", -5},	 {"MST", -7},  {"MDT", -6},
	{"PST", -8},  {"PDT", -7}, {"WET", 0},	 {"WEST", 1},  {"CET", 1},
	{"CEST", 2},  {"EET", 2},  {"EEST", 3},	 {"HKT", 8},   {"SGT", 8},
	{"JST", 9},	  {"KST", 9},  {"AEST", 10}, {"AEDT", 11}, {"NZST", 12},
	{"NZDT", 13},
};

typedef struct Scan
{
	TextField rest;
	DateText *date;
	int numbers[DATE_NUMBER_FIELDS]; /* of the fields found so far */
	bool is_afternoon;
} Scan;

static inline bool
has(const Scan *scan, DateField field)
{
	return (scan->date->fields & FIELD_BIT(field)) != 0;
}

/* Records the text from "start" to the scan's position as a field. */
static inline bool
found(Scan *scan, DateField field, const char *start)
{
	DateText *date = scan->date;

	date->fields |= FIELD_BIT(field);
	date->pieces[date->piece_count++] =
		(DatePiece){field, {start, scan->rest.start}};
	return true;
}

/* Skips punctuation, spaces, and the Chinese signs for year, month and day. */
static inline void
skip_separators(Scan *scan)
{
	while (!text_field_is_empty(scan->rest))
	{
		const char *before = scan->rest.start;

		if (char_is_digit(*before) || char_is_letter(*before))
			return;
		if (!IS_HIGHBIT_SET(*before))
			scan->rest.start++;
		else if (!text_field_skip(&scan->rest, "\xE5\xB9\xB4") &&
				 !text_field_skip(&scan->rest, "\xE6\x9C\x88") &&
				 !text_field_skip(&scan->rest, "\xE6\x97\xA5"))
			text_field_skip_spaces(&scan->rest);
		if (scan->rest.start == before)
			return;
	}
}

static TextField
next_word(const Scan *scan)
{
	TextField word = {scan->rest.start, scan->rest.start};

	while (word.end < scan->rest.end && char_is_letter(*word.end))
		word.end++;
	return word;
}

/* Skips the next word if it is this one. */
static bool
skip_word(Scan *scan, const char *wanted)
{
	return text_field_length(next_word(scan)) == strlen(wanted) &&
		   text_field_skip(&scan->rest, wanted);
}

/* Takes this many digits, which must be there. */
static inline bool
take_digits(Scan *scan, DateField field, int count)
{
	const char *start = scan->rest.start;
	int value = 0;

	if (field == FIELD_FRACTION)
	{
		/* In microseconds, rounded by the seventh digit. */
		for (int i = 0; i < 7; i++)
			value = value * 10 + (i < count ? start[i] - '0' : 0);
		value = (value + 5) / 10;
	}
	else
		for (int i = 0; i < count; i++)
			value = value * 10 + start[i] - '0';
	scan->numbers[field] = value;
	scan->rest.start += count;
	return found(scan, field, start);
}

static inline bool
take_number(Scan *scan, FormatItem item)
{
	int digits = text_field_count_digits(scan->rest);
	int most = widths[item.field].most;

	if (item.touches_next)
		return digits > most && take_digits(scan, item.field, most);
	if (item.touches_previous && item.field != FIELD_FRACTION &&
		digits != most)
		return false;
	return digits >= widths[item.field].least && digits <= most &&
		   take_digits(scan, item.field, digits);
}

/* Takes the th of 4th, as a part of the day. */
static void
take_ordinal_suffix(Scan *scan)
{
	if (char_is_letter(text_field_peek(scan->rest)) &&
		(skip_word(scan, "st") || skip_word(scan, "nd") ||
		 skip_word(scan, "rd") || skip_word(scan, "th")))
		scan->date->pieces[scan->date->piece_count - 1].text.end =
			scan->rest.start;
}

/* Takes the English name of a month or weekday, or its abbreviation. */
static bool
take_name(Scan *scan, DateField field)
{
	TextField word = next_word(scan);
	char lowered[TOKMAXLEN + 1] = {0};
	int value;

	if (text_field_length(word) < 3 || text_field_length(word) > TOKMAXLEN)
		return false;
	for (int i = 0; i < text_field_length(word); i++)
		lowered[i] = pg_ascii_tolower(word.start[i]);
	if (DecodeSpecial(0, lowered, &value) !=
		(field == FIELD_MONTH_NAME ? MONTH : DOW))
		return false;
	if (field == FIELD_MONTH_NAME)
		scan->numbers[FIELD_MONTH] = value;
	else if (!has(scan, FIELD_DAY_OF_WEEK))
		scan->numbers[FIELD_DAY_OF_WEEK] = value == 0 ? 7 : value;
	scan->rest.start = word.end;
	return found(scan, field, word.start);
}

static bool
take_meridian(Scan *scan)
{
	const char *start = scan->rest.start;

	scan->is_afternoon =
		skip_word(scan, "pm") || text_field_skip(&scan->rest, "p.m.");
	return (scan->is_afternoon || skip_word(scan, "am") ||
			text_field_skip(&scan->rest, "a.m.")) &&
		   found(scan, FIELD_MERIDIAN, start);
}

/* Takes +01, -0700 or +05:30. */
static bool
take_numeric_offset(Scan *scan)
{
	const char *end = scan->rest.start + 1;
	char offset[sizeof("+00:00:00")] = {0};
	int seconds_west;

	while (end < scan->rest.end && (char_is_digit(*end) || *end == ':'))
		end++;
	if (end - scan->rest.start < 2 || end - scan->rest.start >= sizeof(offset))
		return false;
	memcpy(offset, scan->rest.start, end - scan->rest.start);
	if (DecodeTimezone(offset, &seconds_west) != 0)
		return false;
	scan->date->offset = -seconds_west;
	scan->rest.start = end;
	return true;
}

/* Takes an offset, a zone's name or both, as in GMT+0100, if one is next. */
static bool
take_offset(Scan *scan)
{
	TextField before = scan->rest;
	const char *start;
	bool is_found = false;
	char sign;

	text_field_skip_spaces(&scan->rest);
	start = scan->rest.start;
	if (char_is_letter(text_field_peek(scan->rest)))
		for (int i = 0; i < lengthof(zone_names) && !is_found; i++)
			if ((is_found = skip_word(scan, zone_names[i].name)))
				scan->date->offset = zone_names[i].hours_east * SECS_PER_HOUR;
	sign = text_field_peek(scan->rest);
	if ((sign == '+' || sign == '-') && scan->date->offset == 0)
		is_found |= take_numeric_offset(scan);
	if (is_found)
		return found(scan, FIELD_OFFSET, start);
	scan->rest = before;
	return false;
}

/* Skips one of these characters if a digit follows it. */
static inline bool
skip_before_digit(Scan *scan, char one, char other)
{
	const char *next = scan->rest.start;

	if (text_field_length(scan->rest) < 2 ||
		(*next != one && *next != other) || !char_is_digit(next[1]))
		return false;
	scan->rest.start++;
	return true;
}

/*
 * Takes a time such as 9:05, 09:05:30.25, 090530, 9.05 or 9 PM, and its
 * offset. An hour alone is one only where "is_announced", as by ISO 8601's T.
 */
static bool
take_clock(Scan *scan, bool is_announced)
{
	int digits = text_field_count_digits(scan->rest);
	TextField end_of_digits;

	if (digits == 4 || digits == 6)
		for (int i = 0; i < digits / 2; i++)
			take_digits(scan, FIELD_HOUR + i, 2);
	else if (!take_number(scan, (FormatItem){FIELD_HOUR}))
		return false;
	else
		for (DateField field = FIELD_MINUTE; field <= FIELD_SECOND; field++)
			if (skip_before_digit(scan, ':', '.') &&
				!take_number(scan, (FormatItem){field}))
				return false;
	if (has(scan, FIELD_SECOND) && skip_before_digit(scan, '.', ',') &&
		!take_number(scan, (FormatItem){FIELD_FRACTION}))
		return false;
	if (text_field_is_empty(scan->rest))
		return is_announced || has(scan, FIELD_MINUTE);

	end_of_digits = scan->rest;
	text_field_skip_spaces(&scan->rest);
	if (!take_meridian(scan))
		scan->rest = end_of_digits;
	take_offset(scan);
	return is_announced || has(scan, FIELD_MINUTE) ||
		   has(scan, FIELD_MERIDIAN);
}

/*
 * Skips a zone's name that ends the text.  After an offset it is a comment, as
 * in +0100 (CET).  In its place it is one that we do not know: IST,
 * Asia/Dubai.
 */
static void
skip_zone_comment(Scan *scan)
{
	TextField word;
	bool is_abbreviation;

	text_field_skip_spaces(&scan->rest);
	word = next_word(scan);
	is_abbreviation = word.end == scan->rest.end &&
					  text_field_length(word) >= 3 &&
					  text_field_length(word) <= 5 &&
					  (word.end[-1] == 'T' || has(scan, FIELD_OFFSET));
	if (has(scan, FIELD_OFFSET))
	{
		if (is_abbreviation ||
			(text_field_peek(scan->rest) == '(' && scan->rest.end[-1] == ')'))
			scan->rest.start = scan->rest.end;
	}
	else if (is_abbreviation ||
			 (!text_field_is_empty(word) && word.end < scan->rest.end &&
			  *word.end == '/'))
	{
		scan->date->has_unknown_zone = true;
		scan->rest.start = scan->rest.end;
	}
}

/*
 * 2024-01-05-0001 has a serial number and no time.  The 10 of Jan 5 10:15:20
 * is no year, though a web server's log does put a colon after the year.
 */
static bool
continues_without_time(const Scan *scan)
{
	const char *separators = has(scan, FIELD_YEAR) ? "-./#" : "-./#:";

	return text_field_length(scan->rest) > 1 &&
		   strchr(separators, scan->rest.start[0]) != NULL &&
		   char_is_digit(scan->rest.start[1]);
}

/* Takes what follows a date whose format has no clock. */
static bool
take_trailing_clock(Scan *scan)
{
	bool is_announced;

	/* XML Schema lets a date have an offset of its own. */
	if ((*scan->rest.start == 'Z' || *scan->rest.start == '+') &&
		take_offset(scan))
		return true;
	is_announced = skip_before_digit(scan, 'T', 't');
	if (!is_announced)
	{
		if (continues_without_time(scan))
			return false;
		skip_separators(scan);
		if (skip_word(scan, "at"))
			skip_separators(scan);
		if (text_field_is_empty(scan->rest))
			return true;
	}
	if (!take_clock(scan, is_announced))
		return false;
	skip_zone_comment(scan);
	return true;
}

static inline bool
take_item(Scan *scan, FormatItem item, bool is_lenient)
{
	const char *start;

	/* The sign of an offset is no separator.  A clock may have taken it. */
	if (item.field == FIELD_OFFSET)
		return has(scan, FIELD_OFFSET) || take_offset(scan) || is_lenient;
	skip_separators(scan);
	start = scan->rest.start;
	switch (item.field)
	{
		case FIELD_MONTH_NAME:
		case FIELD_WEEKDAY_NAME:
			return take_name(scan, item.field);
		case FIELD_MERIDIAN:
			return take_meridian(scan);
		case FIELD_CLOCK:
			return take_clock(scan, false);
		case FIELD_LETTER:
			return text_field_skip(&scan->rest, (char[]){item.letter, '\0'}) &&
				   found(scan, FIELD_LETTER, start);
		default:
			if (!take_number(scan, item))
				return false;
			if (item.field == FIELD_DAY)
				take_ordinal_suffix(scan);
			return true;
	}
}

static inline int
number_or(const Scan *scan, DateField field, int otherwise)
{
	return has(scan, field) ? scan->numbers[field] : otherwise;
}

static bool
find_day_of_week(const Scan *scan, struct pg_tm *tm)
{
	int week = number_or(scan, FIELD_WEEK, 1);
	int day = Max(scan->numbers[FIELD_DAY_OF_WEEK], 1);

	if (day > 7 || number_or(scan, FIELD_DAY_OF_WEEK, 1) == 0)
		return false;
	j2date(isoweek2j(tm->tm_year, week) + day - 1, &tm->tm_year, &tm->tm_mon,
		   &tm->tm_mday);
	return date2isoweek(tm->tm_year, tm->tm_mon, tm->tm_mday) == week;
}

static bool
find_day(const Scan *scan, struct pg_tm *tm)
{
	int year = number_or(scan, FIELD_YEAR, YEAR_OF_YEARLESS_DATES);

	if (has(scan, FIELD_SHORT_YEAR))
		year =
			FIRST_SHORT_YEAR +
			(scan->numbers[FIELD_SHORT_YEAR] + 2000 - FIRST_SHORT_YEAR) % 100;
	tm->tm_year = year;
	if (year == 0)
		return false;
	if (has(scan, FIELD_WEEK) ||
		scan->date->fields == FIELD_BIT(FIELD_WEEKDAY_NAME))
		return find_day_of_week(scan, tm);
	if (has(scan, FIELD_DAY_OF_YEAR))
	{
		j2date(date2j(year, 1, 1) + scan->numbers[FIELD_DAY_OF_YEAR] - 1,
			   &tm->tm_year, &tm->tm_mon, &tm->tm_mday);
		return tm->tm_year == year;
	}
	tm->tm_mon = scan->date->fields & MONTH_FIELDS
					 ? scan->numbers[FIELD_MONTH]
					 : number_or(scan, FIELD_QUARTER, 1) * 3 - 2;
	tm->tm_mday = number_or(scan, FIELD_DAY, 1);
	return ValidateDate(DTK_DATE_M, false, false, false, tm) == 0;
}

static bool
find_time_of_day(const Scan *scan, struct pg_tm *tm)
{
	tm->tm_hour = scan->numbers[FIELD_HOUR];
	tm->tm_min = scan->numbers[FIELD_MINUTE];
	tm->tm_sec = scan->numbers[FIELD_SECOND];
	if (has(scan, FIELD_MERIDIAN))
	{
		if (tm->tm_hour > 12)
			return false;
		tm->tm_hour = tm->tm_hour % 12 + (scan->is_afternoon ? 12 : 0);
	}

	/* Core takes a leap second in any minute. */
	return !time_overflows(tm->tm_hour, tm->tm_min, tm->tm_sec,
						   scan->numbers[FIELD_FRACTION]) &&
		   (tm->tm_sec < SECS_PER_MINUTE || tm->tm_min == MINS_PER_HOUR - 1);
}

bool
date_text_match(TextField field, const DateFormat *format, bool is_lenient,
				DateText *date)
{
	Scan scan = {field, date};
	bool takes_extras = is_lenient && (format->fields & DAY_FIELDS) &&
						(format->fields & YEAR_FIELDS);
	char first = text_field_peek(field);
	struct pg_tm tm;

	date->offset = date->piece_count = 0;
	date->fields = 0;
	date->has_unknown_zone = false;
	if (first == '-' || first == '+')
		return false;
	if (takes_extras && !char_is_digit(first) &&
		!(format->fields & FIELD_BIT(FIELD_WEEKDAY_NAME)))
	{
		skip_separators(&scan);
		take_name(&scan, FIELD_WEEKDAY_NAME);
	}
	for (int i = 0; i < format->count; i++)
		if (!take_item(&scan, format->items[i], is_lenient))
			return false;
	if (takes_extras && !(format->fields & CLOCK_FIELDS) &&
		!text_field_is_empty(scan.rest) && !take_trailing_clock(&scan))
		return false;
	skip_separators(&scan);

	return text_field_is_empty(scan.rest) && find_day(&scan, &tm) &&
		   find_time_of_day(&scan, &tm) &&
		   tm2timestamp(&tm, scan.numbers[FIELD_FRACTION], NULL,
						&date->local) == 0;
}

static bool
fits_column_format(TextField field, const DateFormat *format, bool is_lenient,
				   DateText *date)
{
	return date_text_match(field, format, is_lenient, date) &&
		   !date->has_unknown_zone &&
		   !((date->fields ^ format->fields) & FIELD_BIT(FIELD_OFFSET));
}

bool
date_text_read(TextField field, List *formats, bool is_lenient, DateText *date)
{
	bool fits = false;
	ListCell *cell;

	foreach(cell, formats)
	{
		DateText other;

		if (!fits)
			fits = fits_column_format(field, lfirst(cell), is_lenient, date);
		else if (fits_column_format(field, lfirst(cell), is_lenient, &other) &&
				 other.local != date->local)
			return false;
	}
	return fits;
}

bool
date_text_knows_word(TextField word)
{
	static const char *const short_words[] = {"T",	"Q",  "W",	"M",  "Z",
											  "a",	"p",  "am", "pm", "at",
											  "st", "nd", "rd", "th"};
	DateText date;
	Scan scan = {word, &date};

	date.fields = date.piece_count = 0;
	if (text_field_length(word) > 2)
		return take_name(&scan, FIELD_MONTH_NAME) ||
			   take_name(&scan, FIELD_WEEKDAY_NAME);
	for (int i = 0; i < lengthof(short_words); i++)
		if (skip_word(&scan, short_words[i]))
			return true;
	return false;
}

Timestamp
date_text_period_end(const DateText *date)
{
	Interval length = {0};

	if (date->fields & DAY_FIELDS)
		length.day = 1;
	else if (date->fields & FIELD_BIT(FIELD_WEEK))
		length.day = 7;
	else if (date->fields & MONTH_FIELDS)
		length.month = 1;
	else
		length.month =
			date->fields & FIELD_BIT(FIELD_QUARTER) ? 3 : MONTHS_PER_YEAR;
	return DatumGetTimestamp(DirectFunctionCall2(
		timestamp_pl_interval, TimestampGetDatum(date->local),
		IntervalPGetDatum(&length)));
}
