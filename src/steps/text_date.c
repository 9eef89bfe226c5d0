/*
 * Dates that are stored as text.
 */
#include "postgres.h"

#include <ctype.h>

#include "parser/scansup.h"
#include "utils/datetime.h"

#include "compat.h"
#include "steps/text_date.h"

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

/*
 * Core's decoder reads the fields.  We only keep from it what depends on the
 * session (a year that is not first, a zone's name, "today"), and complete
 * ISO's short forms 2024 and 2024-03, which it does not know.
 */
bool
text_date_read(const char *text, int length, Timestamp *result,
			   bool *has_offset)
{
	char date[MAXDATELEN + sizeof("-01-01")];
	char work[sizeof(date) + MAXDATEFIELDS];
	char *fields[MAXDATEFIELDS];
	int field_types[MAXDATEFIELDS];
	int field_count;
	int kind;
	struct pg_tm tm;
	fsec_t fraction;
	int zone;
	int *wanted_zone;
	DateTimeErrorExtra extra;
	int year_digits;
	char *time;
	char *comma;
	bool is_utc;

	if (!copy_trimmed(date, text, length))
		return false;
	is_utc = cut_suffix(date, "Z") || cut_suffix(date, " UTC");
	year_digits = strspn(date, DIGITS);
	time = date + strspn(date, DIGITS "-/");
	if ((year_digits != 4 && date + 8 != time) ||
		(year_digits != 4 && year_digits != 8) ||
		(*time != '\0' && strchr("Tt ", *time) == NULL) ||
		(*time != '\0' && time[1 + strspn(time + 1, DIGITS ":.,+- ")] != '\0'))
		return false;
	if (*time == '\0' && time == date + 4)
		strcpy(time, "-01-01");
	else if (*time == '\0' && time == date + 7 && date[4] == '-')
		strcpy(time, "-01");
	else if (year_digits == 4 && time < date + 8)
		return false;
	time = date + strspn(date, DIGITS "-/");
	if ((comma = strchr(time, ',')) != NULL)
		*comma = '.';

	wanted_zone = !is_utc && strpbrk(time, "+-") != NULL ? &zone : NULL;
	*has_offset = is_utc || wanted_zone != NULL;
	return ParseDateTime(date, work, sizeof(work), fields, field_types,
						 MAXDATEFIELDS, &field_count) == 0 &&
		   DecodeDateTime(fields, field_types, field_count, &kind, &tm,
						  &fraction, wanted_zone, &extra) == 0 &&
		   tm2timestamp(&tm, fraction, wanted_zone, result) == 0;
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

bool
text_date_sorts_wrongly(const char *text, int length)
{
	char date[MAXDATELEN];
	char *next = date;
	DatePart parts[3];
	bool has_name = false;
	bool is_padded;

	copy_trimmed(date, text, length);
	for (int i = 0; i < lengthof(parts); i++)
	{
		if (!read_part(&next, &parts[i]))
			return false;
		has_name |= parts[i].digits == 0;
	}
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
