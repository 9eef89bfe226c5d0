/*
 * The types that a recipe can name, as in settype and ISMISMATCHED.
 */
#ifndef WRANGLE_RECIPE_FORMULA_DATA_TYPE_H
#define WRANGLE_RECIPE_FORMULA_DATA_TYPE_H

#include "recipe/formula/reader.h"

typedef struct DataType
{
	const struct RecipeType *type;
	TextReader reader; /* the type's own, unless the recipe gives a format */
} DataType;

/*
 * Reads a type's name, or a list of that and its formats.  "format" may be
 * NULL, and serves if the list has none.
 */
extern DataType data_type_read(Compiler *compiler, Term *list, Term *format);

extern Value data_type_convert(Compiler *compiler, DataType type, Value value);

/* Returns the condition that the value is neither blank nor of the type. */
extern Value data_type_mismatch_test(Compiler *compiler, DataType target,
									 Value value);

#endif
