/*
 * A source gives some attributes of a plan's rows as views.
 *
 * For the plans that it knows, a source does the node's work itself, a view at
 * a time, and never calls the node's ExecProcNode.  The node stays in the plan
 * tree all the same: core initializes, rescans, explains and ends it, and the
 * source keeps its row counts.
 */
#ifndef WRANGLE_SOURCE_H
#define WRANGLE_SOURCE_H

#include "nodes/execnodes.h"

#include "engine/scan/view.h"

/* Each kind of source starts its state with this. */
typedef struct Source
{
	/* Fills "rows" with at least one row.  False, once, at the end. */
	bool (*next)(struct Source *source);
	BatchView rows;
	PlanState *counted; /* the node whose rows these are, or NULL */
} Source;

/* Would a source avoid passing this plan's rows through slots? */
extern bool source_avoids_slots(PlanState *plan);

/*
 * Takes any plan, at its start.  The attributes are numbers in its result, or
 * SelfItemPointerAttributeNumber for the ctid of a sequential scan's row.  The
 * source lives in the current memory context.
 */
extern Source *source_create(PlanState *plan, List *attributes);

/* NULL at the end.  The caller may take rows off the view. */
extern BatchView *source_next(Source *source);

#endif
