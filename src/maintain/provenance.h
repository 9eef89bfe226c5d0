/*
 * Finding which of a result's ids a change to each source can alter.
 */
#ifndef WRANGLE_PROVENANCE_H
#define WRANGLE_PROVENANCE_H

#include "maintain/watch.h"

/*
 * The Watches of a rewritten query, whose "ids" are Vars of its results.  A
 * query whose rows of one id depend on those of another is refused.
 */
extern List *provenance_find_watches(Query *query, List *ids);

#endif
