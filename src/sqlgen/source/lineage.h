/*
 * Finding the table whose keys still hold for a source's rows.
 */
#ifndef WRANGLE_LINEAGE_H
#define WRANGLE_LINEAGE_H

#include "sqlgen/source/relation.h"

/*
 * Sets the source's "table", "is_sorted", "has_all_rows" and "streams".  Each
 * column's "table_column" must hold its number in the source, and is changed
 * to its number in that table.
 */
extern void lineage_trace(StepSource *source);

#endif
