/*
 * Translates a date format as Java writes it to a pattern for to_char.
 */
#include "postgres.h"

#include "lib/stringinfo.h"

#include "recipe/formula/java_format.h"
#include "values/text/date_format.h"
#include "values/text/text_field.h"

typedef struct JavaField
{
	const char *letters; /* any one of them, repeated */
	int least_count;
	DateField field;
	const char *written;
	const char *read; /* NULL if that is the same */
} JavaField;

/* The first row that fits is taken. */
/* clang-format off */
static const JavaField fields[] = {
	{"yYu", 3, FIELD_YEAR, "YYYY"},
	{"yYu", 2, FIELD_SHORT_YEAR, "YY"},
	{"yYu", 1, FIELD_YEAR, "YYYY"},
	{"Q", 1, FIELD_QUARTER, "Q"},
	{"ML", 4, FIELD_MONTH_NAME, "FMMonth"},
	{"ML", 3, FIELD_MONTH_NAME, "Mon"},
	{"ML", 2, FIELD_MONTH, "MM"},
	{"ML", 1, FIELD_MONTH, "FMMM"},
	{"w", 2, FIELD_WEEK, "IW"},
	{"w", 1, FIELD_WEEK, "FMIW"},
	{"D", 3, FIELD_DAY_OF_YEAR, "DDD"},
	{"D", 1, FIELD_DAY_OF_YEAR, "FMDDD"},
	{"d", 2, FIELD_DAY, "DD"},
	{"d", 1, FIELD_DAY, "FMDD"},
	{"E", 4, FIELD_WEEKDAY_NAME, "FMDay"},
	{"E", 1, FIELD_WEEKDAY_NAME, "Dy"},
	{"H", 2, FIELD_HOUR, "HH24"},
	{"H", 1, FIELD_HOUR, "FMHH24"},
	{"h", 2, FIELD_HOUR, "HH12"},
	{"h", 1, FIELD_HOUR, "FMHH12"},
	{"m", 2, FIELD_MINUTE, "MI"},
	{"m", 1, FIELD_MINUTE, "FMMI"},
	{"s", 2, FIELD_SECOND, "SS"},
	{"s", 1, FIELD_SECOND, "FMSS"},
	{"S", 6, FIELD_FRACTION, "US"},
	{"S", 5, FIELD_FRACTION, "FF5", "US"},
	{"S", 4, FIELD_FRACTION, "FF4", "US"},
	{"S", 3, FIELD_FRACTION, "MS"},
	{"S", 2, FIELD_FRACTION, "FF2", "MS"},
	{"S", 1, FIELD_FRACTION, "FF1", "MS"},
	{"a", 1, FIELD_MERIDIAN, "AM"},
	{"X", 1, FIELD_OFFSET, "\"Z\"", "OF"},
	{"Z", 1, FIELD_OFFSET, "\"+0000\"", "OF"},
	{"z", 1, FIELD_OFFSET, "\"UTC\"", "OF"},
};
/* clang-format on */

static const JavaField *
find_field(const char *format, char letter, int count)
{
	for (int i = 0; i < lengthof(fields); i++)
		if (strchr(fields[i].letters, letter) &&
			count >= fields[i].least_count)
			return &fields[i];
	ereport(
		ERROR, errcode(ERRCODE_INVALID_DATETIME_FORMAT),
		errmsg("date format \"%s\" is not supported", format),
		errdetail("No field is written \"%c\".", letter),
		errhint(
			"Write it as in Java, as in 'dd-MM-yyyy HH:mm:ss', with other letters in single quotes."));
}

/* Empty quotes keep DD and Dy from being read as DDD. */
static void
append_field(StringInfo out, const char *field)
{
	if (out->len > 0 && out->data[out->len - 1] == field[0] && field[0] != '"')
		appendStringInfoString(out, "\"\"");
	appendStringInfoString(out, field);
}

static void
append_literal(StringInfo out, char character)
{
	if (character == '"' || character == '\\')
		appendStringInfo(out, "\"\\%c\"", character);
	else if (char_is_letter(character) || char_is_digit(character))
		appendStringInfo(out, "\"%c\"", character);
	else
		appendStringInfoChar(out, character);
}

JavaFormat
java_format_translate(const char *format)
{
	StringInfoData written;
	StringInfoData read;
	uint32 seen = 0;
	int items = 0;
	bool is_readable = true;
	bool is_quoted = false;

	initStringInfo(&written);
	initStringInfo(&read);
	for (const char *next = format; *next != '\0'; next++)
	{
		if (*next == '\'' && next[1] != '\'')
			is_quoted = !is_quoted;
		else if (is_quoted || !char_is_letter(*next) || *next == 'T')
		{
			next += *next == '\'';
			append_literal(&written, *next);
			append_literal(&read, *next);
			items += char_is_letter(*next) || char_is_digit(*next);
			is_readable &= *next != '"';
		}
		else
		{
			int count = strspn(next, ((char[]){*next, '\0'}));
			const JavaField *field = find_field(format, *next, count);

			append_field(&written, field->written);
			append_field(&read, field->read ? field->read : field->written);
			is_readable &= !(seen & FIELD_BIT(field->field)) &&
						   field->field != FIELD_WEEK;
			seen |= FIELD_BIT(field->field);
			items++;
			next += count - 1;
		}
	}
	is_readable &= items <= DATE_FORMAT_MAX_ITEMS && (seen & YEAR_FIELDS) &&
				   (seen & (MONTH_FIELDS | FIELD_BIT(FIELD_DAY_OF_YEAR)));
	return (JavaFormat){written.data, (seen & FIELD_BIT(FIELD_OFFSET)) != 0,
						is_readable ? read.data : NULL};
}
