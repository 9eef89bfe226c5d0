/*
 * Finds the keys of a source's table in the catalog.
 */
#ifndef WRANGLE_TABLE_KEYS_H
#define WRANGLE_TABLE_KEYS_H

#include "sqlgen/source/source.h"

/*
 * The StepColumns that give the table's rows an order, and that the caller may
 * read: its primary key, or else an identity or serial column.  NIL if there
 * are none.  Sets *needs_tableoid if children may repeat the key, and the
 * source has a tableoid to tell them apart.
 */
extern List *table_order_columns(StepSource *source, bool *needs_tableoid);

/* Is the column an identity or serial column of the source's table? */
extern bool table_numbers_rows(StepSource *source, const StepColumn *column);

/* A list of the first such column that the caller may read, or NIL. */
extern List *table_counter_column(StepSource *source);

/* Can the source give a ctid for each of its rows? */
extern bool table_gives_position(StepSource *source);

/* Is it partitioned or a parent, so that its ctids repeat? */
extern bool table_has_parts(Oid table);

/* The StepColumns that belong to a primary or foreign key. */
extern List *table_key_columns(StepSource *source);

/*
 * Returns the name of a unique index whose columns are all among these, or
 * NULL.
 */
extern char *table_unique_index_within(StepSource *source, List *columns);

#endif
