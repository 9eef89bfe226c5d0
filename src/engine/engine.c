/*
 * Hooks the engine into the planner.
 *
 * We use create_upper_paths_hook, which lets the engine's paths compete with
 * core's on cost.  planner_hook would not do: this library is often loaded in
 * the middle of planning, after that hook has been consulted, and Citus
 * refuses to load once it is set.
 */
#include "postgres.h"

#include "optimizer/paths.h"
#include "optimizer/planner.h"

#include "engine/engine.h"
#include "engine/first/paths.h"
#include "engine/group/plan/grouping.h"
#include "engine/plan/asof_lookups.h"
#include "engine/plan/opt_in.h"
#include "engine/plan/stage.h"

static create_upper_paths_hook_type previous_hook;
static set_rel_pathlist_hook_type previous_relation_hook;

static void
add_upper_paths(PlannerInfo *root, UpperRelationKind stage,
				RelOptInfo *input_rel, RelOptInfo *output_rel, void *extra)
{
	if (previous_hook != NULL)
		previous_hook(root, stage, input_rel, output_rel, extra);

	if (!engine_is_invited(root))
		return;
	if (stage == UPPERREL_WINDOW)
		engine_add_window_paths(root, input_rel, output_rel);
	else if (stage == UPPERREL_GROUP_AGG)
		engine_add_group_paths(root, input_rel, output_rel, extra);
	else if (stage == UPPERREL_DISTINCT && root->parse->hasDistinctOn)
		engine_add_distinct_on_paths(root, input_rel, output_rel);
	else if (stage == UPPERREL_DISTINCT)
		engine_add_distinct_paths(root, input_rel, output_rel);
	else if (stage == UPPERREL_ORDERED)
		engine_add_sort_paths(root, input_rel, output_rel);
}

static void
add_relation_paths(PlannerInfo *root, RelOptInfo *rel, Index index,
				   RangeTblEntry *entry)
{
	engine_consider_asof_lookups(root, rel, entry);
	if (previous_relation_hook != NULL)
		previous_relation_hook(root, rel, index, entry);
}

void
engine_install(void)
{
	RegisterCustomScanMethods(&engine_window_methods);
	RegisterCustomScanMethods(&engine_sort_methods);
	RegisterCustomScanMethods(&engine_runs_methods);
	RegisterCustomScanMethods(&engine_aggregate_methods);
	RegisterCustomScanMethods(&engine_pregroup_methods);
	RegisterCustomScanMethods(&engine_totals_methods);
	RegisterCustomScanMethods(&engine_first_rows_methods);
	previous_hook = create_upper_paths_hook;
	create_upper_paths_hook = add_upper_paths;
	previous_relation_hook = set_rel_pathlist_hook;
	set_rel_pathlist_hook = add_relation_paths;
}
