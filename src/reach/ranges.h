/*
 * SQL that widens a range of dates by a chain's reach, and reads the rows in
 * it.  The SQL is for narrow.h.  Side 0 of a range is its low end, side 1 its
 * high end, and both belong to it.
 */
#ifndef WRANGLE_RANGES_H
#define WRANGLE_RANGES_H

#include "reach/narrow.h"

/* How a reach in rows becomes a date. */
typedef enum Counting
{
	COUNT_BY_INDEX, /* for the ids of the row "r" of an enclosing query */
	COUNT_IN_PASS	/* for all ids at once, taking the furthest */
} Counting;

/*
 * Each takes and returns SQL for a bound, or NULL for none.  The first gives
 * the table's rows that the results up to the bound need.  The second gives
 * the results that the table's rows up to the bound can alter.
 */
extern char *ranges_needed(const Chain *chain, char *bound, int side,
						   Counting counting);
extern char *ranges_affected(const Chain *chain, char *bound, int side);

/* The bound moved outward by so much time. */
extern char *ranges_moved(char *bound, int side, int64 microseconds);

/* The bound, or for NULL the least or greatest value of the date's type. */
extern char *ranges_or_end(const Chain *chain, char *bound, int side);

/* The condition that wrangle_date lies between two bounds. */
extern char *ranges_within(char *low, char *high);

/* A SELECT of the rows that pass the condition and have the ids of "r". */
extern char *ranges_rows_of_id(const Narrowing *narrowing,
							   const char *condition);

/* A FROM item of each id's nearest rows beyond the bound, with their ties. */
extern char *ranges_nearest_rows(const Chain *chain, int link, char *bound,
								 int side, int64 rows);

/* "left = right" by the equality with which the type is grouped. */
extern char *ranges_equal(const char *left, const char *right, Oid type);

#endif
