/*
 * Saves and restores what a view or materialized view has besides its query,
 * for when create_view must recreate it.  The caller is connected to SPI.
 */
#ifndef WRANGLE_VIEW_PROPERTIES_H
#define WRANGLE_VIEW_PROPERTIES_H

#include "nodes/pg_list.h"

/*
 * Returns the view's options, as in " WITH (security_barrier = 'true')", or
 * "".
 */
extern char *view_options_sql(Oid view);

/*
 * Raises an error if recreating the view would silently lose something, such
 * as a trigger or a rule.
 */
extern void view_refuse_attachments(Oid view, bool becomes_materialized);

/*
 * Returns the statements that give the view's owner, grants, comments, indexes
 * and tablespace to a successor of the same name with these StepColumns.
 */
extern List *view_save_properties(Oid view, bool becomes_materialized,
								  List *columns);

/* Runs them, after revoking what default privileges gave the successor. */
extern void view_restore_properties(Oid successor, List *statements);

/* Returns the values of a catalog query's one text column. $1 is the view. */
extern List *view_ask_catalog(const char *query, Oid view);

extern void view_execute(const char *statement);

#endif
