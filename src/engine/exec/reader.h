/*
 * Reads a plan's rows in batches.  This is how every wrangle node gets its
 * input.  Where the plan allows, the rows never pass through a slot.
 */
#ifndef WRANGLE_READER_H
#define WRANGLE_READER_H

#include "engine/scan/plan_source.h"
#include "engine/scan/slot_rows.h"
#include "engine/sort/sorter.h"

typedef struct PlanReader
{
	const RowLayout *layout; /* of the columns wanted */
	bool done;

	/* The rest is private to reader.c. */
	MemoryContext memory;
	List *attributes;
	bool avoids_slots; /* if not, reader_fill() copies straight from slots */
	SlotRows slots;
	Source *source;
	BatchView *unread;
	Datum *packed_tids;
} PlanReader;

/*
 * "attributes" has the plan's attribute number for each column wanted.
 * "packed_tid" is a column to read as a packed tid (../packed_tid.h), or -1.
 * The reader lives in the current memory context, and serves one scan: make a
 * new one after a rescan.
 */
extern PlanReader *reader_create(PlanState *plan, List *attributes,
								 int packed_tid);

/* Reads rows that come from no plan. */
extern PlanReader *reader_of_source(Source *source, const RowLayout *layout);

/*
 * Lends the next rows, or returns NULL at the end.  The caller may take rows
 * off the view.  Use either this or the functions below, which copy the rows.
 */
extern BatchView *reader_next(PlanReader *reader);

extern bool reader_fill(PlanReader *reader, Batch *batch, Size room);
extern void reader_fill_sorter(PlanReader *reader, Sorter *sorter);

#endif
