/*
 * Turns a step's source, a name or a SELECT, into a StepSource.  PostgreSQL's
 * own parser and analyzer do the work.
 */
#include "postgres.h"

#include "catalog/namespace.h"
#include "nodes/makefuncs.h"
#include "optimizer/optimizer.h"
#include "parser/analyze.h"
#include "parser/parse_clause.h"
#include "parser/parse_relation.h"
#include "parser/parsetree.h"
#include "parser/scansup.h"
#include "rewrite/rewriteHandler.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/varlena.h"

#include "sqlgen/arguments/clock.h"
#include "sqlgen/deparse/deparse.h"
#include "sqlgen/source/lineage.h"
#include "sqlgen/source/source.h"
#include "sqlgen/write/sql_text.h"
#include "sqlgen/user_sql.h"

/*
 * An unquoted name such as Sales is folded to lower case, as in SQL.  If
 * no such relation exists, the name is tried as it was typed.
 */
static RangeVar *
find_relation(char *name)
{
	RangeVar *folded = makeRangeVarFromNameList(
		textToQualifiedNameList(cstring_to_text(name)));
	RangeVar *exact = copyObject(folded);
	List *parts;

	if (OidIsValid(RangeVarGetRelid(folded, NoLock, true)) ||
		!SplitGUCList(name, '.', &parts))
		return folded;
	exact->relname = llast(parts);
	truncate_identifier(exact->relname, strlen(exact->relname), false);
	return OidIsValid(RangeVarGetRelid(exact, NoLock, true)) ? exact : folded;
}

/* The relation that the text names, or NULL if the text is not a name. */
static RangeVar *
parse_relation_name(const char *text)
{
	char *name = pstrdup(text);
	int length = strlen(name);
	List *parts;

	while (length > 0 &&
		   (name[length - 1] == ';' || scanner_isspace(name[length - 1])))
		name[--length] = '\0';

	if (!user_sql_split_name(name, &parts) || parts == NIL)
		return NULL;
	return find_relation(name);
}

static void
collect_columns(StepSource *source, const char *argument)
{
	ParseNamespaceItem *item = linitial(source->scope->p_namespace);
	ListCell *cell;

	foreach(cell, item->p_names->colnames)
	{
		char *name = strVal(lfirst(cell));
		ParseNamespaceColumn *var =
			&item->p_nscolumns[foreach_current_index(cell)];
		StepColumn *column;

		if (name[0] == '\0')
			continue; /* dropped */
		if (column_find(source->columns, name, true) != NULL)
			ereport(ERROR, errcode(ERRCODE_DUPLICATE_COLUMN),
					errmsg("%s has two columns named \"%s\"", argument, name),
					errhint("Give each its own name with AS."));
		column = column_make(name, var->p_vartype, var->p_vartypmod,
							 var->p_varcollid);
		column->table_column = var->p_varattno;
		source->columns = lappend(source->columns, column);
	}
	if (source->columns == NIL)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("%s has no columns", argument));
}

static void
open_relation(StepSource *source, RangeVar *name)
{
	Oid relation;

	transformFromClause(source->scope, list_make1(name));
	relation = rt_fetch(1, source->scope->p_rtable)->relid;
	source->relation = relation;
	source->alias = get_rel_name(relation);
	source->from = sql_relation(relation);
}

static void
enter_query(StepSource *source, Query *query, const char *sql, char *alias)
{
	source->query = query;
	source->alias = alias;
	source->from = sql_subquery(sql, alias);
	addNSItemToQuery(source->scope,
					 addRangeTableEntryForSubquery(source->scope, query,
												   makeAlias(alias, NIL),
												   false, true),
					 true, true, true);
}

static void
open_query(StepSource *source, const char *text, const char *argument)
{
	UserSql sql;
	Query *query;

	user_sql_begin(&sql, argument, "", text, "");
	if (strlen(text) < NAMEDATALEN && OidIsValid(RelnameGetRelid(text)))
		sql.hint =
			"Put a table's name in double quotes if it has spaces or symbols.";
	query = parse_analyze_fixedparams(user_sql_parse_select(&sql),
									  sql.statement, NULL, 0, NULL);
	user_sql_check_read_only(&sql, (Node *) query);
	query = (Query *) clock_restore_words((Node *) query, sql.statement);
	user_sql_end(&sql);

	enter_query(source, query, deparse_portable_query(query), "source");
}

static StepSource *
make_source(const char *text)
{
	StepSource *source = palloc0(sizeof(StepSource));

	source->text = text;
	source->scope = make_parsestate(NULL);
	return source;
}

static StepSource *
describe(StepSource *source, const char *argument)
{
	collect_columns(source, argument);
	lineage_trace(source);
	source->deparse_context =
		deparse_make_context(source->scope, source->alias);
	return source;
}

StepSource *
source_resolve(const char *text)
{
	return source_resolve_as(text, "source");
}

StepSource *
source_resolve_as(const char *text, const char *argument)
{
	StepSource *source = make_source(text);
	RangeVar *name = parse_relation_name(text);

	if (name != NULL)
		open_relation(source, name);
	else
		open_query(source, text, argument);
	return describe(source, argument);
}

StepSource *
source_above(const StepSource *beneath, const char *select)
{
	StepSource *source = make_source(beneath->text);
	UserSql sql;

	user_sql_begin(&sql, "source", "", select, "");
	enter_query(source,
				parse_analyze_fixedparams(user_sql_parse_select(&sql), select,
										  NULL, 0, NULL),
				select, beneath->alias);
	user_sql_end(&sql);
	return describe(source, "source");
}

StepColumn *
source_column_of(StepSource *source, Node *expression)
{
	RangeTblEntry *entry = linitial(source->scope->p_rtable);
	int number = IsA(expression, Var) ? ((Var *) expression)->varattno : 0;

	if (number <= 0)
		return NULL;
	return column_find(source->columns,
					   strVal(list_nth(entry->eref->colnames, number - 1)),
					   true);
}

Query *
source_query(StepSource *source)
{
	return source->query
			   ? source->query
			   : source_resolve(psprintf("TABLE %s", source->from))->query;
}

List *
source_relations(StepSource *source)
{
	List *relations;
	List *other_dependencies;
	bool has_row_security;

	extract_query_dependencies(
		(Node *) QueryRewrite(copyObject(source_query(source))), &relations,
		&other_dependencies, &has_row_security);
	return relations;
}

/* Core would cut a long name short, and so could replace another relation. */
RangeVar *
source_new_name(char *name, const char *kind)
{
	List *parts;

	if (!SplitGUCList(pstrdup(name), '.', &parts) || parts == NIL)
		ereport(ERROR, errcode(ERRCODE_INVALID_NAME),
				errmsg("\"%s\" is not a %s's name", name, kind),
				errhint("Put a name with spaces in double quotes."));
	if (strlen(llast(parts)) >= NAMEDATALEN)
		ereport(ERROR, errcode(ERRCODE_NAME_TOO_LONG),
				errmsg("%s name \"%s\" is longer than %d bytes", kind,
					   (char *) llast(parts), NAMEDATALEN - 1),
				errhint("Use a shorter name."));
	return makeRangeVarFromNameList(
		textToQualifiedNameList(cstring_to_text(name)));
}

RangeVar *
source_relation_name(const char *text)
{
	RangeVar *name = parse_relation_name(text);

	if (name == NULL)
		ereport(ERROR, errcode(ERRCODE_INVALID_NAME),
				errmsg("\"%s\" is not a table's name", text),
				errhint("Put a name with spaces in double quotes."));
	return name;
}
