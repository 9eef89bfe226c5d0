/*
 * Works out whether all rows of the query level being planned will be read.
 *
 * The levels above have not chosen their plans yet, so the answer comes from
 * what they say.  We follow the rows upwards until something must read them
 * all, such as an aggregate or a sort into another order, or something may
 * stop: a LIMIT, a cursor, EXISTS, a filter on a rank or a join.  In doubt,
 * the rows may go unread.
 */
#include "postgres.h"

#include "nodes/nodeFuncs.h"
#include "optimizer/cost.h"
#include "optimizer/pathnode.h"
#include "optimizer/planmain.h"

#include "compat.h"
#include "engine/plan/demand.h"

/* Returns the first subquery, in or under the relation, that has no plan. */
static RelOptInfo *
first_unplanned(const PlannerInfo *root, RelOptInfo *rel)
{
	const RangeTblEntry *entry = root->simple_rte_array[rel->relid];
	ListCell *cell;

	if (rel->rtekind != RTE_SUBQUERY || rel->subroot != NULL ||
		rel->pathlist != NIL)
		return NULL;
	if (!entry->inh)
		return rel;
	foreach(cell, root->append_rel_list)
	{
		const AppendRelInfo *branch = lfirst(cell);
		RelOptInfo *found;

		if (branch->parent_relid != rel->relid)
			continue;
		found =
			first_unplanned(root, root->simple_rel_array[branch->child_relid]);
		if (found != NULL)
			return found;
	}
	return NULL;
}

/*
 * Returns the relation by which the level above reads this one, or NULL unless
 * this is a subquery in FROM.  Core links the two only afterwards.  But it
 * plans a level's subqueries in the order of its range table, and its CTEs and
 * sublinks before it has listed its base relations.
 */
RelOptInfo *
reading_relation(const PlannerInfo *root)
{
	const PlannerInfo *parent = root->parent_root;

	if (parent == NULL || parent->all_baserels == NULL)
		return NULL;
	for (int i = 1; i < parent->simple_rel_array_size; i++)
	{
		RelOptInfo *rel = parent->simple_rel_array[i];

		if (rel == NULL || rel->reloptkind != RELOPT_BASEREL)
			continue;
		rel = first_unplanned(parent, rel);
		if (rel != NULL)
			return rel;
	}
	return NULL;
}

/* The rows on their way up, as one query level sees them. */
typedef struct Stream
{
	PlannerInfo *root;
	List *leaders; /* expressions equal to the first key of their order */
} Stream;

static List *
pathkey_expressions(const PathKey *key)
{
	List *expressions = NIL;
	ListCell *cell;

	foreach(cell, key->pk_eclass->ec_members)
	{
		Expr *member = ((EquivalenceMember *) lfirst(cell))->em_expr;

		while (IsA(member, RelabelType))
			member = ((RelabelType *) member)->arg;
		expressions = lappend(expressions, member);
	}
	return expressions;
}

/* Could a step that needs this order use the rows as they come? */
static bool
passes_through(const Stream *stream, List *pathkeys, bool in_any_order)
{
	ListCell *cell;

	foreach(cell, pathkeys)
		if ((in_any_order || foreach_current_index(cell) == 0) &&
			list_intersection(pathkey_expressions(lfirst(cell)),
							  stream->leaders) != NIL)
			return true;
	return pathkeys == NIL;
}

/*
 * Takes the stream up into the level that reads it through "rel".  If that is
 * a UNION ALL, "branch" is the stream's part of it, and otherwise the same.
 * Their targets line up, but a branch may reorder its columns or compute them.
 */
static Stream
enter_parent(const Stream *stream, const RelOptInfo *rel,
			 const RelOptInfo *branch)
{
	Stream above = {stream->root->parent_root, NIL};
	ListCell *cell, *own;

	forboth(cell, rel->reltarget->exprs, own, branch->reltarget->exprs)
	{
		const Var *column = lfirst(own);
		Expr *output;

		if (!IsA(lfirst(cell), Var) || !IsA(column, Var) ||
			column->varno != (int) branch->relid || column->varattno <= 0)
			continue;
		output = list_nth_node(TargetEntry, stream->root->parse->targetList,
							   column->varattno - 1)
					 ->expr;
		while (IsA(output, RelabelType))
			output = ((RelabelType *) output)->arg;
		if (list_member(stream->leaders, output))
			above.leaders = lappend(above.leaders, lfirst(cell));
	}
	return above;
}

/* Is the relation first in a chain of left joins, which keep all its rows? */
static bool
is_preserved(const Node *joins, const RelOptInfo *rel)
{
	if (IsA(joins, FromExpr))
		return list_length(((FromExpr *) joins)->fromlist) == 1 &&
			   is_preserved(linitial(((FromExpr *) joins)->fromlist), rel);
	if (IsA(joins, JoinExpr))
		return (((JoinExpr *) joins)->jointype == JOIN_LEFT ||
				((JoinExpr *) joins)->jointype == JOIN_ANTI) &&
			   is_preserved(((JoinExpr *) joins)->larg, rel);
	return ((RangeTblRef *) joins)->rtindex == (int) rel->relid;
}

/*
 * A merge join on the stream's order ends when its other side does.  A nested
 * loop leaves its inner side at the first match, if there can be no second or
 * it needs none.
 */
static bool
join_may_stop(const Stream *stream, const RelOptInfo *rel, const Query *below)
{
	ListCell *cell;

	if (is_preserved((Node *) stream->root->parse->jointree, rel))
		return false;
	foreach(cell, stream->leaders)
	{
		int attribute = ((Var *) lfirst(cell))->varattno - rel->min_attr;
		Relids users =
			bms_del_member(bms_copy(rel->attr_needed[attribute]), 0);

		if (enable_mergejoin && !bms_is_subset(users, rel->relids))
			return true;
	}
	foreach(cell, stream->root->join_info_list)
	{
		const SpecialJoinInfo *join = lfirst(cell);

		if ((join->jointype == JOIN_SEMI || join->jointype == JOIN_ANTI) &&
			bms_overlap(rel->relids, join->syn_righthand))
			return true;
	}
	return below->distinctClause != NIL || below->groupClause != NIL;
}

static bool
has_run_condition(Node *node, Query *query)
{
	if (node == NULL)
		return false;
	if (IsA(node, WindowFunc))
		return window_function_run_condition((WindowFunc *) node, query) !=
			   NIL;
	return expression_tree_walker(node, has_run_condition, query);
}

/* Has the query anything at all that might stop reading one of its CTEs? */
static bool
may_stop_anywhere(Node *node, void *context)
{
	Query *query = (Query *) node;

	if (node == NULL)
		return false;
	if (IsA(node, SubLink) || IsA(node, JoinExpr) ||
		(IsA(node, FromExpr) &&
		 list_length(((FromExpr *) node)->fromlist) > 1))
		return true;
	if (!IsA(node, Query))
		return expression_tree_walker(node, may_stop_anywhere, context);
	return query->limitCount != NULL ||
		   query_tree_walker(query, may_stop_anywhere, context, 0);
}

static bool
is_cte(const PlannerInfo *root)
{
	const PlannerInfo *parent = root->parent_root;

	return list_length(parent->cte_plan_ids) <
		   list_length(parent->parse->cteList);
}

/*
 * A cursor shows as a fraction of the rows.  If cursor_tuple_fraction hides
 * that, the only sign left is that a cursor is never planned for parallel
 * mode.
 */
static bool
may_be_cursor(const PlannerInfo *root)
{
	return root->tuple_fraction > 0 ||
		   (cursor_tuple_fraction >= 1 && !root->glob->parallelModeOK);
}

/* Follows the rows of a level from just before its DISTINCT and ORDER BY. */
static Demand
follow_output(Stream stream)
{
	PlannerInfo *root = stream.root, *parent = root->parent_root;
	RelOptInfo *rel, *branch;
	Demand demand;
	bool may_stop;

	if (!passes_through(&stream, root->distinct_pathkeys, true) ||
		!passes_through(&stream, root->sort_pathkeys, false))
		return (Demand){false, 0};
	if (root->parse->limitCount != NULL && root->tuple_fraction > 0)
		return (Demand){true, root->limit_tuples};
	if (parent == NULL)
		return (Demand){may_be_cursor(root), 0};

	rel = reading_relation(root);
	if (rel == NULL)
		return (Demand){
			root->tuple_fraction > 0 ||
				((is_cte(root) || parent->parse->setOperations) &&
				 (may_stop_anywhere((Node *) parent->parse, NULL) ||
				  follow_output((Stream){parent, NIL}).may_stop)),
			0};

	branch = rel;
	if (rel->top_parent_relids != NULL)
		rel = find_base_rel(parent,
							bms_singleton_member(rel->top_parent_relids));
	stream = enter_parent(&stream, rel, branch);
	may_stop = join_may_stop(&stream, rel, root->parse);
	if ((parent->parse->hasAggs && parent->parse->groupClause == NIL) ||
		!passes_through(&stream, parent->group_pathkeys, true) ||
		!passes_through(&stream, parent->window_pathkeys, false))
		return (Demand){may_stop, 0};

	demand = follow_output(stream);
	demand.may_stop |=
		may_stop ||
		has_run_condition((Node *) parent->parse->targetList, parent->parse);
	return demand;
}

/* "pathkeys" is the order in which the rows reach DISTINCT and ORDER BY. */
Demand
demand_for_rows(PlannerInfo *root, List *pathkeys)
{
	return follow_output((Stream){
		root, pathkeys ? pathkey_expressions(linitial(pathkeys)) : NIL});
}
