/*
 * The implicit conversions between a formula's types.
 */
#ifndef WRANGLE_RECIPE_CAST_H
#define WRANGLE_RECIPE_CAST_H

#include "recipe/formula/plain_cast.h"

extern Value cast_to_number(Compiler *compiler, Value value);

/* A number is true unless it is 0. */
extern Value cast_to_boolean(Compiler *compiler, Value value);

/* These give jsonb, from text that holds JSON or from an SQL array. */
extern Value cast_to_array(Compiler *compiler, Value value);
extern Value cast_to_object(Compiler *compiler, Value value);

/* Text is read as its column spells dates, or else as ISO 8601. */
extern Value cast_to_datetime(Compiler *compiler, Value value);

/*
 * The timestamp that a clock would show: for text the time as written,
 * whatever its offset, and for a timestamptz the time in the caller's zone.
 */
extern Value cast_to_clock_time(Compiler *compiler, Value value);

/* Gives the values one type, to compare them, and returns it. */
extern Oid cast_for_comparison(Compiler *compiler, Value *values, int count);

/*
 * Gives the values one type, for a function such as IF to choose among them,
 * and returns it.  Here '' is a missing value of any type, and a mixture of
 * text and other types becomes text.
 */
extern Oid cast_for_choice(Compiler *compiler, Value *values, int count);

#endif
