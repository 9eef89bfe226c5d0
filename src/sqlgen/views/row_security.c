/*
 * Finding the row security beneath a view.
 *
 * We cannot ask PostgreSQL's rewriter, since it applies only the policies that
 * bind the caller, and stops at a materialized view.  So we follow pg_depend,
 * which covers subqueries, CTEs and functions with a SQL body.
 */
#include "postgres.h"

#include "executor/spi.h"

#include "compat.h"
#include "sqlgen/views/row_security.h"
#include "sqlgen/views/view_properties.h"

/*
 * "reads" has the relations and functions beneath $1, each with the one that
 * names it.  "shares" adds each table's ancestors and descendants: they hold
 * the same rows, yet a policy binds only the table that a query names.
 */
#define GUARDED_TABLES_SQL                                                                       \
	"WITH RECURSIVE reads (class, object, reader) AS ("                                          \
	"  SELECT 'pg_class'::regclass::oid, $1, 0::oid"                                             \
	"  UNION SELECT refclassid, refobjid, object FROM reads, LATERAL ("                          \
	"   SELECT tableoid, oid FROM pg_rewrite"                                                    \
	"   WHERE class = 'pg_class'::regclass AND ev_class = object AND ev_type = '1'"              \
	"   UNION ALL SELECT class, object WHERE class = 'pg_proc'::regclass"                        \
	"  ) AS definition (classid, objid) JOIN pg_depend USING (classid, objid)"                   \
	"  WHERE refclassid IN ('pg_class'::regclass, 'pg_proc'::regclass)"                          \
	" ), shares (relation, reader, upward) AS ("                                                 \
	"  SELECT object, reader, upward FROM reads, (VALUES (true), (false)) AS ways (upward)"      \
	"  WHERE class = 'pg_class'::regclass"                                                       \
	"  UNION SELECT relative, reader, upward FROM shares, LATERAL ("                             \
	"   SELECT inhparent FROM pg_inherits WHERE upward AND inhrelid = relation"                  \
	"   UNION ALL SELECT inhrelid FROM pg_inherits WHERE NOT upward AND inhparent = relation"    \
	"  ) AS relatives (relative)"                                                                \
	" ), guarded AS ("                                                                           \
	"  SELECT relation, reader FROM shares JOIN pg_class ON oid = relation WHERE relrowsecurity" \
	" ) "

static const char table_query[] = GUARDED_TABLES_SQL
	"SELECT relation FROM guarded ORDER BY relation::regclass::text LIMIT 1";

static const char lenders_query[] = GUARDED_TABLES_SQL
	"SELECT DISTINCT reader::regclass::text FROM guarded JOIN pg_class ON oid = reader"
	" WHERE relkind = 'v' AND NOT EXISTS (SELECT FROM pg_options_to_table(reloptions)"
	"  WHERE CASE option_name WHEN 'security_invoker' THEN option_value::boolean END)"
	" ORDER BY 1";

Oid
row_security_table(Oid view)
{
	List *tables = view_ask_catalog(table_query, view);

	return tables != NIL ? atooid(linitial(tables)) : InvalidOid;
}

void
row_security_warn_of_lenders(Oid view)
{
	List *lenders = view_ask_catalog(lenders_query, view);
	ListCell *cell;

	foreach(cell, lenders)
		ereport(
			WARNING,
			errmsg("view %s reads a table with row security as its own owner",
				   (char *) lfirst(cell)),
			errdetail(
				"A reader of the new view needs SELECT on it, and then sees the rows that it shows."),
			errhint(
				"To apply each reader's policies, run ALTER VIEW %s SET (security_invoker).",
				(char *) lfirst(cell)));
}

PG_FUNCTION_INFO_V1(wrangle_row_security_table);
Datum
wrangle_row_security_table(PG_FUNCTION_ARGS)
{
	Oid table;

	SPI_connect();
	table = row_security_table(PG_GETARG_OID(0));
	SPI_finish();
	if (!OidIsValid(table))
		PG_RETURN_NULL();
	PG_RETURN_OID(table);
}
