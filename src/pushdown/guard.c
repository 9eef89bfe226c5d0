/*
 * Finding the expressions that could fail on the results of a cut frame.
 */
#include "postgres.h"

#include "access/transam.h"
#include "catalog/pg_type.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "utils/lsyscache.h"

#include "engine/plan/stage.h"
#include "pushdown/guard.h"
#include "values/function_name.h"

/* A level of the chain, by its position from the table up. */
typedef struct ChainLevel
{
	const Chain *chain;
	int position;
} ChainLevel;

static const Passage *
passage_at(const ChainLevel *at)
{
	return list_nth(at->chain->passages, at->position);
}

/*
 * Does it depend on a window's or an aggregate's result, here or further down?
 */
static bool
may_be_wrong(Node *node, ChainLevel *at)
{
	ChainLevel beneath = {at->chain, at->position - 1};

	if (node == NULL)
		return false;
	if (IsA(node, WindowFunc) || IsA(node, Aggref) || IsA(node, SubLink))
		return true;
	if (!IsA(node, Var))
		return expression_tree_walker(node, may_be_wrong, at);
	if (at->position == 0 || ((Var *) node)->varlevelsup > 0 ||
		((Var *) node)->varno != passage_at(at)->from_item)
		return false;
	return may_be_wrong(level_expand(passage_at(&beneath)->level, node),
						&beneath);
}

/*
 * These can at most overflow, which part of a frame is not expected to do
 * where all of it does not.  Our own helpers raise errors only for the table's
 * rows.
 */
static bool
function_may_fail(Oid function, void *context)
{
	static const char *const harmless[] = {"abs",	  "round",	"numeric",
										   "float8",  "float4", "int8",
										   "ceiling", "ceil",	"floor"};

	if (get_func_leakproof(function) || function_is_ours(function))
		return false;
	for (int i = 0; function < FirstNormalObjectId && i < lengthof(harmless);
		 i++)
		if (strcmp(get_func_name(function), harmless[i]) == 0)
			return false;
	return true;
}

/* Is it as the whole query has it, or NULLIF(x, 0)? */
static bool
is_safe_divisor(Node *divisor, ChainLevel *at)
{
	Node *zero;

	divisor = strip_implicit_coercions(divisor);
	if (!may_be_wrong(divisor, at))
		return true;
	if (!IsA(divisor, NullIfExpr))
		return false;
	zero = strip_implicit_coercions(lsecond(((NullIfExpr *) divisor)->args));
	return equal(zero, makeConst(INT4OID, -1, InvalidOid, sizeof(int32),
								 Int32GetDatum(0), false, true));
}

static bool
node_may_fail(Node *node, ChainLevel *at)
{
	OpExpr *operation = (OpExpr *) node;

	if (IsA(node, OpExpr) && operation->opno < FirstNormalObjectId)
	{
		const char *sign = get_opname(operation->opno);

		if (strcmp(sign, "/") == 0)
			return !is_safe_divisor(lsecond(operation->args), at);
		return strspn(sign, "+-*<=>") < strlen(sign);
	}
	if (IsA(node, WindowFunc) || IsA(node, Aggref))
		return false;
	return IsA(node, SubLink) || IsA(node, CoerceToDomain) ||
		   check_functions_in_node(node, function_may_fail, NULL);
}

static bool
may_fail(Node *node, ChainLevel *at)
{
	if (node == NULL || !may_be_wrong(node, at))
		return false;
	return node_may_fail(node, at) ||
		   expression_tree_walker(node, may_fail, at);
}

/* The arguments of windows and aggregates are computed for every row. */
static bool
may_fail_in_arguments(Node *node, ChainLevel *at)
{
	if (node == NULL)
		return false;
	if (IsA(node, WindowFunc) || IsA(node, Aggref))
		return may_fail(node, at);
	return expression_tree_walker(node, may_fail_in_arguments, at);
}

static bool
guard_level(ChainLevel *at, Node *condition)
{
	const QueryLevel *level = passage_at(at)->level;
	Query *query = level->query;
	ListCell *flat;
	ListCell *original;

	if (may_fail((Node *) query->jointree, at) ||
		may_fail(query->havingQual, at))
		return false;
	forboth(flat, query->targetList, original, level->original->targetList)
	{
		Node *value = (Node *) lfirst_node(TargetEntry, flat)->expr;
		TargetEntry *target = lfirst(original);

		if (!may_fail(value, at))
			continue;
		if (condition == NULL || target->ressortgroupref != 0 ||
			query->hasTargetSRFs || may_fail_in_arguments(value, at))
			return false;
		target->expr = (Expr *) value_if((Expr *) copyObject(condition),
										 (Node *) target->expr);
	}
	return true;
}

bool
guard_against_errors(const Chain *chain, Node *condition)
{
	int highest = list_length(chain->passages) - 2;
	const Passage *passage = list_nth(chain->passages, highest);

	for (int i = 0; i < highest; i++)
		if (!guard_level(&(ChainLevel){chain, i}, NULL))
			return false;
	return guard_level(
		&(ChainLevel){chain, highest},
		level_expand(&(QueryLevel){.query = passage->level->original},
					 condition));
}
