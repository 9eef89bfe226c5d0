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

#include "engine/group/accumulators/aggregates.h"
#include "engine/group/plan/grouping.h"
#include "engine/plan/demand.h"
#include "engine/plan/distribution.h"
#include "engine/plan/failure.h"

/* Fewer partitions of a window may keep a process waiting for another. */
#define MIN_SHARED_PARTITIONS 100

/* A guess at a group's bytes in WranglePregroup, for each key or aggregate */
#define GROUP_PART_SIZE 24

/* The grouping of one query level. */
typedef struct GroupLevel
{
	PlannerInfo *root;
	RelOptInfo *rel;
	List *clauses;		/* the keys, in the order in which they are sorted */
	int partition_keys; /* so many of them partition a window above */
	Grouping *grouping;
	List *calls;			/* Aggrefs */
	bool has_accumulators;	/* for each of them */
	bool has_ordered_input; /* core may be able to stream it */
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
static void
arrange_keys(GroupLevel *level, List *keys, List *windows, List *order_by)
{
	List *best = windows == NIL ? leading_keys(keys, order_by) : NIL;
	ListCell *cell;

	foreach(cell, windows)
	{
		WindowClause *window = lfirst(cell);
		List *leading =
			leading_keys(keys, list_concat_copy(window->partitionClause,
												window->orderClause));

		if (list_length(leading) <= list_length(best))
			continue;
		best = leading;
		level->partition_keys =
			Min(list_length(window->partitionClause), list_length(best));
	}
	foreach(cell, keys)
		if (!get_sortgroupref_clause_noerr(
				lfirst_node(SortGroupClause, cell)->tleSortGroupRef, best))
			best = lappend(best, lfirst(cell));
	level->clauses = best;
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

/* Core's GroupAggregate reads only the groups that are asked for. */
static bool
may_fail_past_limit(const GroupLevel *level, const Path *input)
{
	PlannerInfo *root = level->root;
	List *pathkeys = stage_create(root, level->clauses)->pathkeys;

	return level->clauses != NIL && rows_may_go_unread(root, pathkeys) &&
		   (expression_can_fail((Node *) level->grouping->columns,
								input->pathtarget->exprs) ||
			(level->has_ordered_input && input_can_fail(root, input)));
}

/*
 * People write string_agg(x) over a subquery with an ORDER BY, which SQL does
 * not promise to work, but which does under core's HashAggregate.
 */
static bool
might_show_lost_order(const GroupLevel *level, const Path *input)
{
	bool has_sorted_subquery = false;
	ListCell *cell;

	foreach(cell, level->root->parse->rtable)
	{
		const RangeTblEntry *entry = lfirst(cell);

		has_sorted_subquery |=
			entry->rtekind == RTE_CTE ||
			(entry->subquery != NULL && entry->subquery->sortClause != NIL);
	}
	return level->clauses != NIL && !level->has_accumulators &&
		   (has_sorted_subquery || input->pathkeys != NIL);
}

/* Fills in the level's grouping.  False if it is left to core. */
static bool
plan_grouping(GroupLevel *level, const Path *input)
{
	PlannerInfo *root = level->root;
	Grouping *grouping = level->grouping =
		grouping_create(root, level->clauses);
	ListCell *cell;

	collect_outputs((Node *) list_make2(level->output->exprs, level->quals),
					level);
	grouping->spec.group_columns = list_length(grouping->columns);
	level->has_accumulators = true;
	foreach(cell, level->calls)
	{
		grouping_add_call(grouping, lfirst(cell));
		level->has_accumulators &= aggregate_has_accumulator(lfirst(cell));
	}

	if (root->parse->hasTargetSRFs)
		level->obstacle = "the query calls a function that returns a set";
	else if (contain_volatile_functions((Node *) grouping->columns))
		level->obstacle = "a key or an aggregate's argument is volatile";
	else if (may_fail_past_limit(level, input))
		level->obstacle = "a row that is never read might raise an error";
	else if (might_show_lost_order(level, input))
		level->obstacle = "an aggregate may depend on the order of its input";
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

/*
 * The input has each group's rows together.  "share" of the groups are in it.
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

	/* A cursor over core's Sort can fetch backward without being SCROLL. */
	if (level->clauses != NIL && level->root->parse->sortClause != NIL)
		((CustomPath *) path)->flags |= CUSTOMPATH_SUPPORT_BACKWARD_SCAN;
	path->rows = clamp_row_est(share * level->output_rows);
	path->pathkeys = list_truncate(
		list_copy(input->pathkeys),
		list_length(stage_create(level->root, level->clauses)->pathkeys));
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

/* Has an index, or the sort of a window below, grouped the rows already? */
static bool
is_grouped(const GroupLevel *level, const Path *input, bool is_partial)
{
	const Stage *stage = sorting_stage(level, input);

	return path_serves_stage(input, stage) ||
		   (!is_partial &&
			pathkeys_contained_in(stage->pathkeys, input->pathkeys));
}

static void
add_aggregate_path(const GroupLevel *level, Path *grouped)
{
	if (grouped != NULL)
		engine_offer(level->rel, aggregate_path(level, grouped, 1));
}

static void
add_serial_path(const GroupLevel *level, Path *input)
{
	Path *path = with_columns(level, input);

	if (!is_grouped(level, path, false))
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

/*
 * Rows that are shared out by the partition keys of the window above can stay
 * in their process and their order.  That takes partitions enough for all.
 */
static Path *
scatter_path(const GroupLevel *level, Path *input, double rows)
{
	Stage *stage = sorting_stage(level, input);
	List *keys = list_truncate(list_copy(stage->keys), level->partition_keys);

	if (estimate_num_groups(level->root, keys, level->input_rows, NULL,
							NULL) >= MIN_SHARED_PARTITIONS)
		stage->common_partition_keys = level->partition_keys;
	return stage_scatter_path(level->root, level->rel, stage, input, rows);
}

static void
add_parallel_paths(const GroupLevel *level, Path *partial_input)
{
	Path *input = with_columns(level, partial_input), *path = input;
	double processes = Max(level->input_rows / input->rows, 1);

	if (!input->parallel_safe)
		return;
	if (level->clauses == NIL)
	{
		path = pregroup_path(level, input);
		if (path != input)
			add_aggregate_path(level,
							   gather(level, path, path->parallel_workers));
		return;
	}
	if (!is_grouped(level, input, true))
	{
		double rows;

		path = pregroup_path(level, input);
		rows = clamp_row_est(path->rows * processes);
		add_aggregate_path(level, stage_funnel_path(level->root, level->rel,
													sorting_stage(level, path),
													path, rows));
		path = scatter_path(level, path, rows);
		if (path == NULL)
			return;
	}

	/* Each list gets a path of its own, since it frees those that lose. */
	engine_offer(level->rel,
				 gather(level, aggregate_path(level, path, 1 / processes),
						level->output_rows));
	add_partial_path(level->rel, aggregate_path(level, path, 1 / processes));
}

/*
 * Core charges HashAggregate little for what it does, so a path with a sort
 * would often lose to it.  But with an accumulator for each aggregate, the
 * engine takes less time for any number of groups.
 */
static void
withdraw_hash_aggregates(RelOptInfo *rel)
{
	ListCell *cell;

	foreach(cell, rel->pathlist)
		if (IsA(lfirst(cell), AggPath) &&
			lfirst_node(AggPath, cell)->aggstrategy == AGG_HASHED &&
			lfirst_node(AggPath, cell)->aggsplit == AGGSPLIT_SIMPLE)
			rel->pathlist = foreach_delete_current(rel->pathlist, cell);
}

static void
add_paths(GroupLevel *level, RelOptInfo *input_rel)
{
	Path *cheapest = input_rel->cheapest_total_path;
	List *ordered = NIL;
	ListCell *cell;

	if (cheapest->rows < GROUPING_MIN_ROWS ||
		!grouping_is_sortable(level->clauses))
		return;
	level->input = cheapest->pathtarget;
	level->input_rows = cheapest->rows;
	level->output_rows = ((Path *) linitial(level->rel->pathlist))->rows;
	foreach(cell, input_rel->pathlist)
	{
		Path *input = lfirst(cell);

		level->has_ordered_input |= input->pathkeys != NIL;
		if (input != cheapest && level->clauses != NIL &&
			is_grouped(level, input, false))
			ordered = lappend(ordered, input);
	}
	if (!plan_grouping(level, cheapest))
		return;

	if (level->has_accumulators && enable_sort)
		withdraw_hash_aggregates(level->rel);
	add_serial_path(level, cheapest);
	foreach(cell, ordered)
		add_serial_path(level, lfirst(cell));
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
	arrange_keys(&level, query->groupClause, query->windowClause,
				 query->sortClause);
	level.quals = cheapest_first(root, (List *) extra->havingQual);
	add_paths(&level, input_rel);
}

void
engine_add_distinct_paths(PlannerInfo *root, RelOptInfo *input_rel,
						  RelOptInfo *distinct_rel)
{
	GroupLevel level = {.root = root,
						.rel = distinct_rel,
						.clauses = root->parse->distinctClause,
						.output = input_rel->cheapest_total_path->pathtarget};

	/* The input has computed every column. */
	level.output = copy_pathtarget(level.output);
	level.output->cost = (QualCost){0, 0};
	add_paths(&level, input_rel);
}
