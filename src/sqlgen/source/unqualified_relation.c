/*
 * unqualified_relation(query): the first relation that a source names without
 * its schema.  The dbt package refuses those, since a step cannot see the CTEs
 * of the model around it.  Only the text is read, so the relation need not
 * exist.
 */
#include "postgres.h"

#include "nodes/nodeFuncs.h"

#include "runtime/step_call.h"
#include "sqlgen/user_sql.h"

typedef struct Search
{
	List *ctes; /* the names that are in scope, as String nodes */
	char *found;
} Search;

static bool find_in_node(Node *node, Search *search);

/*
 * A CTE can refer to those before it or, under RECURSIVE, to all in its list.
 */
static bool
find_in_select_with_ctes(const SelectStmt *select, Search *search)
{
	WithClause *with = select->withClause;
	int outer_count = list_length(search->ctes);
	SelectStmt body = *select;
	ListCell *cell;

	foreach(cell, with->ctes)
	{
		CommonTableExpr *cte = lfirst(cell);

		if (!with->recursive && find_in_node(cte->ctequery, search))
			return true;
		search->ctes = lappend(search->ctes, makeString(cte->ctename));
	}
	if (!with->recursive)
		body.withClause = NULL;
	if (raw_expression_tree_walker((Node *) &body, find_in_node, search))
		return true;
	search->ctes = list_truncate(search->ctes, outer_count);
	return false;
}

static bool
find_in_node(Node *node, Search *search)
{
	if (node == NULL)
		return false;
	if (IsA(node, RangeVar))
	{
		RangeVar *name = (RangeVar *) node;

		if (name->schemaname == NULL &&
			!list_member(search->ctes, makeString(name->relname)))
			search->found = name->relname;
		return search->found != NULL;
	}
	if (IsA(node, SelectStmt) && ((SelectStmt *) node)->withClause != NULL)
		return find_in_select_with_ctes((SelectStmt *) node, search);
	return raw_expression_tree_walker(node, find_in_node, search);
}

PG_FUNCTION_INFO_V1(wrangle_unqualified_relation);
Datum
wrangle_unqualified_relation(PG_FUNCTION_ARGS)
{
	char *query = step_required_text(fcinfo, 0, "query");
	Search search = {NIL, NULL};
	List *parts;

	if (user_sql_split_name(query, &parts))
		search.found = list_length(parts) == 1 ? linitial(parts) : NULL;
	else
	{
		UserSql sql;

		user_sql_begin(&sql, "source", "", query, "");
		find_in_node(user_sql_parse_select(&sql)->stmt, &search);
		user_sql_end(&sql);
	}
	if (search.found == NULL)
		PG_RETURN_NULL();
	PG_RETURN_TEXT_P(cstring_to_text(search.found));
}
