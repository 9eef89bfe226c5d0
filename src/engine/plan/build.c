/*
 * Turns a chosen path into a CustomScan.
 *
 * The scan list holds the input columns and calls that the path's target
 * uses, in the order of use.  So setrefs.c can match any target list that the
 * node is later given, and a plain one needs no projection.
 */
#include "postgres.h"

#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/pathnode.h"
#include "optimizer/plancat.h"
#include "optimizer/tlist.h"

#include "engine/packed_tid.h"
#include "engine/plan/stage.h"

typedef struct Builder
{
	const Stage *stage;
	List *inputs;	   /* the expressions that the child returns */
	List *columns;	   /* those that the node reads */
	List *scanned;	   /* the scan list's expressions */
	List *expressions; /* for custom_exprs */
} Builder;

/* -1 if it is not there. */
int
expression_position(List *expressions, const void *expression)
{
	ListCell *cell;

	foreach(cell, expressions)
		if (equal(lfirst(cell), expression))
			return foreach_current_index(cell);
	return -1;
}

/* The attribute number of each column, in rows that hold the inputs */
List *
input_attributes(List *inputs, List *columns)
{
	List *attributes = NIL;
	ListCell *cell;

	foreach(cell, columns)
	{
		int position = expression_position(inputs, lfirst(cell));

		if (position < 0)
			elog(ERROR, "the engine's input lacks a column");
		attributes = lappend_int(attributes, position + 1);
	}
	return attributes;
}

static int
call_position(const Stage *stage, const void *expression)
{
	ListCell *cell;

	foreach(cell, stage->calls)
		if (equal(((PlannedCall *) lfirst(cell))->output, expression))
			return foreach_current_index(cell);
	return -1;
}

static int
use_column(Builder *builder, void *expression)
{
	builder->columns = list_append_unique(builder->columns, expression);
	return expression_position(builder->columns, expression);
}

static bool
collect_scanned(Node *node, Builder *builder)
{
	if (node == NULL || IsA(node, Const))
		return false;
	if (list_member(builder->inputs, node))
		use_column(builder, node);
	else if (call_position(builder->stage, node) < 0)
		return expression_tree_walker(node, collect_scanned, builder);
	builder->scanned = list_append_unique(builder->scanned, node);
	return false;
}

KeySpec *
key_for_clause(const SortGroupClause *clause, const Node *key, int column)
{
	KeySpec *spec = palloc(sizeof(KeySpec));

	*spec = (KeySpec){.column = column,
					  .sort_operator = clause->sortop,
					  .equality_operator = clause->eqop,
					  .collation = exprCollation(key),
					  .nulls_first = clause->nulls_first};
	return spec;
}

static List *
build_keys(Builder *builder)
{
	List *keys = NIL;
	ListCell *clause_cell, *key_cell;

	forboth(clause_cell, builder->stage->clauses, key_cell,
			builder->stage->keys)
		keys = lappend(keys,
					   key_for_clause(lfirst(clause_cell), lfirst(key_cell),
									  use_column(builder, lfirst(key_cell))));
	return keys;
}

static FunctionSpec *
build_function(Builder *builder, const PlannedCall *call)
{
	FunctionSpec *function = palloc(sizeof(FunctionSpec));
	ListCell *cell;

	*function = call->spec;
	function->arguments = list_copy(call->spec.arguments);
	function->expressions = list_length(builder->expressions);
	builder->expressions = lappend(builder->expressions, call->expressions);
	foreach(cell, function->arguments)
		if (bms_is_member(foreach_current_index(cell), call->column_arguments))
			lfirst(cell) = makeInteger(use_column(builder, lfirst(cell)));
		else if (!IsA(lfirst(cell), Const))
			lfirst(cell) = NULL;
	return function;
}

/*
 * A sequential scan that returns its table's own rows need not project, which
 * saves a good part of its time.  Core does the same beneath a join or an
 * aggregate, but gives a custom scan's child an exact list.  Returns the
 * columns' attribute numbers in such rows, or NIL.
 */
static List *
spare_projection(PlannerInfo *root, List *columns, int packed_tid, Plan *child)
{
	List *physical, *attributes = NIL;
	ListCell *cell;

	if (!IsA(child, SeqScan))
		return NIL;
	foreach(cell, columns)
	{
		Var *column = lfirst(cell);

		if (!IsA(column, Var) ||
			column->varno != (int) ((Scan *) child)->scanrelid ||
			(column->varattno <= 0 &&
			 foreach_current_index(cell) != packed_tid))
			return NIL;
		attributes = lappend_int(attributes, column->varattno);
	}
	physical = build_physical_tlist(
		root, find_base_rel(root, (int) ((Scan *) child)->scanrelid));
	if (physical == NIL || attributes == NIL)
		return NIL;
	child->targetlist = physical;
	return attributes;
}

static EngineSpec *
build_spec(PlannerInfo *root, const EnginePath *path, Builder *builder,
		   Plan *child)
{
	const Stage *stage = path->stage;
	EngineSpec *spec = palloc0(sizeof(EngineSpec));
	ListCell *cell;

	spec->strategy = path->strategy;
	spec->hashed_keys = stage->common_partition_keys;
	spec->buckets = path->buckets;
	spec->is_paced = stage->is_paced;
	spec->keys = build_keys(builder);
	foreach(cell, stage->calls)
		spec->functions =
			lappend(spec->functions, build_function(builder, lfirst(cell)));

	foreach(cell, builder->scanned)
	{
		int call = call_position(stage, lfirst(cell));

		spec->outputs = lappend_int(
			spec->outputs,
			call >= 0 ? list_length(builder->columns) + call
					  : expression_position(builder->columns, lfirst(cell)));
	}

	spec->packed_tid = find_packed_tid(spec, builder->columns);
	spec->columns =
		spare_projection(root, builder->columns, spec->packed_tid, child);
	if (spec->columns == NIL)
		spec->columns = input_attributes(builder->inputs, builder->columns);
	return spec;
}

/*
 * Builds the spec of a funnel, which reads what lies beneath its Gather and
 * its STRATEGY_RUNS node.  That node must write the same columns.
 */
static EngineSpec *
build_funnel_spec(PlannerInfo *root, const EnginePath *path, Builder *builder,
				  Plan *gather)
{
	CustomScan *runs = castNode(CustomScan, outerPlan(gather));
	EngineSpec *spec =
		build_spec(root, path, builder, linitial(runs->custom_plans));
	EngineSpec runs_spec = *spec;

	runs_spec.strategy = STRATEGY_RUNS;
	runs_spec.functions = runs_spec.outputs = NIL;
	runs->custom_private = copyObject(spec_to_nodes(&runs_spec));
	return spec;
}

Plan *
engine_build_plan(PlannerInfo *root, RelOptInfo *rel, CustomPath *custom,
				  List *tlist, List *clauses, List *children)
{
	const EnginePath *path = (EnginePath *) custom;
	const Stage *stage = path->stage;
	Builder builder = {.stage = stage, .inputs = path->inputs};
	CustomScan *scan = makeNode(CustomScan);
	ListCell *cell;

	scan->flags = custom->flags;
	if (stage->calls == NIL && path->strategy == STRATEGY_SORT)
		scan->flags |= CUSTOMPATH_SUPPORT_BACKWARD_SCAN;
	scan->custom_plans = children;
	if (path->strategy == STRATEGY_RUNS)
	{
		scan->methods = &engine_runs_methods;
		return &scan->scan.plan;
	}

	/* EXPLAIN finds the keys there, and each call needs a place. */
	collect_scanned((Node *) stage->output->exprs, &builder);
	collect_scanned((Node *) stage->quals, &builder);
	builder.scanned = list_concat_unique(builder.scanned, stage->keys);
	foreach(cell, stage->calls)
	{
		const PlannedCall *call = lfirst(cell);

		collect_scanned((Node *) call->output, &builder);
		collect_scanned((Node *) call->expressions, &builder);
	}
	scan->custom_scan_tlist = make_tlist_from_pathtarget(
		&(PathTarget){.exprs = copyObject(builder.scanned)});

	scan->scan.plan.targetlist = tlist;
	scan->scan.plan.qual = stage->quals;
	scan->custom_private = spec_to_nodes(
		path->strategy == STRATEGY_FUNNEL
			? build_funnel_spec(root, path, &builder, linitial(children))
			: build_spec(root, path, &builder, linitial(children)));
	scan->custom_exprs = copyObject(builder.expressions);
	scan->methods =
		stage->calls ? &engine_window_methods : &engine_sort_methods;
	return &scan->scan.plan;
}
