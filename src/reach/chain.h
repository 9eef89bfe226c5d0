/*
 * A chain: the path of a result's date down through the levels of a query, to
 * a column of a table.
 */
#ifndef WRANGLE_CHAIN_H
#define WRANGLE_CHAIN_H

#include "reach/levels.h"
#include "reach/reach.h"

/*
 * The reach of one level's windows or periods, in terms of the table's rows.
 */
typedef struct Link
{
	Reach reach;
	List *conditions; /* the table's rows that count pass all of these */
	int64 period; /* if rows are groups: the microseconds that one covers */
} Link;

/* The period of a grouping by the date itself */
#define PERIOD_OF_ONE_DATE 1

/* A level on the way, and the FROM item through which the date comes. */
typedef struct Passage
{
	QueryLevel *level;
	int from_item;
} Passage;

typedef struct Chain
{
	List *links;	/* from the table up */
	List *passages; /* likewise */
	RangeTblEntry *table;
	Var *date; /* the table's column */
	List *ids; /* over its columns: what a reach in rows is counted within */
	bool adds_rows; /* for gaps, so an id may have results far from its rows */
	bool mixes_ids; /* then there are no ids, and no reach is in rows */
} Chain;

/* Can a chain's date be of this type? */
extern bool chain_takes_type(Oid type);

/*
 * "date" and "ids" are expressions over the FROM items of "top".  The date
 * must come from a date, timestamp or integer column, through nothing but
 * casts and periods.  Otherwise these return NULL.
 */
extern Chain *chain_find(QueryLevel *top, Node *date, List *ids);

/* The ids are the partition keys of the first window that counts rows. */
extern Chain *chain_find_with_ids(QueryLevel *top, Node *date);

/* The link's reach towards earlier dates for side 0, and later ones for 1. */
static inline Extent
link_extent(const Link *link, int side)
{
	return side == 0 ? link->reach.back : link->reach.ahead;
}

#endif
