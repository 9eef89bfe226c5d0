/*
 * The backlog as one call's kernel sees it: a RowStore
 * (../../kernels/row_store.h) whose values are the call's arguments.
 */
#ifndef WRANGLE_CALL_STORE_H
#define WRANGLE_CALL_STORE_H

#include "engine/exec/late_argument.h"

typedef struct CallStore
{
	RowStore store;

	/* These last as long as the node. */
	const FunctionSpec *spec;
	LateArgument **late; /* by position; NULL for any other argument */
	int group_keys[GROUP_KINDS];
	int order_column; /* of the last ORDER BY key, if there is one */

	/* These are for one scan. */
	MemoryContext memory;
	Backlog *backlog;
	const Chunk *returning; /* the chunk whose results are being computed */
	struct CursorState *cursors;
} CallStore;

extern void call_store_init(CallStore *store, const FunctionSpec *function,
							int grouping_keys, const EngineSpec *spec,
							CustomScanState *node);
extern void call_store_begin_scan(CallStore *store);
extern void call_store_release(CallStore *store);

#endif
