/*
 * The run-time state of an engine node, shared by node.c and explain.c.
 */
#ifndef WRANGLE_NODE_H
#define WRANGLE_NODE_H

#include "commands/explain.h"

#include "engine/exec/replay.h"
#include "engine/exec/runner.h"
#include "engine/packed_tid.h"

typedef struct EngineState
{
	BatchNode node;
	EngineSpec *spec;
	SharedExchange *shared;
	TidBuffer *tids; /* NULL unless a column is packed */
	int nrunners;
	Runner *runners;
	Replay *replay; /* NULL if the rows are read only once */

	/* One scan's state, which all lies in scan_memory */
	MemoryContext scan_memory;
	OrderedInput *input;
	Backlog *backlog;
	const Batch *rows; /* of the chunk being returned */
	int chunk_rows;
	int row;

	NodeUsage usage;
} EngineState;

extern void engine_rescan_child(CustomScanState *node);
extern void engine_explain_usage(int64 memory, int64 written,
								 ExplainState *es);
extern void engine_make_plan_printable(CustomScan *plan, List *columns,
									   List *outputs);
extern void engine_explain_processes(const NodeUsage *usage, ExplainState *es);
extern void engine_explain(CustomScanState *node, List *ancestors,
						   ExplainState *es);

#endif
