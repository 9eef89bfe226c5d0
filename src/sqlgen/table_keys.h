/*
 * What the catalog says of the keys of a source's table.
 */
#ifndef WRANGLE_TABLE_KEYS_H
#define WRANGLE_TABLE_KEYS_H

#include "sqlgen/source.h"

/*
 * The StepColumns of a primary key that tells all the source's rows apart and
 * that the caller may read, or NIL.
 */
extern List *table_primary_key(StepSource *source);

/* The system columns, by name, that give a row's physical position, or NIL. */
extern List *table_position_columns(StepSource *source);

/* The StepColumns that belong to a primary or foreign key. */
extern List *table_key_columns(StepSource *source);

/* The name of a unique index that needs no columns but these, or NULL. */
extern char *table_unique_index_within(StepSource *source, List *columns);

#endif
