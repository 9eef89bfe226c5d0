/*
 * The argument "compute" of partition: a list of calls and their targets.
 */
#include "postgres.h"

#include "catalog/namespace.h"
#include "catalog/objectaddress.h"
#include "catalog/pg_proc.h"
#include "catalog/pg_type.h"
#include "nodes/nodeFuncs.h"
#include "parser/parse_func.h"
#include "parser/scansup.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"
#include "utils/varlena.h"

#include "sqlgen/arguments/compute.h"
#include "sqlgen/arguments/fragment.h"
#include "sqlgen/write/sql_text.h"

typedef struct KnownFunction
{
	const char *name;
	char *schema;
	char *real_name;
	CallKind kind;
} KnownFunction;

static const KnownFunction known_functions[] = {
	{"sum", "pg_catalog", "sum", CALL_AGGREGATE},
	{"count", "pg_catalog", "count", CALL_AGGREGATE},
	{"avg", "pg_catalog", "avg", CALL_AGGREGATE},
	{"min", "pg_catalog", "min", CALL_AGGREGATE},
	{"max", "pg_catalog", "max", CALL_AGGREGATE},
	{"row_number", "pg_catalog", "row_number", CALL_SEQUENCE},
	{"ntile", "pg_catalog", "ntile", CALL_SEQUENCE},
	{"rank", "pg_catalog", "rank", CALL_RANK},
	{"dense_rank", "pg_catalog", "dense_rank", CALL_RANK},
	{"percent_rank", "pg_catalog", "percent_rank", CALL_RANK},
	{"cume_dist", "pg_catalog", "cume_dist", CALL_RANK},
	{"cum_dist", "pg_catalog", "cume_dist", CALL_RANK},
	{"prev", "wrangle", "prev_value", CALL_SEQUENCE},
	{"next", "wrangle", "next_value", CALL_SEQUENCE},
};

static List *
qualified_name(char *schema, char *name)
{
	return list_make2(makeString(schema), makeString(name));
}

static bool
is_our_window_function(char *name)
{
	FuncCandidateList candidate = FuncnameGetCandidates(
		qualified_name("wrangle", name), -1, NIL, false, false, false, false);

	return candidate != NULL &&
		   get_func_prokind(candidate->oid) == PROKIND_WINDOW;
}

/* The caller's search_path has no say in which function a name means. */
static KnownFunction
find_function(List *names)
{
	char *schema;
	char *name;
	KnownFunction found = {0};

	DeconstructQualifiedName(names, &schema, &name);
	for (int i = 0; i < lengthof(known_functions); i++)
		if (strcmp(name, known_functions[i].name) == 0)
			found = known_functions[i];
	if (found.name == NULL && is_our_window_function(name))
		found = (KnownFunction){name, "wrangle", name, CALL_SEQUENCE};

	if (found.name == NULL ||
		(schema != NULL && strcmp(schema, found.schema) != 0))
		ereport(
			ERROR, errcode(ERRCODE_UNDEFINED_FUNCTION),
			errmsg("partition cannot compute %s()", NameListToString(names)),
			errhint(
				"It computes sum, count, avg, min, max, row_number, rank, dense_rank, percent_rank, cum_dist, ntile and wrangle's window functions."));
	return found;
}

/*
 * A type such as citext brings its own min and max, where core's would take it
 * for text.  Only the type's owner may say so.
 */
static void
prefer_own_aggregate(KnownFunction *function, WindowFunc *call)
{
	Oid type;
	Oid own;
	char *schema;

	if (!call->winagg || call->winstar)
		return;
	type =
		getBaseType(exprType(strip_implicit_coercions(linitial(call->args))));
	schema = get_namespace_name_or_temp(
		get_object_namespace(&(ObjectAddress){TypeRelationId, type}));
	own = LookupFuncName(qualified_name(schema, function->real_name), 1, &type,
						 true);
	if (OidIsValid(own) && get_func_prokind(own) == PROKIND_AGGREGATE &&
		GetSysCacheOid1(PROCOID, Anum_pg_proc_proowner,
						ObjectIdGetDatum(own)) ==
			GetSysCacheOid1(TYPEOID, Anum_pg_type_typowner,
							ObjectIdGetDatum(type)))
		function->schema = schema;
}

static char *
argument_sql(StepSource *source, Node *argument)
{
	NamedArgExpr *named = (NamedArgExpr *) argument;

	if (IsA(argument, NamedArgExpr))
		return psprintf("%s => %s", sql_name(named->name),
						argument_sql(source, (Node *) named->arg));
	return fragment_sql(source, strip_implicit_coercions(argument));
}

static char *
call_sql(StepSource *source, const KnownFunction *function, WindowFunc *call)
{
	List *arguments = NIL;
	char *sql;
	ListCell *cell;

	foreach(cell, call->args)
		arguments = lappend(arguments, argument_sql(source, lfirst(cell)));
	sql = psprintf("%s.%s(%s)", sql_name(function->schema),
				   sql_name(function->real_name),
				   call->winstar ? "*" : sql_join(arguments, ", "));
	if (call->aggfilter != NULL)
		sql = psprintf("%s FILTER (WHERE %s)", sql,
					   fragment_sql(source, (Node *) call->aggfilter));
	return sql;
}

/* The parser has folded the alias and cut it short; "token" is the original.
 */
static void
set_target(ComputedColumn *computed, StepSource *source, char *alias,
		   char *token)
{
	bool quoted = strpbrk(token, "\"'") != NULL;
	List *written;

	if (alias == NULL)
	{
		computed->name = pstrdup(computed->function);
		column_check_new_name(source->columns, computed->name);
		return;
	}
	if ((quoted && token[0] != '"') || !SplitGUCList(token, ',', &written))
		written = list_make1(alias);
	column_check_new_name(NIL, linitial(written));
	computed->replaces =
		column_find(source->columns, linitial(written), quoted);
	if (computed->replaces == NULL)
		computed->replaces = column_find(source->columns, alias, true);
	computed->name = computed->replaces ? computed->replaces->name : alias;
}

static ComputedColumn *
parse_call(StepSource *source, const char *text, char *last_token)
{
	ComputedColumn *computed = palloc0(sizeof(ComputedColumn));
	UserSql sql;
	ResTarget *target;
	FuncCall *call;
	KnownFunction function;
	WindowFunc *analyzed;

	user_sql_begin(&sql, "compute", "SELECT ", text, "");
	target = linitial(
		user_sql_parse_clause(&sql, offsetof(SelectStmt, targetList)));
	if (!IsA(target->val, FuncCall))
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("\"%s\" is not one call", text),
				errhint("Write calls such as 'sum(price * qty) as total'."));
	call = (FuncCall *) target->val;
	if (call->over != NULL)
		ereport(
			ERROR, errcode(ERRCODE_SYNTAX_ERROR),
			errmsg("a call in compute cannot have OVER"),
			errhint("Give the window in partition_by, order_by and frame."));

	function = find_function(call->funcname);
	call->funcname = qualified_name(function.schema, function.real_name);
	call->over = makeNode(WindowDef);
	computed->function = function.name;
	computed->kind = function.kind;
	analyzed = fragment_analyze_window_call(source, &sql, call);
	prefer_own_aggregate(&function, analyzed);
	computed->call = call_sql(source, &function, analyzed);
	set_target(computed, source, target->name, last_token);
	user_sql_end(&sql);
	return computed;
}

List *
compute_parse(StepSource *source, const char *compute)
{
	UserList list = {.argument = "compute"};
	List *calls = NIL;
	int width = list_length(source->columns);

	do
	{
		ComputedColumn *computed;
		char *last_token = NULL;
		int length;
		ListCell *cell;

		while (scanner_isspace(*compute))
			compute++;
		length = user_sql_item_length(&list, compute, &last_token);
		if (last_token == NULL)
			ereport(
				ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("compute lacks a call"),
				errhint(
					"Give calls such as 'sum(price) as total', with commas only between them."));
		computed = parse_call(source, pnstrdup(compute, length), last_token);
		foreach(cell, calls)
			if (strcmp(((ComputedColumn *) lfirst(cell))->name,
					   computed->name) == 0)
				ereport(ERROR, errcode(ERRCODE_DUPLICATE_COLUMN),
						errmsg("compute has two columns named \"%s\"",
							   computed->name),
						errhint("Give each its own name with AS."));
		if (computed->replaces == NULL)
			column_check_count(++width);
		calls = lappend(calls, computed);
		compute += length;
	} while (*compute++ == ',');
	return calls;
}
