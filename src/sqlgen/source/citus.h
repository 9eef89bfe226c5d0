/*
 * Recognizes the tables that Citus keeps in shards on other servers.  A ctid
 * does not identify a row of one, since each shard has its own.
 */
#ifndef WRANGLE_CITUS_H
#define WRANGLE_CITUS_H

extern bool citus_has_table(Oid table);

#endif
