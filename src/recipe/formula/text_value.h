/*
 * Text that a formula uses as a number or a date.
 *
 * A value that comes unchanged from a column of the source is read as a look
 * at that column finds it.  Other text has no column to be judged by.
 */
#ifndef WRANGLE_RECIPE_TEXT_VALUE_H
#define WRANGLE_RECIPE_TEXT_VALUE_H

#include "recipe/compiler.h"
#include "values/text/text_survey.h"

/* The value as what it holds, or as it is if that is not known. */
extern Value text_value_read(Compiler *compiler, Value value, TextUse use);

/* Reads those of the values that are compared with numbers or dates. */
extern void text_value_read_to_compare(Compiler *compiler, Value *values,
									   int count, bool tests_equality);

/* The value, refusing when it runs a text that would not sort as it reads. */
extern Sql *text_value_guarded(Value value);

/* The same for the two sides of < or its like. */
extern void text_value_guard_pair(Value *pair);

/* Is the string a date such as 1/4/16, and not ISO 8601? */
extern bool text_value_is_other_date(const char *text);

#endif
