/*
 * Following a result's date down to its table, and noting each level's reach
 * on the way back up.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/clauses.h"
#include "optimizer/optimizer.h"
#include "parser/parsetree.h"
#include "utils/lsyscache.h"

#include "reach/chain.h"
#include "reach/windows.h"
#include "values/measure.h"
#include "values/number.h"

typedef struct Ids
{
	bool are_known;
	List *keys;
} Ids;

/* What is known of the rows that the levels so far give. */
typedef struct Rows
{
	Chain *chain;
	List *conditions;
	int64 period;
	bool
		are_countable; /* each row or period of the table gives at least one */
	bool is_behind_barrier;
} Rows;

static void
add_link(Rows *rows, Reach reach)
{
	Link *link = palloc(sizeof(Link));

	if (!rows->are_countable || rows->chain->mixes_ids)
	{
		reach.back.is_unlimited |= reach.back.rows > 0;
		reach.ahead.is_unlimited |= reach.ahead.rows > 0;
	}
	*link = (Link){reach, rows->conditions, rows->period};
	rows->chain->links = lappend(rows->chain->links, link);
}

/* An expression over the latest level's FROM item, as one over the table. */
static Node *
in_terms_of_table(const Chain *chain, Node *expression)
{
	for (int i = list_length(chain->passages) - 1;; i--)
	{
		const Passage *passage = list_nth(chain->passages, i);

		if (level_from_item_of(expression) != passage->from_item)
			return NULL;
		if (i == 0)
			return expression;
		passage = list_nth(chain->passages, i - 1);
		expression = level_expand(passage->level, expression);
	}
}

static bool
passes_every_date(Node *condition, Node *date)
{
	NullTest *test = (NullTest *) condition;
	ListCell *cell;

	if (IsA(condition, NullTest))
		return test->nulltesttype == IS_NOT_NULL && equal(test->arg, date);
	if (is_orclause(condition))
		foreach(cell, ((BoolExpr *) condition)->args)
			if (passes_every_date(lfirst(cell), date))
				return true;
	return false;
}

/*
 * The conditions are put to the table's rows in any order, so one that could
 * leak a row must not join those of a security barrier beneath it.
 */
static void
note_filter(Rows *rows, const Query *query, Node *date)
{
	ListCell *cell;

	foreach(cell, level_and_conditions(NIL, query->jointree->quals))
	{
		Node *condition = lfirst(cell);

		if (passes_every_date(condition, date) ||
			(!level_reads_other_rows(condition) &&
			 !contain_var_clause(condition)))
			continue;
		condition = in_terms_of_table(rows->chain, condition);
		if (condition == NULL ||
			(rows->is_behind_barrier && contain_leaked_vars(condition)))
			rows->are_countable = false;
		else
			rows->conditions = lappend(list_copy(rows->conditions), condition);
	}
}

/* A step that adds rows dates them COALESCE(added, date). */
static Node *
date_beside_added(QueryLevel *level, Node *date)
{
	List *choices =
		IsA(date, CoalesceExpr) ? ((CoalesceExpr *) date)->args : NIL;
	int from_item = level_from_item_of(date);
	QueryLevel *inner = from_item ? level_enter(level, from_item) : NULL;
	Node *added;

	if (inner == NULL || list_length(choices) != 2)
		return date;
	added = level_expand(inner, linitial(choices));
	return reach_of_added_rows(added) > 0 &&
				   equal(linitial(((FuncExpr *) added)->args),
						 level_expand(inner, lsecond(choices)))
			   ? lsecond(choices)
			   : date;
}

/* Any other set-returning function may return no row at all. */
static bool
may_drop_rows(const Query *query)
{
	ListCell *cell;

	foreach(cell, query->targetList)
	{
		Node *value = (Node *) lfirst_node(TargetEntry, cell)->expr;

		if (expression_returns_set(value) && reach_of_added_rows(value) == 0)
			return true;
	}
	return false;
}

/* Does the FROM item lie beneath the node, where no outer join can null it? */
static bool
is_never_nulled(Node *node, int from_item)
{
	JoinExpr *join = (JoinExpr *) node;
	ListCell *cell;

	if (IsA(node, RangeTblRef))
		return ((RangeTblRef *) node)->rtindex == from_item;
	if (IsA(node, JoinExpr))
		return ((join->jointype == JOIN_INNER ||
				 join->jointype == JOIN_LEFT) &&
				is_never_nulled(join->larg, from_item)) ||
			   ((join->jointype == JOIN_INNER ||
				 join->jointype == JOIN_RIGHT) &&
				is_never_nulled(join->rarg, from_item));
	foreach(cell, ((FromExpr *) node)->fromlist)
		if (is_never_nulled(lfirst(cell), from_item))
			return true;
	return false;
}

static bool
has_one_from_item(const Query *query)
{
	List *from = query->jointree->fromlist;

	return list_length(from) == 1 && IsA(linitial(from), RangeTblRef);
}

/* Apart from its windows, does the level keep the rows of each date apart? */
static bool
keeps_dates_apart(const Query *query, Node *date)
{
	List *keys = list_make1(date);

	return query->limitCount == NULL && query->limitOffset == NULL &&
		   query->groupingSets == NIL && query->rowMarks == NIL &&
		   ((query->groupClause == NIL && !query->hasAggs &&
			 query->havingQual == NULL) ||
			level_has_keys(query, query->groupClause, keys)) &&
		   (query->distinctClause == NIL ||
			level_has_keys(query, query->distinctClause, keys));
}

static Ids
learn_ids(Query *query, Node *axis)
{
	ListCell *cell;

	foreach(cell, query->windowClause)
	{
		List *keys = get_sortgrouplist_exprs(
			lfirst_node(WindowClause, cell)->partitionClause,
			query->targetList);
		Reach reach = reach_of_windows(query, axis, keys);

		if ((reach.back.rows > 0 && !reach.back.is_unlimited) ||
			(reach.ahead.rows > 0 && !reach.ahead.is_unlimited))
			return (Ids){true, keys};
	}
	return (Ids){false};
}

static bool
keeps_ids_apart(const Query *query, List *ids, int from_item)
{
	ListCell *cell;

	foreach(cell, ids)
		if (level_from_item_of(lfirst(cell)) != from_item)
			return false;
	return level_mixing_of_ids(query, ids) == NULL;
}

bool
chain_takes_type(Oid type)
{
	return is_calendar_type(type) || number_is_integer(type);
}

static bool
can_bound(const RangeTblEntry *table, const Var *date)
{
	return table->rtekind == RTE_RELATION && table->tablesample == NULL &&
		   chain_takes_type(getBaseType(date->vartype));
}

/* The level's clauses are taken in the order in which SQL applies them. */
static void
add_links(Rows *rows, Query *query, Node *axis, List *ids, Extent period)
{
	bool groups = query->groupClause != NIL;

	if (period.microseconds > 0)
		add_link(rows, (Reach){period, period});
	if (groups)
		rows->period += Max(period.microseconds, PERIOD_OF_ONE_DATE);
	rows->are_countable &= query->havingQual == NULL;
	if (query->hasWindowFuncs)
		add_link(rows, reach_of_windows(query, axis, ids));
	if (period.microseconds > 0 && query->hasWindowFuncs && !groups)
		add_link(rows, (Reach){period, period});

	/* Rows that are then tied in the date, or dropped, spoil the count. */
	rows->are_countable &= !query->distinctClause && !may_drop_rows(query) &&
						   (groups || period.microseconds == 0);
}

static bool
add_level(Rows *rows, QueryLevel *level, Node *date, Ids ids)
{
	Chain *chain = rows->chain;
	Query *query = level->query;
	Extent period;
	Node *beneath = reach_date_beneath(date, NULL, &period);
	Node *column = date_beside_added(level, beneath);
	int from_item = IsA(column, Var) ? level_from_item_of(column) : 0;
	Node *axis = query->groupClause ? date : beneath;
	Passage *passage = palloc(sizeof(Passage));
	RangeTblEntry *entry;
	QueryLevel *inner;

	if (from_item == 0 || period.is_unlimited ||
		!is_never_nulled((Node *) query->jointree, from_item) ||
		!keeps_dates_apart(query, date))
		return false;
	if (!ids.are_known)
		ids = learn_ids(query, axis);
	if (ids.are_known && !keeps_ids_apart(query, ids.keys, from_item))
	{
		chain->mixes_ids = true;
		ids.keys = NIL;
	}

	entry = rt_fetch(from_item, query->rtable);
	inner = level_enter(level, from_item);
	if (inner == NULL)
	{
		chain->table = entry;
		chain->date = (Var *) column;
		chain->ids = ids.keys;
	}
	if (inner == NULL
			? !can_bound(entry, chain->date)
			: !add_level(rows, inner, level_expand(inner, column),
						 (Ids){ids.are_known, (List *) level_expand(
												  inner, (Node *) ids.keys)}))
		return false;

	*passage = (Passage){level, from_item};
	chain->passages = lappend(chain->passages, passage);
	chain->adds_rows |= column != beneath;
	rows->is_behind_barrier |= entry->security_barrier;
	rows->are_countable &= has_one_from_item(query);
	note_filter(rows, query, beneath);
	add_links(rows, query, axis, ids.keys, period);
	return true;
}

static Chain *
find(QueryLevel *top, Node *date, Ids ids)
{
	Rows rows = {palloc0(sizeof(Chain)), .are_countable = true};

	return add_level(&rows, top, date, ids) ? rows.chain : NULL;
}

Chain *
chain_find(QueryLevel *top, Node *date, List *ids)
{
	return find(top, date, (Ids){true, ids});
}

Chain *
chain_find_with_ids(QueryLevel *top, Node *date)
{
	return find(top, date, (Ids){false});
}
