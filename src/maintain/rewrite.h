/*
 * The three ways to bring a maintained table up to date.  Each returns the
 * number of rows that it has written.
 */
#ifndef WRANGLE_MAINTAIN_REWRITE_H
#define WRANGLE_MAINTAIN_REWRITE_H

#include "maintain/workspace.h"

/*
 * Rewrites the results within reach of the workspace's relation "dates", which
 * has the ids and wrangle_date.  The query must be a chain.  Returns -1 if it
 * cannot.
 */
extern int64 rewrite_by_ranges(Workspace *workspace, const char *dates);

/* Rewrites all results of the ids in the relation "ids", none of them NULL. */
extern int64 rewrite_by_ids(Workspace *workspace, const char *ids);

extern int64 rewrite_everything(Workspace *workspace);

#endif
