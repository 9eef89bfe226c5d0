/*
 * Finding the table whose keys still hold for a source's rows.
 */
#ifndef WRANGLE_LINEAGE_H
#define WRANGLE_LINEAGE_H

#include "sqlgen/source/relation.h"

/*
 * Sets the source's "table", "is_sorted" and "has_all_rows", and turns each
 * column's "table_column" from its number in the source into its number in
 * that table.
 */
extern void lineage_trace(StepSource *source);

#endif
