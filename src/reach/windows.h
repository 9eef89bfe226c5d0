/*
 * The reach of one level of a query, along a date that it passes on.
 *
 * The level's expressions must have had join aliases and grouping references
 * replaced by what they stand for.
 */
#ifndef WRANGLE_REACH_WINDOWS_H
#define WRANGLE_REACH_WINDOWS_H

#include "reach/reach.h"

/*
 * For the call with which fill_gaps or resample adds rows: on how many rows on
 * each side these depend.  For any other expression, 0.
 */
extern int reach_of_added_rows(Node *expression);

/*
 * The reach of all the level's windows along "axis".  A number of rows counts
 * those with the same "ids", so a window that is partitioned further, or is
 * not ordered by the axis first, has no limit in rows, or none at all.
 */
extern Reach reach_of_windows(Query *level, Node *axis, List *ids);

/*
 * Returns the date beneath any casts and starts of periods, or "goal" if it
 * comes to that first.  Sets *period to the most that the two can differ by.
 */
extern Node *reach_date_beneath(Node *date, Node *goal, Extent *period);

#endif
