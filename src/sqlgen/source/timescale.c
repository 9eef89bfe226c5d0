/*
 * Recognizing TimescaleDB's hypertables, from its catalog.
 */
#include "postgres.h"

#include "access/genam.h"
#include "access/relation.h"
#include "access/stratnum.h"
#include "catalog/namespace.h"
#include "catalog/partition.h"
#include "catalog/pg_class.h"
#include "catalog/pg_type.h"
#include "utils/builtins.h"
#include "utils/fmgroids.h"
#include "utils/lsyscache.h"

#include "sqlgen/source/timescale.h"

static void
match_name(ScanKey key, Oid catalog, const char *column, const char *name)
{
	ScanKeyInit(key, get_attnum(catalog, column), BTEqualStrategyNumber,
				F_NAMEEQ, DirectFunctionCall1(namein, CStringGetDatum(name)));
}

bool
timescale_has_table(Oid table)
{
	Oid catalog = get_relname_relid(
		"hypertable", get_namespace_oid("_timescaledb_catalog", true));
	ScanKeyData keys[2];
	Relation relation;
	SysScanDesc scan;
	Oid root;
	bool found;

	if (!OidIsValid(catalog) ||
		get_atttype(catalog, get_attnum(catalog, "schema_name")) != NAMEOID ||
		get_atttype(catalog, get_attnum(catalog, "table_name")) != NAMEOID ||
		get_rel_relkind(catalog) != RELKIND_RELATION)
		return false;
	root = llast_oid(lcons_oid(table, get_partition_ancestors(table)));
	match_name(&keys[0], catalog, "schema_name",
			   get_namespace_name(get_rel_namespace(root)));
	match_name(&keys[1], catalog, "table_name", get_rel_name(root));
	relation = relation_open(catalog, AccessShareLock);
	scan = systable_beginscan(relation, InvalidOid, false, NULL,
							  lengthof(keys), keys);
	found = HeapTupleIsValid(systable_getnext(scan));
	systable_endscan(scan);
	relation_close(relation, AccessShareLock);
	return found;
}
