/*
 * Finds the keys of a source's table in the catalog.  The table was locked
 * when the source was resolved.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "access/relation.h"
#include "catalog/pg_am.h"
#include "catalog/pg_inherits.h"
#include "miscadmin.h"
#include "nodes/nodeFuncs.h"
#include "rewrite/rewriteHandler.h"
#include "utils/acl.h"
#include "utils/fmgroids.h"
#include "utils/lsyscache.h"
#include "utils/rel.h"
#include "utils/syscache.h"

#include "compat.h"
#include "sqlgen/source/citus.h"
#include "sqlgen/source/table_keys.h"
#include "sqlgen/source/timescale.h"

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

/*
 * Does the table have children whose rows its unique indexes do not cover?
 * That is so under plain inheritance, but not for partitions or a hypertable's
 * chunks.
 */
static bool
has_unindexed_children(Oid table)
{
	return get_rel_relkind(table) == RELKIND_RELATION &&
		   table_has_parts(table) && !timescale_has_table(table);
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

/*
 * May the caller read these columns?  If the source is a SELECT, we need not
 * ask: it cannot run at all without the right to read each of its columns.
 */
static bool
may_read_columns(StepSource *source, List *columns)
{
	Oid relation = source->relation;
	ListCell *cell;

	if (!OidIsValid(relation) || may_read_table(relation))
		return true;
	foreach(cell, columns)
		if (pg_attribute_aclcheck(
				relation,
				get_attnum(relation, ((StepColumn *) lfirst(cell))->name),
				GetUserId(), ACL_SELECT) != ACLCHECK_OK)
			return false;
	return true;
}

/* Is it an identity or serial column? */
static bool
is_counter_column(Relation relation, AttrNumber attnum)
{
	Form_pg_attribute column =
		TupleDescAttr(RelationGetDescr(relation), attnum - 1);
	Node *value;

	if (column->attidentity != '\0')
		return true;
	if (!column->atthasdef ||
		!column_has_no_nulls(RelationGetDescr(relation), attnum - 1) ||
		!column_type_is_number(column->atttypid))
		return false;
	value = strip_implicit_coercions(build_column_default(relation, attnum));
	return IsA(value, FuncExpr) && ((FuncExpr *) value)->funcid == F_NEXTVAL;
}

bool
table_numbers_rows(StepSource *source, const StepColumn *column)
{
	Relation relation;
	bool is_counter;

	if (column->table_column <= 0)
		return false;
	relation = relation_open(source->table, NoLock);
	is_counter = is_counter_column(relation, column->table_column);
	relation_close(relation, NoLock);
	return is_counter;
}

List *
table_counter_column(StepSource *source)
{
	ListCell *cell;

	foreach(cell, source->columns)
		if (table_numbers_rows(source, lfirst(cell)) &&
			may_read_columns(source, list_make1(lfirst(cell))))
			return list_make1(lfirst(cell));
	return NIL;
}

/* A view or a SELECT hides its table's system columns. */
static bool
has_system_columns(StepSource *source)
{
	return OidIsValid(source->table) && source->relation == source->table &&
		   may_read_table(source->table);
}

List *
table_order_columns(StepSource *source, bool *needs_tableoid)
{
	List *key =
		columns_for(source->columns, primary_key_attnums(source->table));

	*needs_tableoid = false;
	if (key == NIL || !may_read_columns(source, key))
		return OidIsValid(source->table) ? table_counter_column(source) : NIL;
	*needs_tableoid =
		has_system_columns(source) && has_unindexed_children(source->table);
	return key;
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

bool
table_gives_position(StepSource *source)
{
	Oid table = source->table;
	ListCell *cell;

	if (!has_system_columns(source) || citus_has_table(table) ||
		timescale_has_table(table))
		return false;
	foreach(cell, find_all_inheritors(table, AccessShareLock, NULL))
		if (!stores_rows_in_heap(lfirst_oid(cell)))
			return false;
	return true;
}

bool
table_has_parts(Oid table)
{
	return get_rel_relkind(table) == RELKIND_PARTITIONED_TABLE ||
		   find_inheritance_children(table, NoLock) != NIL;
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
