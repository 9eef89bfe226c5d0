/*
 * Collects the columns and calls of a node that groups rows, and makes its
 * path and its plan.
 *
 * The node evaluates no argument itself.  The node below does, so that each
 * key, argument and FILTER is a plain column.
 */
#include "postgres.h"

#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/cost.h"
#include "optimizer/optimizer.h"
#include "optimizer/tlist.h"

#include "engine/group/accumulators/aggregates.h"
#include "engine/group/plan/grouping.h"

/* Of the operator call that core is charged for a key or an aggregate */
#define BATCH_SHARE 0.2
#define CATALOG_SHARE 0.9

Grouping *
grouping_create(PlannerInfo *root, List *clauses)
{
	Grouping *grouping = palloc0(sizeof(Grouping));
	GroupSpec *spec = &grouping->spec;
	ListCell *cell;

	foreach(cell, clauses)
	{
		SortGroupClause *clause = lfirst(cell);
		Node *key = get_sortgroupclause_expr(clause, root->processed_tlist);

		grouping->columns = lappend(grouping->columns, key);
		spec->columns = lappend_int(spec->columns, ++spec->group_columns);
		spec->equality_operators =
			lappend_oid(spec->equality_operators, clause->eqop);
		spec->collations = lappend_oid(spec->collations, exprCollation(key));
	}
	return grouping;
}

/* Returns the expression's column, and adds one if need be. */
int
grouping_column(Grouping *grouping, Expr *expression)
{
	int position = expression_position(grouping->columns, expression);

	if (position >= 0)
		return position;
	grouping->columns = lappend(grouping->columns, expression);
	grouping->spec.columns =
		lappend_int(grouping->spec.columns, list_length(grouping->columns));
	return list_length(grouping->columns) - 1;
}

static Expr *
column_variable(Grouping *grouping, Expr *expression)
{
	Node *node = (Node *) expression;

	return (Expr *) makeVar(
		OUTER_VAR, (AttrNumber) (grouping_column(grouping, expression) + 1),
		exprType(node), exprTypmod(node), exprCollation(node), 0);
}

/* Core computes an argument only for the rows that pass the FILTER. */
static Expr *
only_where(Expr *filter, Expr *argument)
{
	if (filter == NULL || IsA(argument, Var) || IsA(argument, Const))
		return argument;
	return (Expr *) value_if(filter, (Node *) argument);
}

void
grouping_add_call(Grouping *grouping, const Aggref *call)
{
	Aggref *copy = aggregate_spread_row(copyObject((Aggref *) call));
	ListCell *cell;

	foreach(cell, copy->args)
	{
		TargetEntry *argument = lfirst(cell);

		argument->expr = column_variable(
			grouping, only_where(call->aggfilter, argument->expr));
	}
	if (call->aggfilter != NULL)
		copy->aggfilter = column_variable(grouping, call->aggfilter);
	grouping->spec.calls = lappend(grouping->spec.calls, copy);
}

/* Can each aggregate be computed in parts? */
bool
grouping_can_merge(const Grouping *grouping)
{
	ListCell *cell;

	foreach(cell, grouping->spec.calls)
		if (!aggregate_can_merge(lfirst(cell)))
			return false;
	return true;
}

/* The cost of finding a row's group, and adding it to the aggregates */
Cost
grouping_row_cost(PlannerInfo *root, const Grouping *grouping)
{
	double calls =
		BATCH_SHARE * list_length(grouping->spec.equality_operators);
	ListCell *cell;

	foreach(cell, grouping->spec.calls)
		calls += aggregate_has_accumulator(lfirst(cell)) ? BATCH_SHARE
														 : CATALOG_SHARE;
	return calls * cpu_operator_cost;
}

PathTarget *
target_of(PlannerInfo *root, List *expressions)
{
	PathTarget *target = create_empty_pathtarget();

	target->exprs = list_copy(expressions);
	return set_pathtarget_cost_width(root, target);
}

static Plan *
build_plan(PlannerInfo *root, RelOptInfo *rel, CustomPath *custom, List *tlist,
		   List *clauses, List *children)
{
	const GroupingPath *path = (GroupingPath *) custom;
	CustomScan *scan = makeNode(CustomScan);
	PathTarget scanned = {.exprs = copyObject(path->scanned)};

	scan->methods = path->methods;
	scan->flags = custom->flags;
	scan->custom_plans = children;
	scan->custom_scan_tlist = make_tlist_from_pathtarget(&scanned);
	scan->custom_private = group_spec_to_nodes(&path->spec);
	scan->scan.plan.targetlist = tlist;
	scan->scan.plan.qual = path->quals;
	return &scan->scan.plan;
}

/* The caller sets the path's target, and its rows if they differ. */
Path *
grouping_path(RelOptInfo *rel, const CustomScanMethods *methods,
			  GroupSpec spec, List *scanned, List *quals, Path *input,
			  Cost work)
{
	static const CustomPathMethods path_methods = {
		.CustomName = "WrangleGrouping", .PlanCustomPath = build_plan};
	GroupingPath *grouping = palloc0(sizeof(GroupingPath));
	Path *path = &grouping->custom.path;

	NodeSetTag(grouping, T_CustomPath);
	grouping->methods = methods;
	grouping->spec = spec;
	grouping->scanned = scanned;
	grouping->quals = quals;
	grouping->custom.flags = CUSTOMPATH_SUPPORT_PROJECTION;
	grouping->custom.custom_paths = list_make1(input);
	grouping->custom.methods = &path_methods;

	path->pathtype = T_CustomScan;
	path->parent = rel;
	path->rows = input->rows;
	path->parallel_safe = rel->consider_parallel && input->parallel_safe;
	path->parallel_workers = input->parallel_workers;
	path->startup_cost = path->total_cost = input->total_cost + work;
	path_inherit_disabled_nodes(path, input);
	return path;
}

const Path *
grouped_input(const Path *path)
{
	const GroupingPath *grouping = (const GroupingPath *) path;

	if (!IsA(path, CustomPath) ||
		grouping->custom.methods->PlanCustomPath != build_plan ||
		grouping->methods != &engine_aggregate_methods ||
		grouping->spec.equality_operators == NIL)
		return NULL;
	return linitial(grouping->custom.custom_paths);
}
