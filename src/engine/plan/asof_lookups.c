/*
 * Runs an as-of join by index lookups, where that is cheaper than sorting both
 * sides.  The choice is made each time that a query is planned, so a stored
 * view follows its tables' sizes and indexes, and the query's filters.
 *
 * Core has planned the subquery that holds the join's window (see
 * shapes/asof_shape.h).  We plan it again in the form that asof_rewrite.c
 * gives it, and keep the cheaper of the two.  Without a fitting index the
 * lookups would take quadratic time, so then we refuse them at any estimate.
 */
#include "postgres.h"

#include "access/stratnum.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/cost.h"
#include "optimizer/optimizer.h"
#include "optimizer/pathnode.h"
#include "optimizer/paths.h"
#include "optimizer/planner.h"
#include "utils/lsyscache.h"
#include "utils/selfuncs.h"

#include "compat.h"
#include "engine/plan/asof_lookups.h"
#include "engine/plan/asof_rewrite.h"
#include "engine/plan/opt_in.h"
#include "engine/plan/subquery_plan.h"

/* A cheaper join takes about as long as planning it again would. */
#define MIN_COST_TO_SAVE (100000 * cpu_operator_cost)

/* A partition this small, such as an empty one, needs no index. */
#define MAX_UNINDEXED_PAGES 10

static Path *
cheapest_final_path(PlannerInfo *root)
{
	return fetch_upper_rel(root, UPPERREL_FINAL, NULL)->cheapest_total_path;
}

static bool
has_parameter(Node *node, void *context)
{
	if (node == NULL)
		return false;
	if (IsA(node, Param))
		return ((Param *) node)->paramkind == PARAM_EXEC;
	return expression_tree_walker(node, has_parameter, context);
}

static bool
is_range_of_lookup(const IndexPath *path, const IndexClause *clause)
{
	OpExpr *test = (OpExpr *) clause->rinfo->clause;

	return IsA(test, OpExpr) && has_parameter((Node *) test, NULL) &&
		   get_op_opfamily_strategy(
			   test->opno, path->indexinfo->opfamily[clause->indexcol]) !=
			   BTEqualStrategyNumber;
}

/*
 * Does the scan descend straight to its match?  The ids and then the date
 * must bound the index's leading columns, and none may be left to a filter.
 */
static bool
descends_to_match(IndexPath *path, int ids)
{
	Bitmapset *bounded = NULL;
	int last = -1;
	bool ends_with_range = false;
	ListCell *cell;

	foreach(cell, path->indexclauses)
	{
		IndexClause *clause = lfirst(cell);

		bounded = bms_add_member(bounded, clause->indexcol);
		if (clause->indexcol > last)
			ends_with_range = false;
		last = clause->indexcol;
		ends_with_range |= is_range_of_lookup(path, clause);
	}
	foreach(cell, path->indexinfo->indrestrictinfo)
	{
		RestrictInfo *filter = lfirst(cell);

		if (!filter->pseudoconstant &&
			has_parameter((Node *) filter->clause, NULL) &&
			!is_redundant_with_indexclauses(filter, path->indexclauses))
			return false;
	}
	return ends_with_range && last >= ids &&
		   bms_num_members(bounded) == last + 1 && path->path.pathkeys != NIL;
}

/*
 * To find one row, core may prefer to walk an index on the date alone until
 * the id turns up, which for an absent id is never.  So where a table of a
 * lookup has several indexes, we try each, and keep those that fit.
 */
static void
keep_fitting_indexes(PlannerInfo *root, RelOptInfo *rel)
{
	RelOptInfo original = *rel;
	List *fitting = NIL;
	ListCell *index, *cell;

	foreach(index, original.indexlist)
	{
		rel->indexlist = list_make1(lfirst(index));
		rel->pathlist = rel->partial_pathlist = NIL;
		create_index_paths(root, rel);
		foreach(cell, rel->pathlist)
			if (IsA(lfirst(cell), IndexPath) &&
				descends_to_match(lfirst(cell), 0))
				fitting = lappend(fitting, lfirst(cell));
	}
	rel->indexlist = original.indexlist;
	rel->partial_pathlist = original.partial_pathlist;
	rel->pathlist = fitting ? NIL : original.pathlist;
	foreach(cell, fitting)
		add_path(rel, lfirst(cell));
}

static bool
is_index_lookup(Path *path, int ids)
{
	List *parts = NIL;
	ListCell *cell;

	if (IsA(path, IndexPath) && descends_to_match((IndexPath *) path, ids))
		return true;
	if (IsA(path, ProjectionPath))
		parts = list_make1(((ProjectionPath *) path)->subpath);
	else if (IsA(path, AppendPath))
		parts = ((AppendPath *) path)->subpaths;
	else if (IsA(path, MergeAppendPath))
		parts = ((MergeAppendPath *) path)->subpaths;
	else if (IsA(path, CustomPath))
		parts = ((CustomPath *) path)->custom_paths;
	foreach(cell, parts)
	{
		Path *part = lfirst(cell);
		RelOptInfo *rel = part->parent;
		bool is_tiny = rel->reloptkind == RELOPT_OTHER_MEMBER_REL &&
					   rel->rtekind == RTE_RELATION &&
					   rel->fdwroutine == NULL &&
					   rel->pages <= MAX_UNINDEXED_PAGES;

		if (!(is_tiny && rel != path->parent) && !is_index_lookup(part, ids))
			return false;
	}
	return parts != NIL;
}

/*
 * What one lookup costs beyond its first row.  It fetches all the rows that
 * tie with that one, which core does not count.
 */
static Cost
tied_rows_cost(PlannerInfo *lookup, Path *scan)
{
	double dates =
		estimate_num_groups(lookup,
							get_sortgrouplist_exprs(lookup->parse->sortClause,
													lookup->processed_tlist),
							scan->rows, NULL, NULL);

	return (scan->total_cost - scan->startup_cost) *
		   Max(1 / dates - 1 / scan->rows, 0);
}

/* The cost of the rewritten query, or -1 if a lookup has no fitting index. */
static Cost
lookups_cost(PlannerInfo *planned, int ids)
{
	Path *whole = cheapest_final_path(planned);
	Cost ties = 0;
	int lookups = 0;

	for (int i = 1; i < planned->simple_rel_array_size; i++)
	{
		RelOptInfo *rel = planned->simple_rel_array[i];
		Path *limit;

		if (rel == NULL || rel->subroot == NULL ||
			!asof_rewrite_is_lookup(rel->subroot->parse))
			continue;
		limit = cheapest_final_path(rel->subroot);
		if (!IsA(limit, LimitPath) ||
			!is_index_lookup(((LimitPath *) limit)->subpath, ids))
			return -1;
		ties += tied_rows_cost(rel->subroot, ((LimitPath *) limit)->subpath);
		lookups++;
	}
	return lookups == 0
			   ? -1
			   : whole->total_cost + ties * whole->rows / (1 + lookups);
}

static bool
is_asof_join(RelOptInfo *rel, Query *matched, AsofShape *shape)
{
	ListCell *cell;

	foreach(cell, rel->baserestrictinfo)
		if (asof_shape_read(matched,
							(Node *) lfirst_node(RestrictInfo, cell)->clause,
							shape))
			return true;
	return false;
}

void
engine_consider_asof_lookups(PlannerInfo *root, RelOptInfo *rel,
							 RangeTblEntry *entry)
{
	AsofShape shape;
	Query *rewritten;
	PlannerInfo *planned;
	List *parameters;
	Cost sorting, lookups;

	if (list_length(rel->indexlist) > 1 && !IS_DUMMY_REL(rel) && !entry->inh &&
		asof_rewrite_is_lookup(root->parse))
		keep_fitting_indexes(root, rel);
	if (rel->subroot == NULL || !entry->subquery->hasWindowFuncs ||
		IS_DUMMY_REL(rel) || !engine_is_invited(root))
		return;
	sorting = cheapest_final_path(rel->subroot)->total_cost;
	if (sorting < MIN_COST_TO_SAVE ||
		!is_asof_join(rel, entry->subquery, &shape))
		return;
	rewritten = asof_rewrite(entry->subquery, &shape, rel);
	if (rewritten == NULL)
		return;

	planned = plan_subquery(root, rewritten);
	parameters = root->plan_params;
	root->plan_params = NIL;
	lookups = lookups_cost(planned, list_length(shape.ids));
	if (lookups >= 0 && lookups < sorting)
		subquery_replace_plan(root, rel, planned, parameters);
}
