/*
 * Collecting the conditions on a subquery.  Core has dropped those that it
 * moved into the subquery from its list, so they are read from the join tree.
 */
#include "postgres.h"

#include "access/transam.h"
#include "catalog/pg_type.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/clauses.h"
#include "optimizer/optimizer.h"
#include "utils/lsyscache.h"

#include "pushdown/filters.h"
#include "reach/chain.h"

/*
 * Adds the conditions of the node that every row of the relation must pass.
 * Returns whether the relation lies beneath it, with no outer join to null it.
 */
static bool
collect(PlannerInfo *root, RelOptInfo *rel, Node *node, List **conditions)
{
	List *quals = NIL;
	bool is_found = false;
	ListCell *cell;

	if (IsA(node, RangeTblRef))
		return ((RangeTblRef *) node)->rtindex == (int) rel->relid;
	if (IsA(node, JoinExpr))
	{
		JoinExpr *join = (JoinExpr *) node;

		is_found = (join->jointype != JOIN_FULL &&
					collect(root, rel, join->larg, conditions)) ||
				   (join->jointype == JOIN_INNER &&
					collect(root, rel, join->rarg, conditions));
		if (join->jointype == JOIN_INNER || join->jointype == JOIN_SEMI)
			quals = (List *) join->quals;
	}
	else
	{
		foreach(cell, ((FromExpr *) node)->fromlist)
			is_found |= collect(root, rel, lfirst(cell), conditions);
		quals = (List *) ((FromExpr *) node)->quals;
	}
	foreach(cell, quals)
		if (is_found &&
			bms_equal(pull_varnos(root, lfirst(cell)), rel->relids))
			*conditions = lappend(*conditions, lfirst(cell));
	return is_found;
}

/*
 * From "v.id = s.id AND s.id = 5" core derives "v.id = 5", which is in no
 * tree.
 */
static bool
may_have_derived_conditions(PlannerInfo *root, RelOptInfo *rel)
{
	int i = -1;

	while ((i = bms_next_member(rel->eclass_indexes, i)) >= 0)
	{
		EquivalenceClass *equal_values = list_nth(root->eq_classes, i);
		int own = 0;
		ListCell *cell;

		foreach(cell, equal_values->ec_members)
			own += bms_equal(lfirst_node(EquivalenceMember, cell)->em_relids,
							 rel->relids);
		if (own + equal_values->ec_has_const > 1 &&
			list_length(equal_values->ec_members) > 2)
			return true;
	}
	return false;
}

static bool
is_restriction(RelOptInfo *rel, Node *condition)
{
	ListCell *cell;

	foreach(cell, rel->baserestrictinfo)
		if (equal(lfirst_node(RestrictInfo, cell)->clause, condition))
			return true;
	return false;
}

static DateFilter *
filter_of_date(List **dates, Node *date)
{
	DateFilter *filter;
	ListCell *cell;

	foreach(cell, *dates)
		if (equal(((DateFilter *) lfirst(cell))->date, date))
			return lfirst(cell);
	filter = palloc0(sizeof(DateFilter));
	filter->date = date;
	*dates = lappend(*dates, filter);
	return filter;
}

/* Of two bounds on one side, the first is taken. */
static void
note_bound(List **dates, OpExpr *test)
{
	bool is_reversed;
	Node *bound;
	const char *sign;
	DateFilter *filter;

	if (!IsA(test, OpExpr) || list_length(test->args) != 2 ||
		test->opno >= FirstNormalObjectId || test->opresulttype != BOOLOID)
		return;
	is_reversed = contain_var_clause(lsecond(test->args));
	bound = list_nth(test->args, !is_reversed);
	sign = get_opname(test->opno);
	if (contain_var_clause(bound) || !chain_takes_type(exprType(bound)) ||
		!chain_takes_type(exprType(list_nth(test->args, is_reversed))) ||
		strcmp(sign, "<>") == 0)
		return;
	filter = filter_of_date(dates, list_nth(test->args, is_reversed));
	filter->conditions = lappend(filter->conditions, test);
	for (int side = 0; side < 2; side++)
		if (filter->bounds[side] == NULL &&
			(sign[0] == '=' || (sign[0] == '<') == (side != is_reversed)))
			filter->bounds[side] = bound;
}

static bool
has_placeholder(Node *node, void *context)
{
	return node != NULL &&
		   (IsA(node, PlaceHolderVar) ||
			expression_tree_walker(node, has_placeholder, context));
}

Filters
filters_of_subquery(PlannerInfo *root, RelOptInfo *rel)
{
	Filters filters = {0};
	List *conditions = NIL;
	ListCell *cell;

	collect(root, rel, (Node *) root->parse->jointree, &conditions);
	if (has_placeholder((Node *) conditions, NULL) ||
		may_have_derived_conditions(root, rel))
		return filters;
	foreach(cell, conditions)
	{
		Node *condition = lfirst(cell);

		/* Core moves no such condition into a subquery. */
		if (contain_subplans(condition))
			continue;
		if (contain_volatile_functions(condition))
			return (Filters){0};
		if (!is_restriction(rel, condition))
			filters.pushed = lappend(filters.pushed, condition);
		note_bound(&filters.dates, (OpExpr *) condition);
	}
	return filters;
}
