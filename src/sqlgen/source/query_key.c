/*
 * Finds the key of rows that a GROUP BY, resample or fill_gaps has made.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "parser/parsetree.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"

#include "runtime/gap_dates.h"
#include "sqlgen/source/query_key.h"
#include "values/function_name.h"

/* The source's column that passes this result on, or NULL. */
static StepColumn *
column_of_result(StepSource *source, const TargetEntry *result)
{
	ListCell *cell;

	foreach(cell, source->columns)
		if (((StepColumn *) lfirst(cell))->table_column == result->resno)
			return lfirst(cell);
	return NULL;
}

static List *
grouping_key(StepSource *source, Query *query)
{
	List *key = NIL;
	ListCell *cell;

	if (query->groupingSets != NIL || query->hasTargetSRFs)
		return NIL;
	foreach(cell, query->groupClause)
	{
		SortGroupClause *group = lfirst(cell);
		StepColumn *column = column_of_result(
			source, get_sortgroupclause_tle(group, query->targetList));

		if (column == NULL || !OidIsValid(group->sortop))
			return NIL;
		key = lappend(key, column);
	}
	return key;
}

/* The call by which the level beneath repeats rows for absent periods. */
static FuncExpr *
find_gap_call(Query *query)
{
	RangeTblEntry *input = query->rtable ? linitial(query->rtable) : NULL;
	ListCell *cell;

	if (list_length(query->rtable) != 1 || input->rtekind != RTE_SUBQUERY ||
		query->hasTargetSRFs)
		return NULL;
	foreach(cell, input->subquery->targetList)
	{
		Node *result = (Node *) lfirst_node(TargetEntry, cell)->expr;

		if (is_our_call(result, "gap_dates") ||
			is_our_call(result, "empty_periods"))
			return (FuncExpr *) result;
	}
	return NULL;
}

/* The step has left the name as a literal without a type. */
static StepColumn *
column_named_by(StepSource *source, Query *query, Node *name)
{
	Const *literal = (Const *) name;
	ListCell *cell;

	if (!IsA(name, Const) || literal->consttype != UNKNOWNOID ||
		literal->constisnull)
		return NULL;
	foreach(cell, query->targetList)
	{
		TargetEntry *result = lfirst(cell);

		if (!result->resjunk &&
			strcmp(result->resname, DatumGetCString(literal->constvalue)) == 0)
			return column_of_result(source, result);
	}
	return NULL;
}

/* The call's last arguments name the date and then the ids. */
static List *
series_key(StepSource *source, Query *query, const FuncExpr *gap_call)
{
	int count = list_length(gap_call->args);
	int first = GAP_PREVIOUS_AT + (count - GAP_PREVIOUS_AT) % 2;
	List *key = NIL;

	for (int i = first; i < count; i += 2)
	{
		StepColumn *column =
			column_named_by(source, query, list_nth(gap_call->args, i));

		if (column == NULL)
			return NIL;
		key = list_insert_nth(key, Max(list_length(key) - 1, 0), column);
	}
	return key;
}

void
query_key_find(StepSource *source, Query *query)
{
	FuncExpr *gap_call = find_gap_call(query);

	if (query->groupClause != NIL || gap_call == NULL)
	{
		source->key = grouping_key(source, query);
		return;
	}
	source->key = series_key(source, query, gap_call);
	if (source->key != NIL && is_our_call((Node *) gap_call, "gap_dates"))
		source->filled_date = llast(source->key);
}

/* A step sorts a text column through its reader. */
static StepColumn *
sorted_column(StepSource *source, Query *query, Node *sorted)
{
	List *read = pull_vars_of_level(sorted, 0);
	ListCell *cell;

	if (read != NIL && column_type_is_text(exprType(linitial(read))) &&
		!column_type_is_text(exprType(sorted)))
		sorted = linitial(read);
	foreach(cell, query->targetList)
		if (equal(lfirst_node(TargetEntry, cell)->expr, sorted))
			return column_of_result(source, lfirst(cell));
	return NULL;
}

List *
query_sort_columns(StepSource *source, Query *query)
{
	List *columns = NIL;
	ListCell *cell;

	foreach(cell, query->sortClause)
	{
		SortGroupClause *sort = lfirst(cell);
		bool descends;

		get_equality_op_for_ordering_op(sort->sortop, &descends);
		if (descends || sort->nulls_first)
			break;
		columns = lappend(
			columns,
			sorted_column(source, query,
						  get_sortgroupclause_expr(sort, query->targetList)));
	}
	return columns;
}

bool
query_key_leads(const StepSource *source, List *sort_columns)
{
	ListCell *key;
	ListCell *sorted;

	forboth(key, source->key, sorted, sort_columns)
		if (lfirst(key) != lfirst(sorted))
			return false;
	return source->key != NIL &&
		   list_length(sort_columns) >= list_length(source->key);
}
