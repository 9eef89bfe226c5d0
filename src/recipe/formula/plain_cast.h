/*
 * The casts that need to know nothing of what a text column holds.  Those in
 * cast.h do, and are built on these.
 */
#ifndef WRANGLE_RECIPE_FORMULA_PLAIN_CAST_H
#define WRANGLE_RECIPE_FORMULA_PLAIN_CAST_H

#include "recipe/formula/value.h"

/* A plain SQL cast, unless the value has the type already. */
extern Value cast_to_type(Compiler *compiler, Value value, Oid type);

/* Makes a bare string or NULL a text, as a polymorphic function needs. */
extern Value cast_settle(Compiler *compiler, Value value);

/* Anything has a text form, which no setting changes for numbers and dates. */
extern Value cast_to_text(Compiler *compiler, Value value);

/*
 * Calls a stored helper that reads text: "template" has $1 for the text, $2
 * for the column's name and $3 for "extra".  A missing value stays missing.
 */
extern Value cast_by_reading(Compiler *compiler, Value value,
							 const char *template, Sql *extra);

#endif
