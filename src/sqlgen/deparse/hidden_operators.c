/*
 * Rewrites the SQL forms that use an operator without naming it.
 *
 * NULLIF, IS DISTINCT FROM, CASE x WHEN and JOIN USING find their "=" on the
 * search_path, and have no syntax to qualify it.  So they become CASE WHEN x =
 * y and JOIN ON, where it can be qualified.
 *
 * The CASE repeats an operand.  That would change the meaning of a volatile
 * operand, and make nested ones grow exponentially.  In those cases the
 * original form stays, provided that its operator is built in.
 */
#include "postgres.h"

#include "catalog/objectaddress.h"
#include "catalog/pg_namespace.h"
#include "catalog/pg_operator.h"
#include "catalog/pg_type.h"
#include "miscadmin.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "parser/parse_coerce.h"
#include "parser/parsetree.h"
#include "utils/lsyscache.h"
#include "utils/regproc.h"

#include "compat.h"
#include "sqlgen/deparse/hidden_operators.h"

#define MAX_REPEATED_NODES 1000

static bool
exceeds_budget(Node *node, int *budget)
{
	if (node == NULL)
		return false;
	if (--*budget < 0)
		return true;
	if (IsA(node, Query))
		return query_tree_walker((Query *) node, exceeds_budget, budget, 0);
	return expression_tree_walker(node, exceeds_budget, budget);
}

static bool
can_repeat(void *operands)
{
	int budget = MAX_REPEATED_NODES;

	return !exceeds_budget(operands, &budget) &&
		   !contain_volatile_functions(operands) &&
		   !expression_returns_set(operands);
}

static Expr *
make_equality(const OpExpr *operation)
{
	return make_opclause(operation->opno, BOOLOID, false,
						 linitial(operation->args), lsecond(operation->args),
						 InvalidOid, operation->inputcollid);
}

static Node *
make_case(Expr *condition, Expr *if_true, Expr *otherwise)
{
	CaseExpr *result = makeNode(CaseExpr);
	CaseWhen *when = makeNode(CaseWhen);

	when->expr = condition;
	when->result = if_true;
	result->casetype = exprType((Node *) otherwise);
	result->casecollid = exprCollation((Node *) otherwise);
	result->args = list_make1(when);
	result->defresult = otherwise;
	return (Node *) result;
}

static Expr *
either_operand(const OpExpr *operation, NullTestType is)
{
	List *tests = NIL;
	ListCell *cell;

	foreach(cell, operation->args)
	{
		NullTest *test = makeNode(NullTest);

		test->arg = lfirst(cell);
		test->nulltesttype = is;
		tests = lappend(tests, test);
	}
	return make_orclause(tests);
}

/*
 * The NULL gets its type's default collation.  Any other would be written with
 * COLLATE, and so override the collation of the value.
 */
static Node *
expose_null_if(OpExpr *operation)
{
	Node *value = linitial(operation->args);

	return make_case(make_equality(operation),
					 (Expr *) makeNullConst(exprType(value), exprTypmod(value),
											get_typcollation(exprType(value))),
					 (Expr *) value);
}

static Node *
expose_distinct(OpExpr *operation)
{
	return make_case(either_operand(operation, IS_NULL),
					 either_operand(operation, IS_NOT_NULL),
					 make_notclause(make_equality(operation)));
}

/*
 * Turns CASE x WHEN y into CASE WHEN x = y.  The parser has built each
 * comparison already, with a placeholder where x goes.
 */
static void
expose_case(CaseExpr *choices)
{
	ListCell *cell;

	foreach(cell, choices->args)
	{
		Node *test = strip_implicit_coercions(
			(Node *) lfirst_node(CaseWhen, cell)->expr);
		OpExpr *comparison = castNode(OpExpr, test);
		Node *left = linitial(comparison->args);

		linitial(comparison->args) = coerce_to_target_type(
			NULL, (Node *) choices->arg, exprType((Node *) choices->arg),
			exprType(left), -1, COERCION_IMPLICIT, COERCE_IMPLICIT_CAST, -1);
	}
	choices->arg = NULL;
}

typedef struct JoinSearch
{
	Query *query;
	Index depth; /* of the subquery that is being searched */
} JoinSearch;

/* A join that is read as a whole row must keep its name and its shape. */
static bool
reads_whole_join(Node *node, JoinSearch *search)
{
	Var *var = (Var *) node;

	if (node == NULL)
		return false;
	if (IsA(node, Var))
		return var->varlevelsup == search->depth && var->varattno == 0 &&
			   rt_fetch(var->varno, search->query->rtable)->rtekind ==
				   RTE_JOIN;
	if (IsA(node, Query))
		return query_tree_walker(
			(Query *) node, reads_whole_join,
			(&(JoinSearch){search->query, search->depth + 1}), 0);
	return expression_tree_walker(node, reads_whole_join, search);
}

/* A FULL JOIN's merged column becomes the COALESCE that it stands for. */
static Node *
unmerge_columns(Node *node, Query *query)
{
	return flatten_join_alias_vars(NULL, query, node);
}

/*
 * Makes ruleutils name each of the query's columns by its own table, and not
 * by the join through which the user named it.
 */
static bool
forget_join_names(Node *node, Index *depth)
{
	if (node == NULL)
		return false;
	if (IsA(node, Var) && ((Var *) node)->varlevelsup == *depth)
		((Var *) node)->varnosyn = 0;
	if (IsA(node, Query))
		return query_tree_walker((Query *) node, forget_join_names,
								 &(Index){*depth + 1}, 0);
	return expression_tree_walker(node, forget_join_names, depth);
}

/* Appends a side's columns to the join's, and returns their numbers. */
static List *
add_side(RangeTblEntry *join, const RangeTblEntry *side)
{
	List *numbers = NIL;
	ListCell *cell;

	foreach(cell, side->eref->colnames)
	{
		if (strVal(lfirst(cell))[0] == '\0') /* dropped */
			continue;
		numbers = lappend_int(numbers, foreach_current_index(cell) + 1);
		join->eref->colnames = lappend(join->eref->colnames, lfirst(cell));
		join->joinaliasvars =
			lappend(join->joinaliasvars, makeBoolConst(false, true));
	}
	return numbers;
}

/*
 * Removes USING and aliases from the joins in a FROM item, and returns the
 * item's range table entry.  ruleutils expects a JOIN ON to list all the
 * columns of both sides, so that list is rebuilt.  No Var refers to those
 * columns any more, so their values are dummies.
 */
static RangeTblEntry *
drop_using(Node *item, List *entries)
{
	JoinExpr *join = (JoinExpr *) item;
	RangeTblEntry *entry;

	check_stack_depth();
	if (IsA(item, RangeTblRef))
		return rt_fetch(((RangeTblRef *) item)->rtindex, entries);
	entry = rt_fetch(join->rtindex, entries);
	join->usingClause = NIL;
	join->alias = join->join_using_alias = NULL;
	entry->alias = entry->join_using_alias = NULL;
	entry->eref = makeAlias(entry->eref->aliasname, NIL);
	entry->joinaliasvars = NIL;
	entry->joinmergedcols = 0;
	entry->joinleftcols = add_side(entry, drop_using(join->larg, entries));
	entry->joinrightcols = add_side(entry, drop_using(join->rarg, entries));
	return entry;
}

static Query *
expose_joins(Query *query)
{
	ListCell *cell;

	query = query_tree_mutator(query, unmerge_columns, query,
							   QTW_IGNORE_JOINALIASES);
	query_tree_walker(query, forget_join_names, &(Index){0}, 0);
	foreach(cell, query->jointree->fromlist)
		drop_using(lfirst(cell), query->rtable);
	return query;
}

/*
 * Refuses a comparison that could not be rewritten, unless its operator is in
 * pg_catalog, which every search_path includes.  Under a path that lacks
 * citext's schema, for example, citext values would silently compare as text.
 */
static bool
require_builtin_equality(Node *node, const char *form)
{
	Oid equals;

	if (IsA(node, CaseWhen))
		node = strip_implicit_coercions((Node *) ((CaseWhen *) node)->expr);
	if (IsA(node, List) || IsA(node, BoolExpr))
		return expression_tree_walker(node, require_builtin_equality,
									  (void *) form);
	if (!IsA(node, OpExpr) && !IsA(node, NullIfExpr) &&
		!IsA(node, DistinctExpr))
		return false;

	equals = ((OpExpr *) node)->opno;
	if (get_object_namespace(&(ObjectAddress){OperatorRelationId, equals}) !=
		PG_CATALOG_NAMESPACE)
		ereport(
			ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
			errmsg("this %s would find operator %s only on some search paths",
				   form, format_operator(equals)),
			errhint(
				"Write the comparison with =, as in JOIN ... ON or CASE WHEN."));
	return false;
}

static Node *
expose(Node *node, void *context)
{
	if (node == NULL)
		return NULL;
	if (IsA(node, Query))
	{
		Query *query = (Query *) node;

		if (!query_tree_walker(query, reads_whole_join,
							   (&(JoinSearch){query, 0}), 0))
			query = expose_joins(query);
		return (Node *) query_tree_mutator(query, expose, context, 0);
	}

	node = expression_tree_mutator(node, expose, context);
	if (IsA(node, NullIfExpr))
	{
		if (can_repeat(linitial(((OpExpr *) node)->args)))
			return expose_null_if((OpExpr *) node);
		require_builtin_equality(node, "NULLIF");
	}
	else if (IsA(node, DistinctExpr))
	{
		if (can_repeat(((OpExpr *) node)->args))
			return expose_distinct((OpExpr *) node);
		require_builtin_equality(node, "IS DISTINCT FROM");
	}
	else if (IsA(node, CaseExpr) && ((CaseExpr *) node)->arg != NULL)
	{
		if (can_repeat(((CaseExpr *) node)->arg))
			expose_case((CaseExpr *) node);
		else
			require_builtin_equality((Node *) ((CaseExpr *) node)->args,
									 "CASE");
	}
	else if (IsA(node, JoinExpr) && ((JoinExpr *) node)->usingClause != NIL)
		require_builtin_equality(((JoinExpr *) node)->quals, "USING");
	return node;
}

Node *
hidden_operators_expose(Node *tree)
{
	return expose(tree, NULL);
}
