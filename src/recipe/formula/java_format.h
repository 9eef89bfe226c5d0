/*
 * Translates a date format as Java writes it, such as dd-MM-yyyy HH:mm, to a
 * pattern for to_char.  The readers of values/text/ take those too.
 */
#ifndef WRANGLE_RECIPE_FORMULA_JAVA_FORMAT_H
#define WRANGLE_RECIPE_FORMULA_JAVA_FORMAT_H

typedef struct JavaFormat
{
	const char *for_writing;
	bool shows_zone;		 /* which it writes as UTC */
	const char *for_reading; /* NULL if its text does not give a date */
} JavaFormat;

extern JavaFormat java_format_translate(const char *format);

#endif
