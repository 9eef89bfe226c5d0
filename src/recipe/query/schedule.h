/*
 * Decides which SELECT, or level, computes each of a flow's slots.
 */
#ifndef WRANGLE_RECIPE_SCHEDULE_H
#define WRANGLE_RECIPE_SCHEDULE_H

#include "recipe/query/flow.h"

/*
 * Planning time is quadratic in the levels.  With more than this many, the SQL
 * is laid out for the planner rather than for a reader.
 */
#define SCHEDULE_PLAIN_LEVELS 20

/* One SELECT, which reads the level before it. */
typedef struct FlowLevel
{
	List *slots;	/* that it computes, and its filters */
	Sql *from;		/* its FROM clause, or NULL to read just that level */
	bool is_fenced; /* the planner must not merge it with what reads it */
} FlowLevel;

/* Returns one or more FlowLevels.  The first reads the source. */
extern List *flow_schedule(Flow *flow);

#endif
