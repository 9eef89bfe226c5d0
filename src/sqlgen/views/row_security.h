/*
 * Finding the row security beneath a view.  The caller is connected to SPI.
 */
#ifndef WRANGLE_ROW_SECURITY_H
#define WRANGLE_ROW_SECURITY_H

/* A table with row security whose rows the view shows, or InvalidOid. */
extern Oid row_security_table(Oid view);

/*
 * Warns of each inner view that reads such a table with its owner's rights,
 * and so lends those rights to its readers.
 */
extern void row_security_warn_of_lenders(Oid view);

#endif
