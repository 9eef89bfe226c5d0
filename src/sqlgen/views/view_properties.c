/*
 * Saves and restores what a view or materialized view has besides its query,
 * for when create_view must drop it and create a successor.
 *
 * The catalog queries here run as the caller, with only pg_catalog and pg_temp
 * on the search_path.  In each, $1 is the view, $2 says whether the successor
 * is materialized, and $3 has the names of the successor's columns.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "executor/spi.h"
#include "utils/array.h"
#include "utils/builtins.h"
#include "utils/guc.h"
#include "utils/lsyscache.h"

#include "sqlgen/columns.h"
#include "sqlgen/deparse/deparse.h"
#include "sqlgen/write/sql_text.h"
#include "sqlgen/views/view_properties.h"

#define GRANTEE_SQL                                                           \
	"CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END"

static const char options_query[] =
	"SELECT format('%I = %L', option_name, option_value)"
	" FROM pg_class, pg_options_to_table(reloptions) WHERE oid = $1";

/*
 * Lists what a successor could not keep.  Besides triggers, rules and the
 * like, there are two cases.  A materialized view has no security_invoker, and
 * would show every reader its owner's rows.  A grant made by someone other
 * than the owner would become the owner's, and so survive a revoke from its
 * grantor.
 */
static const char attachments_query[] =
	"SELECT pg_describe_object(classid, objid, objsubid) FROM pg_depend"
	" WHERE refclassid = 'pg_class'::regclass AND refobjid = $1 AND deptype = 'a'"
	" AND NOT ($2 AND classid = 'pg_class'::regclass)"
	" UNION SELECT 'option security_invoker'"
	" FROM pg_class, pg_options_to_table(reloptions) WHERE oid = $1 AND $2"
	" AND CASE option_name WHEN 'security_invoker' THEN option_value::boolean END"
	" UNION SELECT format('a grant by %s', grantor::regrole)"
	" FROM pg_class c, LATERAL (SELECT relacl UNION ALL"
	"  SELECT attacl FROM pg_attribute WHERE attrelid = $1) AS lists (acl),"
	" aclexplode(acl) WHERE c.oid = $1 AND grantor <> relowner"
	" ORDER BY 1";

static const char owner_query[] =
	"SELECT format('ALTER TABLE %s OWNER TO %s', oid::regclass, relowner::regrole)"
	" FROM pg_class WHERE oid = $1";

static const char grants_query[] =
	"SELECT format('GRANT %s%s ON %s TO %s%s', privilege_type, columns, $1::regclass, " GRANTEE_SQL
	", CASE WHEN is_grantable THEN ' WITH GRANT OPTION' END)"
	" FROM (SELECT '', coalesce(relacl, acldefault('r', relowner))"
	"  FROM pg_class WHERE oid = $1"
	"  UNION ALL SELECT format(' (%I)', attname), attacl"
	"  FROM pg_attribute WHERE attrelid = $1 AND attname = ANY ($3)"
	" ) AS lists (columns, acl), aclexplode(acl)";

static const char comments_query[] =
	"SELECT format('COMMENT ON %s IS %L', CASE WHEN objsubid = 0"
	" THEN concat(CASE WHEN $2 THEN 'MATERIALIZED ' END, 'VIEW ', $1::regclass)"
	" ELSE format('COLUMN %s.%I', $1::regclass, attname) END, description)"
	" FROM pg_description"
	" LEFT JOIN pg_attribute ON attrelid = objoid AND attnum = objsubid"
	" WHERE classoid = 'pg_class'::regclass AND objoid = $1"
	" AND (objsubid = 0 OR attname = ANY ($3))";

static const char indexes_query[] =
	"SELECT pg_get_indexdef(indexrelid) FROM pg_index WHERE indrelid = $1";

static const char tablespaces_query[] =
	"SELECT format('ALTER TABLE %s SET TABLESPACE %I', c.oid::regclass, spcname)"
	" FROM pg_class c JOIN pg_tablespace t ON t.oid = reltablespace"
	" WHERE $2 AND (c.oid = $1"
	" OR c.oid IN (SELECT indexrelid FROM pg_index WHERE indrelid = $1))";

static const char revokes_query[] =
	"SELECT DISTINCT format('REVOKE ALL ON %s FROM %s', $1::regclass, " GRANTEE_SQL
	")"
	" FROM pg_class, aclexplode(coalesce(relacl, acldefault('r', relowner)))"
	" WHERE oid = $1";

/* Runs a query that has one text column, and returns its values. */
static List *
ask_catalog(const char *query, Oid view, bool materialized, List *columns)
{
	Oid types[] = {OIDOID, BOOLOID, TEXTARRAYOID};
	Datum values[] = {ObjectIdGetDatum(view), BoolGetDatum(materialized), 0};
	MemoryContext caller = CurrentMemoryContext;
	ArrayBuildState *names = initArrayResult(TEXTOID, caller, false);
	int level = deparse_use_portable_settings();
	List *strings = NIL;
	ListCell *cell;

	foreach(cell, columns)
		accumArrayResult(
			names, CStringGetTextDatum(((StepColumn *) lfirst(cell))->name),
			false, TEXTOID, caller);
	values[2] = makeArrayResult(names, caller);
	if (SPI_execute_with_args(query, lengthof(types), types, values, NULL,
							  false, 0) != SPI_OK_SELECT)
		elog(ERROR, "could not run \"%s\"", query);
	for (uint64 row = 0; row < SPI_processed; row++)
		strings = lappend(strings, SPI_getvalue(SPI_tuptable->vals[row],
												SPI_tuptable->tupdesc, 1));
	AtEOXact_GUC(true, level);
	return strings;
}

List *
view_ask_catalog(const char *query, Oid view)
{
	return ask_catalog(query, view, false, NIL);
}

void
view_execute(const char *statement)
{
	if (SPI_execute(statement, false, 0) < 0)
		elog(ERROR, "could not run \"%s\"", statement);
}

char *
view_options_sql(Oid view)
{
	List *options = view_ask_catalog(options_query, view);

	return options ? psprintf(" WITH (%s)", sql_join(options, ", ")) : "";
}

void
view_refuse_attachments(Oid view, bool becomes_materialized)
{
	List *attachments =
		ask_catalog(attachments_query, view, becomes_materialized, NIL);

	if (attachments != NIL)
		ereport(
			ERROR, errcode(ERRCODE_DEPENDENT_OBJECTS_STILL_EXIST),
			errmsg("cannot recreate \"%s\" without losing what depends on it",
				   get_rel_name(view)),
			errdetail("It has %s.", sql_join(attachments, ", ")),
			errhint("Drop these first, or use another name."));
}

List *
view_save_properties(Oid view, bool becomes_materialized, List *columns)
{
	const char *const queries[] = {owner_query, grants_query, comments_query,
								   indexes_query, tablespaces_query};
	List *statements = NIL;

	for (int i = 0; i < lengthof(queries); i++)
		statements = list_concat(
			statements,
			ask_catalog(queries[i], view, becomes_materialized, columns));
	return statements;
}

void
view_restore_properties(Oid successor, List *statements)
{
	List *revokes = view_ask_catalog(revokes_query, successor);
	int level = deparse_use_portable_settings();
	ListCell *cell;

	foreach(cell, list_concat(revokes, statements))
		view_execute(lfirst(cell));
	AtEOXact_GUC(true, level);
}
