/*
 * Rows that wait for their group's results: in memory while they fit work_mem,
 * and otherwise in a temporary file.
 */
#ifndef WRANGLE_KEPT_ROWS_H
#define WRANGLE_KEPT_ROWS_H

#include "engine/group/exec/group_table.h"
#include "engine/rows/usage.h"

typedef struct KeptRows KeptRows;

/*
 * "table" numbers the groups, or is NULL if there is one.  Columns that are
 * not wanted come back undefined.
 */
extern KeptRows *kept_rows_create(const RowLayout *layout,
								  const Bitmapset *wanted, GroupTable *table,
								  EngineUsage *usage);
extern void kept_rows_add(KeptRows *kept, const BatchView *rows,
						  const uint32 *groups);

/* Lends the next rows and their groups, in order; NULL at the end. */
extern BatchView *kept_rows_next(KeptRows *kept, uint32 *groups);
extern bool kept_rows_are_none(const KeptRows *kept);
extern void kept_rows_clear(KeptRows *kept);
extern void kept_rows_close(KeptRows *kept);

#endif
