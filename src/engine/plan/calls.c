/*
 * Plans one call of a window function or aggregate: finds its kernel, and
 * decides where each argument is computed.  Only a call with something
 * volatile in it, or of another extension's window function, is left to core.
 */
#include "postgres.h"

#include "catalog/pg_proc.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/clauses.h"
#include "optimizer/optimizer.h"
#include "utils/lsyscache.h"

#include "engine/plan/stage.h"
#include "kernels/registry.h"

static List *
types_of(List *expressions)
{
	List *types = NIL;
	ListCell *cell;

	foreach(cell, expressions)
		types = lappend_oid(types, exprType(lfirst(cell)));
	return types;
}

/*
 * The window function that an output expression stands for, or NULL.  That
 * includes (f(...) OVER w).value where f returns a cell, since the engine can
 * then skip building the cell.
 */
WindowFunc *
call_function(Node *output)
{
	if (IsA(output, FieldSelect))
	{
		FieldSelect *select = (FieldSelect *) output;
		WindowFunc *function = (WindowFunc *) select->arg;
		const KernelDef *def;

		if (select->fieldnum != 1 || !IsA(function, WindowFunc))
			return NULL;
		def = kernel_for_call(function->winfnoid, types_of(function->args),
							  function->inputcollid);
		return def && def->returns_cell ? function : NULL;
	}
	return IsA(output, WindowFunc) ? (WindowFunc *) output : NULL;
}

/*
 * The clause as the plan keeps it.  Its offsets, and before PostgreSQL 17 its
 * run conditions, are expressions, which belong elsewhere in a finished plan.
 */
static WindowClause *
copy_frame_clause(const WindowClause *window)
{
	WindowClause *copy = makeNode(WindowClause);

	copy->frameOptions = window->frameOptions;
	copy->startInRangeFunc = window->startInRangeFunc;
	copy->endInRangeFunc = window->endInRangeFunc;
	copy->inRangeColl = window->inRangeColl;
	copy->inRangeAsc = window->inRangeAsc;
	copy->inRangeNullsFirst = window->inRangeNullsFirst;
	return copy;
}

static bool is_volatile(PlannerInfo *root, Node *node);

static bool
subplan_is_volatile(PlannerInfo *root, const SubPlan *subplan)
{
	PlannerInfo *subroot =
		list_nth(root->glob->subroots, subplan->plan_id - 1);

	/* Its own InitPlans may run again each time that it does. */
	return subroot == NULL || is_volatile(root, (Node *) subroot->parse) ||
		   is_volatile(root, (Node *) subroot->init_plans);
}

static bool
has_volatile_subplan(Node *node, PlannerInfo *root)
{
	if (node == NULL)
		return false;
	if (IsA(node, Query))
		return query_tree_walker((Query *) node, has_volatile_subplan, root,
								 0);
	if (IsA(node, SubPlan) && subplan_is_volatile(root, (SubPlan *) node))
		return true;
	return expression_tree_walker(node, has_volatile_subplan, root);
}

/* Core's own test does not look into subqueries that have been planned. */
static bool
is_volatile(PlannerInfo *root, Node *node)
{
	return contain_volatile_functions(node) ||
		   has_volatile_subplan(node, root);
}

/* CASE WHEN condition THEN value END */
Node *
value_if(Expr *condition, Node *value)
{
	CaseExpr *choice = makeNode(CaseExpr);
	CaseWhen *when = makeNode(CaseWhen);

	when->expr = condition;
	when->result = (Expr *) value;
	when->location = -1;
	choice->casetype = exprType(value);
	choice->casecollid = exprCollation(value);
	choice->args = list_make1(when);
	choice->defresult = (Expr *) makeNullConst(
		choice->casetype, exprTypmod(value), choice->casecollid);
	choice->location = -1;
	return (Node *) choice;
}

static bool
is_at_hand(const Node *argument, const Path *input)
{
	return IsA(argument, Const) ||
		   list_member(input->pathtarget->exprs, argument);
}

/*
 * Works an aggregate's FILTER into its arguments, as KernelDef.takes_filter
 * describes.  None is computed for a row that the filter rejects.
 */
static List *
filtered_arguments(const WindowFunc *function, const KernelDef *def,
				   const Path *input)
{
	List *arguments = list_copy(function->args);
	ListCell *cell;

	if (function->aggfilter == NULL)
		return arguments;
	if (arguments == NIL && !def->takes_filter)
		arguments = list_make1(makeBoolConst(true, false));
	foreach(cell, arguments)
		if (!is_at_hand(lfirst(cell), input) ||
			(foreach_current_index(cell) == 0 && !def->takes_filter))
			lfirst(cell) = value_if(function->aggfilter, lfirst(cell));
	return def->takes_filter ? lappend(arguments, function->aggfilter)
							 : arguments;
}

/* One of our aggregates may have an argument that its kernel needs fixed. */
static bool
has_varying_option(const FunctionSpec *spec, const WindowFunc *function)
{
	const KernelCall *call = function_spec_describe(spec);

	for (int i = 0; i < call->noptions; i++)
		if (!IsA(list_nth(function->args, call->options[i].position), Const))
			return true;
	return false;
}

/*
 * Does core compute the call's arguments for every row?  If not, one such as
 * 1 / x might fail on a row that core skips.
 */
static bool
reads_every_row(const WindowFunc *function, const WindowClause *window,
				const KernelDef *def)
{
	KernelFrame frame = frame_describe(window);

	return function->winagg ? frame_has_current_row(&frame) : !def->is_core;
}

/* Sorts the arguments into constants, columns and late ones. */
static void
place_arguments(PlannedCall *call, const Path *input, bool may_be_early)
{
	FunctionSpec *spec = &call->spec;
	ListCell *cell;

	foreach(cell, spec->arguments)
	{
		Node *argument = lfirst(cell);
		int position = foreach_current_index(cell);
		bool is_late = !IsA(argument, Const);

		if (!contain_var_clause(argument) && !contain_agg_clause(argument))
			spec->fixed_arguments =
				lappend_int(spec->fixed_arguments, position);
		else if (may_be_early || is_at_hand(argument, input))
		{
			call->column_arguments =
				bms_add_member(call->column_arguments, position);
			is_late = false;
		}
		call->expressions =
			lappend(call->expressions, is_late ? argument : NULL);
	}
}

/* Fills in the call, or says what stands in the way. */
static const char *
call_obstacle(PlannerInfo *root, PlannedCall *call, const WindowFunc *function,
			  const WindowClause *window, const Path *input, bool is_late)
{
	FunctionSpec *spec = &call->spec;
	Node *arguments = (Node *) list_make2(function->args, function->aggfilter);
	const KernelDef *def = function_spec_kernel(spec);

	if (def == NULL)
		return "is another extension's window function";
	if (is_volatile(root, arguments))
		return "has a volatile argument";
	call->expressions = list_make2(window->startOffset, window->endOffset);
	if (is_volatile(root, (Node *) call->expressions))
		return "has a volatile frame offset";

	if (function->winagg && !def->is_core &&
		has_varying_option(spec, function))
		def = &catalog_aggregate_kernel;
	spec->through_catalog = def == &catalog_aggregate_kernel;
	spec->has_filter = function->aggfilter != NULL && def->takes_filter;
	spec->has_subplans = contain_subplans(arguments);
	spec->arguments = filtered_arguments(function, def, input);
	spec->argument_types = types_of(spec->arguments);
	place_arguments(call, input,
					!is_late && reads_every_row(function, window, def));
	return NULL;
}

/*
 * NULL if the call is left to core.  With "is_late", no argument is computed
 * before the kernel reads it.
 */
PlannedCall *
plan_call(PlannerInfo *root, Expr *output, const WindowClause *window,
		  const Path *input, bool is_late)
{
	PlannedCall *call = palloc0(sizeof(PlannedCall));
	WindowFunc *function = call_function((Node *) output);
	int partition_keys = list_length(window->partitionClause);
	const char *obstacle;

	call->output = output;
	call->spec = (FunctionSpec){.function = function->winfnoid,
								.result_type = function->wintype,
								.collation = function->inputcollid,
								.argument_types = types_of(function->args),
								.window = copy_frame_clause(window),
								.partition_keys = partition_keys,
								.peer_keys = partition_keys +
											 list_length(window->orderClause),
								.value_only = IsA(output, FieldSelect)};
	obstacle = call_obstacle(root, call, function, window, input, is_late);
	if (obstacle == NULL)
		return call;
	engine_decline("%s %s", get_func_name(function->winfnoid), obstacle);
	return NULL;
}

/* Can a worker run the function, and compute the frame's offsets? */
bool
call_is_parallel_safe(PlannerInfo *root, const PlannedCall *call)
{
	return func_parallel(call->spec.function) == PROPARALLEL_SAFE &&
		   is_parallel_safe(root, (Node *) call->expressions);
}
