/*
 * What the catalog says of the keys of a source's table.  Resolving the
 * source has locked it.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "access/relation.h"
#include "catalog/pg_am.h"
#include "catalog/pg_inherits.h"
#include "miscadmin.h"
#include "utils/acl.h"
#include "utils/lsyscache.h"
#include "utils/rel.h"
#include "utils/syscache.h"

#include "sqlgen/citus.h"
#include "sqlgen/table_keys.h"

typedef struct UniqueIndex
{
	Oid oid;
	bool is_primary;
	List *attnums; /* 0 for an expression */
} UniqueIndex;

/* The unique indexes that hold for every row of the table. */
static List *
unique_indexes(Oid table)
{
	List *indexes = NIL;
	Relation relation;
	ListCell *cell;

	if (!OidIsValid(table))
		return NIL;
	relation = relation_open(table, NoLock);
	foreach(cell, RelationGetIndexList(relation))
	{
		HeapTuple tuple =
			SearchSysCache1(INDEXRELID, ObjectIdGetDatum(lfirst_oid(cell)));
		Form_pg_index form;

		if (!HeapTupleIsValid(tuple))
			continue; /* dropped concurrently */
		form = (Form_pg_index) GETSTRUCT(tuple);
		if (form->indisunique && form->indisvalid &&
			heap_attisnull(tuple, Anum_pg_index_indpred, NULL))
		{
			UniqueIndex *index = palloc0(sizeof(UniqueIndex));

			index->oid = form->indexrelid;
			index->is_primary = form->indisprimary;
			for (int i = 0; i < form->indnkeyatts; i++)
				index->attnums =
					lappend_int(index->attnums, form->indkey.values[i]);
			indexes = lappend(indexes, index);
		}
		ReleaseSysCache(tuple);
	}
	relation_close(relation, NoLock);
	return indexes;
}

static List *
primary_key_attnums(Oid table)
{
	ListCell *cell;

	foreach(cell, unique_indexes(table))
		if (((UniqueIndex *) lfirst(cell))->is_primary)
			return ((UniqueIndex *) lfirst(cell))->attnums;
	return NIL;
}

/* An index does not cover the rows of children by plain inheritance. */
static bool
has_unindexed_children(Oid table)
{
	return get_rel_relkind(table) == RELKIND_RELATION &&
		   find_inheritance_children(table, NoLock) != NIL;
}

/* The StepColumn for each of the table's columns, or NIL if one is absent. */
static List *
columns_for(List *columns, List *attnums)
{
	List *found = NIL;
	ListCell *wanted;

	foreach(wanted, attnums)
	{
		ListCell *cell;

		foreach(cell, columns)
			if (((StepColumn *) lfirst(cell))->table_column ==
				lfirst_int(wanted))
				break;
		if (cell == NULL || lfirst_int(wanted) == 0)
			return NIL;
		found = lappend(found, lfirst(cell));
	}
	return found;
}

static bool
may_read_table(Oid table)
{
	return pg_class_aclcheck(table, GetUserId(), ACL_SELECT) == ACLCHECK_OK;
}

List *
table_primary_key(StepSource *source)
{
	List *attnums = primary_key_attnums(source->table);
	ListCell *cell;

	if (attnums == NIL || has_unindexed_children(source->table))
		return NIL;
	if (!may_read_table(source->table))
		foreach(cell, attnums)
			if (pg_attribute_aclcheck(source->table, lfirst_int(cell),
									  GetUserId(), ACL_SELECT) != ACLCHECK_OK)
				return NIL;
	return columns_for(source->columns, attnums);
}

/* A partitioned table passes, since it has no rows of its own. */
static bool
stores_rows_in_heap(Oid table)
{
	Relation relation = relation_open(table, NoLock);
	bool in_heap = relation->rd_rel->relkind == RELKIND_PARTITIONED_TABLE ||
				   relation->rd_rel->relam == HEAP_TABLE_AM_OID;

	relation_close(relation, NoLock);
	return in_heap;
}

List *
table_position_columns(StepSource *source)
{
	Oid table = source->table;
	List *family;
	ListCell *cell;

	if (source->query != NULL || !may_read_table(table) ||
		citus_has_table(table))
		return NIL;
	family = find_all_inheritors(table, AccessShareLock, NULL);
	foreach(cell, family)
		if (!stores_rows_in_heap(lfirst_oid(cell)))
			return NIL;
	if (list_length(family) > 1 ||
		get_rel_relkind(table) == RELKIND_PARTITIONED_TABLE)
		return list_make2("tableoid", "ctid");
	return list_make1("ctid");
}

List *
table_key_columns(StepSource *source)
{
	List *attnums = primary_key_attnums(source->table);
	List *found = NIL;
	Relation relation;
	ListCell *cell;

	if (!OidIsValid(source->table))
		return NIL;
	relation = relation_open(source->table, NoLock);
	foreach(cell, RelationGetFKeyList(relation))
	{
		ForeignKeyCacheInfo *key = lfirst(cell);

		for (int i = 0; i < key->nkeys; i++)
			attnums = lappend_int(attnums, key->conkey[i]);
	}
	relation_close(relation, NoLock);

	foreach(cell, source->columns)
		if (list_member_int(attnums,
							((StepColumn *) lfirst(cell))->table_column))
			found = lappend(found, lfirst(cell));
	return found;
}

char *
table_unique_index_within(StepSource *source, List *columns)
{
	ListCell *cell;

	foreach(cell, unique_indexes(source->table))
	{
		UniqueIndex *index = lfirst(cell);

		if (columns_for(columns, index->attnums) != NIL &&
			!has_unindexed_children(source->table))
			return get_rel_name(index->oid);
	}
	return NULL;
}
