/*
 * Order keys, partition keys and the keys that break ties.
 */
#ifndef WRANGLE_ORDER_KEYS_H
#define WRANGLE_ORDER_KEYS_H

#include "sqlgen/source/source.h"

typedef struct OrderKey
{
	char *expression; /* SQL, in a SELECT whose FROM is source->from */
	Oid type;
	StepColumn *column;	   /* if the key is a bare column of the source */
	const char *direction; /* to follow it: "", " DESC NULLS LAST" and so on */
	StepColumn *text;	   /* if it is text that sorts as what it holds */
} OrderKey;

/*
 * Reads a list such as 'score desc nulls first, date'; NULL gives NIL.  NULLs
 * go last unless a key says otherwise.  "argument" names the list in errors.
 */
extern List *order_keys_parse(StepSource *source, const char *keys,
							  const char *argument);

/*
 * The keys that break ties: those in "ties" unless that is NULL, else the
 * key of a grouped or filled source, else a primary key, else an identity or
 * serial column, else the physical position. NIL if the source has none.
 */
extern List *order_keys_tie_break(StepSource *source, const char *ties);

/*
 * Can those keys stand for the source's own order?  A physical position that
 * the user did not ask for cannot, since rows do not lie as they were loaded.
 * Nor can a table's key where a SELECT has sorted its rows otherwise.
 */
extern bool order_keys_ties_give_order(StepSource *source, const char *ties);

/* The keys, followed by those of the tie-break that are not among them. */
extern List *order_keys_with_ties(List *keys, List *ties);

/* SQL for each key.  A text column is sorted as what it holds. */
extern List *order_keys_sql(StepSource *source, List *keys);

#endif
