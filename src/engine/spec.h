/*
 * What one engine node does: the planner's decisions, as the executor reads
 * them.
 *
 * A node reads some columns of its child's rows, puts the rows in order,
 * computes window functions over them, and returns columns and results.
 * WrangleSort is such a node without functions.
 */
#ifndef WRANGLE_SPEC_H
#define WRANGLE_SPEC_H

#include "nodes/extensible.h"

#include "engine/function_spec.h"
#include "engine/sort/keys.h"

/* How the rows come to be in order. */
typedef enum Strategy
{
	STRATEGY_PRESORTED,
	STRATEGY_SORT,

	/*
	 * All processes read and sort, in a STRATEGY_RUNS node that returns no
	 * rows.  Above its Gather, a STRATEGY_FUNNEL node merges what they wrote.
	 */
	STRATEGY_RUNS,
	STRATEGY_FUNNEL,

	/* All processes read; each then sorts and returns whole partitions. */
	STRATEGY_SCATTER
} Strategy;

typedef struct EngineSpec
{
	Strategy strategy;
	List *columns;	 /* the child's attribute number for each column */
	List *keys;		 /* KeySpecs */
	List *functions; /* FunctionSpecs */

	/* For each scan attribute, a column or, counting on, a function */
	List *outputs;

	int packed_tid;	 /* a column that travels packed, or -1 */
	int hashed_keys; /* STRATEGY_SCATTER deals rows out by so many keys */
	int buckets;

	/* A row's results are computed only when that row is asked for. */
	bool is_paced;
} EngineSpec;

extern const CustomScanMethods engine_window_methods;
extern const CustomScanMethods engine_sort_methods;
extern const CustomScanMethods engine_runs_methods;

extern List *spec_keys_to_nodes(List *keys);
extern List *spec_keys_from_nodes(List *nodes);
extern List *spec_to_nodes(const EngineSpec *spec);
extern EngineSpec *spec_from_nodes(List *nodes);

#endif
