/*
 * Running an as-of join by index lookups, where its source is small.
 */
#ifndef WRANGLE_ASOF_LOOKUPS_H
#define WRANGLE_ASOF_LOOKUPS_H

#include "nodes/pathnodes.h"

/* For any relation whose paths core has just made. */
extern void engine_consider_asof_lookups(PlannerInfo *root, RelOptInfo *rel,
										 RangeTblEntry *entry);

#endif
