/*
 * Moving expressions from one level of a query to the next.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "parser/parsetree.h"
#include "rewrite/rewriteManip.h"
#include "utils/lsyscache.h"
#include "utils/ruleutils.h"

#include "compat.h"
#include "reach/levels.h"

static Node *
flatten(Query *query, Node *expression)
{
	if (query_has_group_item(query))
		expression = flatten_group_exprs(NULL, query, expression);
	return flatten_join_alias_vars(NULL, query, expression);
}

QueryLevel *
level_make(Query *query, QueryLevel *outer)
{
	QueryLevel *level = palloc(sizeof(QueryLevel));
	Query *flat = palloc(sizeof(Query));

	check_stack_depth();
	*flat = *query;
	flat->targetList = (List *) flatten(flat, (Node *) query->targetList);
	flat->jointree = (FromExpr *) flatten(flat, (Node *) query->jointree);
	*level = (QueryLevel){query, flat, outer};
	return level;
}

QueryLevel *
level_enter(QueryLevel *level, int from_item)
{
	RangeTblEntry *entry = rt_fetch(from_item, level->query->rtable);
	ListCell *cell;

	if (entry->rtekind == RTE_SUBQUERY)
		return level_make(entry->subquery, level);
	if (entry->rtekind != RTE_CTE)
		return NULL;
	for (Index up = 0; level != NULL && up < entry->ctelevelsup; up++)
		level = level->outer;
	foreach(cell, level ? level->query->cteList : NIL)
	{
		CommonTableExpr *cte = lfirst(cell);

		if (strcmp(cte->ctename, entry->ctename) == 0 &&
			cte->cterefcount == 1 && !cte->cterecursive)
			return level_make(castNode(Query, cte->ctequery), level);
	}
	return NULL;
}

static Node *
expand(Node *node, void *query)
{
	TargetEntry *target;

	if (node == NULL)
		return NULL;
	if (!IsA(node, Var))
		return expression_tree_mutator(node, expand, query);
	target = get_tle_by_resno(((Query *) query)->targetList,
							  ((Var *) node)->varattno);

	/* A whole row has no expression.  A SubLink is one that nobody follows. */
	return target ? (Node *) copyObject(target->expr)
				  : (Node *) makeNode(SubLink);
}

Node *
level_expand(const QueryLevel *level, Node *expression)
{
	return expand(expression, level->query);
}

bool
level_reads_other_rows(Node *expression)
{
	return checkExprHasSubLink(expression) ||
		   contain_windowfuncs(expression) ||
		   contain_aggs_of_level(expression, 0) ||
		   expression_returns_set(expression);
}

static bool
find_from_item(Node *node, int *from_item)
{
	Var *column = (Var *) node;

	if (node == NULL)
		return false;
	if (!IsA(node, Var))
		return expression_tree_walker(node, find_from_item, from_item);
	if (column->varlevelsup > 0 || column->varattno <= 0 ||
		(*from_item != 0 && *from_item != column->varno))
		return true;
	*from_item = column->varno;
	return false;
}

int
level_from_item_of(Node *expression)
{
	int from_item = 0;

	return level_reads_other_rows(expression) ||
				   find_from_item(expression, &from_item)
			   ? 0
			   : from_item;
}

bool
level_has_keys(const Query *query, List *clauses, List *keys)
{
	return list_difference(keys, get_sortgrouplist_exprs(
									 clauses, query->targetList)) == NIL;
}

const char *
level_mixing_of_ids(const Query *query, List *ids)
{
	ListCell *cell;

	if (level_reads_other_rows((Node *) ids))
		return "The id is computed from several rows.";
	if (query->limitCount || query->limitOffset)
		return "With LIMIT or OFFSET, which rows an id has depends on the other ids.";
	foreach(cell, query->windowClause)
		if (!level_has_keys(
				query, lfirst_node(WindowClause, cell)->partitionClause, ids))
			return "A window is not partitioned by the id.";
	if (query->groupingSets != NIL)
		return "Grouping sets, such as ROLLUP, combine the rows of several ids.";
	if ((query->groupClause || query->hasAggs) &&
		!level_has_keys(query, query->groupClause, ids))
		return "A grouping is not by the id.";
	if (query->distinctClause &&
		!level_has_keys(query, query->distinctClause, ids))
		return "A DISTINCT is not by the id.";
	return NULL;
}

List *
level_and_conditions(List *conditions, Node *more)
{
	ListCell *cell;

	if (more == NULL)
		return conditions;
	if (!is_andclause(more))
		return lappend(list_copy(conditions), more);
	foreach(cell, ((BoolExpr *) more)->args)
		conditions = level_and_conditions(conditions, lfirst(cell));
	return conditions;
}

static Node *
as_first_from_item(Node *node, void *context)
{
	Var *column = (Var *) node;

	if (node == NULL)
		return NULL;
	if (!IsA(node, Var))
		return expression_tree_mutator(node, as_first_from_item, context);
	return (Node *) makeVar(1, column->varattno, column->vartype,
							column->vartypmod, column->varcollid, 0);
}

Node *
level_as_first_from_item(Node *expression)
{
	return as_first_from_item(expression, NULL);
}

char *
level_expression_sql(Node *expression, Oid table)
{
	return deparse_expression(level_as_first_from_item(expression),
							  deparse_context_for(get_rel_name(table), table),
							  false, false);
}
