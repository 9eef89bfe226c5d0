/*
 * Recognizes the SQL that asof_join writes.  Anyone can write SQL that looks
 * much like it, so we check all that the header's promise rests on.
 */
#include "postgres.h"

#include "optimizer/optimizer.h"
#include "parser/parsetree.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"

#include "compat.h"
#include "shapes/asof_shape.h"
#include "values/function_name.h"

static AttrNumber
column_of(Node *node)
{
	return IsA(node, Var) && ((Var *) node)->varlevelsup == 0
			   ? ((Var *) node)->varattno
			   : 0;
}

AttrNumber
asof_shape_column(Query *matched, AttrNumber result)
{
	TargetEntry *target = get_tle_by_resno(matched->targetList, result);

	return target ? column_of((Node *) target->expr) : 0;
}

AttrNumber
asof_shape_key(Query *matched, SortGroupClause *key)
{
	return column_of(get_sortgroupclause_expr(key, matched->targetList));
}

static bool
is_constant(Node *node)
{
	return IsA(node, Const) && !((Const *) node)->constisnull;
}

/* Does it return one row for each that passes its FROM and WHERE? */
static bool
keeps_its_rows(const Query *query)
{
	return !query->hasAggs && !query->hasTargetSRFs && !query->groupClause &&
		   !query->groupingSets && !query->havingQual &&
		   !query->distinctClause && !query->sortClause &&
		   !query->limitCount && !query->limitOffset && !query->rowMarks &&
		   !query->cteList;
}

/* A branch of the UNION ALL, if its column is_source has this value. */
static RangeTblEntry *
read_branch(Query *both, Node *branch, AttrNumber is_source, bool value)
{
	RangeTblEntry *entry;
	Query *query;
	Node *flag;

	if (!IsA(branch, RangeTblRef))
		return NULL;
	entry = rt_fetch(((RangeTblRef *) branch)->rtindex, both->rtable);
	query = entry->subquery;
	flag = (Node *) get_tle_by_resno(query->targetList, is_source)->expr;
	return keeps_its_rows(query) && !query->hasWindowFuncs &&
				   is_constant(flag) &&
				   DatumGetBool(((Const *) flag)->constvalue) == value
			   ? entry
			   : NULL;
}

static bool
read_union(Query *matched, AsofShape *shape)
{
	List *from = matched->jointree->fromlist;
	SetOperationStmt *operation;
	Query *both;

	if (list_length(from) != 1 || !IsA(linitial(from), RangeTblRef))
		return false;
	shape->both_sides =
		rt_fetch(linitial_node(RangeTblRef, from)->rtindex, matched->rtable);
	both = shape->both_sides->subquery;
	if (both == NULL || both->setOperations == NULL || !keeps_its_rows(both))
		return false;
	operation = castNode(SetOperationStmt, both->setOperations);
	if (operation->op != SETOP_UNION || !operation->all)
		return false;
	shape->source = read_branch(both, operation->larg, shape->is_source, true);
	shape->other = read_branch(both, operation->rarg, shape->is_source, false);
	return shape->source != NULL && shape->other != NULL;
}

static bool
read_window(Query *matched, AsofShape *shape)
{
	WindowClause *window = linitial(matched->windowClause);
	ListCell *cell;

	if (window->orderClause == NIL)
		return false;
	shape->ids = window->partitionClause;
	shape->at = linitial(window->orderClause);
	foreach(cell, shape->ids)
		if (asof_shape_key(matched, lfirst(cell)) <= 0)
			return false;
	return asof_shape_key(matched, shape->at) > 0;
}

static bool
is_asof_value(Oid function)
{
	return strcmp(function_name(function), "asof_value") == 0 &&
		   function_is_ours(function);
}

/* All calls must look for the same match as the first. */
static bool
read_calls(Query *matched, AsofShape *shape)
{
	List *matching = NIL;
	const char *direction;
	ListCell *cell;

	foreach(cell, matched->targetList)
	{
		WindowFunc *call = (WindowFunc *) lfirst_node(TargetEntry, cell)->expr;
		List *arguments;

		if (IsA(call, Var))
			continue;
		if (!IsA(call, WindowFunc) || !is_asof_value(call->winfnoid))
			return false;
		arguments = list_copy_tail(call->args, ASOF_AT);
		if (matching != NIL && !equal(arguments, list_copy_tail(matching, 1)))
			return false;
		matching = call->args;
	}
	if (matching == NIL ||
		column_of(list_nth(matching, ASOF_AT)) !=
			asof_shape_key(matched, shape->at) ||
		column_of(list_nth(matching, ASOF_IS_SOURCE)) != shape->is_source ||
		!is_constant(list_nth(matching, ASOF_DIRECTION)) ||
		!is_constant(list_nth(matching, ASOF_EXACT)))
		return false;

	direction = TextDatumGetCString(
		list_nth_node(Const, matching, ASOF_DIRECTION)->constvalue);
	shape->looks_back = strcmp(direction, "forward") != 0;
	shape->looks_ahead = strcmp(direction, "backward") != 0;
	shape->exact =
		DatumGetBool(list_nth_node(Const, matching, ASOF_EXACT)->constvalue);
	return true;
}

bool
asof_shape_read(Query *matched, Node *condition, AsofShape *shape)
{
	if (condition == NULL || list_length(matched->windowClause) != 1 ||
		!keeps_its_rows(matched))
		return false;
	shape->is_source = asof_shape_column(matched, column_of(condition));
	return shape->is_source > 0 && read_window(matched, shape) &&
		   read_calls(matched, shape) && read_union(matched, shape);
}
