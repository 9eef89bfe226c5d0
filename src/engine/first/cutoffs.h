/*
 * Tracks each group's cutoff: the last of its first k rows so far.  A row that
 * sorts after the cutoff can never be among the first.
 */
#ifndef WRANGLE_CUTOFFS_H
#define WRANGLE_CUTOFFS_H

#include "engine/first/spec.h"
#include "engine/scan/view.h"

typedef struct Cutoffs Cutoffs;

/* NULL if the limit is too large to track.  "layout" has the spec's keys. */
extern Cutoffs *cutoffs_create(const FirstRowsSpec *spec,
							   const RowLayout *layout, int64 limit);
extern void cutoffs_clear(Cutoffs *cutoffs);
extern Size cutoffs_size(const Cutoffs *cutoffs);
extern Size cutoffs_group_size(const Cutoffs *cutoffs);

/*
 * Both list the rows that may be among their group's first, and return how
 * many there are.  The first takes new rows, and the second rows that it has
 * listed.
 */
extern int cutoffs_offer(Cutoffs *cutoffs, const BatchView *rows,
						 const uint32 *groups, int ngroups, uint32 *listed);
extern int cutoffs_recheck(Cutoffs *cutoffs, const BatchView *rows,
						   const uint32 *groups, uint32 *listed);

#endif
