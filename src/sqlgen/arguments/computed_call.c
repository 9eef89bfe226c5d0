/*
 * Finds the function that a call in "compute" means, and writes its SQL.
 *
 * A bare name is looked up among wrangle's aggregates and window functions,
 * then among PostgreSQL's, and only then on the caller's search_path.
 */
#include "postgres.h"

#include "catalog/namespace.h"
#include "catalog/objectaddress.h"
#include "catalog/pg_proc.h"
#include "catalog/pg_type.h"
#include "nodes/nodeFuncs.h"
#include "parser/parse_func.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"

#include "sqlgen/arguments/computed_call.h"
#include "sqlgen/arguments/fragment.h"
#include "sqlgen/arguments/lifted_calls.h"
#include "sqlgen/write/sql_text.h"

typedef struct FoundFunction
{
	const char *name;
	char *schema; /* NULL leaves the choice to the search_path */
	char *real_name;
	CallKind kind;
} FoundFunction;

/* The functions of which the catalog does not tell enough. */
static const FoundFunction known_functions[] = {
	{"row_number", "pg_catalog", "row_number", CALL_SEQUENCE},
	{"ntile", "pg_catalog", "ntile", CALL_SEQUENCE},
	{"lag", "pg_catalog", "lag", CALL_SEQUENCE},
	{"lead", "pg_catalog", "lead", CALL_SEQUENCE},
	{"rank", "pg_catalog", "rank", CALL_RANK},
	{"dense_rank", "pg_catalog", "dense_rank", CALL_RANK},
	{"percent_rank", "pg_catalog", "percent_rank", CALL_RANK},
	{"cume_dist", "pg_catalog", "cume_dist", CALL_RANK},
	{"cum_dist", "pg_catalog", "cume_dist", CALL_RANK},
	{"array_agg", "pg_catalog", "array_agg", CALL_LIST},
	{"string_agg", "pg_catalog", "string_agg", CALL_LIST},
	{"json_agg", "pg_catalog", "json_agg", CALL_LIST},
	{"jsonb_agg", "pg_catalog", "jsonb_agg", CALL_LIST},
	{"json_object_agg", "pg_catalog", "json_object_agg", CALL_LIST},
	{"jsonb_object_agg", "pg_catalog", "jsonb_object_agg", CALL_LIST},
	{"xmlagg", "pg_catalog", "xmlagg", CALL_LIST},
	{"prev", "wrangle", "prev_value", CALL_SEQUENCE},
	{"next", "wrangle", "next_value", CALL_SEQUENCE},
};

static List *
qualified_name(char *schema, char *name)
{
	return schema != NULL ? list_make2(makeString(schema), makeString(name))
						  : list_make1(makeString(name));
}

static bool
is_our_schema(const char *schema)
{
	return schema != NULL && strcmp(schema, "wrangle") == 0;
}

/* None of wrangle's window functions reads a frame; any other may. */
static FoundFunction
look_up(char *schema, char *name)
{
	FoundFunction found = {name, schema, name, CALL_SCALAR};

	for (FuncCandidateList candidate = FuncnameGetCandidates(
			 qualified_name(schema, name), -1, NIL, false, false, false, true);
		 candidate != NULL; candidate = candidate->next)
	{
		char kind = OidIsValid(candidate->oid)
						? get_func_prokind(candidate->oid)
						: PROKIND_FUNCTION;

		if (kind == PROKIND_AGGREGATE)
			found.kind = CALL_AGGREGATE;
		else if (kind == PROKIND_WINDOW)
			found.kind = is_our_schema(schema) ? CALL_SEQUENCE : CALL_POSITION;
	}
	return found;
}

static FoundFunction
find_function(const FuncCall *call)
{
	FoundFunction found = {0};
	char *schema;
	char *name;

	DeconstructQualifiedName(call->funcname, &schema, &name);

	/* Core has a mode and a rank of this form, and wrangle has nothing. */
	if (call->agg_within_group)
		return (FoundFunction){name, schema, name, CALL_AGGREGATE};
	for (int i = 0; i < lengthof(known_functions); i++)
		if (strcmp(name, known_functions[i].name) == 0 &&
			(schema == NULL || strcmp(schema, known_functions[i].schema) == 0))
			return known_functions[i];
	if (schema == NULL)
		found = look_up("wrangle", name);
	if (schema == NULL && found.kind == CALL_SCALAR)
		found = look_up("pg_catalog", name);
	return found.kind != CALL_SCALAR ? found : look_up(schema, name);
}

static bool
is_computed(FuncCall *call)
{
	return find_function(call).kind != CALL_SCALAR;
}

static void
refuse_nested_calls(const ComputedCall *call)
{
	List *inner =
		calls_find((Node *) list_make2(call->raw->args, call->raw->agg_filter),
				   is_computed);

	if (inner != NIL)
		ereport(ERROR, errcode(ERRCODE_GROUPING_ERROR),
				errmsg("%s cannot be called within %s",
					   strVal(llast(linitial_node(FuncCall, inner)->funcname)),
					   call->function),
				errhint("Compute it with wrangle.partition, and use that as "
						"the source."));
}

List *
computed_calls_find(Node *raw)
{
	List *calls = NIL;
	ListCell *cell;

	foreach(cell, calls_find(raw, is_computed))
	{
		ComputedCall *call = palloc(sizeof(ComputedCall));
		FoundFunction found = find_function(lfirst(cell));

		*call = (ComputedCall){pstrdup(found.name), found.kind,
							   is_our_schema(found.schema), lfirst(cell)};
		call->raw->funcname = qualified_name(found.schema, found.real_name);
		refuse_nested_calls(call);
		calls = lappend(calls, call);
	}
	return calls;
}

/*
 * A type may bring aggregates under core's names: citext its own max, where
 * core's would take it for text, and vector an avg.  Only the type's owner may
 * say so.
 */
static void
prefer_own_aggregate(StepSource *source, UserSql *sql, FuncCall *call)
{
	char *name = strVal(llast(call->funcname));
	Oid type;
	Oid own;
	List *own_name;

	if (list_length(call->args) != 1 ||
		IsA(linitial(call->args), NamedArgExpr) ||
		strcmp(strVal(linitial(call->funcname)), "pg_catalog") != 0)
		return;
	type = getBaseType(exprType(fragment_analyze(
		source, sql, copyObject((Node *) linitial(call->args)))));
	own_name = qualified_name(get_namespace_name_or_temp(get_object_namespace(
								  &(ObjectAddress){TypeRelationId, type})),
							  name);
	own = LookupFuncName(own_name, 1, &type, true);
	if (OidIsValid(own) && get_func_prokind(own) == PROKIND_AGGREGATE &&
		GetSysCacheOid1(PROCOID, Anum_pg_proc_proowner,
						ObjectIdGetDatum(own)) ==
			GetSysCacheOid1(TYPEOID, Anum_pg_type_typowner,
							ObjectIdGetDatum(type)))
		call->funcname = own_name;
}

static Node *
analyze_call(StepSource *source, UserSql *sql, const ComputedCall *call,
			 WindowDef *over)
{
	FuncCall *copy = copyObject(call->raw);

	copy->over = over;
	prefer_own_aggregate(source, sql, copy);
	return fragment_analyze_call(source, sql, copy);
}

WindowFunc *
computed_call_analyze(StepSource *source, UserSql *sql,
					  const ComputedCall *call)
{
	return castNode(WindowFunc,
					analyze_call(source, sql, call, makeNode(WindowDef)));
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

char *
computed_call_window_sql(StepSource *source, UserSql *sql,
						 const ComputedCall *call)
{
	WindowFunc *analyzed = computed_call_analyze(source, sql, call);
	Oid function = analyzed->winfnoid;
	Oid variadic = get_func_variadictype(function);
	List *arguments = NIL;
	char *written;
	ListCell *cell;

	foreach(cell, analyzed->args)
		arguments = lappend(arguments, argument_sql(source, lfirst(cell)));

	/*
	 * The analyzer has gathered a variadic function's last ones in an array.
	 */
	if (OidIsValid(variadic) && variadic != ANYOID)
		llast(arguments) = psprintf("VARIADIC %s", (char *) llast(arguments));
	written = psprintf(
		"%s.%s(%s)",
		sql_name(get_namespace_name_or_temp(get_func_namespace(function))),
		sql_name(get_func_name(function)),
		analyzed->winstar ? "*" : sql_join(arguments, ", "));
	if (analyzed->aggfilter == NULL)
		return written;
	return psprintf("%s FILTER (WHERE %s)", written,
					fragment_sql(source, (Node *) analyzed->aggfilter));
}

char *
computed_call_aggregate_sql(StepSource *source, UserSql *sql,
							const ComputedCall *call)
{
	return fragment_sql(source, analyze_call(source, sql, call, NULL));
}
