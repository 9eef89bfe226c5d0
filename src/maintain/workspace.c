/*
 * Running a refresh's statements.  SPI will not do, since one of them is a
 * query tree that we have changed.
 */
#include "postgres.h"

#include "access/xact.h"
#include "executor/executor.h"
#include "executor/tstoreReceiver.h"
#include "miscadmin.h"
#include "tcop/tcopprot.h"
#include "utils/guc.h"
#include "utils/snapmgr.h"

#include "compat.h"
#include "maintain/workspace.h"
#include "sqlgen/write/sql_text.h"

Workspace *
workspace_create(const Upkeep *upkeep, Snapshot snapshot)
{
	Workspace *workspace = palloc(sizeof(Workspace));

	*workspace = (Workspace){upkeep, snapshot, create_queryEnv(), NIL,
							 sql_relation(upkeep->definition->table)};
	return workspace;
}

void
workspace_truncate(Workspace *workspace, int count)
{
	while (list_length(workspace->stores) > count)
	{
		EphemeralNamedRelation relation = llast(workspace->stores);

		unregister_ENR(workspace->relations, relation->md.name);
		tuplestore_end(relation->reldata);
		workspace->stores = list_delete_last(workspace->stores);
	}
}

Tuplestorestate *
workspace_add(Workspace *workspace, char *name, TupleDesc columns)
{
	EphemeralNamedRelation relation =
		palloc0(sizeof(EphemeralNamedRelationData));

	relation->md = (EphemeralNamedRelationMetadataData){
		.name = name, .tupdesc = columns, .enrtype = ENR_NAMED_TUPLESTORE};
	relation->reldata = tuplestore_begin_heap(false, false, work_mem);
	register_ENR(workspace->relations, relation);
	workspace->stores = lappend(workspace->stores, relation);
	return relation->reldata;
}

Query *
workspace_analyze(Workspace *workspace, const char *sql)
{
	return linitial(pg_analyze_and_rewrite_fixedparams(
		linitial(pg_parse_query(sql)), sql, NULL, 0, workspace->relations));
}

int64
workspace_run_query(Workspace *workspace, Query *query, DestReceiver *receiver)
{
	const char *text = workspace->upkeep->definition->query;
	QueryDesc *running;
	int64 rows;

	CommandCounterIncrement();
	PushCopiedSnapshot(workspace->snapshot);
	UpdateActiveSnapshotCommandId();
	running = CreateQueryDesc(
		pg_plan_query(query, text, CURSOR_OPT_PARALLEL_OK, NULL), text,
		GetActiveSnapshot(), InvalidSnapshot, receiver, NULL,
		workspace->relations, 0);
	ExecutorStart(running, 0);
	executor_run_to_end(running);
	rows = (int64) running->estate->es_processed;
	ExecutorFinish(running);
	ExecutorEnd(running);
	FreeQueryDesc(running);
	PopActiveSnapshot();
	return rows;
}

int64
workspace_run(Workspace *workspace, const char *sql)
{
	return workspace_run_query(workspace, workspace_analyze(workspace, sql),
							   None_Receiver);
}

int64
workspace_keep(Workspace *workspace, char *name, Query *query)
{
	DestReceiver *receiver = CreateTuplestoreDestReceiver();
	int64 rows;

	SetTuplestoreDestReceiverParams(
		receiver,
		workspace_add(workspace, name, ExecCleanTypeFromTL(query->targetList)),
		CurrentMemoryContext, false, NULL, NULL);
	rows = workspace_run_query(workspace, query, receiver);

	/* The analyzer hands this count to the planner. */
	get_ENR(workspace->relations, name)->md.enrtuples = (double) rows;
	return rows;
}

void
workspace_prefer_indexes(void)
{
	static const char *const settings[] = {"enable_seqscan",
										   "enable_bitmapscan",
										   "enable_hashjoin",
										   "enable_mergejoin",
										   "enable_memoize",
										   "enable_material",
										   "jit"};

	for (int i = 0; i < lengthof(settings); i++)
		set_config_option(settings[i], "off", PGC_USERSET, PGC_S_SESSION,
						  GUC_ACTION_SAVE, true, 0, false);
}
