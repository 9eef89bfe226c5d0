/*
 * Offers the engine's paths for a plain aggregate, a GROUP BY or a DISTINCT.
 *
 * They all have one shape, of which some parts may be absent:
 *
 *		WrangleAggregate <- a sort <- WranglePregroup <- the input
 *
 * The sort is a stage, so in a parallel plan it also brings each group's rows
 * together in one process.  With no keys, a Gather takes its place.
 */
#include "postgres.h"

#include "catalog/pg_aggregate.h"
#include "miscadmin.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/clauses.h"
#include "optimizer/cost.h"
#include "optimizer/optimizer.h"
#include "optimizer/pathnode.h"
#include "optimizer/paths.h"
#include "optimizer/planmain.h"
#include "optimizer/planner.h"
#include "optimizer/tlist.h"
#include "utils/selfuncs.h"

#include "engine/group/plan/grouping.h"
#include "engine/plan/stage.h"

/* Fewer rows do not repay planning and setting up the nodes. */
#define MIN_ROWS 2000

/* A guess at a group's bytes in WranglePregroup, for each key or aggregate */
#define GROUP_PART_SIZE 24

/* The grouping of one query level. */
typedef struct GroupLevel
{
	PlannerInfo *root;
	RelOptInfo *rel;
	List *clauses; /* the keys, in the order in which they are sorted */
	Grouping *grouping;
	List *calls; /* Aggrefs */
	const char *obstacle;

	PathTarget *input;
	PathTarget *output;
	List *quals;
	double input_rows;
	double output_rows;
} GroupLevel;

static double
count_groups(const GroupLevel *level, double rows)
{
	return estimate_num_groups(
		level->root,
		get_sortgrouplist_exprs(level->clauses, level->root->processed_tlist),
		rows, NULL, NULL);
}

/* The keys that start a wanted order, as that order has them. */
static List *
leading_keys(List *keys, List *wanted)
{
	List *leading = NIL;
	ListCell *cell;

	foreach(cell, wanted)
	{
		SortGroupClause *clause = lfirst(cell);
		SortGroupClause *key =
			get_sortgroupref_clause_noerr(clause->tleSortGroupRef, keys);

		if (key == NULL || key->eqop != clause->eqop)
			break;
		if (!get_sortgroupref_clause_noerr(clause->tleSortGroupRef, leading))
			leading = lappend(leading, clause);
	}
	return leading;
}

/* Orders the keys so that the sort also serves a window, or the ORDER BY. */
static List *
arrange_keys(List *keys, List *windows, List *order_by)
{
	List *best = windows == NIL ? leading_keys(keys, order_by) : NIL;
	ListCell *cell;

	foreach(cell, windows)
	{
		WindowClause *window = lfirst(cell);
		List *leading =
			leading_keys(keys, list_concat_copy(window->partitionClause,
												window->orderClause));

		if (list_length(leading) > list_length(best))
			best = leading;
	}
	foreach(cell, keys)
		if (!get_sortgroupref_clause_noerr(
				lfirst_node(SortGroupClause, cell)->tleSortGroupRef, best))
			best = lappend(best, lfirst(cell));
	return best;
}

/*
 * Finds the aggregates, and the columns that are not keys but depend on them,
 * as a table's other columns depend on its primary key.
 */
static bool
collect_outputs(Node *node, GroupLevel *level)
{
	if (node == NULL || list_member(level->grouping->columns, node))
		return false;
	if (list_member(level->input->exprs, node))
		grouping_column(level->grouping, (Expr *) node);
	else if (IsA(node, GroupingFunc))
		level->obstacle = "the query calls GROUPING";
	else if (IsA(node, Aggref))
	{
		Aggref *call = (Aggref *) node;

		if (call->aggkind != AGGKIND_NORMAL || call->aggorder != NIL ||
			call->aggdistinct != NIL)
			level->obstacle = "an aggregate has DISTINCT or ORDER BY";
		level->calls = list_append_unique(level->calls, call);
	}
	else
		return expression_tree_walker(node, collect_outputs, level);
	return false;
}

/* Fills in the level's grouping.  False if it is left to core. */
static bool
plan_grouping(GroupLevel *level, const Path *input)
{
	PlannerInfo *root = level->root;
	Grouping *grouping = level->grouping =
		grouping_create(root, level->clauses);
	List *arguments;
	ListCell *cell;

	collect_outputs((Node *) list_make2(level->output->exprs, level->quals),
					level);
	grouping->spec.group_columns = list_length(grouping->columns);
	foreach(cell, level->calls)
		grouping_add_call(grouping, lfirst(cell), lfirst(cell));
	arguments = list_difference(grouping->columns, input->pathtarget->exprs);

	if (root->parse->hasTargetSRFs)
		level->obstacle = "the query calls a function that returns a set";
	else if (!grouping_is_sortable(level->clauses))
		level->obstacle = "a key cannot be sorted";
	else if (contain_volatile_functions((Node *) grouping->columns))
		level->obstacle = "a key or an aggregate's argument is volatile";
	else if (level->clauses != NIL && root->tuple_fraction > 0 &&
			 contain_leaked_vars((Node *) arguments))
		level->obstacle = "an argument might fail in a group past the LIMIT";
	if (level->obstacle != NULL)
		engine_decline("%s", level->obstacle);
	return level->obstacle == NULL &&
		   (level->clauses != NIL ||
			(level->calls != NIL && grouping->spec.group_columns == 0)) &&
		   stage_can_read(root, input);
}

/* The input, computing the grouping's columns */
static Path *
with_columns(const GroupLevel *level, Path *input)
{
	List *columns = level->grouping->columns;
	PathTarget *target;

	if (equal(columns, input->pathtarget->exprs))
		return input;

	/* What the input has computed already costs nothing more. */
	target = target_of(level->root, columns);
	if (!is_projection_capable_path(input))
		cost_qual_eval(&target->cost,
					   list_difference(columns, input->pathtarget->exprs),
					   level->root);
	return (Path *) create_projection_path(level->root, input->parent, input,
										   target);
}

/* Names the column of states, for setrefs.c and EXPLAIN.  It never runs. */
static Expr *
states_expression(const GroupLevel *level)
{
	RowExpr *row = makeNode(RowExpr);
	ListCell *cell;

	row->args = copyObject(level->calls);
	row->row_typeid = RECORDOID;
	row->row_format = COERCE_EXPLICIT_CALL;
	row->location = -1;
	foreach(cell, row->args)
		mark_partial_aggref(lfirst(cell), AGGSPLIT_INITIAL_SERIAL);
	return (Expr *) makeRelabelType((Expr *) row, BYTEAOID, -1, InvalidOid,
									COERCE_IMPLICIT_CAST);
}

/* The input itself if its rows cannot be grouped early. */
static Path *
pregroup_path(const GroupLevel *level, Path *input)
{
	const Grouping *grouping = level->grouping;
	List *scanned = list_copy(grouping->columns);
	double groups = count_groups(level, input->rows);
	int parts = grouping->spec.group_columns + list_length(level->calls);
	Path *path;

	if (!grouping_can_merge(grouping) || !grouping_is_hashable(level->clauses))
		return input;
	if (level->calls != NIL)
		scanned = lappend(scanned, states_expression(level));
	path = grouping_path(
		level->rel, &engine_pregroup_methods, grouping->spec, scanned, NIL,
		input, grouping_row_cost(level->root, grouping) * input->rows);
	path->pathtarget = target_of(level->root, scanned);
	path->pathtarget->cost = (QualCost){0, 0};
	if (groups * parts * GROUP_PART_SIZE < (double) get_hash_memory_limit())
		path->rows = groups;
	return path;
}

/* The input has each group's rows together.  "share" of the groups are in it.
 */
static Path *
aggregate_path(const GroupLevel *level, Path *input, double share)
{
	const Grouping *grouping = level->grouping;
	GroupSpec spec = grouping->spec;
	List *scanned = list_concat(
		list_truncate(list_copy(grouping->columns), spec.group_columns),
		level->calls);
	int ncolumns = list_length(input->pathtarget->exprs);
	QualCost quals;
	Path *path;

	spec.has_states = ncolumns > list_length(spec.columns);
	if (spec.has_states)
		spec.columns = lappend_int(list_copy(spec.columns), ncolumns);
	cost_qual_eval(&quals, level->quals, level->root);
	path =
		grouping_path(level->rel, &engine_aggregate_methods, spec, scanned,
					  level->quals, input,
					  grouping_row_cost(level->root, grouping) * input->rows +
						  quals.startup + level->output->cost.startup +
						  share * count_groups(level, level->input_rows) *
							  (cpu_tuple_cost / 2 + quals.per_tuple +
							   level->output->cost.per_tuple));
	path->pathtarget = level->output;
	path->rows = clamp_row_est(share * level->output_rows);
	if (level->clauses != NIL)
		path->pathkeys = input->pathkeys;
	return path;
}

static Stage *
sorting_stage(const GroupLevel *level, const Path *input)
{
	Stage *stage = stage_create(level->root, level->clauses);

	stage->input = stage->output = input->pathtarget;
	stage->common_partition_keys = list_length(level->clauses);
	return stage;
}

static void
add_aggregate_path(const GroupLevel *level, Path *ordered)
{
	if (ordered != NULL)
		add_path(level->rel, aggregate_path(level, ordered, 1));
}

static void
add_serial_path(const GroupLevel *level, Path *input)
{
	Path *path = with_columns(level, input);

	if (!pathkeys_contained_in(sorting_stage(level, path)->pathkeys,
							   path->pathkeys))
	{
		path = pregroup_path(level, path);
		path = stage_serial_path(level->root, level->rel,
								 sorting_stage(level, path), path);
	}
	add_aggregate_path(level, path);
}

static Path *
gather(const GroupLevel *level, Path *partial, double rows)
{
	return (Path *) create_gather_path(level->root, level->rel, partial,
									   partial->pathtarget, NULL, &rows);
}

static void
add_parallel_paths(const GroupLevel *level, Path *partial_input)
{
	Path *input = with_columns(level, partial_input);
	Path *path = pregroup_path(level, input);
	double processes = Max(level->input_rows / input->rows, 1);
	double rows = clamp_row_est(path->rows * processes);
	Stage *stage = sorting_stage(level, path);

	if (level->clauses == NIL)
	{
		if (path != input)
			add_aggregate_path(level,
							   gather(level, path, path->parallel_workers));
		return;
	}
	add_aggregate_path(
		level, stage_funnel_path(level->root, level->rel, stage, path, rows));

	path = stage_scatter_path(level->root, level->rel, stage, path, rows);
	if (path == NULL)
		return;

	/* Each list gets a path of its own, since it frees those that lose. */
	add_path(level->rel,
			 gather(level, aggregate_path(level, path, 1 / processes),
					level->output_rows));
	add_partial_path(level->rel, aggregate_path(level, path, 1 / processes));
}

static void
add_paths(GroupLevel *level, RelOptInfo *input_rel)
{
	Path *cheapest = input_rel->cheapest_total_path;

	level->input = cheapest->pathtarget;
	level->input_rows = cheapest->rows;
	level->output_rows = ((Path *) linitial(level->rel->pathlist))->rows;
	if (cheapest->rows < MIN_ROWS || !plan_grouping(level, cheapest))
		return;
	add_serial_path(level, cheapest);
	if (level->rel->consider_parallel && input_rel->partial_pathlist != NIL)
		add_parallel_paths(level, linitial(input_rel->partial_pathlist));
}

/* Core sorts a node's conditions by cost, and an error can depend on that. */
static List *
cheapest_first(PlannerInfo *root, List *quals)
{
	List *sorted = NIL;
	ListCell *cell;

	foreach(cell, quals)
	{
		int place = list_length(sorted);
		QualCost cost, earlier;

		cost_qual_eval_node(&cost, lfirst(cell), root);
		for (; place > 0; place--)
		{
			cost_qual_eval_node(&earlier, list_nth(sorted, place - 1), root);
			if (earlier.per_tuple <= cost.per_tuple)
				break;
		}
		sorted = list_insert_nth(sorted, place, lfirst(cell));
	}
	return sorted;
}

void
engine_add_group_paths(PlannerInfo *root, RelOptInfo *input_rel,
					   RelOptInfo *grouped_rel, GroupPathExtraData *extra)
{
	const Query *query = root->parse;
	GroupLevel level = {
		.root = root, .rel = grouped_rel, .output = grouped_rel->reltarget};

	if (query->groupingSets != NIL || IS_OTHER_REL(grouped_rel))
		return;
	level.clauses = arrange_keys(query->groupClause, query->windowClause,
								 query->sortClause);
	level.quals = cheapest_first(root, (List *) extra->havingQual);
	add_paths(&level, input_rel);
}

void
engine_add_distinct_paths(PlannerInfo *root, RelOptInfo *input_rel,
						  RelOptInfo *distinct_rel)
{
	const Query *query = root->parse;
	GroupLevel level = {.root = root,
						.rel = distinct_rel,
						.clauses = query->distinctClause,
						.output = input_rel->cheapest_total_path->pathtarget};

	if (query->hasDistinctOn)
		return;

	/* The input has computed every column. */
	level.output = copy_pathtarget(level.output);
	level.output->cost = (QualCost){0, 0};
	add_paths(&level, input_rel);
}
