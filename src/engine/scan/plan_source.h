/*
 * Chooses the source for a plan.
 */
#ifndef WRANGLE_PLAN_SOURCE_H
#define WRANGLE_PLAN_SOURCE_H

#include "engine/scan/source.h"

/* Would a source avoid passing this plan's rows through slots? */
extern bool source_avoids_slots(PlanState *plan);

/*
 * Takes any plan, at its start.  The attributes are numbers in its result, or
 * SelfItemPointerAttributeNumber for the ctid of a sequential scan's row.  The
 * source lives in the current memory context.
 */
extern Source *source_create(PlanState *plan, List *attributes);

#endif
