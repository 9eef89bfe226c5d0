/*
 * The argument "types" of typed, such as: zip text, day date 'DD/MM/YYYY'.
 */
#ifndef WRANGLE_COLUMN_TYPES_H
#define WRANGLE_COLUMN_TYPES_H

#include "sqlgen/source/source.h"

typedef struct ColumnType
{
	StepColumn *column;
	Oid type;
	int32 typmod;
	char *format; /* NULL if none is given */
} ColumnType;

/* A list of ColumnType.  NULL gives NIL. */
extern List *column_types_parse(StepSource *source, const char *types);

/* The column's entry in that list, or NULL. */
extern const ColumnType *column_types_find(List *types,
										   const StepColumn *column);

#endif
