/*
 * Analyzed trees back to SQL that means the same in any session.
 *
 * Under a bare search_path ruleutils qualifies all but the names in pg_catalog
 * and pg_temp, which a path that lists pg_catalog late could still capture.
 * So we parse its output, and qualify each name that the parser finds bare.
 * The output is fully parenthesized, which makes it safe to write OPERATOR().
 */
#include "postgres.h"

#include "catalog/namespace.h"
#include "catalog/objectaddress.h"
#include "catalog/pg_type.h"
#include "lib/stringinfo.h"
#include "nodes/nodeFuncs.h"
#include "parser/parser.h"
#include "utils/builtins.h"
#include "utils/guc.h"
#include "utils/lsyscache.h"
#include "utils/ruleutils.h"
#include "utils/varlena.h"

#include "sqlgen/deparse.h"
#include "sqlgen/hidden_operators.h"

/* Replaces "length" bytes at "location". */
typedef struct Edit
{
	int location;
	int length;
	const char *text;
} Edit;

typedef struct Edits
{
	List *edits;
	List *relations; /* the bare RangeVars, some of which name CTEs */
	List *cte_names;
} Edits;

static void
add_edit(Edits *edits, int location, int length, const char *text)
{
	Edit *edit = palloc(sizeof(Edit));

	*edit = (Edit){location, length, text};
	edits->edits = lappend(edits->edits, edit);
}

static void
qualify_builtin(Edits *edits, List *name, int location)
{
	if (list_length(name) == 1)
		add_edit(edits, location, 0, "pg_catalog.");
}

static void
qualify_operator(Edits *edits, List *name, int location)
{
	if (list_length(name) == 1)
		add_edit(edits, location, strlen(strVal(linitial(name))),
				 psprintf("OPERATOR(pg_catalog.%s)", strVal(linitial(name))));
}

static void
qualify_with_schema(Edits *edits, Oid schema, int location)
{
	add_edit(edits, location, 0,
			 psprintf("%s.", get_namespace_name_or_temp(schema)));
}

static void
qualify_relation(Edits *edits, const char *name, int location)
{
	Oid relation = RelnameGetRelid(name);

	if (OidIsValid(relation))
		qualify_with_schema(edits, get_rel_namespace(relation), location);
}

static void
qualify_type(Edits *edits, TypeName *type)
{
	Oid oid;

	if (list_length(type->names) != 1)
		return;
	oid = TypenameGetTypid(strVal(linitial(type->names)));
	qualify_with_schema(
		edits, get_object_namespace(&(ObjectAddress){TypeRelationId, oid}),
		type->location);
}

/* A literal such as 'english'::regconfig holds a name, too. */
static void
qualify_literal(Edits *edits, TypeCast *cast)
{
	A_Const *literal = (A_Const *) cast->arg;
	char *type = strVal(linitial(cast->typeName->names));
	bool is_relation = strcmp(type, "regclass") == 0;
	List *name;

	if (!IsA(literal, A_Const) || literal->isnull ||
		!IsA(&literal->val, String) || cast->typeName->arrayBounds != NIL ||
		!(is_relation || strcmp(type, "regconfig") == 0 ||
		  strcmp(type, "regdictionary") == 0))
		return;
	name = textToQualifiedNameList(cstring_to_text(strVal(&literal->val)));
	if (list_length(name) != 1)
		return;
	if (is_relation)
		qualify_relation(edits, strVal(linitial(name)), literal->location + 1);
	else
		qualify_builtin(edits, name, literal->location + 1);
}

static bool
find_bare_names(Node *node, Edits *edits)
{
	if (node == NULL)
		return false;

	if (IsA(node, FuncCall))
		qualify_builtin(edits, ((FuncCall *) node)->funcname,
						((FuncCall *) node)->location);
	else if (IsA(node, RangeTableSample))
		qualify_builtin(edits, ((RangeTableSample *) node)->method,
						((RangeTableSample *) node)->location);
	else if (IsA(node, CollateClause))
		qualify_builtin(edits, ((CollateClause *) node)->collname,
						((CollateClause *) node)->location +
							strlen("COLLATE "));
	else if (IsA(node, TypeCast))
		qualify_literal(edits, (TypeCast *) node);
	else if (IsA(node, TypeName))
		qualify_type(edits, (TypeName *) node);
	else if (IsA(node, SortBy))
		qualify_operator(edits, ((SortBy *) node)->useOp,
						 ((SortBy *) node)->location);
	else if (IsA(node, A_Expr))
	{
		A_Expr *operation = (A_Expr *) node;

		if (operation->kind == AEXPR_OP || operation->kind == AEXPR_OP_ANY ||
			operation->kind == AEXPR_OP_ALL)
			qualify_operator(edits, operation->name, operation->location);
	}
	else if (IsA(node, SubLink))
	{
		SubLink *link = (SubLink *) node;

		if (link->subLinkType == ANY_SUBLINK && link->operName == NIL)
			add_edit(edits, link->location, strlen("IN"),
					 "OPERATOR(pg_catalog.=) ANY");
		else
			qualify_operator(edits, link->operName, link->location);
	}
	else if (IsA(node, RangeVar) && ((RangeVar *) node)->schemaname == NULL)
		edits->relations = lappend(edits->relations, node);
	else if (IsA(node, CommonTableExpr))
		edits->cte_names = lappend(
			edits->cte_names, makeString(((CommonTableExpr *) node)->ctename));

	return raw_expression_tree_walker(node, find_bare_names, edits);
}

static int
compare_edits(const ListCell *a, const ListCell *b)
{
	return ((Edit *) lfirst(a))->location - ((Edit *) lfirst(b))->location;
}

/* Returns the statement from offset "from" on, with its names qualified. */
static char *
qualify_names(const char *statement, int from)
{
	RawStmt *parsed = linitial(raw_parser(statement, RAW_PARSE_DEFAULT));
	Edits edits = {0};
	StringInfoData out;
	ListCell *cell;

	find_bare_names(parsed->stmt, &edits);
	foreach(cell, edits.relations)
	{
		RangeVar *relation = lfirst(cell);

		if (!list_member(edits.cte_names, makeString(relation->relname)))
			qualify_relation(&edits, relation->relname, relation->location);
	}
	list_sort(edits.edits, compare_edits);

	initStringInfo(&out);
	foreach(cell, edits.edits)
	{
		Edit *edit = lfirst(cell);

		appendBinaryStringInfo(&out, statement + from, edit->location - from);
		appendStringInfoString(&out, edit->text);
		from = edit->location + edit->length;
	}
	appendStringInfoString(&out, statement + from);
	return out.data;
}

/*
 * Only an E'' literal keeps its backslashes whatever
 * standard_conforming_strings is.  ruleutils writes no quotes but plain ones,
 * and no comments.
 */
static char *
escape_backslashes(const char *sql)
{
	StringInfoData out;

	initStringInfo(&out);
	while (*sql != '\0')
	{
		const char *end = sql + Max(strcspn(sql, "'\""), 1);

		if (*sql == '\'' || *sql == '"')
			for (end = sql; *end == *sql;)
				end = strchr(end + 1, *sql) + 1;
		if (*sql == '\'' && memchr(sql, '\\', end - sql) != NULL)
			for (appendStringInfoChar(&out, 'E'); sql < end; sql++)
				appendBinaryStringInfo(&out, *sql == '\\' ? "\\\\" : sql,
									   1 + (*sql == '\\'));
		else
			appendBinaryStringInfo(&out, sql, end - sql);
		sql = end;
	}
	return out.data;
}

int
deparse_use_portable_settings(void)
{
	static const char *const settings[][2] = {
		{"search_path", "pg_catalog, pg_temp"}, {"datestyle", "ISO"},
		{"intervalstyle", "postgres"},			{"extra_float_digits", "3"},
		{"standard_conforming_strings", "on"},
	};
	int level = NewGUCNestLevel();

	for (int i = 0; i < lengthof(settings); i++)
		set_config_option(settings[i][0], settings[i][1], PGC_USERSET,
						  PGC_S_SESSION, GUC_ACTION_SAVE, true, 0, false);
	return level;
}

char *
deparse_portable_query(Query *query)
{
	int level = deparse_use_portable_settings();
	char *sql = pg_get_querydef(
		(Query *) hidden_operators_expose((Node *) query), false);

	sql = qualify_names(sql, strspn(sql, " "));
	AtEOXact_GUC(true, level);
	return escape_backslashes(sql);
}

char *
deparse_portable_expression(Node *expression, List *context)
{
	int level = deparse_use_portable_settings();
	char *sql = deparse_expression(hidden_operators_expose(expression),
								   context, false, true);

	sql = qualify_names(psprintf("SELECT %s", sql), strlen("SELECT "));
	AtEOXact_GUC(true, level);
	return escape_backslashes(sql);
}
