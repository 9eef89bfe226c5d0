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

#include "executor/instrument.h"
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

/* NULL at the end.  The caller may take rows off the view. */
static inline BatchView *
source_next(Source *source)
{
	Instrumentation *counts =
		source->counted ? source->counted->instrument : NULL;

	if (unlikely(counts != NULL))
		InstrStartNode(counts);
	if (!source->next(source))
		source->rows.count = 0;
	if (unlikely(counts != NULL))
		InstrStopNode(counts, source->rows.count);
	return source->rows.count > 0 ? &source->rows : NULL;
}

#endif
