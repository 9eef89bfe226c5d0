/*
 * What the nodes that group rows have in common.
 */
#ifndef WRANGLE_GROUP_NODE_H
#define WRANGLE_GROUP_NODE_H

#include "commands/explain.h"

#include "engine/exec/output.h"
#include "engine/exec/reader.h"
#include "engine/exec/replay.h"
#include "engine/group/accumulators/aggregates.h"
#include "engine/group/exec/group_keys.h"
#include "engine/group/spec.h"

typedef struct GroupNode
{
	BatchNode node;
	GroupSpec spec;
	Aggregates *aggregates;
	Replay *replay; /* NULL unless its rows will be read again */

	/* One scan's state lies in scan_memory.  "reader" is NULL before it. */
	MemoryContext scan_memory;
	PlanReader *reader;
	GroupKeys *keys;
	RowLayout *group_layout; /* of the spec's group_columns */
} GroupNode;

extern Node *group_node_create(Size size, const CustomExecMethods *methods);
extern void group_node_begin(CustomScanState *scan, int eflags,
							 ProduceRows produce);
extern void group_node_begin_scan(GroupNode *node);
extern bool group_node_will_replay(const GroupNode *node);
extern void group_node_rescan(CustomScanState *scan);
extern void group_node_end(CustomScanState *scan);
extern void group_node_explain(CustomScanState *scan, List *ancestors,
							   ExplainState *es);

#endif
