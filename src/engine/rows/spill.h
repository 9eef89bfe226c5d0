/*
 * Temporary files that hold blocks of rows, and that stay in memory while they
 * are small.
 */
#ifndef WRANGLE_SPILL_H
#define WRANGLE_SPILL_H

#include "storage/fileset.h"

#include "engine/rows/batch.h"
#include "engine/rows/usage.h"

#define SPILL_NO_BLOCK (-1)

typedef struct SpillFile SpillFile;

extern SpillFile *spill_create(EngineUsage *usage);
extern void spill_hold(SpillFile *file, Size memory);
extern void spill_close(SpillFile *file);
extern void spill_discard(SpillFile *file);
extern void spill_rewind(SpillFile *file);
extern int64 spill_end(const SpillFile *file);

/* Files that pass from one process to others */
extern SpillFile *spill_create_shared(FileSet *set, int number,
									  EngineUsage *usage);
extern SpillFile *spill_open_shared(FileSet *set, int number);
extern void spill_delete_shared(FileSet *set, int number);
extern const char *spill_held_bytes(const SpillFile *file);
extern SpillFile *spill_open_bytes(const char *bytes, int64 size);

extern void spill_write(SpillFile *file, const void *data, Size size);
extern void spill_read(SpillFile *file, int64 position, void *data, Size size);

/* Where a block that was read ends, and the link that was written with it. */
typedef struct SpillBlock
{
	int64 end;
	int64 link;
} SpillBlock;

extern int64 spill_write_block(SpillFile *file, RowList rows, int64 link);
extern int64 spill_write_batch(SpillFile *file, const Batch *batch);
extern SpillBlock spill_read_block(SpillFile *file, int64 position,
								   Batch *batch);

#endif
