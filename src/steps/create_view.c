/*
 * create_view(name, query, materialized, replace, invoker).  It runs ordinary
 * DDL, as the caller.
 */
#include "postgres.h"

#include "access/relation.h"
#include "catalog/namespace.h"
#include "commands/tablecmds.h"
#include "executor/spi.h"
#include "parser/parse_relation.h"
#include "utils/lsyscache.h"
#include "utils/rel.h"

#include "sqlgen/deparse/deparse.h"
#include "sqlgen/views/row_security.h"
#include "sqlgen/source/source.h"
#include "sqlgen/write/sql_text.h"
#include "runtime/step_call.h"
#include "sqlgen/views/view_properties.h"

/* With whose rights the view reads: the argument "invoker". */
typedef enum Rights
{
	RIGHTS_UNDECIDED,
	RIGHTS_OF_READER,
	RIGHTS_OF_OWNER
} Rights;

typedef struct NewView
{
	RangeVar *name; /* with its schema */
	Oid schema;
	char *name_sql;
	bool is_materialized;
	Rights rights;
	StepSource *source;
} NewView;

static NewView
describe_view(char *name, const char *query, bool is_materialized,
			  Rights rights)
{
	NewView view = {.name = source_new_name(name, "view"),
					.is_materialized = is_materialized,
					.rights = rights,
					.source = source_resolve_as(query, "query")};

	if (is_materialized && rights == RIGHTS_OF_READER)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("a materialized view cannot have invoker => true"),
				errdetail("It stores one set of rows for all of its readers."),
				errhint("Leave out materialized."));

	/* A view over a temporary table is temporary, as with CREATE VIEW. */
	if (!is_materialized &&
		isQueryUsingTempRelation(source_query(view.source)))
		view.name->relpersistence = RELPERSISTENCE_TEMP;
	view.schema = RangeVarGetCreationNamespace(view.name);
	view.name->schemaname = get_namespace_name_or_temp(view.schema);
	view.name_sql =
		quote_qualified_identifier(view.name->schemaname, view.name->relname);
	return view;
}

static const char *
kind_sql(bool is_materialized)
{
	return is_materialized ? "MATERIALIZED VIEW" : "VIEW";
}

/* A materialized view starts empty, to be filled with its owner's rights. */
static void
create(const NewView *view, const char *verb, const char *options)
{
	view_execute(psprintf("%s %s %s%s AS\n%s%s", verb,
						  kind_sql(view->is_materialized), view->name_sql,
						  options,
						  deparse_portable_query(source_query(view->source)),
						  view->is_materialized ? "\nWITH NO DATA" : ""));
}

/*
 * Refuses a query that reads the view which it replaces.  Replacing the
 * view would lose the only definition of those rows.
 */
static void
refuse_cycle(const NewView *view, Oid old)
{
	if (list_member_oid(source_relations(view->source), old))
		ereport(ERROR, errcode(ERRCODE_INVALID_OBJECT_DEFINITION),
				errmsg("cannot replace \"%s\" with a query that reads it",
					   view->name->relname),
				errhint("Use another name, or nest the steps."));
}

/* CREATE OR REPLACE VIEW can only add columns at the end. */
static bool
extends_columns(List *columns, Oid old)
{
	Relation relation = relation_open(old, NoLock);
	TupleDesc description = RelationGetDescr(relation);
	bool extends = description->natts <= list_length(columns);

	for (int i = 0; extends && i < description->natts; i++)
	{
		Form_pg_attribute was = TupleDescAttr(description, i);
		StepColumn *column = list_nth(columns, i);

		extends = strcmp(NameStr(was->attname), column->name) == 0 &&
				  was->atttypid == column->type &&
				  was->atttypmod == column->typmod &&
				  was->attcollation == column->collation;
	}
	relation_close(relation, NoLock);
	return extends;
}

static void
explain_drop(void *name)
{
	errcontext("recreating \"%s\", which cannot be replaced in place",
			   (char *) name);
}

static void
recreate(const NewView *view, Oid old, bool was_materialized)
{
	ErrorContextCallback context = {error_context_stack, explain_drop,
									view->name->relname};
	char *options =
		was_materialized == view->is_materialized ? view_options_sql(old) : "";
	List *properties;

	view_refuse_attachments(old, view->is_materialized);
	properties = view_save_properties(old, view->is_materialized,
									  view->source->columns);

	error_context_stack = &context;
	view_execute(
		psprintf("DROP %s %s", kind_sql(was_materialized), view->name_sql));
	create(view, "CREATE", options);
	view_restore_properties(
		get_relname_relid(view->name->relname, view->schema), properties);
	error_context_stack = context.previous;
}

static void
replace(const NewView *view, Oid old)
{
	char kind = get_rel_relkind(old);

	if (kind != RELKIND_VIEW && kind != RELKIND_MATVIEW)
		ereport(ERROR, errcode(ERRCODE_WRONG_OBJECT_TYPE),
				errmsg("cannot replace \"%s\", which is not a view",
					   view->name->relname),
				errhint("Use another name."));
	refuse_cycle(view, old);
	if (kind == RELKIND_VIEW && view->rights == RIGHTS_OF_OWNER)
		view_execute(psprintf("ALTER VIEW %s RESET (security_invoker)",
							  view->name_sql));
	if (kind == RELKIND_VIEW && !view->is_materialized &&
		extends_columns(view->source->columns, old))
		create(view, "CREATE OR REPLACE", view_options_sql(old));
	else
		recreate(view, old, kind == RELKIND_MATVIEW);
}

/* By default, a view must not show a reader rows that a policy hides. */
static void
apply_rights(const NewView *view, Oid created)
{
	Oid table = view->rights == RIGHTS_UNDECIDED ? row_security_table(created)
												 : InvalidOid;

	if (OidIsValid(table) && view->is_materialized)
		ereport(
			ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
			errmsg(
				"cannot materialize \"%s\", since table \"%s\" has row security",
				view->name->relname, get_rel_name(table)),
			errdetail("Every reader would see the rows that its owner sees."),
			errhint(
				"Leave out materialized. If every reader may see those rows, give invoker => false."));
	if (OidIsValid(table) || view->rights == RIGHTS_OF_READER)
	{
		view_execute(psprintf("ALTER VIEW %s SET (security_invoker = true)",
							  view->name_sql));
		row_security_warn_of_lenders(created);
	}
}

static Rights
rights_argument(FunctionCallInfo fcinfo, int number)
{
	if (!step_is_given(fcinfo, number))
		return RIGHTS_UNDECIDED;
	return step_flag(fcinfo, number) ? RIGHTS_OF_READER : RIGHTS_OF_OWNER;
}

PG_FUNCTION_INFO_V1(wrangle_create_view);
Datum
wrangle_create_view(PG_FUNCTION_ARGS)
{
	NewView view =
		describe_view(step_required_text(fcinfo, 0, "name"),
					  step_required_text(fcinfo, 1, "query"),
					  step_flag(fcinfo, 2), rights_argument(fcinfo, 4));
	Oid old = InvalidOid;
	Oid created;

	if (step_flag(fcinfo, 3))
		old = RangeVarGetRelidExtended(view.name, AccessExclusiveLock,
									   RVR_MISSING_OK,
									   RangeVarCallbackOwnsRelation, NULL);
	else if (OidIsValid(get_relname_relid(view.name->relname, view.schema)))
		ereport(
			ERROR, errcode(ERRCODE_DUPLICATE_TABLE),
			errmsg("relation \"%s\" already exists", view.name->relname),
			errhint(
				"Use another name, or give replace => true to replace a view."));

	SPI_connect();
	if (OidIsValid(old))
		replace(&view, old);
	else
		create(&view, "CREATE", "");
	created = get_relname_relid(view.name->relname, view.schema);
	apply_rights(&view, created);
	if (view.is_materialized)
		view_execute(psprintf("REFRESH MATERIALIZED VIEW %s", view.name_sql));
	SPI_finish();
	PG_RETURN_OID(created);
}
