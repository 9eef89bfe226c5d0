/*
 * The form of an as-of join that looks up each source row's candidates.
 */
#ifndef WRANGLE_ASOF_REWRITE_H
#define WRANGLE_ASOF_REWRITE_H

#include "nodes/pathnodes.h"

#include "shapes/asof_shape.h"

/*
 * A new query to take the place of "matched", which has that shape and which
 * core has planned as "rel".  NULL if the join has no such form.
 */
extern Query *asof_rewrite(Query *matched, const AsofShape *shape,
						   RelOptInfo *rel);

/* Is it one of the subqueries that look a match up? */
extern bool asof_rewrite_is_lookup(const Query *query);

#endif
