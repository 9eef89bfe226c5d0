/*
 * The run-time state of an engine node, shared by node.c and explain.c.
 */
#ifndef WRANGLE_NODE_H
#define WRANGLE_NODE_H

#include "commands/explain.h"

#include "engine/exec/output.h"

typedef struct EngineState
{
	CustomScanState scan;
	EngineSpec *spec;
	SharedExchange *shared;
	SlotOutput output;
	int nrunners;

	/* One scan's state, which all lies in scan_memory */
	MemoryContext scan_memory;
	OrderedInput *input;
	Backlog *backlog;
	Runner *runners;
	int chunk_rows; /* of the chunk being returned */
	int row;
	int ready; /* every function has the results of the rows before this */

	EngineUsage usage;
	int nworkers;
	EngineUsage *worker_usage;
} EngineState;

extern void engine_make_plan_printable(CustomScan *plan);
extern void engine_explain(CustomScanState *node, List *ancestors,
						   ExplainState *es);

#endif
