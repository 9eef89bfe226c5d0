/*
 * The aggregates of one node, and their states for any number of groups.
 * Groups are numbered from 0.
 */
#ifndef WRANGLE_AGGREGATES_H
#define WRANGLE_AGGREGATES_H

#include "catalog/pg_aggregate.h"
#include "nodes/execnodes.h"

#include "engine/scan/view.h"

typedef struct Aggregates Aggregates;

/* For the planner */
extern bool aggregate_has_accumulator(Aggref *call);
extern bool aggregate_can_merge(const Aggref *call);

/*
 * Returns the call with the fields of a ROW() in its place as an argument, if
 * its accumulator takes them so.  Otherwise returns the call itself.
 */
extern Aggref *aggregate_spread_row(Aggref *call);

/*
 * Each call's arguments and FILTER are Vars that read the input's column
 * varattno - 1.  This checks the right to run the aggregates, as core would.
 */
extern Aggregates *aggregates_create(List *calls, EState *estate);

/* Drops all groups, and with them all results. */
extern void aggregates_reset(Aggregates *aggregates);

/* Adds groups without rows, until there are so many. */
extern void aggregates_extend(Aggregates *aggregates, int groups);
extern Size aggregates_size(const Aggregates *aggregates);

/* Is the size of a group's states known beforehand, give or take a value? */
extern bool aggregates_are_bounded(const Aggregates *aggregates);

/*
 * Adds each row to the group that "groups" gives it, or to group 0 if that is
 * NULL.  "states" is NULL, or a column that marks the rows that stand for a
 * whole group's rows: these hold what aggregates_export() returned.
 */
extern void aggregates_add(Aggregates *aggregates, const BatchView *rows,
						   const uint32 *groups, const BatchColumn *states);

/* Adds only the rows that are listed. */
extern void aggregates_add_listed(Aggregates *aggregates,
								  const BatchView *rows, const uint32 *groups,
								  const uint16 *listed, int count);

/* A group's states as a bytea in the arena, which another process can merge */
extern Datum aggregates_export(Aggregates *aggregates, int group,
							   Arena *arena);

extern void aggregates_merge(Aggregates *aggregates, int group,
							 Datum exported);

/*
 * Writes the results of "count" groups from "first" on, to a column for each
 * call.  They last until the reset.  No row may be added afterwards.
 */
extern void aggregates_finish(Aggregates *aggregates, int first, int count,
							  BatchColumn *results);

#endif
