/*
 * Expressions that read the clock, such as current_date - 1.  A step writes
 * them into its SQL in place of their value, so that a view moves with time.
 *
 * "zone" is a name for zone_find.  The expressions name it, and so mean the
 * same in every connection.
 */
#ifndef WRANGLE_CLOCK_H
#define WRANGLE_CLOCK_H

#include "nodes/primnodes.h"

/*
 * An argument's expression, made independent of the connection's zone, if it
 * is a date, timestamp or timestamptz that depends on the clock and on no
 * column, parameter or subquery.  Otherwise NULL.
 */
extern Expr *clock_argument(Node *argument, const char *zone);

/* The expression for 'now', 'today', 'yesterday' or 'tomorrow', or NULL. */
extern Expr *clock_word(const char *word, const char *zone);

/*
 * Puts such expressions back where the analyzer has made one of those words
 * into a constant.  "statement" is the text that was analyzed.
 */
extern Node *clock_restore_words(Node *analyzed, const char *statement);

/* Casts among date, timestamp and timestamptz, with local time in the zone. */
extern Expr *clock_cast(Expr *time, Oid type, const char *zone);

#endif
