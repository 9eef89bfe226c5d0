/*
 * Making a maintained table equal to its query.
 */
#ifndef WRANGLE_REFRESH_H
#define WRANGLE_REFRESH_H

/*
 * Returns the number of rows written.  The caller has locked the table.  A new
 * table is filled from the latest rows, whatever the transaction's snapshot,
 * since its triggers did not see the writes before them.
 */
extern int64 refresh_table(Oid table, bool is_new);

#endif
