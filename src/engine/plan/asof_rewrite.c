/*
 * Rewrites an as-of join so that it reads only the rows of "other" that can
 * match.  The UNION ALL beneath its window becomes
 *
 *   SELECT found.* FROM (source) AS s, LATERAL (
 *       SELECT s.*
 *       UNION ALL
 *       (SELECT ... FROM other WHERE id = s.id AND at <= s.at
 *        ORDER BY at DESC FETCH FIRST 1 ROW WITH TIES)
 *   ) AS found
 *
 * with a lookup for each way that the join looks.  The window stays, and still
 * decides every match, tolerance and tie.  A row of "other" may now reach it
 * several times, but a copy ties with its original and does not differ from
 * it.
 */
#include "postgres.h"

#include "access/stratnum.h"
#include "catalog/pg_type.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/clauses.h"
#include "optimizer/optimizer.h"
#include "parser/parse_clause.h"
#include "parser/parse_oper.h"
#include "parser/parsetree.h"
#include "rewrite/rewriteManip.h"
#include "utils/lsyscache.h"
#include "utils/typcache.h"

#include "compat.h"
#include "engine/plan/asof_rewrite.h"

/* Names a lookup in EXPLAIN, and marks the hidden column that it sorts by. */
#define LOOKUP_NAME "asof lookup"

/* The place of "s" in the range table of the new query */
#define SOURCE_INDEX 1

bool
asof_rewrite_is_lookup(const Query *query)
{
	TargetEntry *last = query->targetList ? llast(query->targetList) : NULL;

	return last != NULL && last->resjunk && last->resname != NULL &&
		   strcmp(last->resname, LOOKUP_NAME) == 0;
}

/* Adds a subquery to the range table, and returns a reference to it. */
static RangeTblRef *
add_subquery(Query *query, Query *subquery, const char *name, List *columns)
{
	RangeTblEntry *entry = makeNode(RangeTblEntry);
	RangeTblRef *reference = makeNode(RangeTblRef);

	entry->rtekind = RTE_SUBQUERY;
	entry->subquery = subquery;
	entry->eref = makeAlias(name, copyObject(columns));
	query->rtable = lappend(query->rtable, entry);
	reference->rtindex = list_length(query->rtable);
	return reference;
}

/* A SELECT of the columns of "both" from that entry, so many levels up. */
static Query *
select_columns(Query *both, int entry, int levels_up)
{
	Query *query = makeNode(Query);
	ListCell *cell;

	query->commandType = CMD_SELECT;
	query->jointree = makeFromExpr(NIL, NULL);
	query->targetList = copyObject(both->targetList);
	foreach(cell, query->targetList)
	{
		TargetEntry *target = lfirst(cell);
		Var *column = makeVarFromTargetEntry(entry, target);

		column->varlevelsup = levels_up;
		target->expr = (Expr *) column;
	}
	return query;
}

/*
 * An index knows nothing of a cast that only widens, such as from integer to
 * bigint, but its operator family compares the two types directly.
 */
static Expr *
without_widening(Expr *key, Oid family)
{
	FuncExpr *cast = (FuncExpr *) key;
	Oid from, to;

	if (!IsA(key, FuncExpr) || cast->funcformat != COERCE_EXPLICIT_CAST ||
		list_length(cast->args) != 1)
		return key;
	from = exprType(linitial(cast->args));
	to = cast->funcresulttype;
	if (((to == INT8OID || to == INT4OID) && from != INT8OID) ||
		to == FLOAT8OID || (to == TIMESTAMPOID && from == DATEOID))
		if (OidIsValid(
				get_opfamily_member(family, from, to, BTEqualStrategyNumber)))
			return linitial(cast->args);
	return key;
}

/*
 * Adds the condition that compares the lookup's column with the source row's,
 * and returns the expression that it has for the former.
 */
static Expr *
add_comparison(Query *lookup, Query *both, AttrNumber column, int strategy)
{
	Var *wanted = makeVarFromTargetEntry(
		SOURCE_INDEX, get_tle_by_resno(both->targetList, column));
	TypeCacheEntry *type =
		lookup_type_cache(wanted->vartype, TYPECACHE_BTREE_OPFAMILY);
	Expr *key = copyObject(get_tle_by_resno(lookup->targetList, column)->expr);
	Expr *narrow = without_widening(key, type->btree_opf);
	Oid operator= get_opfamily_member(
		type->btree_opf,
		narrow == key ? type->btree_opintype : exprType((Node *) narrow),
		type->btree_opintype, strategy);

	wanted->varlevelsup = 2;
	AddQual(lookup, (Node *) make_opclause(operator, BOOLOID, false, narrow,
										   (Expr *) wanted, InvalidOid,
										   wanted->varcollid));
	return narrow;
}

static void
add_order(Query *lookup, Expr *key, bool descends)
{
	TargetEntry *target =
		makeTargetEntry(copyObject(key), list_length(lookup->targetList) + 1,
						LOOKUP_NAME, true);
	SortGroupClause *order = makeNode(SortGroupClause);
	Oid less, greater;

	get_sort_group_operators(exprType((Node *) key), true, true, true, &less,
							 &order->eqop, &greater, &order->hashable);
	order->sortop = descends ? greater : less;
	order->nulls_first = descends;
	sort_clause_set_reverse(order, descends);
	order->tleSortGroupRef = assignSortGroupRef(target, lookup->targetList);
	lookup->targetList = lappend(lookup->targetList, target);
	lookup->sortClause = list_make1(order);
}

/* The rows of "other" that are next to the source's row on one side. */
static Query *
make_lookup(Query *matched, const AsofShape *shape, int strategy)
{
	Query *both = shape->both_sides->subquery;
	Query *lookup = copyObject(shape->other->subquery);
	ListCell *cell;

	IncrementVarSublevelsUp((Node *) lookup, 1, 1);
	foreach(cell, shape->ids)
		add_comparison(lookup, both, asof_shape_key(matched, lfirst(cell)),
					   BTEqualStrategyNumber);
	add_order(lookup,
			  add_comparison(lookup, both, asof_shape_key(matched, shape->at),
							 strategy),
			  strategy < BTEqualStrategyNumber);
	lookup->limitOption = LIMIT_OPTION_WITH_TIES;
	lookup->limitCount =
		(Node *) makeConst(INT8OID, -1, InvalidOid, sizeof(int64),
						   Int64GetDatum(1), false, FLOAT8PASSBYVAL);
	return lookup;
}

/* The UNION ALL of the source's row and its lookups */
static Query *
make_found(Query *matched, const AsofShape *shape)
{
	Query *both = shape->both_sides->subquery;
	List *names = shape->source->eref->colnames;
	Query *found = select_columns(both, 1, 0);
	List *strategies = NIL;
	ListCell *cell;

	if (shape->looks_back)
		strategies = list_make1_int(shape->exact ? BTLessEqualStrategyNumber
												 : BTLessStrategyNumber);
	if (shape->looks_ahead)
		strategies =
			lappend_int(strategies, shape->exact ? BTGreaterEqualStrategyNumber
												 : BTGreaterStrategyNumber);

	found->setOperations = (Node *) add_subquery(
		found, select_columns(both, SOURCE_INDEX, 2), "source row", names);
	foreach(cell, strategies)
	{
		SetOperationStmt *operation =
			(SetOperationStmt *) copyObject(both->setOperations);

		operation->larg = found->setOperations;
		operation->rarg = (Node *) add_subquery(
			found, make_lookup(matched, shape, lfirst_int(cell)), LOOKUP_NAME,
			names);
		found->setOperations = (Node *) operation;
	}
	return found;
}

/*
 * Makes a condition on the result one on "s".  True if it is not about that.
 */
static bool
move_to_source(Node *node, Query *matched)
{
	if (node == NULL)
		return false;
	if (IsA(node, Var))
	{
		Var *column = (Var *) node;

		column->varno = column->varnosyn = SOURCE_INDEX;
		column->varattno = column->varattnosyn =
			asof_shape_column(matched, column->varattno);
		return column->varattno <= 0;
	}
	return IsA(node, PlaceHolderVar) ||
		   expression_tree_walker(node, move_to_source, matched);
}

/*
 * No row of the source affects another's match, so a filter on its columns
 * can go first.  Core has moved those on the ids into the subquery that it
 * planned, and has left the rest above it, where they stay as well.
 */
static List *
source_filters(Query *matched, RelOptInfo *rel)
{
	List *filters = NIL;
	ListCell *cell;

	foreach(cell, (List *) rel->subroot->parse->jointree->quals)
	{
		Node *filter = copyObject(lfirst(cell));

		ChangeVarNodes(
			filter,
			linitial_node(RangeTblRef, matched->jointree->fromlist)->rtindex,
			SOURCE_INDEX, 0);
		filters = lappend(filters, filter);
	}
	foreach(cell, rel->baserestrictinfo)
	{
		RestrictInfo *restriction = lfirst(cell);
		Node *filter = (Node *) copyObject(restriction->clause);

		if (!restriction->pseudoconstant && !contain_subplans(filter) &&
			!contain_volatile_functions(filter) &&
			!move_to_source(filter, matched))
			filters = lappend(filters, filter);
	}
	return filters;
}

/* Core has replaced the results that nothing reads by NULL. */
static void
drop_unused_results(Query *rewritten, const Query *planned)
{
	ListCell *own, *theirs;

	forboth(own, rewritten->targetList, theirs, planned->targetList)
		if (IsA(lfirst_node(TargetEntry, theirs)->expr, Const))
			lfirst_node(TargetEntry, own)->expr =
				copyObject(lfirst_node(TargetEntry, theirs)->expr);
}

/*
 * The middle level may have no condition but the engine's marker.  Any other
 * would choose among the candidates after the lookups had.
 */
static bool
has_own_filter(PlannerInfo *root, Query *matched)
{
	Node *condition = matched->jointree->quals;

	return condition != NULL &&
		   !IsA(eval_const_expressions(root, condition), Const);
}

Query *
asof_rewrite(Query *matched, const AsofShape *shape, RelOptInfo *rel)
{
	Query *both = shape->both_sides->subquery;
	List *names = shape->source->eref->colnames;
	Query *rewritten, *joined;
	RangeTblRef *source, *found;

	if (matched->hasSubLinks || has_own_filter(rel->subroot, matched) ||
		contain_volatile_functions((Node *) shape->other->subquery))
		return NULL;

	joined = select_columns(both, SOURCE_INDEX + 1, 0);
	source = add_subquery(joined, copyObject(shape->source->subquery),
						  "source", names);
	found = add_subquery(joined, make_found(matched, shape), "found", names);
	rt_fetch(found->rtindex, joined->rtable)->lateral = true;
	joined->jointree = makeFromExpr(
		list_make2(source, found),
		(Node *) make_ands_explicit(source_filters(matched, rel)));

	rewritten = copyObject(matched);
	rt_fetch(
		linitial_node(RangeTblRef, rewritten->jointree->fromlist)->rtindex,
		rewritten->rtable)
		->subquery = joined;
	drop_unused_results(rewritten, rel->subroot->parse);
	return rewritten;
}
