/*
 * Following a result's ids down to its sources.
 *
 * On the way, every window, grouping and DISTINCT must keep the ids apart.  A
 * source that is reached, directly or over a join on the ids, is keyed: a
 * change to its row alters only the results of that row's id.  Any other is
 * unkeyed.
 */
#include "postgres.h"

#include "catalog/pg_class.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "parser/parsetree.h"
#include "rewrite/rewriteManip.h"
#include "utils/lsyscache.h"
#include "utils/typcache.h"

#include "compat.h"
#include "reach/levels.h"
#include "maintain/provenance.h"

/* The FROM items that were reached, each with the ids as it has them. */
typedef struct Reached
{
	List *entries;
	List *ids;
} Reached;

/* Each returns why the ids cannot be followed, or NULL. */
static const char *follow_level(Reached *reached, QueryLevel *level,
								List *ids);

static const char *
follow_item(Reached *reached, QueryLevel *level, int from_item, List *ids)
{
	RangeTblEntry *entry = rt_fetch(from_item, level->query->rtable);
	QueryLevel *inner = level_enter(level, from_item);

	if (inner != NULL)
		return follow_level(reached, inner,
							(List *) level_expand(inner, (Node *) ids));
	reached->entries = lappend(reached->entries, entry);
	reached->ids = lappend(reached->ids, ids);
	return NULL;
}

static Node *
without_relabeling(Node *expression)
{
	while (IsA(expression, RelabelType))
		expression = (Node *) ((RelabelType *) expression)->arg;
	return expression;
}

/*
 * The FROM item's expression that one of the conditions equates with the id.
 */
static Node *
find_equal(List *conditions, Node *id, int from_item)
{
	Oid equality = lookup_type_cache(exprType(id), TYPECACHE_EQ_OPR)->eq_opr;
	ListCell *cell;

	foreach(cell, conditions)
	{
		OpExpr *test = lfirst(cell);

		for (int side = 0;
			 IsA(test, OpExpr) && test->opno == equality && side < 2; side++)
		{
			Node *other = without_relabeling(list_nth(test->args, 1 - side));

			if (equal(without_relabeling(list_nth(test->args, side)), id) &&
				level_from_item_of(other) == from_item &&
				exprType(other) == exprType(id) &&
				exprCollation(other) == exprCollation(id) &&
				test->inputcollid == exprCollation(id))
				return other;
		}
	}
	return NULL;
}

/*
 * A place in a FROM clause, and what holds of the rows that come from there.
 */
typedef struct FromPlace
{
	List *conditions;
	bool may_be_null; /* an outer join can put NULLs in their place */
} FromPlace;

static const char *follow_from(Reached *reached, QueryLevel *level, Node *node,
							   FromPlace place, List *ids);

/*
 * A LATERAL subquery that picks its rows by the id may do anything with them.
 */
static void
follow_lateral(Reached *reached, QueryLevel *level, int from_item, List *ids)
{
	QueryLevel *inner = level_enter(level, from_item);

	ids = copyObject(ids);
	IncrementVarSublevelsUp((Node *) ids, 1, 0);
	follow_from(reached, inner, (Node *) inner->query->jointree,
				(FromPlace){0}, ids);
}

static const char *
follow_from_item(Reached *reached, QueryLevel *level, int from_item,
				 FromPlace place, List *ids)
{
	RangeTblEntry *entry = rt_fetch(from_item, level->query->rtable);
	bool is_joined = false;
	List *own_ids = NIL;
	const char *obstacle;
	ListCell *cell;

	foreach(cell, ids)
	{
		Node *own = lfirst(cell);

		if (place.may_be_null || level_from_item_of(own) != from_item)
		{
			own = find_equal(place.conditions, own, from_item);
			is_joined = true;
		}
		if (own == NULL && entry->rtekind == RTE_SUBQUERY && entry->lateral)
			follow_lateral(reached, level, from_item, ids);
		if (own == NULL)
			return NULL;
		own_ids = lappend(own_ids, own);
	}

	/* What cannot be followed beside the ids' own path is merely unkeyed. */
	obstacle = follow_item(reached, level, from_item, own_ids);
	return is_joined ? NULL : obstacle;
}

static const char *
follow_join(Reached *reached, QueryLevel *level, JoinExpr *join,
			FromPlace place, List *ids)
{
	FromPlace matched = {level_and_conditions(place.conditions, join->quals),
						 place.may_be_null || join->jointype != JOIN_INNER};
	FromPlace left = join->jointype == JOIN_LEFT ? place : matched;
	FromPlace right = join->jointype == JOIN_RIGHT ? place : matched;
	const char *obstacle;

	if (join->jointype == JOIN_FULL)
		left.conditions = right.conditions = NIL;
	obstacle = follow_from(reached, level, join->larg, left, ids);
	return obstacle ? obstacle
					: follow_from(reached, level, join->rarg, right, ids);
}

static const char *
follow_from(Reached *reached, QueryLevel *level, Node *node, FromPlace place,
			List *ids)
{
	const char *obstacle = NULL;
	ListCell *cell;

	if (IsA(node, RangeTblRef))
		return follow_from_item(reached, level,
								((RangeTblRef *) node)->rtindex, place, ids);
	if (IsA(node, JoinExpr))
		return follow_join(reached, level, (JoinExpr *) node, place, ids);
	place.conditions =
		level_and_conditions(place.conditions, ((FromExpr *) node)->quals);
	foreach(cell, ((FromExpr *) node)->fromlist)
		if (obstacle == NULL)
			obstacle = follow_from(reached, level, lfirst(cell), place, ids);
	return obstacle;
}

/*
 * A set operation's results are Vars of its first branch, and fit any other.
 */
static const char *
follow_branches(Reached *reached, QueryLevel *level, Node *node, List *ids)
{
	SetOperationStmt *operation = (SetOperationStmt *) node;
	const char *obstacle;
	ListCell *cell;

	if (IsA(node, SetOperationStmt))
	{
		obstacle = follow_branches(reached, level, operation->larg, ids);
		return obstacle
				   ? obstacle
				   : follow_branches(reached, level, operation->rarg, ids);
	}

	/* A branch's column is converted if the others have another type. */
	foreach(cell, pull_var_clause((Node *) ids, 0))
	{
		Query *branch =
			rt_fetch(((RangeTblRef *) node)->rtindex, level->query->rtable)
				->subquery;
		Var *column = lfirst(cell);
		Node *own =
			(Node *) get_tle_by_resno(branch->targetList, column->varattno)
				->expr;

		if (exprType(own) != column->vartype)
			return NULL;
	}
	return follow_item(reached, level, ((RangeTblRef *) node)->rtindex, ids);
}

static const char *
follow_level(Reached *reached, QueryLevel *level, List *ids)
{
	Query *query = level->query;
	const char *obstacle = level_mixing_of_ids(query, ids);

	/* One series has no ids to keep apart. */
	if (obstacle != NULL && ids != NIL)
		return obstacle;
	if (query->setOperations != NULL)
		return follow_branches(reached, level, query->setOperations, ids);
	return follow_from(reached, level, (Node *) query->jointree,
					   (FromPlace){0}, ids);
}

/* Before version 16, an expanded view leaves entries for itself behind. */
static bool
collect_tables(Node *node, List **entries)
{
	if (node == NULL)
		return false;
	if (IsA(node, Query))
		return query_tree_walker((Query *) node, collect_tables, entries,
								 QTW_EXAMINE_RTES_BEFORE);
	if (!IsA(node, RangeTblEntry))
		return expression_tree_walker(node, collect_tables, entries);
	if (((RangeTblEntry *) node)->rtekind == RTE_RELATION &&
		((RangeTblEntry *) node)->relkind != RELKIND_VIEW)
		*entries = lappend(*entries, node);
	return false;
}

static Watch *
make_watch(const Reached *reached, const RangeTblEntry *entry, int number)
{
	Watch *watch = palloc0(sizeof(Watch));
	ListCell *cell;
	ListCell *ids;

	*watch = (Watch){number, entry->relid, entry->inh};
	forboth(cell, reached->entries, ids, reached->ids)
		if (lfirst(cell) == entry)
		{
			watch->is_keyed = true;
			watch->ids = lfirst(ids);
		}
	foreach(cell, pull_var_clause((Node *) watch->ids, 0))
		watch->columns = list_append_unique_int(
			watch->columns, lfirst_node(Var, cell)->varattno);
	return watch;
}

List *
provenance_find_watches(Query *query, List *ids)
{
	QueryLevel *top = level_make(query, NULL);
	Reached reached = {0};
	List *entries = NIL;
	List *watches = NIL;
	const char *obstacle =
		follow_level(&reached, top, (List *) level_expand(top, (Node *) ids));
	ListCell *cell;

	if (obstacle != NULL)
		ereport(
			ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
			errmsg("this query cannot be maintained id by id"),
			errdetail("%s", obstacle),
			errhint(
				"Give as id the columns that every window and grouping is by, or give id => NULL to treat all rows as one series."));
	collect_tables((Node *) query, &entries);
	foreach(cell, entries)
		watches = lappend(watches, make_watch(&reached, lfirst(cell),
											  list_length(watches) + 1));
	return watches;
}
