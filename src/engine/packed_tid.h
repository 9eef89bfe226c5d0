/*
 * The steps break ties by ctid, so nearly all their sorts carry one.  A tid
 * is passed by reference, but packed in an int8 it costs no more than a date.
 */
#ifndef WRANGLE_PACKED_TID_H
#define WRANGLE_PACKED_TID_H

#include "storage/itemptr.h"

#include "engine/spec.h"

/* Room for a step's worth of unpacked tids */
typedef struct TidBuffer
{
	Datum values[BATCH_STEP_ROWS];
	ItemPointerData tids[BATCH_STEP_ROWS];
} TidBuffer;

extern BatchColumn tids_pack(BatchColumn tids, int count, Datum *buffer);
extern BatchColumn tids_unpack(BatchColumn packed, int count,
							   TidBuffer *buffer);
extern int find_packed_tid(const EngineSpec *spec, List *columns);
extern List *keys_for_packed_tid(List *keys, int column);

/* Packed tids are ordered as the tids are. */
static inline Datum
tid_pack(const ItemPointerData *tid)
{
	return Int64GetDatum((int64) ItemPointerGetBlockNumberNoCheck(tid) << 16 |
						 ItemPointerGetOffsetNumberNoCheck(tid));
}

static inline Datum
tid_unpack(Datum packed, ItemPointerData *tid)
{
	ItemPointerSet(tid, (BlockNumber) (DatumGetInt64(packed) >> 16),
				   (OffsetNumber) DatumGetInt64(packed));
	return PointerGetDatum(tid);
}

#endif
