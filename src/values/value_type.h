/*
 * What wrangle needs to know of a type to store its values and to tell the
 * blank ones.
 */
#ifndef WRANGLE_VALUE_TYPE_H
#define WRANGLE_VALUE_TYPE_H

#include "utils/datum.h"

#include "compat.h"

/* What an error shows for a value that the caller may not read. */
#define VALUE_HIDDEN "<hidden>"

typedef struct ValueType
{
	Oid oid; /* domains are resolved to their base */
	int16 length;
	bool by_value;
	bool is_string; /* can hold the empty string */
} ValueType;

extern ValueType value_type_lookup(Oid type);

/* Returns the type of a function's argument, and caches it in fn_extra. */
extern const ValueType *value_type_of_argument(FmgrInfo *function, int number);

/* The value as its type prints it. */
extern char *value_text(Oid type, Datum value);

/* The same for an error, or VALUE_HIDDEN if the caller may not read it. */
extern char *value_to_cstring(const ValueType *type, Datum value);
extern bool value_is_empty_string(const ValueType *type, Datum value);

/* Are its values laid out as text's are? */
static inline bool
value_type_is_text(const ValueType *type)
{
	return type->is_string && type->length == -1;
}

/* A blank is NULL or the empty string. */
static inline bool
value_is_blank(const ValueType *type, Datum value, bool isnull)
{
	return isnull || (type->is_string && value_is_empty_string(type, value));
}

/* The bytes that a by-reference value takes, toasted or not. */
static inline Size
value_size(const ValueType *type, Datum value)
{
	if (type->length == -1)
		return VARSIZE_ANY(DatumGetPointer(value));
	return type->length > 0 ? (Size) type->length
							: strlen(DatumGetCString(value)) + 1;
}

/* Expanded objects and indirect pointers must be flattened to be copied. */
static inline bool
value_needs_flattening(const ValueType *type, Datum value)
{
	return type->length == -1 && VARATT_IS_EXTERNAL(DatumGetPointer(value)) &&
		   !VARATT_IS_EXTERNAL_ONDISK(DatumGetPointer(value));
}

#endif
