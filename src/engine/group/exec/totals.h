/*
 * Gives each row the aggregates of its whole partition, without a sort.
 */
#ifndef WRANGLE_TOTALS_H
#define WRANGLE_TOTALS_H

#include "port/atomics.h"

#include "engine/exec/exchange.h"
#include "engine/group/exec/group_node.h"

/* How the processes of a parallel plan work together.  All NULL for one. */
typedef struct TotalsTeam
{
	Exchange *states;			/* for the states of each one's groups */
	Exchange *rows;				/* for rows, if the groups are too many */
	pg_atomic_uint32 *too_many; /* set by whoever finds that they are */
} TotalsTeam;

typedef struct Totals Totals;

/* It serves one scan of the node, and lives in the current context. */
extern Totals *totals_create(GroupNode *node, TotalsTeam team,
							 EngineUsage *usage);

/* Fills in a column for each of the spec's outputs.  False at the end. */
extern bool totals_next(Totals *totals, BatchView *rows);
extern void totals_close(Totals *totals);

#endif
