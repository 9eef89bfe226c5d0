/*
 * Finds a filter such as row_number() <= 3 that makes all but the first rows
 * of each partition needless, and checks that no call depends on the others.
 */
#include "postgres.h"

#include "access/nbtree.h"
#include "catalog/pg_opfamily.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/clauses.h"
#include "optimizer/optimizer.h"
#include "utils/fmgroids.h"
#include "utils/lsyscache.h"

#include "engine/first/paths.h"
#include "engine/plan/demand.h"
#include "engine/plan/failure.h"

static bool
find_ranking(const Node *node, Ranking *ranking)
{
	Oid function = IsA(node, WindowFunc)
					   ? ((const WindowFunc *) node)->winfnoid
					   : InvalidOid;

	*ranking = function == F_ROW_NUMBER ? RANKING_ROW_NUMBER
			   : function == F_RANK_	? RANKING_RANK
										: RANKING_DENSE_RANK;
	return function == F_ROW_NUMBER || function == F_RANK_ ||
		   function == F_DENSE_RANK_;
}

/* In a filter of the level above, a column stands for this level's output. */
static Node *
resolve_column(Node *node, List *outputs)
{
	if (outputs == NIL || !IsA(node, Var) || ((Var *) node)->varattno <= 0)
		return node;
	return (Node *) list_nth_node(TargetEntry, outputs,
								  ((Var *) node)->varattno - 1)
		->expr;
}

static bool
is_constant_in_scan(Node *node)
{
	return !contain_var_clause(node) && !contain_volatile_functions(node) &&
		   !contain_subplans(node) && !contain_agg_clause(node) &&
		   !contain_window_function(node);
}

/* Takes "rank OPERATOR limit" as a limit if it is one. */
static bool
read_comparison(Node *rank, Oid operator, Node * limit, FirstRows *first)
{
	int strategy = get_op_opfamily_strategy(operator, INTEGER_BTREE_FAM_OID);

	first->limit = (Expr *) limit;
	first->limit_is_excluded = strategy == BTLessStrategyNumber;
	return strategy >= BTLessStrategyNumber &&
		   strategy <= BTEqualStrategyNumber &&
		   find_ranking(rank, &first->ranking) && is_constant_in_scan(limit);
}

/* Does the filter limit a ranking? */
static bool
read_filter(Node *filter, List *outputs, FirstRows *first)
{
	Node *left, *right;
	Oid operator;
	List *operands;

	if (IsA(filter, Var))
	{
		filter = resolve_column(filter, outputs);
		outputs = NIL;
	}
	if (IsA(filter, OpExpr))
	{
		operator=((OpExpr *) filter)->opno;
		operands = ((OpExpr *) filter)->args;
	}
	else if (IsA(filter, ScalarArrayOpExpr) &&
			 ((ScalarArrayOpExpr *) filter)->useOr)
	{
		operator=((ScalarArrayOpExpr *) filter)->opno;
		operands = ((ScalarArrayOpExpr *) filter)->args;
	}
	else
		return false;
	if (list_length(operands) != 2)
		return false;
	left = resolve_column(linitial(operands), outputs);
	right = resolve_column(lsecond(operands), outputs);
	return read_comparison(left, operator, lsecond(operands), first) ||
		   read_comparison(right, get_commutator(operator), linitial(operands),
						   first);
}

/*
 * Core turns only some filters into run conditions, and leaves those such as
 * IN to the level above.  They count if nothing in between needs the other
 * rows.
 */
static bool
read_filters_above(PlannerInfo *root, FirstRows *first)
{
	const Query *query = root->parse;
	const RelOptInfo *rel = reading_relation(root);
	ListCell *cell;

	if (rel == NULL || rel->baserestrictinfo == NIL || query->limitCount ||
		query->limitOffset || query->distinctClause || query->hasTargetSRFs ||
		contain_volatile_functions((Node *) query->targetList))
		return false;
	foreach(cell, rel->baserestrictinfo)
	{
		const RestrictInfo *filter = lfirst(cell);

		if (bms_equal(filter->clause_relids, rel->relids) &&
			read_filter((Node *) filter->clause, query->targetList, first) &&
			!expression_can_fail((Node *) first->limit, NIL))
			return true;
	}
	return false;
}

/* Does the call's result depend on no row that sorts after the current one? */
static bool
looks_only_back(const WindowFunc *function, const WindowClause *window)
{
	const Const *offset;

	switch (function->winfnoid)
	{
		case F_LAG_ANYELEMENT:
			return true;
		case F_LAG_ANYELEMENT_INT4:
		case F_LAG_ANYCOMPATIBLE_INT4_ANYCOMPATIBLE:
			offset = lsecond(function->args);
			return IsA(offset, Const) &&
				   DatumGetInt32(offset->constvalue) >= 0;
		case F_FIRST_VALUE:
		case F_LAST_VALUE:
		case F_NTH_VALUE:
			break;
		default:
			if (!function->winagg)
				return false;
	}
	return (window->frameOptions & FRAMEOPTION_END_CURRENT_ROW) != 0;
}

/* Any call but a ranking may read the current row's peers, so those stay. */
static bool
suits_window(FirstRows *first, const PlannedWindow *window)
{
	ListCell *cell;

	if (!equal(window->order, first->order) ||
		list_difference(window->partition, first->partition) != NIL ||
		list_difference(first->partition, window->partition) != NIL)
		return false;
	foreach(cell, window->outputs)
	{
		WindowFunc *function = call_function(lfirst(cell));
		Ranking ranking;

		if (find_ranking((Node *) function, &ranking))
			continue;
		if (!looks_only_back(function, window->clause))
			return false;
		if (first->ranking == RANKING_ROW_NUMBER)
			first->ranking = RANKING_RANK;
	}
	return true;
}

/* NULL if any row may matter. */
FirstRows *
first_rows_of_windows(PlannerInfo *root, const QueryWindows *query)
{
	FirstRows *first = palloc0(sizeof(FirstRows));
	const PlannedWindow *any = linitial(query->windows);
	bool is_limited = false;
	ListCell *cell;

	foreach(cell, query->quals)
		is_limited = is_limited || read_filter(lfirst(cell), NIL, first);
	if (!is_limited && !read_filters_above(root, first))
		return NULL;
	first->partition = any->partition;
	first->order = any->order;
	foreach(cell, query->windows)
		if (!suits_window(first, lfirst(cell)))
			return NULL;
	return first;
}
