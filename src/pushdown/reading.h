/*
 * Choosing how to read the rows that a date filter needs.
 */
#ifndef WRANGLE_PUSHDOWN_READING_H
#define WRANGLE_PUSHDOWN_READING_H

#include "nodes/pathnodes.h"

#include "reach/narrow.h"

/*
 * Returns SQL for narrow_finish, given the narrowing's bounds.  NULL if it
 * would be no quicker than reading the whole table.
 */
extern char *reading_sql(PlannerInfo *root, const Narrowing *narrowing);

#endif
