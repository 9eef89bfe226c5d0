/*
 * Temporary files that hold blocks of rows.
 */
#ifndef WRANGLE_SPILL_H
#define WRANGLE_SPILL_H

#include "storage/fileset.h"

#include "engine/rows/batch.h"
#include "engine/rows/usage.h"

#define SPILL_NO_BLOCK (-1)

typedef struct SpillFile SpillFile;

extern SpillFile *spill_create(EngineUsage *usage);
extern SpillFile *spill_create_shared(FileSet *set, int number,
									  EngineUsage *usage);
extern SpillFile *spill_open_shared(FileSet *set, int number);
extern void spill_close(SpillFile *file);
extern void spill_rewind(SpillFile *file);
extern int64 spill_end(const SpillFile *file);

extern void spill_write(SpillFile *file, const void *data, Size size);
extern void spill_read(SpillFile *file, int64 position, void *data, Size size);

/* Where a block that was read ends, and the link that was written with it. */
typedef struct SpillBlock
{
	int64 end;
	int64 link;
} SpillBlock;

extern int64 spill_write_block(SpillFile *file, RowList rows, int64 link);
extern SpillBlock spill_read_block(SpillFile *file, int64 position,
								   Batch *batch);

#endif
