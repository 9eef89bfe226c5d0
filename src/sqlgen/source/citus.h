/*
 * Recognizing the tables that Citus keeps in shards on other servers.  Their
 * ctids repeat.
 */
#ifndef WRANGLE_CITUS_H
#define WRANGLE_CITUS_H

extern bool citus_has_table(Oid table);

#endif
