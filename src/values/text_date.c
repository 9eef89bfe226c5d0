/*
 * Dates that are stored as text.
 */
#include "postgres.h"

#include <ctype.h>

#include "parser/scansup.h"
#include "utils/datetime.h"
#include "utils/timestamp.h"

#include "compat.h"
#include "values/text_date.h"

#define DIGITS "0123456789"

/* Copies what fits of the text, without the spaces around it. */
static bool
copy_trimmed(char copy[MAXDATELEN], const char *text, int length)
{
	while (length > 0 && scanner_isspace(text[length - 1]))
		length--;
	for (; length > 0 && scanner_isspace(*text); length--)
		text++;
	memcpy(copy, text, Min(length, MAXDATELEN - 1));
	copy[Min(length, MAXDATELEN - 1)] = '\0';
	return length < MAXDATELEN;
}

/* Cuts this suffix off the text, if it has it. */
static bool
cut_suffix(char *text, const char *suffix)
{
	int start = strlen(text) - strlen(suffix);

	if (start < 0 || pg_strcasecmp(text + start, suffix) != 0)
		return false;
	text[start] = '\0';
	return true;
}

/* Does the text start like the pattern, in which 9 is any digit? */
static bool
starts_like(const char *text, const char *pattern)
{
	for (; *pattern != '\0'; text++, pattern++)
		if (*pattern == '9' ? !isdigit((unsigned char) *text)
							: *text != *pattern)
			return false;
	return true;
}

static bool
is_like(const char *text, const char *pattern)
{
	return strlen(text) == strlen(pattern) && starts_like(text, pattern);
}

/* Writes out the forms that core does not know: 2024, 2024-03, 2024-W09-5. */
static void
complete_date(char date[MAXDATELEN])
{
	if (is_like(date, "9999"))
		strlcat(date, "-01-01", MAXDATELEN);
	else if (is_like(date, "9999-99"))
		strlcat(date, "-01", MAXDATELEN);
	else if (is_like(date, "9999-W99") || is_like(date, "9999-W99-9"))
	{
		int year = atoi(date);
		int week = atoi(date + strlen("9999-W"));
		int day =
			date[strlen("9999-W99")] ? atoi(date + strlen("9999-W99-")) : 1;
		int julian = isoweek2j(year, week) + day - 1;
		int month;

		j2date(julian, &year, &month, &day);
		if (date2isoweek(year, month, day) == week)
			snprintf(date, MAXDATELEN, "%04d-%02d-%02d", year, month, day);
	}
}

/*
 * Where the time starts, or NULL if reading the text would depend on the
 * session: its year is not first, or it has words such as a zone's name.
 */
static char *
find_time(char *date)
{
	int year_digits = strspn(date, DIGITS);
	char *time = date + strspn(date, DIGITS "-/");

	if (year_digits == 8 ? time != date + 8
						 : year_digits != 4 || time < date + 8)
		return NULL;
	if (*time == '\0')
		return time;
	if (strchr("Tt ", *time) == NULL ||
		time[1 + strspn(time + 1, DIGITS ":.,+- ")] != '\0')
		return NULL;
	return time;
}

/* Core's own decoder; without an offset it must not apply the session's zone.
 */
static bool
decode(const char *date, bool has_offset, Timestamp *result)
{
	char work[MAXDATELEN + MAXDATEFIELDS];
	char *fields[MAXDATEFIELDS];
	int field_types[MAXDATEFIELDS];
	int field_count;
	int kind;
	struct pg_tm tm;
	fsec_t fraction;
	int offset;
	int *zone = has_offset ? &offset : NULL;
	DateTimeErrorExtra extra;

	return ParseDateTime(date, work, sizeof(work), fields, field_types,
						 MAXDATEFIELDS, &field_count) == 0 &&
		   DecodeDateTime(fields, field_types, field_count, &kind, &tm,
						  &fraction, zone, &extra) == 0 &&
		   tm2timestamp(&tm, fraction, zone, result) == 0;
}

bool
text_date_read(const char *text, int length, Timestamp *result,
			   bool *has_offset)
{
	char date[MAXDATELEN];
	char *time;
	char *comma;
	bool is_utc;

	if (!copy_trimmed(date, text, length))
		return false;
	is_utc = cut_suffix(date, "Z") || cut_suffix(date, " UTC");
	complete_date(date);
	if ((time = find_time(date)) == NULL)
		return false;
	if ((comma = strchr(time, ',')) != NULL)
		*comma = '.';
	*has_offset = is_utc || strpbrk(time, "+-") != NULL;
	return decode(date, *has_offset && !is_utc, result);
}

/* A number, or the name of a month, and the character that follows it. */
typedef struct DatePart
{
	int value;
	int digits; /* 0 for a name */
	char separator;
} DatePart;

static bool
read_part(char **next, DatePart *part)
{
	char *end = *next;

	part->digits = strspn(end, DIGITS);
	if (part->digits > 4)
		return false;
	if (part->digits > 0)
		part->value = strtol(*next, &end, 10);
	else
	{
		char word[TOKMAXLEN + 1] = {0};

		for (; end - *next < TOKMAXLEN && isalpha((unsigned char) *end); end++)
			word[end - *next] = pg_ascii_tolower(*end);
		if (end - *next < 3 || DecodeSpecial(0, word, &part->value) != MONTH)
			return false;
	}
	part->separator = *end;
	*next = end + strspn(end, "/-., ");
	return true;
}

static bool
is_day_and_month(const DatePart *a, const DatePart *b)
{
	return a->digits <= 2 && b->digits <= 2 && Min(a->value, b->value) >= 1 &&
		   Min(a->value, b->value) <= MONTHS_PER_YEAR &&
		   Max(a->value, b->value) <= 31;
}

/* Such as Jan-16 and 1/2016. */
static bool
is_month_and_year(const DatePart *month, const DatePart *year)
{
	if (month->digits == 0)
		return year->digits == 2 || year->digits == 4;
	return month->separator == '/' && month->value >= 1 &&
		   month->value <= MONTHS_PER_YEAR && year->value >= 1900 &&
		   year->value < 2100;
}

bool
text_date_sorts_wrongly(const char *text, int length)
{
	char date[MAXDATELEN];
	char *next = date;
	DatePart parts[3];
	bool has_name;
	bool is_padded;

	copy_trimmed(date, text, length);
	if (!read_part(&next, &parts[0]) || !read_part(&next, &parts[1]))
		return false;
	if (*next == '\0')
		return is_month_and_year(&parts[0], &parts[1]);
	if (!read_part(&next, &parts[2]))
		return false;
	has_name = parts[0].digits == 0 || parts[1].digits == 0;
	if (strchr(" T,", parts[2].separator) == NULL ||
		(!has_name && (parts[0].separator != parts[1].separator ||
					   strchr("/-.", parts[0].separator) == NULL)))
		return false;

	if (parts[0].digits == 4)
	{
		is_padded = parts[1].digits == 2 && parts[2].digits == 2;
		return !is_padded && is_day_and_month(&parts[1], &parts[2]);
	}

	/* 1.4.16 is more often a version than a date. */
	is_padded = parts[0].digits == 2 && parts[1].digits == 2;
	if (!has_name && parts[0].separator == '.' && !is_padded &&
		parts[2].digits != 4)
		return false;
	return (parts[2].digits == 2 || parts[2].digits == 4) &&
		   is_day_and_month(&parts[0], &parts[1]);
}
