/*
 * What EXPLAIN shows of an engine node.
 */
#include "postgres.h"

#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/clauses.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/ruleutils.h"
#include "utils/typcache.h"

#include "engine/exec/node.h"

static Node *
replace_window_functions(Node *node, void *context)
{
	node = expression_tree_mutator(node, replace_window_functions, context);
	if (node != NULL && IsA(node, WindowFunc))
	{
		WindowFunc *function = (WindowFunc *) node;

		/* Only an aggregate's node can show a star or a FILTER. */
		if (function->winagg)
			return (Node *) window_call_as_aggregate(function);
		return (Node *) makeFuncExpr(
			function->winfnoid, function->wintype, function->args,
			function->wincollid, function->inputcollid, COERCE_EXPLICIT_CALL);
	}
	return node;
}

/*
 * The scan list needs its WindowFuncs until setrefs.c has matched them, but
 * from 18 on EXPLAIN can print one only for a WindowAgg.  They are never
 * evaluated, so plain calls of the same type can stand in.  Parent nodes reach
 * the list through the plan, so the plan itself has to change, once.
 */
static void
make_calls_printable(CustomScan *plan)
{
	if (contain_window_function((Node *) plan->custom_scan_tlist))
		plan->custom_scan_tlist = (List *) replace_window_functions(
			(Node *) plan->custom_scan_tlist, NULL);
}

/* Is it a column of anonymous records, whose fields only its maker knows? */
static bool
is_record_column(const Node *node)
{
	return IsA(node, Var) && ((const Var *) node)->vartype == RECORDOID &&
		   ((const Var *) node)->varno != OUTER_VAR;
}

static bool
reads_record(Node *node, void *context)
{
	return node != NULL &&
		   (is_record_column(node) ||
			expression_tree_walker(node, reads_record, context));
}

/*
 * A call's argument may read a record that is no column of ours, and so cannot
 * be followed.  A ROW() around it lets its fields print as f1, f2 and so on.
 */
static bool
number_fields(Node *node, void *context)
{
	FieldSelect *select = (FieldSelect *) node;
	RowExpr *row;

	if (node == NULL || !IsA(node, FieldSelect) ||
		!is_record_column((Node *) select->arg))
		return expression_tree_walker(node, number_fields, context);
	row = makeNode(RowExpr);
	row->args = list_make1(select->arg);
	row->row_typeid = RECORDOID;
	for (int i = 1; i <= select->fieldnum; i++)
		row->colnames = lappend(row->colnames, makeString(psprintf("f%d", i)));
	select->arg = (Expr *) row;
	return false;
}

/*
 * To name a field of an anonymous record, EXPLAIN follows the column down to
 * the plan that makes it, but only through an outer plan.  So we refer each
 * column that reads one to the child as if it were that.  The executor ignores
 * the link.
 */
static void
make_records_printable(CustomScan *plan, List *columns, List *outputs)
{
	Plan *child = linitial(plan->custom_plans);
	ListCell *cell;

	if (IsA(child, Gather) && IsA(outerPlan(child), CustomScan) &&
		((CustomScan *) outerPlan(child))->methods == &engine_runs_methods)
		child = linitial(((CustomScan *) outerPlan(child))->custom_plans);
	foreach(cell, plan->custom_scan_tlist)
	{
		TargetEntry *entry = lfirst(cell);
		Node *value = (Node *) entry->expr;
		int place = foreach_current_index(cell);
		int column = outputs != NIL ? list_nth_int(outputs, place) : place;

		if (!reads_record(value, NULL))
			continue;
		if (column < 0 || column >= list_length(columns) ||
			contain_window_function(value) || contain_agg_clause(value))
		{
			number_fields(value, NULL);
			continue;
		}
		entry->expr = (Expr *) makeVar(
			OUTER_VAR, (AttrNumber) list_nth_int(columns, column),
			exprType(value), exprTypmod(value), exprCollation(value), 0);
		outerPlan(plan) = child;
	}
}

/*
 * "columns" and "outputs" are as in a spec.  With no outputs, the scan list
 * starts with the columns.
 */
void
engine_make_plan_printable(CustomScan *plan, List *columns, List *outputs)
{
	MemoryContext caller = MemoryContextSwitchTo(GetMemoryChunkContext(plan));

	make_records_printable(plan, columns, outputs);
	make_calls_printable(plan);
	MemoryContextSwitchTo(caller);
}

/* As it would be written in ORDER BY. */
static char *
describe_key(const EngineState *state, const KeySpec *key, List *context,
			 bool qualify)
{
	CustomScan *plan = (CustomScan *) state->node.scan.ss.ps.plan;
	int attribute = 0;
	Node *expression;
	TypeCacheEntry *type;
	StringInfoData text;
	bool descending;

	while (list_nth_int(state->spec->outputs, attribute) != key->column)
		attribute++;
	expression =
		(Node *) list_nth_node(TargetEntry, plan->custom_scan_tlist, attribute)
			->expr;
	type = lookup_type_cache(exprType(expression),
							 TYPECACHE_LT_OPR | TYPECACHE_GT_OPR);
	get_equality_op_for_ordering_op(key->sort_operator, &descending);

	initStringInfo(&text);
	appendStringInfoString(
		&text, deparse_expression(expression, context, qualify, true));
	if (OidIsValid(key->collation) && key->collation != type->typcollation)
		appendStringInfo(&text, " COLLATE %s",
						 quote_identifier(get_collation_name(key->collation)));
	if (key->sort_operator == type->gt_opr)
		appendStringInfoString(&text, " DESC");
	else if (key->sort_operator != type->lt_opr)
		appendStringInfo(&text, " USING %s", get_opname(key->sort_operator));
	if (key->nulls_first != descending)
		appendStringInfoString(&text, key->nulls_first ? " NULLS FIRST"
													   : " NULLS LAST");
	return text.data;
}

static void
show_keys(const EngineState *state, List *ancestors, ExplainState *es)
{
	const EngineSpec *spec = state->spec;
	List *context = set_deparse_context_plan(
		es->deparse_cxt, state->node.scan.ss.ps.plan, ancestors);
	bool qualify = es->verbose || explain_relation_count(es) > 1;
	List *keys = NIL;
	ListCell *cell;

	if (spec->keys == NIL || spec->strategy == STRATEGY_RUNS)
		return;
	foreach(cell, spec->keys)
		keys =
			lappend(keys, describe_key(state, lfirst(cell), context, qualify));
	ExplainPropertyList(spec->strategy == STRATEGY_PRESORTED ? "Presorted Key"
															 : "Sort Key",
						keys, es);
	if (spec->strategy == STRATEGY_SCATTER)
		ExplainPropertyList("Hash Key", list_truncate(keys, spec->hashed_keys),
							es);
}

static int64
kilobytes(int64 bytes)
{
	return (bytes + 1023) / 1024;
}

void
engine_explain_usage(int64 memory, int64 written, ExplainState *es)
{
	ExplainPropertyInteger("Peak Memory", "kB", kilobytes(memory), es);
	ExplainPropertyInteger("Spilled", "kB", kilobytes(written), es);
}

/* The memory of the process that used most, and the files of them all. */
void
engine_explain_processes(const NodeUsage *usage, ExplainState *es)
{
	const EngineUsage *own = &usage->own;

	engine_explain_usage(
		Max(own->sort_memory + own->window_memory, usage->workers_memory),
		own->bytes_written + usage->workers_written, es);
}

void
engine_explain(CustomScanState *node, List *ancestors, ExplainState *es)
{
	const EngineState *state = (EngineState *) node;

	show_keys(state, ancestors, es);
	if (es->analyze)
		engine_explain_processes(&state->usage, es);
}
