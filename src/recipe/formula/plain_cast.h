/*
 * Casts that depend only on a value's type.  Those in cast.h build on these,
 * and also consider what a text column holds.
 */
#ifndef WRANGLE_RECIPE_FORMULA_PLAIN_CAST_H
#define WRANGLE_RECIPE_FORMULA_PLAIN_CAST_H

#include "recipe/formula/value.h"

/* A plain SQL cast, unless the value has the type already. */
extern Value cast_to_type(Compiler *compiler, Value value, Oid type);

/*
 * Gives a bare string or NULL the type text.  A polymorphic function cannot
 * take one that has no type.
 */
extern Value cast_settle(Compiler *compiler, Value value);

/* Casts to text.  The text of a number or date depends on no setting. */
extern Value cast_to_text(Compiler *compiler, Value value);

#endif
