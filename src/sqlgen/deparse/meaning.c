/*
 * Telling whether two analyzed trees mean the same.
 *
 * equal() is too strict for that: it also compares aliases, the numbers given
 * to keys and windows, and where the parser put its casts.  So each tree is
 * first reduced to an outline of nested lists that leaves those out.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "miscadmin.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "parser/parsetree.h"
#include "utils/fmgroids.h"
#include "utils/lsyscache.h"

#include "compat.h"
#include "sqlgen/deparse/meaning.h"
#include "values/value_type.h"

/* Throughout, "levels" holds the Querys around a node, innermost first. */
static Node *outline(Node *node, List *levels);

static Node *
outline_list(List *nodes, List *levels)
{
	return outline((Node *) nodes, levels);
}

/*
 * Casts need not be compared themselves: one that matters changes the
 * function, operator or result type that it leads to.
 */
static Node *
without_casts(Node *node)
{
	for (;;)
	{
		if (IsA(node, RelabelType))
			node = (Node *) ((RelabelType *) node)->arg;
		else if (IsA(node, ArrayCoerceExpr))
			node = (Node *) ((ArrayCoerceExpr *) node)->arg;
		else if (IsA(node, CoerceViaIO))
			node = (Node *) ((CoerceViaIO *) node)->arg;
		else if (IsA(node, CoerceToDomain))
			node = (Node *) ((CoerceToDomain *) node)->arg;
		else if (IsA(node, FuncExpr) &&
				 (((FuncExpr *) node)->funcformat == COERCE_IMPLICIT_CAST ||
				  ((FuncExpr *) node)->funcformat == COERCE_EXPLICIT_CAST))
			node = linitial(((FuncExpr *) node)->args);
		else
			return node;
	}
}

/* The parser takes a minus sign before a plain number as part of it. */
static Node *
with_sign_applied(Node *node)
{
	OpExpr *minus = (OpExpr *) node;
	Const *number;

	if (!IsA(node, OpExpr) ||
		(minus->opfuncid != F_INT4UM && minus->opfuncid != F_NUMERIC_UMINUS))
		return node;
	check_stack_depth();
	number = (Const *) with_sign_applied(linitial(minus->args));
	if (!IsA(number, Const) || number->constisnull ||
		(minus->opfuncid == F_INT4UM &&
		 DatumGetInt32(number->constvalue) == PG_INT32_MIN))
		return node;
	number = copyObject(number);
	number->constvalue = OidFunctionCall1(minus->opfuncid, number->constvalue);
	return (Node *) number;
}

/* Constants are compared as text, since equal ones can differ in padding. */
static Node *
outline_constant(const Const *constant)
{
	if (constant->constisnull)
		return (Node *) makeBoolean(false);
	return (Node *) makeString(
		value_text(constant->consttype, constant->constvalue));
}

/*
 * Returns the field names of a FROM item's whole row, as to_jsonb shows them.
 */
static List *
field_names(const RangeTblEntry *entry)
{
	List *names = NIL;
	ListCell *cell;

	if (entry->rtekind != RTE_SUBQUERY ||
		(entry->alias != NULL && entry->alias->colnames != NIL))
		return entry->eref->colnames;
	foreach(cell, entry->subquery->targetList)
		if (!lfirst_node(TargetEntry, cell)->resjunk)
			names = lappend(
				names, makeString(lfirst_node(TargetEntry, cell)->resname));
	return names;
}

static Node *
outline_column(const Var *var, List *levels)
{
	int level = var->varlevelsup;
	List *names = NIL;

	while (level < list_length(levels))
	{
		RangeTblEntry *entry =
			rt_fetch(var->varno, ((Query *) list_nth(levels, level))->rtable);
		Node *joined;

		if (var->varattno == 0 && var->vartype == RECORDOID)
			names = field_names(entry);
		if (entry->rtekind != RTE_JOIN || var->varattno == 0)
			break;
		joined = list_nth(entry->joinaliasvars, var->varattno - 1);
		if (!IsA(joined, Var))
			break;
		var = (Var *) joined;
	}
	return (Node *) list_make2(
		list_make3_int(level, var->varno, var->varattno), names);
}

/* Whether a whole row is NULL does not depend on its fields' names. */
static Node *
outline_null_test(const NullTest *test, List *levels)
{
	Node *value = outline((Node *) test->arg, levels);

	return (Node *) list_make2(
		IsA(test->arg, Var) ? linitial((List *) value) : value,
		list_make2_int(test->nulltesttype, test->argisrow));
}

/* The parser joins (a AND b) AND c into one list. */
static List *
add_operands(List *operands, const BoolExpr *operation, List *levels)
{
	ListCell *cell;

	check_stack_depth();
	foreach(cell, operation->args)
	{
		BoolExpr *operand = lfirst(cell);

		if (IsA(operand, BoolExpr) && operand->boolop == operation->boolop &&
			operand->boolop != NOT_EXPR)
			operands = add_operands(operands, operand, levels);
		else
			operands = lappend(operands, outline((Node *) operand, levels));
	}
	return operands;
}

/*
 * Outlines the result that a key refers to.  Its place in the select list
 * counts only where two results with the same expression can differ: if they
 * are volatile, or if a grouping set makes just one of them NULL.
 */
static Node *
outline_target(Index reference, List *levels)
{
	Query *query = linitial(levels);
	TargetEntry *target = get_sortgroupref_tle(reference, query->targetList);
	bool place_matters = !target->resjunk &&
						 (query->groupingSets != NIL ||
						  contain_volatile_functions((Node *) target->expr));

	return (Node *) list_make2(outline((Node *) target->expr, levels),
							   makeInteger(place_matters ? target->resno : 0));
}

static List *
outline_keys(List *keys, List *levels)
{
	List *outlines = NIL;
	ListCell *cell;

	foreach(cell, keys)
	{
		SortGroupClause *key = lfirst(cell);

		outlines = list_append_unique(
			outlines, list_make3(outline_target(key->tleSortGroupRef, levels),
								 list_make2_oid(key->eqop, key->sortop),
								 makeBoolean(key->nulls_first)));
	}
	return outlines;
}

static Node *
outline_grouping_set(const GroupingSet *set, List *levels)
{
	List *parts = list_make1(makeInteger(set->kind));
	ListCell *cell;

	foreach(cell, set->content)
		parts = lappend(parts, set->kind == GROUPING_SET_SIMPLE
								   ? outline_target(lfirst_int(cell), levels)
								   : outline(lfirst(cell), levels));
	return (Node *) parts;
}

static Node *
outline_window_call(WindowFunc *call, List *levels)
{
	WindowFunc *bare =
		(WindowFunc *) expression_tree_mutator((Node *) call, outline, levels);
	List *parts = list_make1(bare);
	ListCell *cell;

	bare->winref = 0;
	foreach(cell, linitial_node(Query, levels)->windowClause)
	{
		WindowClause *window = lfirst(cell);

		if (window->winref == call->winref)
			parts = lappend(
				parts,
				list_make5(outline_keys(window->partitionClause, levels),
						   outline_keys(window->orderClause, levels),
						   makeInteger(window->frameOptions),
						   outline(window->startOffset, levels),
						   outline(window->endOffset, levels)));
	}
	return (Node *) parts;
}

static Node *
outline_from_item(const RangeTblEntry *entry, List *levels)
{
	return (Node *) list_make5(
		list_make5_oid(entry->rtekind, entry->relid,
					   entry->rtekind == RTE_RELATION && entry->inh,
					   entry->funcordinality, entry->ctelevelsup),
		makeString(entry->ctename ? entry->ctename : ""),
		outline((Node *) entry->subquery, levels),
		outline_list(list_make2(entry->tablesample, entry->tablefunc), levels),
		outline_list(list_make2(entry->functions, entry->values_lists),
					 levels));
}

/* From 18 on, a grouped query reads its keys from one more FROM item. */
static Query *
without_group_item(Query *query)
{
	if (query_has_group_item(query))
	{
		query = copyObject(query);
		query->targetList = (List *) flatten_group_exprs(
			NULL, query, (Node *) query->targetList);
		query->havingQual =
			flatten_group_exprs(NULL, query, query->havingQual);
		query->rtable = list_delete_last(query->rtable);
	}
	return query;
}

static Node *
outline_query(Query *query, List *outer_levels)
{
	List *levels = lcons(query, list_copy(outer_levels));
	List *parts = NIL;
	ListCell *cell;

	foreach(cell, query->targetList)
	{
		TargetEntry *target = lfirst(cell);
		Node *value = (Node *) target->expr;

		if (!target->resjunk)
			parts = lappend(parts,
							list_make2(outline(value, levels),
									   list_make2_oid(exprType(value),
													  exprCollation(value))));
	}
	foreach(cell, query->rtable)
		parts = lappend(parts, outline_from_item(lfirst(cell), levels));
	return (Node *) list_make5(
		parts,
		outline_list(list_make5(query->cteList, query->jointree,
								query->groupingSets, query->havingQual,
								query->setOperations),
					 levels),
		outline_list(list_make2(query->limitOffset, query->limitCount),
					 levels),
		list_make3(outline_keys(query->groupClause, levels),
				   outline_keys(query->distinctClause, levels),
				   outline_keys(query->sortClause, levels)),
		list_make2_int(query->groupDistinct,
					   query->limitOption == LIMIT_OPTION_WITH_TIES));
}

static Node *
outline_join(const JoinExpr *join, List *levels)
{
	Node *condition = join->quals ? join->quals : makeBoolConst(true, false);

	return (Node *) list_make2(
		makeInteger(join->jointype),
		outline_list(list_make3(join->larg, join->rarg, condition), levels));
}

static Node *
outline_cte(const CommonTableExpr *cte, List *levels)
{
	return (Node *) list_make3(
		makeString(cte->ctename), makeInteger(cte->ctematerialized),
		outline_list(
			list_make3(cte->ctequery, cte->search_clause, cte->cycle_clause),
			levels));
}

static bool
collect_child(Node *child, List **children)
{
	*children = lappend(*children, child);
	return false;
}

/*
 * Outlines a node that names no function, operator or column.  Its other
 * fields are left out: ruleutils writes them as keywords, which mean the same
 * everywhere, and may spell out one that the user left at its default.
 */
static Node *
outline_kind_and_children(Node *node, List *levels)
{
	List *children = NIL;

	expression_tree_walker(node, collect_child, &children);
	return (Node *) list_make2(makeInteger(nodeTag(node)),
							   outline_list(children, levels));
}

static Node *
outline(Node *node, List *levels)
{
	if (node == NULL)
		return NULL;
	CHECK_FOR_INTERRUPTS();
	node = with_sign_applied(without_casts(node));
	switch (nodeTag(node))
	{
		case T_Query:
			return outline_query(without_group_item((Query *) node), levels);
		case T_JoinExpr:
			return outline_join((JoinExpr *) node, levels);
		case T_CommonTableExpr:
			return outline_cte((CommonTableExpr *) node, levels);
		case T_GroupingSet:
			return outline_grouping_set((GroupingSet *) node, levels);
		case T_Const:
			return outline_constant((Const *) node);
		case T_Var:
			return outline_column((Var *) node, levels);
		case T_WindowFunc:
			return outline_window_call((WindowFunc *) node, levels);
		case T_NullTest:
			return outline_null_test((NullTest *) node, levels);
		case T_BoolExpr:
			return (Node *) add_operands(
				list_make1(makeInteger(((BoolExpr *) node)->boolop)),
				(BoolExpr *) node, levels);
		case T_SubLink:
			node = expression_tree_mutator(node, outline, levels);
			((SubLink *) node)->operName = NIL; /* IN, or = ANY */
			return node;

			/* These must agree in every field. */
		case T_List:
		case T_Aggref:
		case T_CollateExpr:
		case T_DistinctExpr:
		case T_FieldSelect:
		case T_FuncExpr:
		case T_NamedArgExpr:
		case T_NullIfExpr:
		case T_OpExpr:
		case T_Param:
		case T_RangeTblRef:
		case T_RowCompareExpr:
		case T_RowExpr:
		case T_ScalarArrayOpExpr:
		case T_SetOperationStmt:
		case T_SortGroupClause:
		case T_TableSampleClause:
			return expression_tree_mutator(node, outline, levels);
		default:
			return outline_kind_and_children(node, levels);
	}
}

/*
 * The names of the outermost query's results must agree.  Those of a subquery
 * need not, since Vars refer to them by number.
 */
static List *
result_names(Node *tree)
{
	RangeTblEntry item = {.rtekind = RTE_SUBQUERY, .subquery = (Query *) tree};

	return IsA(tree, Query) ? field_names(&item) : NIL;
}

bool
meaning_is_same(Node *a, Node *b)
{
	return equal(result_names(a), result_names(b)) &&
		   equal(outline(a, NIL), outline(b, NIL));
}
