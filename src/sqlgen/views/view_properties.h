/*
 * What a view or materialized view has besides its query, and keeps when
 * create_view must recreate it.  The caller is connected to SPI.
 */
#ifndef WRANGLE_VIEW_PROPERTIES_H
#define WRANGLE_VIEW_PROPERTIES_H

#include "nodes/pg_list.h"

/* " WITH (security_barrier = 'true')" and the like, or "". */
extern char *view_options_sql(Oid view);

/* Refuses a view whose triggers, rules and such DROP would take in silence. */
extern void view_refuse_attachments(Oid view, bool becomes_materialized);

/*
 * The statements that give a successor of the same name, with these
 * StepColumns, the view's owner, grants, comments and indexes.
 */
extern List *view_save_properties(Oid view, bool becomes_materialized,
								  List *columns);

/* Runs them, after revoking what default privileges gave the successor. */
extern void view_restore_properties(Oid successor, List *statements);

/* The one text column of a catalog query that has the view as $1. */
extern List *view_ask_catalog(const char *query, Oid view);

/* Runs one statement. */
extern void view_execute(const char *statement);

#endif
