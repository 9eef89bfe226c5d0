/*
 * A query level's windows, and who runs each of their calls.
 */
#ifndef WRANGLE_WINDOWS_H
#define WRANGLE_WINDOWS_H

#include "engine/plan/stage.h"

typedef struct PlannedWindow
{
	WindowClause *clause;
	List *partition; /* its SortGroupClauses, without the redundant ones */
	List *order;
	List *run_condition;
	List *outputs; /* its calls, each as call_function() takes them */

	/* Core passes its rows to the output with no full sort in between. */
	bool reaches_output;

	List *calls;		  /* PlannedCalls, for the engine */
	List *core_functions; /* WindowFuncs, for a WindowAgg */

	bool is_paced; /* see EngineSpec */
	bool is_lazy; /* it or an earlier window must get just the rows that core's
					 would */
} PlannedWindow;

typedef struct QueryWindows
{
	List *windows; /* in core's order of evaluation */
	PathTarget *input;
	PathTarget *output;

	/* Run conditions, which may be the only copy of a filter like rn <= 3 */
	List *quals;

	/* Some window is lazy, or has a call that stays with core. */
	bool needs_core;
} QueryWindows;

/* One node of a plan for the windows: the engine's, or else a WindowAgg. */
typedef struct WindowStep
{
	Stage *stage;
	const PlannedWindow *window;
	bool is_hashed; /* the stage runs as WrangleTotals, with no sort */
	List *computed; /* what the node below must evaluate for it */
	PathTarget *input;
	PathTarget *output;
} WindowStep;

/* windows.c */
extern QueryWindows *windows_plan(PlannerInfo *root, RelOptInfo *input_rel,
								  RelOptInfo *window_rel);
extern const Path *core_window_bottom(const Path *path);

/* arrange.c */
extern List *windows_arrange(PlannerInfo *root, const QueryWindows *query,
							 List *wanted_order, bool by_hash);

#endif
