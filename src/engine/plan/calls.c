/*
 * Decides whether the engine can run a window function call with exactly
 * core's results and errors.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/clauses.h"
#include "optimizer/optimizer.h"
#include "utils/lsyscache.h"

#include "engine/plan/stage.h"

/* What a kernel keeps for a row, beside the value. */
#define HELD_ROW_OVERHEAD 24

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
		const KernelDef *def;

		if (select->fieldnum != 1 || !IsA(select->arg, WindowFunc))
			return NULL;
		def = spec_find_kernel(((WindowFunc *) select->arg)->winfnoid);
		return def && def->returns_cell ? (WindowFunc *) select->arg : NULL;
	}
	return IsA(output, WindowFunc) ? (WindowFunc *) output : NULL;
}

/*
 * Is the offset absent, or a constant that core would accept?  A count must
 * also be small enough to add to a row number without overflow.
 */
static bool
offset_is_usable(const WindowClause *window, Node *offset)
{
	Const *constant = (Const *) offset;
	int64 count;

	if (offset == NULL)
		return true;
	if (!IsA(offset, Const) || constant->constisnull)
		return false;
	if (window->frameOptions & FRAMEOPTION_RANGE)
		return true;
	count = DatumGetInt64(constant->constvalue);
	return count >= 0 && count < PG_INT32_MAX;
}

/* Core checks the offsets even where no function reads the frame. */
static bool
frame_is_usable(const WindowClause *window, const KernelDef *def)
{
	KernelFrame frame;

	if (!offset_is_usable(window, window->startOffset) ||
		!offset_is_usable(window, window->endOffset))
		return false;
	frame = frame_describe(window);
	return !def->uses_frame || frame_has_row_bounds(&frame);
}

/*
 * The clause as the plan keeps it.  Before PostgreSQL 17 it also holds run
 * conditions, whose expressions would not be valid in a finished plan.
 */
static WindowClause *
copy_frame_clause(const WindowClause *window)
{
	WindowClause *copy = makeNode(WindowClause);

	copy->orderClause = window->orderClause;
	copy->frameOptions = window->frameOptions;
	copy->startOffset = window->startOffset;
	copy->endOffset = window->endOffset;
	copy->startInRangeFunc = window->startInRangeFunc;
	copy->endInRangeFunc = window->endInRangeFunc;
	copy->inRangeColl = window->inRangeColl;
	copy->inRangeAsc = window->inRangeAsc;
	copy->inRangeNullsFirst = window->inRangeNullsFirst;
	return copy;
}

/* Aggregates skip NULLs, so FILTER can make the value NULL instead. */
static List *
filtered_arguments(const WindowFunc *function)
{
	CaseExpr *choice;
	CaseWhen *when;
	Node *value;

	if (function->aggfilter == NULL)
		return function->args;
	value = function->winstar ? makeBoolConst(true, false)
							  : linitial(function->args);
	when = makeNode(CaseWhen);
	when->expr = function->aggfilter;
	when->result = (Expr *) value;
	when->location = -1;
	choice = makeNode(CaseExpr);
	choice->casetype = exprType(value);
	choice->casecollid = exprCollation(value);
	choice->args = list_make1(when);
	choice->defresult = (Expr *) makeNullConst(
		choice->casetype, exprTypmod(value), choice->casecollid);
	choice->location = -1;
	return list_make1(choice);
}

/*
 * The engine evaluates a value for every row.  Core's own functions skip the
 * rows that they never look at, where 1/x might fail.
 */
static bool
evaluates_more_than_core(const PlannedCall *call, const KernelCall *described,
						 const Path *input)
{
	/* An aggregate reads every row if each row is in its own frame. */
	if (call_function((Node *) call->output)->winagg)
	{
		RowBounds bounds = frame_row_bounds(&described->frame);

		if (bounds.start <= 0 && bounds.end >= 0)
			return false;
	}
	for (int i = 0; i < described->ninputs; i++)
	{
		int position = described->inputs[i].position;
		Node *value;

		if (position < 0)
			continue;
		value = list_nth(call->spec.arguments, position);
		if (!list_member(input->pathtarget->exprs, value) &&
			contain_leaked_vars(value))
			return true;
	}
	return false;
}

/*
 * Core can spill what it holds, and a kernel cannot.  Small partitions on
 * average are no assurance, since one of them may have most of the rows.
 */
static bool
state_fits(const KernelCall *call, int64 rows_held)
{
	double row_size = HELD_ROW_OVERHEAD;

	for (int i = 0; i < call->ninputs; i++)
		if (call->inputs[i].position >= 0)
			row_size += get_typavgwidth(call->inputs[i].type.oid, -1);
	return (double) rows_held * row_size <= work_mem * 1024.0;
}

static const char *
core_call_obstacle(const PlannedCall *call, const KernelCall *described,
				   const Path *input)
{
	int64 rows_held;

	for (int i = 0; i < described->noptions; i++)
		if (bms_is_member(described->options[i].position,
						  call->column_arguments))
			return "has an option that is not a constant";
	rows_held = described->def->rows_held(described);
	if (rows_held < 0)
		return "has no kernel for these arguments and this frame";
	if (evaluates_more_than_core(call, described, input))
		return "has an argument that might fail on a row that it skips";
	if (!state_fits(described, rows_held))
		return "might hold more than work_mem";
	return NULL;
}

static bool
depends_on_row(Node *node, void *context)
{
	if (node == NULL)
		return false;
	if (IsA(node, Var) || IsA(node, PlaceHolderVar) || IsA(node, Aggref) ||
		IsA(node, GroupingFunc))
		return true;
	return expression_tree_walker(node, depends_on_row, context);
}

/* Fills in the call, or says what stands in the way. */
static const char *
call_obstacle(PlannedCall *call, const WindowFunc *function,
			  const WindowClause *window, const Path *input)
{
	const KernelDef *def = spec_find_kernel(function->winfnoid);
	FunctionSpec *spec = &call->spec;
	KernelCall *described;
	ListCell *cell;

	if (def == NULL)
		return "has no kernel";
	if (!frame_is_usable(window, def))
		return "has a frame that the engine lacks";
	spec->window = copy_frame_clause(window);
	spec->arguments = filtered_arguments(function);
	if (contain_volatile_functions((Node *) spec->arguments))
		return "has a volatile argument";
	foreach(cell, spec->arguments)
		spec->argument_types =
			lappend_oid(spec->argument_types, exprType(lfirst(cell)));

	described = spec_describe_call(spec);
	for (int i = 0; i < described->ninputs; i++)
		if (described->inputs[i].position >= 0)
			call->column_arguments = bms_add_member(
				call->column_arguments, described->inputs[i].position);
	for (int i = 0; i < described->noptions; i++)
	{
		int position = described->options[i].position;
		Node *option = list_nth(spec->arguments, position);

		if (depends_on_row(option, NULL))
			return "has an option that depends on the row";
		if (!IsA(option, Const))
			call->column_arguments =
				bms_add_member(call->column_arguments, position);
	}
	return def->rows_held ? core_call_obstacle(call, described, input) : NULL;
}

/* NULL if the call is left to core. */
PlannedCall *
plan_call(Expr *output, const WindowClause *window, const Path *input)
{
	PlannedCall *call = palloc0(sizeof(PlannedCall));
	WindowFunc *function = call_function((Node *) output);
	int partition_keys = list_length(window->partitionClause);
	const char *obstacle;

	call->output = output;
	call->spec = (FunctionSpec){.function = function->winfnoid,
								.result_type = function->wintype,
								.collation = function->inputcollid,
								.partition_keys = partition_keys,
								.peer_keys = partition_keys +
											 list_length(window->orderClause),
								.value_only = IsA(output, FieldSelect)};
	obstacle = call_obstacle(call, function, window, input);
	if (obstacle == NULL)
		return call;
	engine_decline("%s %s", get_func_name(function->winfnoid), obstacle);
	return NULL;
}
