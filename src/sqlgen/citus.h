/*
 * Recognizing the tables that Citus keeps in shards on other servers.  Their
 * ctids repeat, and queries on them run without the connection's time zone.
 */
#ifndef WRANGLE_CITUS_H
#define WRANGLE_CITUS_H

#include "sqlgen/source.h"

extern bool citus_has_table(Oid table);

/* Does the source read such a table, however indirectly? */
extern bool citus_serves_source(StepSource *source);

#endif
