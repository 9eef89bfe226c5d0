/*
 * Numbers as people and spreadsheets write them: 1,234.50, (12,5), $3, 12%.
 *
 * This is the one grammar of numbers in text.  It takes the decorations off,
 * and leaves the conversion of what remains to PostgreSQL's numeric_in.
 */
#ifndef WRANGLE_NUMBER_TEXT_H
#define WRANGLE_NUMBER_TEXT_H

#include "values/text/text_field.h"

/* The parts of a number, which point into the field that was scanned. */
typedef struct NumberText
{
	bool is_negative;
	bool is_infinite;
	TextField whole; /* digits, and any thousands marks among them */
	int whole_digits;
	TextField fraction;
	int exponent; /* a percent sign counts as -2 */
	TextField currency;

	bool has_decimal_mark;
	char thousands_mark; /* its first byte, or NUL */
	bool is_integer;	 /* no decimal mark, exponent or percent sign */
	bool is_decorated;	 /* it is more than SQL's own notation allows */
} NumberText;

/* How the numbers of one column are written. */
typedef struct NumberFormat
{
	/* '.' or ','; or NUL to take either, where only one of them fits */
	char decimal_mark;
	/* The only currency sign that they may have, or empty for any */
	TextField currency;
	/* If set, a code such as 007 does not fit: it would lose its zeros */
	bool refuses_codes;
} NumberFormat;

/* False unless the whole field is a number that numeric can hold. */
extern bool number_text_scan(TextField field, char decimal_mark,
							 NumberText *number);

/* The same in a column's format. */
extern bool number_text_read(TextField field, const NumberFormat *format,
							 NumberText *number);

/* Would the other decimal mark give it another value, or none? */
extern bool number_text_depends_on_mark(const NumberText *number);

/* Does it start like 007 or 01.5? */
extern bool number_text_has_leading_zero(const NumberText *number);

/* Is the field that gave the number a code, like 007 or +14155551234? */
extern bool number_text_is_code(const NumberText *number, TextField field);

extern Datum number_text_to_numeric(const NumberText *number);

/* False unless it is whole, as 5.0 and 5e3 are too, and fits. */
extern bool number_text_to_int64(const NumberText *number, int64 *result);

/*
 * A format is written as its decimal mark, or as ". or ,", after its currency
 * sign if it has one, and before " no codes" if it refuses those.  Any other
 * text is an error.
 */
extern NumberFormat number_format_parse(const char *text);
extern char *number_format_text(const NumberFormat *format);

#endif
