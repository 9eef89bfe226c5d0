/*
 * Recognizes TimescaleDB's hypertables.  Their chunks look like plain tables,
 * but once a chunk is compressed, a query that reads its ctid fails.
 */
#ifndef WRANGLE_TIMESCALE_H
#define WRANGLE_TIMESCALE_H

/* Is it a hypertable, or a chunk of one? */
extern bool timescale_has_table(Oid table);

#endif
