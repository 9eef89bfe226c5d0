/*
 * A projector filters rows and computes expressions over them, a view at a
 * time, with the results and errors of core's ExecQual and ExecProject.
 *
 *		while (input.count > 0)
 *			use(projector_run(projector, &input));
 *
 * To compute an expression for some rows only, as for an aggregate with a
 * FILTER, wrap it in a CASE.
 */
#ifndef WRANGLE_PROJECTOR_H
#define WRANGLE_PROJECTOR_H

#include "nodes/execnodes.h"

#include "engine/scan/view.h"

typedef struct Projector Projector;

/*
 * Can a projector evaluate these expressions?  It takes all but those with
 * volatile functions, subplans, whole rows, system columns or set results,
 * and those with a function that the user may not execute.
 */
extern bool projector_accepts(List *expressions);

/*
 * A Var, whatever its varno, reads the input's column varattno - 1.  The quals
 * and targets are lists of plain expressions.  The projector lives in the
 * current memory context.
 */
extern Projector *projector_create(List *quals, List *targets, EState *estate);

/*
 * Takes at least one row off the front of the input, and returns the targets
 * of those that pass the quals, which may be none.  It takes fewer than all
 * where the results are large.  They last until the next call, and no longer
 * than the input's values.
 */
extern const BatchView *projector_run(Projector *projector, BatchView *input);

/*
 * The same for a caller who is sure to want only the first row.  It stops
 * before any later row that might raise an error.  That makes for runs of one
 * row unless the projector foresees its errors.
 */
extern const BatchView *projector_run_ahead(Projector *projector,
											BatchView *input);
extern bool projector_foresees_errors(const Projector *projector);

/* For a rescan, at which parameters may change. */
extern void projector_forget_parameters(Projector *projector);

#endif
