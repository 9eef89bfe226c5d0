/*
 * Recognizes the SQL that asof_join writes, in an analyzed query.  It always
 * has these three levels:
 *
 *   SELECT ... FROM (
 *       SELECT ..., wrangle.asof_value(v, at, is_source, ...) OVER w
 *       FROM (SELECT ..., true AS is_source FROM source
 *             UNION ALL
 *             SELECT ..., false FROM other WHERE id IS NOT NULL) AS both_sides
 *       WINDOW w AS (PARTITION BY id ORDER BY at, is_source, ties)
 *   ) AS matched WHERE is_source
 *
 * So it returns each row of the source once, and a row's result depends only
 * on that row and on the rows of "other" that have its id.
 */
#ifndef WRANGLE_ASOF_SHAPE_H
#define WRANGLE_ASOF_SHAPE_H

#include "nodes/parsenodes.h"

/* The arguments of wrangle.asof_value */
enum
{
	ASOF_VALUE,
	ASOF_AT,
	ASOF_IS_SOURCE,
	ASOF_DIRECTION,
	ASOF_EXACT,
	ASOF_TOLERANCE,
	ASOF_TIME_ZONE,
	ASOF_ID
};

/* The pointers lead into the query.  Columns are those of "both_sides". */
typedef struct AsofShape
{
	RangeTblEntry *both_sides;
	RangeTblEntry *source; /* the branches of its UNION ALL */
	RangeTblEntry *other;

	List *ids; /* of SortGroupClause, for the middle level's target list */
	SortGroupClause *at;
	AttrNumber is_source;

	bool looks_back;
	bool looks_ahead;
	bool exact;
} AsofShape;

/*
 * Is this the middle level?  "condition" is one that the level above applies
 * to its rows, and must be the column is_source.
 */
extern bool asof_shape_read(Query *matched, Node *condition, AsofShape *shape);

/* The column of "both_sides" that this one of the middle level is, or 0. */
extern AttrNumber asof_shape_column(Query *matched, AttrNumber result);

/* The same for one of the window's keys. */
extern AttrNumber asof_shape_key(Query *matched, SortGroupClause *key);

#endif
