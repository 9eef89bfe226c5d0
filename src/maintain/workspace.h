/*
 * Running the statements of one refresh, all with one snapshot, and keeping
 * their results as relations that later ones can read by name.
 */
#ifndef WRANGLE_WORKSPACE_H
#define WRANGLE_WORKSPACE_H

#include "tcop/dest.h"
#include "utils/queryenvironment.h"
#include "utils/snapshot.h"
#include "utils/tuplestore.h"

#include "maintain/upkeep.h"

typedef struct Workspace
{
	const Upkeep *upkeep;
	Snapshot snapshot;
	QueryEnvironment *relations;
	List *stores; /* the same, in the order of their making */
	char *table;  /* the maintained table's name, as SQL */
} Workspace;

extern Workspace *workspace_create(const Upkeep *upkeep, Snapshot snapshot);

/* Drops the relations that it has gained since it had so many. */
extern void workspace_truncate(Workspace *workspace, int count);

/* Adds an empty relation, to be filled through the result. */
extern Tuplestorestate *workspace_add(Workspace *workspace, char *name,
									  TupleDesc columns);

extern Query *workspace_analyze(Workspace *workspace, const char *sql);

/* These return the number of rows that were returned or written. */
extern int64 workspace_run_query(Workspace *workspace, Query *query,
								 DestReceiver *receiver);
extern int64 workspace_run(Workspace *workspace, const char *sql);
extern int64 workspace_keep(Workspace *workspace, char *name, Query *query);

/*
 * The planner takes a range for a ninth of its id's rows, and would read whole
 * tables.  This makes it look rows up.  It lasts to the end of the caller's
 * level of settings.
 */
extern void workspace_prefer_indexes(void);

#endif
