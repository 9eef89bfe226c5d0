/*
 * The stored helpers that read text as another type, each with the test of
 * whether a value fits it.
 */
#ifndef WRANGLE_RECIPE_FORMULA_READER_H
#define WRANGLE_RECIPE_FORMULA_READER_H

#include "recipe/compiler.h"

/*
 * In both templates $1 is the text, $2 the column's name and $3 the format, if
 * there is one.
 */
typedef struct TextReader
{
	const char *read;
	const char *is_misfit;
	const char *format;
	const char *zone; /* to which it moves a time that has an offset */
} TextReader;

/*
 * A reader that takes only what can mean one thing (runtime/plain_readers.c).
 * "helper" follows read_ in its name, and "type" is as is_mismatched has it.
 */
#define PLAIN_READER(helper, type)                                            \
	{                                                                         \
		"wrangle.read_" helper "($1, $2)",                                    \
			"wrangle.is_mismatched($1, '" type "')"                           \
	}

/* A reader of numbers or dates in a format that a look has found. */
extern TextReader reader_for_format(Oid type, const char *format);

/* A reader of dates in a format that the recipe gives. */
extern TextReader reader_for_given_dates(const char *format);

/*
 * Reads the value's text.  A missing value stays missing.  One that does not
 * fit is an error, or null if the compiler's nulls_misfits is set.
 */
extern Value reader_apply(Compiler *compiler, TextReader reader, Value value);

/* Returns the condition that the value is neither blank nor fit to read. */
extern Value reader_misfit_test(Compiler *compiler, TextReader reader,
								Value value);

#endif
