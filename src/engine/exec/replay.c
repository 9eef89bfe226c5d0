/*
 * Keeps a node's rows, so that they can be read again or backwards.
 *
 * Core's Sort keeps its result when the executor announces rescans or a
 * backward scan: on the inner side of a nested loop, or under a cursor that
 * can scroll.  Without that, each pass would run the input again, and a
 * volatile input would give other rows.  The engine's sorter can be read only
 * once, so a node that sorts puts its rows in a tuplestore as they are first
 * read.  That is before its filter and projection, which core evaluates on
 * each pass too.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "miscadmin.h"
#include "nodes/extensible.h"
#include "utils/tuplestore.h"

#include "engine/exec/replay.h"

struct Replay
{
	CustomExecMethods methods; /* the node's, through which it finds this */
	BatchNode *node;
	ProduceRows produce;
	BatchView rows; /* produced, and not yet stored from "row" on */
	int row;
	bool done;

	bool goes_backward;
	Tuplestorestate *store; /* NULL until the first row is asked for */
	TupleTableSlot *stored;
};

static TupleTableSlot *replay_next(ScanState *scan);

static bool
needs_no_recheck(ScanState *scan, TupleTableSlot *slot)
{
	return true;
}

static TupleTableSlot *
next_row(CustomScanState *scan)
{
	return ExecScan(&scan->ss, replay_next, needs_no_recheck);
}

/* Makes the node keep its rows, which then leave it only in slots. */
Replay *
replay_create(BatchNode *node, ProduceRows produce, int eflags)
{
	Replay *replay = palloc(sizeof(Replay));
	ScanState *scan = &node->scan.ss;
	TupleDesc row = scan->ss_ScanTupleSlot->tts_tupleDescriptor;

	*replay = (Replay){.node = node,
					   .produce = produce,
					   .rows = view_create(row->natts),
					   .goes_backward = (eflags & EXEC_FLAG_BACKWARD) != 0,
					   .stored = ExecInitExtraTupleSlot(scan->ps.state, row,
														&TTSOpsMinimalTuple)};
	replay->methods = *node->scan.methods;
	replay->methods.ExecCustomScan = next_row;
	node->scan.methods = &replay->methods;
	return replay;
}

/* Puts a row that has not been read before in the slot and in the store. */
static bool
read_new_row(Replay *replay, TupleTableSlot *slot)
{
	if (replay->row == replay->rows.count)
	{
		CHECK_FOR_INTERRUPTS();
		replay->row = replay->rows.count = 0;
		replay->done =
			replay->done || !replay->produce(replay->node, &replay->rows);
		if (replay->done)
			return false;
	}
	view_store_row(&replay->rows, replay->row++, slot);
	tuplestore_puttupleslot(replay->store, slot);
	return true;
}

static bool
read_stored_row(Replay *replay, bool forward, TupleTableSlot *slot)
{
	int count = slot->tts_tupleDescriptor->natts;

	/* At its end, the store stands on the row that it was last given. */
	if (tuplestore_ateof(replay->store) &&
		(forward ||
		 (!replay->done && !tuplestore_advance(replay->store, false))))
		return false;
	if (!tuplestore_gettupleslot(replay->store, forward, false,
								 replay->stored))
		return false;
	slot_getallattrs(replay->stored);
	memcpy(slot->tts_values, replay->stored->tts_values,
		   count * sizeof(Datum));
	memcpy(slot->tts_isnull, replay->stored->tts_isnull, count * sizeof(bool));
	ExecStoreVirtualTuple(slot);
	return true;
}

/* Returns the node's scan slot, which is empty at either end. */
static TupleTableSlot *
replay_next(ScanState *scan)
{
	Replay *replay = (Replay *) ((CustomScanState *) scan)->methods;
	EState *estate = replay->node->scan.ss.ps.state;
	TupleTableSlot *slot =
		ExecClearTuple(replay->node->scan.ss.ss_ScanTupleSlot);
	bool forward = ScanDirectionIsForward(estate->es_direction);

	if (replay->store == NULL)
		replay->store =
			tuplestore_begin_heap(replay->goes_backward, false, work_mem);
	if (!read_stored_row(replay, forward, slot) && forward)
		read_new_row(replay, slot);
	return slot;
}

void
replay_rewind(Replay *replay)
{
	if (replay->store != NULL)
		tuplestore_rescan(replay->store);
}

/* The node will produce its rows afresh, if at all. */
void
replay_forget(Replay *replay)
{
	ExecClearTuple(replay->stored);
	if (replay->store != NULL)
		tuplestore_end(replay->store);
	replay->store = NULL;
	replay->row = replay->rows.count = 0;
	replay->done = false;
}
