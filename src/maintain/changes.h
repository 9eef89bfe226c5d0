/*
 * Taking a table's entries from the log, and rewriting what they touch.
 */
#ifndef WRANGLE_MAINTAIN_CHANGES_H
#define WRANGLE_MAINTAIN_CHANGES_H

#include "maintain/workspace.h"

/* Returns the number of rows written. */
extern int64 changes_apply(Workspace *workspace, bool is_everything);

#endif
