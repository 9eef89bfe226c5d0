/*
 * Gives a clear error when a step needs ALTER EXTENSION UPDATE.
 *
 * Until that has run, the library is newer than the SQL definitions.  A step
 * keeps working unless its query calls a function that those lack.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "access/table.h"
#include "catalog/objectaddress.h"
#include "catalog/pg_extension.h"
#include "commands/extension.h"
#include "parser/analyze.h"
#include "parser/parser.h"
#include "utils/builtins.h"
#include "utils/rel.h"

#include "sqlgen/write/installed_version.h"

/* The default_version in wrangle.control. */
#define LIBRARY_VERSION "1.1"

static char *
installed_version(void)
{
	Relation catalog = table_open(ExtensionRelationId, AccessShareLock);
	HeapTuple row = get_catalog_object_by_oid(
		catalog, Anum_pg_extension_oid, get_extension_oid("wrangle", false));
	bool is_null;
	char *version;

	if (!HeapTupleIsValid(row))
		elog(ERROR, "could not find the row of extension \"wrangle\"");
	version =
		TextDatumGetCString(heap_getattr(row, Anum_pg_extension_extversion,
										 RelationGetDescr(catalog), &is_null));
	table_close(catalog, AccessShareLock);
	return version;
}

void
installed_version_check(const char *step, const char *query)
{
	MemoryContext caller = CurrentMemoryContext;
	char *version = installed_version();

	if (strcmp(version, LIBRARY_VERSION) == 0)
		return;

	PG_TRY();
	{
		parse_analyze_fixedparams(
			linitial(raw_parser(query, RAW_PARSE_DEFAULT)), query, NULL, 0,
			NULL);
	}
	PG_CATCH();
	{
		if (geterrcode() != ERRCODE_UNDEFINED_FUNCTION)
			PG_RE_THROW();
		MemoryContextSwitchTo(caller);
		FlushErrorState();
		ereport(
			ERROR, errcode(ERRCODE_OBJECT_NOT_IN_PREREQUISITE_STATE),
			errmsg(
				"this call of wrangle.%s needs version %s of the extension, but the database has %s",
				step, LIBRARY_VERSION, version),
			errhint("Run ALTER EXTENSION wrangle UPDATE."));
	}
	PG_END_TRY();
}
