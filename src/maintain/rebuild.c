/*
 * Recomputing a maintained table whole.
 *
 * A large one is written to a new file, as REFRESH MATERIALIZED VIEW does,
 * which is several times quicker than deleting its rows.  That keeps readers
 * out, so it is done only if there is none now.
 */
#include "postgres.h"

#include "access/multixact.h"
#include "access/table.h"
#include "catalog/pg_publication.h"
#include "commands/cluster.h"
#include "commands/matview.h"
#include "commands/tablecmds.h"
#include "pgstat.h"
#include "storage/bufmgr.h"
#include "storage/lmgr.h"
#include "utils/rel.h"
#include "utils/snapmgr.h"

#include "maintain/rewrite.h"

#define LARGE_PAGES 1000

/* A new file would pass by triggers, constraints and subscribers. */
static bool
may_replace_file(Relation table)
{
	PublicationDesc publications;
	BlockNumber pages = RelationGetNumberOfBlocks(table);
	TupleConstr *constraints = RelationGetDescr(table)->constr;

	RelationBuildPublicationDesc(table, &publications);
	return (pages == 0 || pages >= LARGE_PAGES) && table->rd_refcnt == 1 &&
		   table->trigdesc->numtriggers == 1 && constraints == NULL &&
		   !publications.pubactions.pubinsert &&
		   !publications.pubactions.pubdelete;
}

static int64
replace_file(Workspace *workspace, Form_pg_class table)
{
	Oid replacement =
		make_new_heap(table->oid, table->reltablespace, table->relam,
					  table->relpersistence, AccessExclusiveLock);
	int64 rows =
		workspace_run_query(workspace, copyObject(workspace->upkeep->query),
							CreateTransientRelDestReceiver(replacement));
	Relation relation;

	finish_heap_swap(table->oid, replacement, false, false, true, true,
					 RecentXmin, ReadNextMultiXactId(), table->relpersistence);
	relation = table_open(table->oid, NoLock);
	pgstat_count_truncate(relation);
	pgstat_count_heap_insert(relation, rows);
	table_close(relation, NoLock);
	return rows;
}

int64
rewrite_everything(Workspace *workspace)
{
	Relation relation =
		table_open(workspace->upkeep->definition->table, NoLock);
	FormData_pg_class table = {0};
	bool may_replace = may_replace_file(relation);

	memcpy(&table, relation->rd_rel, CLASS_TUPLE_SIZE);
	table_close(relation, NoLock);
	if (may_replace &&
		ConditionalLockRelationOid(table.oid, AccessExclusiveLock))
		return replace_file(workspace, &table);
	workspace_run(workspace,
				  psprintf("DELETE FROM ONLY %s", workspace->table));
	return workspace_run(workspace,
						 psprintf("INSERT INTO %s SELECT * FROM (%s) AS q",
								  workspace->table,
								  workspace->upkeep->definition->query));
}
