/*
 * Queries on the rows that a recipe has made so far, run while it is compiled.
 * They are as safe as any look (sqlgen/text/look_query.h).
 */
#ifndef WRANGLE_RECIPE_DATA_PROBE_H
#define WRANGLE_RECIPE_DATA_PROBE_H

#include "recipe/query/flow.h"

/* Returns a copy of the flow's first "length" slots, to add more to. */
extern Flow probe_start(const Flow *flow, int length);

/* Writes a SELECT of these pieces of Sql, as c0, c1 and so on. */
extern char *probe_select(Flow flow, List *values);

/*
 * Runs a SELECT whose columns are all text.  Returns each row as a List of
 * strings, with '' for NULL.  If the query fails, so does this, unless it is
 * given a place for the error.
 */
extern List *probe_rows(const char *select, ErrorData **error);

/* Returns the piece cast to plain text, as probe_rows wants it. */
extern Sql *probe_text(Sql *value);

#endif
