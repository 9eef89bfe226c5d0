/*
 * maintain(name, query, id, date).  It runs ordinary DDL, as the caller.
 */
#include "postgres.h"

#include "catalog/namespace.h"
#include "executor/spi.h"
#include "utils/lsyscache.h"

#include "maintain/refresh.h"
#include "maintain/upkeep.h"
#include "reach/indexes.h"
#include "runtime/step_call.h"
#include "sqlgen/deparse/deparse.h"
#include "sqlgen/source/source.h"
#include "sqlgen/views/view_properties.h"
#include "sqlgen/write/sql_text.h"

static void
run_ddl(const char *statement)
{
	SPI_connect();
	view_execute(statement);
	SPI_finish();
}

/* CREATE TABLE makes the same checks, but its errors quote the whole query. */
static Oid
create_table(char *name, const char *query)
{
	RangeVar *table = source_new_name(name, "table");
	Oid existing;
	Oid schema =
		RangeVarGetAndCheckCreationNamespace(table, NoLock, &existing);

	if (isAnyTempNamespace(schema))
		ereport(ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				errmsg("a maintained table cannot be temporary"),
				errhint("Name it with a schema, as in 'public.%s'.",
						table->relname));
	if (OidIsValid(existing))
		ereport(
			ERROR, errcode(ERRCODE_DUPLICATE_TABLE),
			errmsg("relation \"%s\" already exists", table->relname),
			errhint(
				"Use another name, or drop it first. To bring a maintained table up to date, call wrangle.refresh."));
	run_ddl(psprintf(
		"CREATE TABLE %s USING heap AS\n%s\nWITH NO DATA",
		quote_qualified_identifier(get_namespace_name(schema), table->relname),
		query));
	return get_relname_relid(table->relname, schema);
}

static void
create_index(const Upkeep *upkeep)
{
	List *keys = list_copy(upkeep->ids);

	if (upkeep->date != NULL)
		keys = lappend(keys, upkeep->date);
	if (keys != NIL)
		run_ddl(psprintf("CREATE INDEX ON %s (%s)",
						 sql_relation(upkeep->definition->table),
						 sql_join(sql_column_names(keys), ", ")));
}

static void
advise_index(const Upkeep *upkeep)
{
	const Watch *watch = linitial(upkeep->watches);
	List *names = NIL;
	ListCell *cell;

	foreach(cell, watch->columns)
		names = lappend(names, sql_name(get_attname(watch->source,
													lfirst_int(cell), false)));
	ereport(
		NOTICE,
		errmsg("without an index on \"%s\", a refresh recomputes whole ids",
			   get_rel_name(watch->source)),
		errhint("CREATE INDEX ON %s (%s);", sql_relation(watch->source),
				sql_join(names, ", ")));
}

PG_FUNCTION_INFO_V1(wrangle_maintain);
Datum
wrangle_maintain(PG_FUNCTION_ARGS)
{
	char *name = step_required_text(fcinfo, 0, "name");
	char *given = step_required_text(fcinfo, 1, "query");
	char *id = step_optional_text(fcinfo, 2);
	char *date = step_optional_text(fcinfo, 3);
	Definition definition = {
		.given_query = given,
		.query = deparse_portable_query(
			source_query(source_resolve_as(given, "query"))),
		.id = id ? id : "",
		.date = date ? date : "",
	};
	Upkeep *upkeep = upkeep_analyze(&definition);
	ListCell *cell;

	definition.table = create_table(name, definition.query);
	definition_store(&definition);

	/*
	 * This waits for the sources' writers, and holds new ones up until we
	 * commit.
	 */
	foreach(cell, upkeep->watches)
		watch_install(lfirst(cell), definition.table);
	refresh_table(definition.table, true);
	create_index(upkeep);
	run_ddl(psprintf("ANALYZE %s", sql_relation(definition.table)));
	if (upkeep->chain != NULL && index_could_serve(upkeep->chain) &&
		!index_of_chain(upkeep->chain, NULL))
		advise_index(upkeep);
	PG_RETURN_OID(definition.table);
}
