/*
 * Reads text that a formula uses as a number or a date.
 *
 * If the text comes unchanged from a column of the source, a look at that
 * column's values (sqlgen/text/) decides how to read it.  Computed text has no
 * such column, so it gets a guard against being sorted wrongly instead.
 */
#ifndef WRANGLE_RECIPE_TEXT_VALUE_H
#define WRANGLE_RECIPE_TEXT_VALUE_H

#include "recipe/compiler.h"
#include "values/text/text_survey.h"

/*
 * Converts text to the number or date that it holds, as far as "use" calls for
 * that.  Any other value comes back unchanged.
 */
extern Value text_value_read(Compiler *compiler, Value value, TextUse use);

/* Reads those of the values that are compared with numbers or dates. */
extern void text_value_read_to_compare(Compiler *compiler, Value *values,
									   int count, bool tests_equality);

/*
 * Wraps text in a check that fails at run time if it holds a number or date
 * that would sort wrongly as text.
 */
extern Sql *text_value_guarded(Value value);

/* Adds that check to the two sides of a comparison such as <. */
extern void text_value_guard_pair(Value *pair);

/* Is the string a date such as 1/4/16, and not ISO 8601? */
extern bool text_value_is_other_date(const char *text);

#endif
