/*
 * Lifts calls out of an expression that a user wrote.
 */
#include "postgres.h"

#include "nodes/nodeFuncs.h"

#include "sqlgen/arguments/lifted_calls.h"
#include "sqlgen/write/sql_text.h"

typedef struct CallSearch
{
	bool (*is_wanted)(FuncCall *call);
	List *found;
} CallSearch;

static bool
search_node(Node *node, CallSearch *search)
{
	if (node == NULL)
		return false;
	if (IsA(node, SubLink))
		return search_node(((SubLink *) node)->testexpr, search);
	if (IsA(node, FuncCall) && search->is_wanted((FuncCall *) node))
	{
		search->found = lappend(search->found, node);
		return false;
	}
	return raw_expression_tree_walker(node, search_node, search);
}

List *
calls_find(Node *raw, bool (*is_wanted)(FuncCall *call))
{
	CallSearch search = {is_wanted};

	search_node(raw, &search);
	return search.found;
}

char *
lifted_add(LiftedCalls *level, const char *stem, char *sql)
{
	ListCell *name_cell;
	ListCell *sql_cell;
	char *name;

	forboth(name_cell, level->names, sql_cell, level->expressions)
		if (strcmp(lfirst(sql_cell), sql) == 0)
			return lfirst(name_cell);

	/* The number sets the name apart from the others, and from any keyword. */
	if (strspn(stem, "abcdefghijklmnopqrstuvwxyz_") != strlen(stem) ||
		strlen(stem) > NAMEDATALEN / 2)
		stem = "call";
	name = column_unused_name(
		level->taken, psprintf("%s_%d", stem, list_length(level->names) + 1));
	level->names = lappend(level->names, name);
	level->expressions = lappend(level->expressions, sql);
	return name;
}

/*
 * PostgreSQL can walk a raw tree but not rebuild one, so the node is reused.
 */
void
lifted_replace(const LiftedCalls *level, FuncCall *call, char *name)
{
	ColumnRef *reference = makeNode(ColumnRef);

	StaticAssertStmt(sizeof(ColumnRef) <= sizeof(FuncCall),
					 "a ColumnRef must fit in a FuncCall");
	reference->fields = list_make2(makeString(level->alias), makeString(name));
	reference->location = call->location;
	memcpy(call, reference, sizeof(ColumnRef));
}

List *
lifted_items(const LiftedCalls *level)
{
	List *items = NIL;
	ListCell *name;
	ListCell *sql;

	forboth(name, level->names, sql, level->expressions)
		items = lappend(items, sql_alias(lfirst(sql), lfirst(name)));
	return items;
}
