/*
 * Watching a source: the triggers that log its changes, and the fingerprint of
 * what they cannot see.
 */
#ifndef WRANGLE_WATCH_H
#define WRANGLE_WATCH_H

#include "nodes/parsenodes.h"
#include "utils/snapshot.h"

typedef struct Watch
{
	int number; /* from 1 */
	Oid source;
	bool has_children; /* it is read without ONLY */
	bool is_keyed;
	List *ids;	   /* the table's ids, as expressions over the source */
	List *columns; /* the attribute numbers of those that are logged */
} Watch;

/* The OIDs of the source and of the children that are read with it. */
extern List *watch_parts(const Watch *watch);

extern void watch_install(const Watch *watch, Oid table);

typedef struct Fingerprint
{
	int64 hash;
	List *writers; /* the transactions that wrote what it covers, as OIDs */
	Oid disabled;  /* a source whose trigger does not always fire */
} Fingerprint;

/*
 * The fingerprint of the rewritten query and its Watches.  An error if a
 * source has lost its trigger.  Take it before the snapshot for the rows.
 */
extern Fingerprint watch_fingerprint(Oid table, Query *query, List *watches);

/*
 * The hash to record for rows that were read with this snapshot.  "is_new" if
 * it has changed.
 */
extern int64 watch_fingerprint_to_record(const Fingerprint *fingerprint,
										 Snapshot snapshot, bool is_new);

/* From now on, this backend marks the log when it truncates a source. */
extern void watch_truncations(void);

#endif
