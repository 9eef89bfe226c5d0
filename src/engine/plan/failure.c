/*
 * Tells which expressions can raise an error, and so must not be evaluated for
 * a row that core would not have reached.  Whatever is not known to be
 * harmless counts as able to fail, which also covers side effects and costly
 * functions.
 */
#include "postgres.h"

#include "catalog/pg_class.h"
#include "nodes/nodeFuncs.h"
#include "utils/fmgroids.h"
#include "utils/lsyscache.h"

#include "engine/plan/failure.h"

/* A leakproof function raises no error that depends on its arguments. */
static bool
function_can_fail(Oid function, void *context)
{
	switch (function)
	{
		case F_NUMERIC_EQ:
		case F_NUMERIC_NE:
		case F_NUMERIC_LT:
		case F_NUMERIC_LE:
		case F_NUMERIC_GT:
		case F_NUMERIC_GE:
		case F_INT4_BOOL:
			return false;
		default:
			return !get_func_leakproof(function);
	}
}

static bool
node_can_fail(Node *node, List *computed)
{
	if (node == NULL || list_member(computed, node))
		return false;
	switch (nodeTag(node))
	{
		case T_Query:
			return query_tree_walker((Query *) node, node_can_fail, NULL,
									 QTW_EXAMINE_RTES_BEFORE |
										 QTW_IGNORE_JOINALIASES);
		case T_RangeTblEntry:
			return ((RangeTblEntry *) node)->relkind ==
					   RELKIND_FOREIGN_TABLE ||
				   ((RangeTblEntry *) node)->rtekind == RTE_CTE;
		case T_FuncExpr:
		case T_OpExpr:
		case T_DistinctExpr:
		case T_NullIfExpr:
		case T_ScalarArrayOpExpr:
		case T_RowCompareExpr:
		case T_Aggref:
		case T_WindowFunc:
			if (check_functions_in_node(node, function_can_fail, NULL))
				return true;
			break;
		case T_ArrayExpr:
		case T_BoolExpr:
		case T_BooleanTest:
		case T_CaseExpr:
		case T_CaseTestExpr:
		case T_CoalesceExpr:
		case T_CollateExpr:
		case T_Const:
		case T_FieldSelect:
		case T_FromExpr:
		case T_JoinExpr:
		case T_List:
		case T_NullTest:
		case T_Param:
		case T_PlaceHolderVar:
		case T_RangeTblRef:
		case T_RelabelType:
		case T_RowExpr:
		case T_SQLValueFunction:
		case T_SetOperationStmt:
		case T_TargetEntry:
		case T_Var:
			break;
		default:
			return true;
	}
	return expression_tree_walker(node, node_can_fail, computed);
}

/* "computed" has the expressions whose values are at hand already. */
bool
expression_can_fail(Node *expression, List *computed)
{
	return node_can_fail(expression, computed);
}

/* Can it fail to read a row of this query level's FROM, WHERE and GROUP BY? */
bool
input_can_fail(PlannerInfo *root, const Path *input)
{
	Query *query = root->parse;

	return node_can_fail((Node *) list_make3(input->pathtarget->exprs,
											 query->jointree,
											 query->havingQual),
						 NIL) ||
		   range_table_walker(query->rtable, node_can_fail, NULL,
							  QTW_EXAMINE_RTES_BEFORE |
								  QTW_IGNORE_JOINALIASES);
}
