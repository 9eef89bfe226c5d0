/*
 * A cell of text as the readers of numbers and dates see it: in UTF-8, and
 * without the spaces around it.
 */
#ifndef WRANGLE_TEXT_FIELD_H
#define WRANGLE_TEXT_FIELD_H

#include "nodes/pg_list.h"
#include "utils/array.h"

/* It usually points into the value that it was made from, and has no NUL. */
typedef struct TextField
{
	const char *start;
	const char *end;
} TextField;

/* These take text in the database's encoding. */
extern TextField text_field_of_datum(Datum value);
extern TextField text_field_of_cstring(const char *text);

/* A TextField for each element of a text array, other than NULLs. */
extern List *text_field_list(ArrayType *texts);

/* A copy that outlives the value. */
extern TextField text_field_copy(TextField field);

/* The field as a new string in the database's encoding. */
extern char *text_field_to_cstring(TextField field);

/*
 * Does it stand for "no value" among numbers or dates?  That is true of the
 * empty field, of markers such as N/A, and of the TextFields in
 * "more_markers".
 */
extern bool text_field_is_marker(TextField field, List *more_markers);

/* False unless it is a boolean to PostgreSQL, such as yes, F or 0. */
extern bool text_field_to_bool(TextField field, bool *result);

/* Skips spaces of any kind, such as the no-break ones of spreadsheets. */
extern void text_field_skip_spaces(TextField *field);

/* If the field starts with this text, in any letter case, skips it. */
extern bool text_field_skip(TextField *field, const char *prefix);

static inline bool
text_field_is_empty(TextField field)
{
	return field.start == field.end;
}

static inline int
text_field_length(TextField field)
{
	return field.end - field.start;
}

static inline bool
text_field_equals(TextField a, TextField b)
{
	return text_field_length(a) == text_field_length(b) &&
		   memcmp(a.start, b.start, text_field_length(a)) == 0;
}

/* The first byte, or NUL if there is none. */
static inline char
text_field_peek(TextField field)
{
	return text_field_is_empty(field) ? '\0' : *field.start;
}

/* Unlike <ctype.h>, these two do not depend on the locale. */
static inline bool
char_is_digit(char c)
{
	return c >= '0' && c <= '9';
}

static inline bool
char_is_letter(char c)
{
	return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

/* How many digits the field starts with. */
static inline int
text_field_count_digits(TextField field)
{
	const char *next = field.start;

	while (next < field.end && char_is_digit(*next))
		next++;
	return next - field.start;
}

#endif
