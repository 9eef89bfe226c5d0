/*
 * The log of changed keys, and the record of each table's last refresh.
 *
 * Nobody has a right to either.  These functions read and write them directly,
 * so a writer of a source needs none.
 */
#ifndef WRANGLE_CHANGE_LOG_H
#define WRANGLE_CHANGE_LOG_H

#include "access/tupdesc.h"
#include "datatype/timestamp.h"
#include "lib/stringinfo.h"
#include "utils/snapshot.h"

/* The number of an entry's watch, where it is a marker. */
#define LOG_EVERYTHING 0

/* A key is its values, appended in turn.  Each says its type. */
extern void log_key_append(StringInfo key, Form_pg_attribute column,
						   Datum value, bool isnull);

/* False if the key has other columns than these. */
extern bool log_key_read(bytea *key, TupleDesc columns, Datum *values,
						 bool *nulls);

extern void change_log_add(Oid table, int watch, const StringInfoData *key);

/*
 * Adds a marker, unless this transaction has added one that still stands. Then
 * change_log_has_marker is true, and no key need be added either.
 */
extern void change_log_add_marker(Oid table);
extern bool change_log_has_marker(Oid table);

/* Past so many changed keys of a source, recomputing everything is quicker. */
extern int64 change_log_most_keys(Oid source);

/* How many keys this transaction has added. */
extern int64 change_log_added_keys(Oid table);

/* Removes the table's entries that the snapshot sees, and shows each. */
typedef void (*LogVisitor)(int watch, bytea *key, void *context);
extern void change_log_take(Oid table, Snapshot snapshot, LogVisitor visit,
							void *context);

extern int64 change_log_count(Oid table, Snapshot snapshot);

/* A fingerprint that equals none. */
#define FINGERPRINT_UNKNOWN 0

typedef struct LastRefresh
{
	int64 fingerprint;
	TimestampTz time; /* 0 if there is no record */
} LastRefresh;

extern LastRefresh last_refresh_read(Oid table, Snapshot snapshot);

/* An error if another refresh has committed since the snapshot was taken. */
extern void last_refresh_write(Oid table, Snapshot snapshot,
							   int64 fingerprint);

#endif
