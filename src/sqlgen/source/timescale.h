/*
 * Recognizing TimescaleDB's hypertables.  Their chunks look like plain tables,
 * but refuse to give a ctid from the day that they are compressed.
 */
#ifndef WRANGLE_TIMESCALE_H
#define WRANGLE_TIMESCALE_H

/* Is it a hypertable, or a chunk of one? */
extern bool timescale_has_table(Oid table);

#endif
