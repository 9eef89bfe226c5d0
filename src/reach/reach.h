/*
 * Reach: how far from its own row a window call looks, along the window's
 * first order key.
 *
 * A filter on that key need only read the rows within reach of those that it
 * keeps, and a changed row alters only the results that have it within reach.
 * A reach may be too long, which costs time, but never too short.
 */
#ifndef WRANGLE_REACH_H
#define WRANGLE_REACH_H

#include "nodes/parsenodes.h"

/*
 * One side of a reach: so many rows, and from there so much time.  The rows
 * that are tied with a row in the key are always within its reach.
 */
typedef struct Extent
{
	bool is_unlimited;
	int64 rows;
	int64 microseconds;
} Extent;

/*
 * Towards lower and higher values of the key, whatever the window's direction.
 */
typedef struct Reach
{
	Extent back;
	Extent ahead;
} Reach;

#define EXTENT_UNLIMITED ((Extent){.is_unlimited = true})
#define REACH_UNLIMITED ((Reach){EXTENT_UNLIMITED, EXTENT_UNLIMITED})

/* Can it cross any stretch of time in which there is no row? */
static inline bool
extent_passes_gaps(Extent extent)
{
	return extent.is_unlimited || extent.rows > 0;
}

/* A reach that covers both. */
extern Reach reach_union(Reach a, Reach b);

/* The longest period of a grain such as 'month' or '15 minutes'. */
extern Extent extent_of_grain(Node *name);

/* A call's arguments in the order of its declaration, with the defaults. */
extern List *reach_all_arguments(Oid function, List *given, Oid result_type);

/* The reach of one call, stated for a window that ascends. */
extern Reach reach_of_call(WindowFunc *call, const WindowClause *window,
						   Node *order_key);

#endif
