/*
 * Finds the table beneath a source, so that its keys can order the rows.
 *
 * We follow the source down through subqueries, WITH queries and views, for as
 * long as each has one input and passes on each of its rows at most once.
 */
#include "postgres.h"

#include "access/relation.h"
#include "catalog/pg_class.h"
#include "parser/parsetree.h"
#include "rewrite/rewriteHandler.h"
#include "storage/lmgr.h"
#include "utils/lsyscache.h"

#include "shapes/asof_shape.h"
#include "sqlgen/source/lineage.h"
#include "sqlgen/source/query_key.h"
#include "values/function_name.h"

typedef struct Descent
{
	List *levels; /* the Querys whose WITH is in scope, innermost first */
	List *views;  /* those entered, since views can form a loop */
} Descent;

/* The query's only FROM item, if each result row is a different row of it. */
static RangeTblEntry *
only_input(Query *query)
{
	List *from = query->jointree->fromlist;

	if (query->hasAggs || query->groupClause || query->groupingSets ||
		query->havingQual || query->hasTargetSRFs || list_length(from) != 1 ||
		!IsA(linitial(from), RangeTblRef))
		return NULL;
	return rt_fetch(linitial_node(RangeTblRef, from)->rtindex, query->rtable);
}

static Query *
enter_cte(Descent *descent, const RangeTblEntry *entry)
{
	ListCell *cell;

	descent->levels = list_copy_tail(descent->levels, entry->ctelevelsup);
	foreach(cell, linitial_node(Query, descent->levels)->cteList)
	{
		CommonTableExpr *cte = lfirst(cell);

		if (strcmp(cte->ctename, entry->ctename) == 0)
			return castNode(Query, cte->ctequery);
	}
	elog(ERROR, "could not find WITH query \"%s\"", entry->ctename);
}

static Query *
enter_view(Descent *descent, Oid view)
{
	Relation relation = relation_open(view, AccessShareLock);
	Query *query = copyObject(get_view_query(relation));

	relation_close(relation, NoLock);
	descent->views = lappend_oid(descent->views, view);
	return query;
}

/* The query that a FROM item stands for, or NULL if there is none. */
static Query *
enter(Descent *descent, const RangeTblEntry *entry)
{
	if (entry->rtekind == RTE_SUBQUERY)
		return entry->subquery;
	if (entry->rtekind == RTE_CTE)
		return enter_cte(descent, entry);
	if (entry->rtekind == RTE_RELATION && entry->relkind == RELKIND_VIEW &&
		!list_member_oid(descent->views, entry->relid))
		return enter_view(descent, entry->relid);
	return NULL;
}

/* Returns the input column that this result merely passes on, or else 0. */
static AttrNumber
input_column(Query *query, AttrNumber result)
{
	TargetEntry *target = get_tle_by_resno(query->targetList, result);

	return target && IsA(target->expr, Var) ? ((Var *) target->expr)->varattno
											: 0;
}

/* Is this result of the query a call of that function of ours? */
static bool
result_calls(Query *query, AttrNumber result, const char *function)
{
	TargetEntry *target = get_tle_by_resno(query->targetList, result);

	return target != NULL && is_our_call((Node *) target->expr, function);
}

/*
 * Might the query return fewer rows than it reads?  A WHERE that holds
 * only use_engine(), as steps write it, is always true and does not
 * count.
 */
static bool
may_leave_rows_out(const Query *query)
{
	Node *condition = query->jointree->quals;

	return query->limitCount || query->limitOffset || query->hasDistinctOn ||
		   (condition != NULL && !is_our_call(condition, "use_engine"));
}

/*
 * An as-of join passes on each row of its source once.  If the query is one,
 * moves *entry from the query's input down to that source.
 */
static bool
pass_asof_join(Descent *descent, Query *query, RangeTblEntry **entry,
			   List *columns)
{
	Query *matched = *entry ? (*entry)->subquery : NULL;
	AsofShape shape;
	ListCell *cell;

	if (matched == NULL || query->limitCount || query->limitOffset ||
		query->hasDistinctOn ||
		!asof_shape_read(matched, query->jointree->quals, &shape))
		return false;
	foreach(cell, columns)
	{
		StepColumn *column = lfirst(cell);

		column->table_column =
			asof_shape_column(matched, column->table_column);
	}
	descent->levels =
		lcons(shape.both_sides->subquery, lcons(matched, descent->levels));
	*entry = shape.source;
	return true;
}

void
lineage_trace(StepSource *source)
{
	RangeTblEntry *entry = linitial(source->scope->p_rtable);
	Descent descent = {0};
	bool is_filtered = false;
	bool reads_all_first = false;
	List *order = NIL;
	Query *query;
	ListCell *cell;

	while (entry != NULL && (query = enter(&descent, entry)) != NULL)
	{
		descent.levels = lcons(query, descent.levels);
		if (!source->is_sorted)
			order = query_sort_columns(source, query);
		if (source->key == NIL)
			query_key_find(source, query);
		source->is_sorted |= query->sortClause != NIL;
		reads_all_first |= query->sortClause || query->hasWindowFuncs ||
						   query->distinctClause;
		foreach(cell, source->columns)
		{
			StepColumn *column = lfirst(cell);
			AttrNumber result = column->table_column;

			/* These are the calls that typed and delta_kpi write. */
			column->is_declared_text |= result_calls(query, result, "as_text");
			column->is_change |= result_calls(query, result, "check_date") ||
								 result_calls(query, result, "check_period");
			column->table_column = input_column(query, result);
		}
		entry = only_input(query);
		if (pass_asof_join(&descent, query, &entry, source->columns))
			reads_all_first = true;
		else
			is_filtered |= may_leave_rows_out(query);
	}

	source->is_sorted_by_key = query_key_leads(source, order);
	if (entry != NULL && entry->rtekind == RTE_RELATION)
	{
		LockRelationOid(entry->relid, AccessShareLock);
		source->table = entry->relid;
		source->has_all_rows = !is_filtered;
		source->streams = !reads_all_first;
	}
	else
		foreach(cell, source->columns)
			((StepColumn *) lfirst(cell))->table_column = 0;
}
