/*
 * Finds the key of rows that a query makes, by grouping or by adding rows for
 * absent periods, and that therefore are no table's.
 *
 * lineage.c calls these for each level on its way down.  Each column's
 * "table_column" then holds its number among that level's results.
 */
#ifndef WRANGLE_QUERY_KEY_H
#define WRANGLE_QUERY_KEY_H

#include "sqlgen/source/relation.h"

/* Sets the source's "key" and "filled_date", if this level makes the rows. */
extern void query_key_find(StepSource *source, Query *query);

/* The StepColumns by which this level sorts in ascending order first. */
extern List *query_sort_columns(StepSource *source, Query *query);

/* Does such a list start with the source's key? */
extern bool query_key_leads(const StepSource *source, List *sort_columns);

#endif
