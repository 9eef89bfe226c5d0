/*
 * Putting the reaches of a query level's calls together.
 */
#include "postgres.h"

#include "datatype/timestamp.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "utils/fmgroids.h"
#include "utils/lsyscache.h"
#include "utils/typcache.h"

#include "reach/windows.h"
#include "values/function_name.h"

typedef struct LevelReach
{
	Query *level;
	Node *axis;
	List *ids;
	Reach reach;
} LevelReach;

int
reach_of_added_rows(Node *expression)
{
	/* The place of a row that fill_gaps adds depends on two neighbours. */
	if (is_our_call(expression, "gap_dates"))
		return 2;
	return is_our_call(expression, "empty_periods") ? 1 : 0;
}

static const WindowClause *
window_of(const Query *level, const WindowFunc *call)
{
	ListCell *cell;

	foreach(cell, level->windowClause)
		if (lfirst_node(WindowClause, cell)->winref == call->winref)
			return lfirst(cell);
	elog(ERROR, "could not find window %u", call->winref);
}

/*
 * Sets *descends.  False for an operator that is not the type's usual order.
 */
static bool
has_usual_order(const SortGroupClause *key, Oid type, bool *descends)
{
	TypeCacheEntry *order =
		lookup_type_cache(type, TYPECACHE_LT_OPR | TYPECACHE_GT_OPR);

	*descends = key->sortop == order->gt_opr;
	return *descends || key->sortop == order->lt_opr;
}

static Reach
reach_along_axis(const LevelReach *context, WindowFunc *call)
{
	List *targets = context->level->targetList;
	const WindowClause *window = window_of(context->level, call);
	List *partition_keys =
		get_sortgrouplist_exprs(window->partitionClause, targets);
	SortGroupClause *key =
		window->orderClause ? linitial(window->orderClause) : NULL;
	bool descends;
	Reach reach;
	ListCell *cell;

	foreach(cell, partition_keys)
	{
		Extent period;

		if (equal(reach_date_beneath(lfirst(cell), context->axis, &period),
				  context->axis))
			return (Reach){period, period};
	}
	if (key == NULL ||
		!equal(get_sortgroupclause_expr(key, targets), context->axis) ||
		!has_usual_order(key, exprType(context->axis), &descends))
		return REACH_UNLIMITED;
	reach = reach_of_call(call, window, context->axis);
	if (list_difference(partition_keys, context->ids) != NIL)
	{
		reach.back.is_unlimited |= reach.back.rows > 0;
		reach.ahead.is_unlimited |= reach.ahead.rows > 0;
	}
	if (descends)
		reach = (Reach){reach.ahead, reach.back};

	/* Those who use a reach take the rows with no date to lie at the end. */
	if (key->nulls_first != descends && extent_passes_gaps(reach.back))
		return REACH_UNLIMITED;
	return reach;
}

/*
 * Such a call is given windows over the whole series, but only to find its
 * ends.  The rows that it adds depend on the nearest on each side, in the
 * partition from which its second argument takes the next date.
 */
static Reach
reach_of_gaps(const LevelReach *context, Node *call)
{
	Node *next = lsecond(((FuncExpr *) call)->args);
	Extent nearest = {.rows = reach_of_added_rows(call)};

	if (!IsA(next, WindowFunc) ||
		reach_along_axis(context, (WindowFunc *) next).ahead.is_unlimited)
		return REACH_UNLIMITED;
	return (Reach){nearest, nearest};
}

static bool
add_calls(Node *node, LevelReach *context)
{
	if (node == NULL)
		return false;

	if (reach_of_added_rows(node) > 0 &&
		equal(linitial(((FuncExpr *) node)->args), context->axis))
		context->reach =
			reach_union(context->reach, reach_of_gaps(context, node));
	else if (IsA(node, WindowFunc))
		context->reach = reach_union(
			context->reach, reach_along_axis(context, (WindowFunc *) node));
	else
		return expression_tree_walker(node, add_calls, context);
	return false;
}

Reach
reach_of_windows(Query *level, Node *axis, List *ids)
{
	LevelReach context = {level, axis, ids};

	add_calls((Node *) level->targetList, &context);
	return context.reach;
}

/* If it is the start of a date's period, or a cast, returns that date. */
static Node *
date_of_period(Node *expression, Extent *period)
{
	FuncExpr *call = (FuncExpr *) expression;
	List *arguments;

	*period = (Extent){0};
	if (IsA(expression, RelabelType))
		return (Node *) ((RelabelType *) expression)->arg;
	if (!IsA(expression, FuncExpr))
		return NULL;
	switch (call->funcid)
	{
		case F_DATE_TRUNC_TEXT_TIMESTAMP:
		case F_DATE_TRUNC_TEXT_TIMESTAMPTZ:
		case F_DATE_TRUNC_TEXT_TIMESTAMPTZ_TEXT:
			*period = extent_of_grain(linitial(call->args));
			return lsecond(call->args);

		/*
		 * Local time lies within a day of the instant, and a date within two.
		 */
		case F_DATE_TIMESTAMP:
		case F_DATE_TIMESTAMPTZ:
		case F_TIMESTAMP_DATE:
		case F_TIMESTAMPTZ_DATE:
		case F_TIMESTAMP_TIMESTAMPTZ:
		case F_TIMESTAMPTZ_TIMESTAMP:
		case F_TIMEZONE_TEXT_TIMESTAMP:
		case F_TIMEZONE_TEXT_TIMESTAMPTZ:
			*period = (Extent){.microseconds = 2 * USECS_PER_DAY};
			return llast(call->args);
	}
	if (!is_our_call(expression, "period_start"))
		return NULL;
	arguments =
		reach_all_arguments(call->funcid, call->args, call->funcresulttype);
	*period = extent_of_grain(lsecond(arguments));
	return linitial(arguments);
}

Node *
reach_date_beneath(Node *date, Node *goal, Extent *period)
{
	Extent more;
	Node *inner;

	*period = (Extent){0};
	while (!equal(date, goal) && (inner = date_of_period(date, &more)) != NULL)
	{
		period->is_unlimited |= more.is_unlimited;
		period->microseconds += more.microseconds;
		date = inner;
	}
	return date;
}
