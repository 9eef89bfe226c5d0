/*
 * Keeps a statement that the engine runs from paying for JIT compilation.
 *
 * The planner turns JIT on by a plan's cost, on the assumption that the time
 * goes into evaluating expressions a row at a time.  In the engine's nodes
 * little of it does, and compiling can take longer than the whole query.  So
 * where they are a fair part of the plan, we apply the same thresholds to a
 * small share of the cost.
 */
#include "postgres.h"

#include "access/parallel.h"
#include "jit/jit.h"

#include "engine/exec/jit.h"

/* A node counts as a fair part from this share of the statement's cost. */
#define MIN_NODE_SHARE 0.1

/* The share of such a statement's cost that compiled code could reduce */
#define COMPILED_SHARE 0.01

/*
 * Call this as a node begins, before it initializes its child.  Code is
 * compiled only when it first runs, and workers get their flags from the
 * leader.
 */
void
engine_temper_jit(CustomScanState *node)
{
	EState *estate = node->ss.ps.state;
	Cost cost;

	if (estate->es_jit_flags == PGJIT_NONE || IsParallelWorker())
		return;
	cost = estate->es_plannedstmt->planTree->total_cost;
	if (node->ss.ps.plan->total_cost < MIN_NODE_SHARE * cost)
		return;
	cost *= COMPILED_SHARE;
	if (cost <= jit_above_cost)
		estate->es_jit_flags = PGJIT_NONE;
	if (cost <= jit_optimize_above_cost)
		estate->es_jit_flags &= ~PGJIT_OPT3;
	if (cost <= jit_inline_above_cost)
		estate->es_jit_flags &= ~PGJIT_INLINE;
	if (estate->es_jit != NULL)
		estate->es_jit->flags &=
			estate->es_jit_flags | ~(PGJIT_OPT3 | PGJIT_INLINE);
}
