/*
 * Reads text that a formula uses as a number or a date.
 *
 * A look at its values decides how to read it: in its dataset (sqlgen/text/)
 * if it comes unchanged from there, and otherwise in the rows that the recipe
 * has made so far (data/preview.h).  With nothing to look at, the use decides,
 * and text that is sorted gets a guard against being sorted wrongly.
 */
#ifndef WRANGLE_RECIPE_TEXT_VALUE_H
#define WRANGLE_RECIPE_TEXT_VALUE_H

#include "recipe/formula/reader.h"
#include "values/text/text_survey.h"

/* Says what a value of a text type holds.  It raises no error. */
extern const TextVerdict *text_value_look(Compiler *compiler, Value value,
										  TextUse use);

/* The same, but text that fits in two ways is an error. */
extern const TextVerdict *text_value_find(Compiler *compiler, Value value,
										  TextUse use);

/*
 * Returns the reader for text that is used as a date.  It moves a time with an
 * offset to UTC, and reads ISO 8601 if the look found no dates.
 */
extern TextReader text_value_date_reader(const TextVerdict *verdict);

/* How text that holds dates spells them, for to_char.  NULL if not known. */
extern const char *text_value_spelling(Value value,
									   const TextVerdict *verdict);

/*
 * Converts text to the number or date that it holds, as far as "use" calls for
 * that.  Any other value comes back unchanged.
 */
extern Value text_value_read(Compiler *compiler, Value value, TextUse use);

/* Converts text to the date and time that it names, whatever its offset. */
extern Value text_value_read_as_written(Compiler *compiler, Value value);

/* Converts text that holds only whole numbers to bigint. */
extern Value text_value_read_count(Compiler *compiler, Value value);

/* Reads those of the values that are compared with numbers or dates. */
extern void text_value_read_to_compare(Compiler *compiler, Value *values,
									   int count, bool tests_equality);

/*
 * Wraps text in a check that fails at run time if it holds a number or date
 * that would sort wrongly as text.
 */
extern Sql *text_value_guarded(Value value);

/* Reads or guards a value whose least or greatest is to be found. */
extern Value text_value_to_sort(Compiler *compiler, Value value);

/* Adds that check to the two sides of a comparison such as <. */
extern void text_value_guard_pair(Value *pair);

/* Is the string a date such as 1/4/16, and not ISO 8601? */
extern bool text_value_is_other_date(const char *text);

#endif
