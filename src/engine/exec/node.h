/*
 * The executor's side of WrangleWindow and WrangleSort.
 */
#ifndef WRANGLE_NODE_H
#define WRANGLE_NODE_H

#include "commands/explain.h"

#include "engine/exec/runner.h"

/* A column that goes to the scan slot as it is. */
typedef struct PassedColumn
{
	int column;
	int attribute;
	const Datum *values; /* in the chunk being returned */
	const bool *nulls;
} PassedColumn;

typedef struct EngineState
{
	CustomScanState scan;
	EngineSpec *spec;
	SharedExchange *shared;

	/* Where rows are stored, and what goes in each attribute */
	TupleTableSlot *slot;
	ProjectionInfo *projection;
	int nnulls;
	int *null_attributes;
	int npassed;
	PassedColumn *passed;
	int nrunners;
	int *runner_attributes;
	/* One scan's state, which all lies in scan_memory */
	MemoryContext scan_memory;
	OrderedInput *input;
	Backlog *backlog;
	Runner *runners;
	Datum *tid_values; /* the chunk's packed tids, unpacked */
	ItemPointerData *tids;
	int row;
	int end;

	EngineUsage usage;
	int nworkers;
	EngineUsage *worker_usage;
} EngineState;

extern void engine_make_plan_printable(CustomScan *plan);
extern void engine_explain(CustomScanState *node, List *ancestors,
						   ExplainState *es);

#endif
