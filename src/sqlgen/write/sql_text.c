/*
 * Quotes names and literals, and lays out the SELECT that a step returns.
 */
#include "postgres.h"

#include "catalog/objectaddress.h"
#include "catalog/pg_operator.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"

#include "sqlgen/columns.h"
#include "sqlgen/write/installed_version.h"
#include "sqlgen/write/sql_text.h"

#define INDENT 4

char *
sql_name(const char *name)
{
	return pstrdup(quote_identifier(name));
}

char *
sql_literal(const char *value)
{
	return quote_literal_cstr(value);
}

char *
sql_relation(Oid relation)
{
	return quote_qualified_identifier(
		get_namespace_name_or_temp(get_rel_namespace(relation)),
		get_rel_name(relation));
}

List *
sql_column_names(List *columns)
{
	List *names = NIL;
	ListCell *cell;

	foreach(cell, columns)
		names = lappend(names, sql_name(((StepColumn *) lfirst(cell))->name));
	return names;
}

char *
sql_type(Oid type, int32 typmod)
{
	return format_type_extended(
		type, typmod, FORMAT_TYPE_TYPEMOD_GIVEN | FORMAT_TYPE_FORCE_QUALIFY);
}

char *
sql_alias(const char *expression, const char *name)
{
	return psprintf("%s AS %s", expression, quote_identifier(name));
}

char *
sql_join(List *strings, const char *separator)
{
	StringInfoData out;
	ListCell *cell;

	initStringInfo(&out);
	foreach(cell, strings)
	{
		if (foreach_current_index(cell) > 0)
			appendStringInfoString(&out, separator);
		appendStringInfoString(&out, lfirst(cell));
	}
	return out.data;
}

char *
sql_window(const char *name, List *partition_by, List *order_by,
		   const char *frame)
{
	List *parts = NIL;

	if (partition_by != NIL)
		parts = lappend(
			parts, psprintf("PARTITION BY %s", sql_join(partition_by, ", ")));
	if (order_by != NIL)
		parts =
			lappend(parts, psprintf("ORDER BY %s", sql_join(order_by, ", ")));
	if (frame != NULL)
		parts = lappend(parts, pstrdup(frame));
	return psprintf("%s AS (%s)", name, sql_join(parts, " "));
}

/* This reads only SQL that we wrote: it has no dollar quotes and no \'. */
void
sql_append_indented(StringInfo out, const char *sql, int spaces)
{
	char closer = '\0'; /* of the open literal, name or comment */

	for (const char *next = sql; *next != '\0'; next++)
	{
		if (*next == closer)
			closer = '\0';
		else if (closer == '\0' && (*next == '\'' || *next == '"'))
			closer = *next;
		else if (closer == '\0' && next[0] == '-' && next[1] == '-')
			closer = '\n';

		appendStringInfoCharMacro(out, *next);
		if (*next == '\n' && closer == '\0')
			appendStringInfoSpaces(out, spaces);
	}
}

char *
sql_subquery(const char *query, const char *alias)
{
	StringInfoData out;

	initStringInfo(&out);
	appendStringInfoString(&out, "(\n");
	appendStringInfoSpaces(&out, INDENT);
	sql_append_indented(&out, query, INDENT);
	appendStringInfo(&out, "\n) AS %s", quote_identifier(alias));
	return out.data;
}

/* Writes the items one to a line, aligned after the keyword. */
static void
append_clause(StringInfo out, const char *keyword, List *items)
{
	if (items == NIL)
		return;
	appendStringInfo(out, "%s%s ", out->len > 0 ? "\n" : "", keyword);
	sql_append_indented(out, sql_join(items, ",\n"), strlen(keyword) + 1);
}

char *
sql_select(const SqlSelect *select)
{
	List *conditions = NIL;
	StringInfoData out;

	if (select->windows != NIL || select->order_by != NIL ||
		select->grouped_items > 0)
		conditions = lappend(conditions, SQL_ENGINE_MARKER);
	if (select->where != NULL)
		conditions = lappend(
			conditions, psprintf(conditions ? "(%s)" : "%s", select->where));

	initStringInfo(&out);
	append_clause(&out, "SELECT", select->items);
	appendStringInfo(&out, "\nFROM %s", select->from);
	if (conditions != NIL)
		append_clause(&out, "WHERE",
					  list_make1(sql_join(conditions, " AND ")));
	for (int i = 1; i <= select->grouped_items; i++)
		appendStringInfo(&out, "%s%d", i == 1 ? "\nGROUP BY " : ", ", i);
	append_clause(&out, "WINDOW", select->windows);
	if (select->order_by != NIL)
		appendStringInfo(&out, "\nORDER BY %s",
						 sql_join(select->order_by, ", "));
	return out.data;
}

text *
sql_step_result(const char *step, const char *query)
{
	installed_version_check(step, query);
	return cstring_to_text(psprintf(
		"-- Written by wrangle.%s. To run it, end the call with \\gexec in psql,\n"
		"-- or pass it to wrangle.create_view.\n%s",
		step, query));
}

char *
sql_named_values(List *columns)
{
	StringInfoData out;
	ListCell *cell;

	initStringInfo(&out);
	foreach(cell, columns)
	{
		const char *name = ((StepColumn *) lfirst(cell))->name;

		appendStringInfo(&out, ", %s, %s", sql_literal(name), sql_name(name));
	}
	return out.data;
}

char *
sql_operator_beside(Oid other, const char *symbol)
{
	Oid schema =
		get_object_namespace(&(ObjectAddress){OperatorRelationId, other});

	return psprintf("OPERATOR(%s.%s)",
					sql_name(get_namespace_name_or_temp(schema)), symbol);
}
