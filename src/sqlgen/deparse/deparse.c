/*
 * Turns an analyzed query or expression back into SQL that means the same in
 * any session.
 *
 * Most of the work is done by ruleutils, PostgreSQL's own deparser.  We run it
 * with only pg_catalog and pg_temp on the search_path, so it qualifies every
 * name but theirs.  Those could still be captured by another schema, on a path
 * that lists pg_catalog late.  So we parse its output, and qualify each name
 * that is still bare.  OPERATOR() changes an operator's precedence, but that
 * is safe because the output is fully parenthesized.
 *
 * ruleutils does not always write what a tree means.  The cases that we know
 * of are rewritten first, by hidden_operators.c and named_rows.c, and if need
 * be by key_places.c.  The text is then analyzed again and compared with the
 * tree (meaning.c), so that any other case gives an error and not a wrong
 * result.
 */
#include "postgres.h"

#include "catalog/namespace.h"
#include "catalog/objectaddress.h"
#include "catalog/pg_type.h"
#include "lib/stringinfo.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "nodes/plannodes.h"
#include "parser/analyze.h"
#include "parser/parse_collate.h"
#include "parser/parse_expr.h"
#include "parser/parser.h"
#include "utils/builtins.h"
#include "utils/guc.h"
#include "utils/lsyscache.h"
#include "utils/ruleutils.h"
#include "utils/varlena.h"

#include "sqlgen/deparse/deparse.h"
#include "sqlgen/deparse/hidden_operators.h"
#include "sqlgen/deparse/key_places.h"
#include "sqlgen/deparse/meaning.h"
#include "sqlgen/deparse/named_rows.h"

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

/*
 * unnest(a, b) with several arguments is special syntax, which always means
 * PostgreSQL's own function and works only without a schema.
 */
static void
qualify_function(Edits *edits, FuncCall *call)
{
	if (list_length(call->args) < 2 ||
		strcmp(strVal(linitial(call->funcname)), "unnest") != 0)
		qualify_builtin(edits, call->funcname, call->location);
}

static bool
find_bare_names(Node *node, Edits *edits)
{
	if (node == NULL)
		return false;

	if (IsA(node, FuncCall))
		qualify_function(edits, (FuncCall *) node);
	else if (IsA(node, ParamRef)) /* from key_places_mark */
		add_edit(edits, ((ParamRef *) node)->location, strlen("$"), "");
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
 * Rewrites each literal that has a backslash as E'...', the only form that
 * does not depend on standard_conforming_strings.  The scan can be simple,
 * since ruleutils writes no dollar quotes, E'' literals or comments.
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

DeparseContext *
deparse_make_context(ParseState *scope, char *alias)
{
	DeparseContext *context = palloc(sizeof(DeparseContext));
	PlannedStmt *holder = makeNode(PlannedStmt);

	/*
	 * ruleutils' other way to make a context takes only a table, and our FROM
	 * item may be a subquery.  So we pass it off as a plan's.
	 */
	holder->rtable = scope->p_rtable;
	context->for_ruleutils =
		deparse_context_for_plan_tree(holder, list_make1(alias));
	context->for_parser = scope;
	return context;
}

static void
drop_text_type(Node *mark)
{
	Const *value = (Const *) mark;

	if (IsA(mark, Const) && value->consttype == TEXTOID && !value->constisnull)
		*value =
			*makeConst(UNKNOWNOID, -1, InvalidOid, -2,
					   CStringGetDatum(TextDatumGetCString(value->constvalue)),
					   false, false);
}

/*
 * Makes the text constants of CYCLE ... TO 'Y' DEFAULT 'N' untyped.  ruleutils
 * would write 'Y'::text, and the grammar allows no cast there.
 */
static bool
untype_cycle_marks(Node *node, void *context)
{
	if (node == NULL)
		return false;
	if (IsA(node, Query))
		return query_tree_walker((Query *) node, untype_cycle_marks, context,
								 0);
	if (IsA(node, CTECycleClause))
	{
		drop_text_type(((CTECycleClause *) node)->cycle_mark_value);
		drop_text_type(((CTECycleClause *) node)->cycle_mark_default);
	}
	return expression_tree_walker(node, untype_cycle_marks, context);
}

/* Here and below, "context" is NULL for a query and set for an expression. */
static char *
write_tree(Node *tree, DeparseContext *context)
{
	char *sql;

	tree = copyObject(tree); /* ruleutils changes it */
	untype_cycle_marks(tree, NULL);
	if (context != NULL)
		return qualify_names(
			psprintf(
				"SELECT %s",
				deparse_expression(tree, context->for_ruleutils, false, true)),
			strlen("SELECT "));
	sql = pg_get_querydef((Query *) tree, false);
	return qualify_names(sql, strspn(sql, " "));
}

static Node *
read_tree(const char *sql, DeparseContext *context)
{
	RawStmt *parsed;
	ResTarget *target;
	ParseState scope;
	Node *expression;

	if (context != NULL)
		sql = psprintf("SELECT %s", sql);
	parsed = linitial(raw_parser(sql, RAW_PARSE_DEFAULT));
	if (context == NULL)
		return (Node *) parse_analyze_fixedparams(parsed, sql, NULL, 0, NULL);

	target = linitial(castNode(SelectStmt, parsed->stmt)->targetList);
	scope = *context->for_parser;
	expression = transformExpr(&scope, target->val, EXPR_KIND_SELECT_TARGET);
	assign_expr_collations(&scope, expression);
	return expression;
}

static void
refuse(const char *reason)
{
	ereport(
		ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
		errmsg("this SQL cannot be written back with its meaning kept"),
		errdetail("%s", reason),
		errhint(
			"Store its result with CREATE VIEW, and give that view as the source."));
}

static char *
write_and_compare(Node *tree, DeparseContext *context)
{
	char *sql = write_tree(tree, context);

	if (meaning_is_same(tree, read_tree(sql, context)))
		return sql;

	/* Numbered keys are harder to read, so they are a last resort. */
	sql = write_tree(key_places_mark(tree), context);
	if (!meaning_is_same(tree, read_tree(sql, context)))
		refuse(psprintf("It would become: %s", sql));
	return sql;
}

/* Is it the kind of error that faulty SQL gets from the parser? */
static bool
blames_text(int code)
{
	return ERRCODE_TO_CATEGORY(code) == ERRCODE_DATA_EXCEPTION ||
		   (ERRCODE_TO_CATEGORY(code) ==
				ERRCODE_SYNTAX_ERROR_OR_ACCESS_RULE_VIOLATION &&
			code != ERRCODE_INSUFFICIENT_PRIVILEGE);
}

static char *
write_back(Node *tree, DeparseContext *context)
{
	MemoryContext caller = CurrentMemoryContext;
	int level = deparse_use_portable_settings();
	Node *repaired = named_rows_keep(hidden_operators_expose(tree));
	char *volatile sql = NULL;

	/*
	 * The user has never seen the SQL that we wrote, so an error in it must
	 * say that it is ours.
	 */
	PG_TRY();
	{
		sql = write_and_compare(repaired, context);
	}
	PG_CATCH();
	{
		ErrorData *error;

		MemoryContextSwitchTo(caller);
		error = CopyErrorData();
		if (!blames_text(error->sqlerrcode))
			PG_RE_THROW();
		FlushErrorState();
		refuse(psprintf("Its new text would fail: %s.", error->message));
	}
	PG_END_TRY();
	AtEOXact_GUC(true, level);
	return escape_backslashes(sql);
}

char *
deparse_portable_query(Query *query)
{
	return write_back((Node *) query, NULL);
}

char *
deparse_portable_expression(Node *expression, DeparseContext *context)
{
	return write_back(expression, context);
}
