/*
 * Trimming a cell of text, and telling whether it stands for a blank.
 */
#include "postgres.h"

#include "mb/pg_wchar.h"
#include "utils/builtins.h"

#include "compat.h"
#include "values/text/text_field.h"

#define LONGEST_SPACE 3 /* in bytes */

static const char *const standard_markers[] = {
	"", "NA", "N/A", "#N/A", "NaN", "null", "none", "-",
};

/* A SQL_ASCII database has no known encoding, so we take it for UTF-8. */
static bool
database_needs_conversion(void)
{
	return GetDatabaseEncoding() != PG_UTF8 &&
		   GetDatabaseEncoding() != PG_SQL_ASCII;
}

/* The length of the space that starts the text, or 0 if none does. */
static inline int
space_length(const char *text, const char *end)
{
	int length;
	pg_wchar code;

	if (!IS_HIGHBIT_SET(*text))
		return *text == ' ' || (*text >= '\t' && *text <= '\r');
	length = pg_utf_mblen((const unsigned char *) text);
	if (length == 1 || length > end - text)
		return 0;
	code = utf8_to_unicode((const unsigned char *) text);

	/*
	 * The last is the byte order mark, which ends up in a file's first cell.
	 */
	return code == 0x00A0 || (code >= 0x2000 && code <= 0x200B) ||
				   code == 0x202F || code == 0x205F || code == 0x3000 ||
				   code == 0xFEFF
			   ? length
			   : 0;
}

void
text_field_skip_spaces(TextField *field)
{
	int length;

	while (field->start < field->end &&
		   (length = space_length(field->start, field->end)) > 0)
		field->start += length;
}

static void
drop_trailing_spaces(TextField *field)
{
	while (field->start < field->end)
	{
		const char *last = field->end - 1;

		/* Step back over continuation bytes, to the character's first. */
		while (last > field->start && field->end - last < LONGEST_SPACE &&
			   (*last & 0xC0) == 0x80)
			last--;
		if (space_length(last, field->end) != field->end - last)
			return;
		field->end = last;
	}
}

static TextField
text_field_make(const char *text, int length)
{
	TextField field = {text, text + length};

	if (unlikely(database_needs_conversion()) && length > 0)
	{
		field.start = pg_server_to_any(text, length, PG_UTF8);
		if (field.start != text)
			field.end = field.start + strlen(field.start);
	}
	text_field_skip_spaces(&field);
	drop_trailing_spaces(&field);
	return field;
}

TextField
text_field_of_datum(Datum value)
{
	text *unpacked = DatumGetTextPP(value);

	return text_field_make(VARDATA_ANY(unpacked), VARSIZE_ANY_EXHDR(unpacked));
}

TextField
text_field_of_cstring(const char *text)
{
	return text_field_make(text, strlen(text));
}

TextField
text_field_copy(TextField field)
{
	char *copy = pnstrdup(field.start, text_field_length(field));

	return (TextField){copy, copy + text_field_length(field)};
}

char *
text_field_to_cstring(TextField field)
{
	char *text = pnstrdup(field.start, text_field_length(field));

	return database_needs_conversion()
			   ? pg_any_to_server(text, strlen(text), PG_UTF8)
			   : text;
}

static bool
starts_with(TextField field, const char *prefix, int length)
{
	if (text_field_length(field) < length)
		return false;
	for (int i = 0; i < length; i++)
		if (pg_ascii_tolower(field.start[i]) != pg_ascii_tolower(prefix[i]))
			return false;
	return true;
}

bool
text_field_skip(TextField *field, const char *prefix)
{
	int length = strlen(prefix);

	if (!starts_with(*field, prefix, length))
		return false;
	field->start += length;
	return true;
}

static bool
equals_in_any_case(TextField field, const char *text, int length)
{
	return text_field_length(field) == length &&
		   starts_with(field, text, length);
}

bool
text_field_is_marker(TextField field, List *more_markers)
{
	ListCell *cell;

	if (!char_is_digit(text_field_peek(field)))
		for (int i = 0; i < lengthof(standard_markers); i++)
			if (equals_in_any_case(field, standard_markers[i],
								   strlen(standard_markers[i])))
				return true;
	foreach(cell, more_markers)
	{
		TextField *marker = lfirst(cell);

		if (equals_in_any_case(field, marker->start,
							   text_field_length(*marker)))
			return true;
	}
	return false;
}

List *
text_field_list(ArrayType *texts)
{
	List *fields = NIL;
	ArrayIterator iterator = array_create_iterator(texts, 0, NULL);
	Datum value;
	bool isnull;

	while (array_iterate(iterator, &value, &isnull))
		if (!isnull)
		{
			TextField *field = palloc(sizeof(TextField));

			*field = text_field_copy(text_field_of_datum(value));
			fields = lappend(fields, field);
		}
	return fields;
}

bool
text_field_to_bool(TextField field, bool *result)
{
	char word[sizeof("false")] = {0};

	if (text_field_length(field) >= sizeof(word))
		return false;
	memcpy(word, field.start, text_field_length(field));
	return parse_bool(word, result);
}
