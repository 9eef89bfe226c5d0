/*
 * Matching a name that a user typed against those that exist.
 */
#ifndef WRANGLE_RUNTIME_NAMES_H
#define WRANGLE_RUNTIME_NAMES_H

#include "nodes/pg_list.h"

/* A lower-case copy, for comparing names in any letter case. */
extern char *name_fold_case(const char *name);

/*
 * Returns the index of the string most like this name.  The list is not empty.
 */
extern int name_nearest(List *names, const char *name);

/*
 * The index of the row whose first field is this name, in any letter case, in
 * a table that ends with a NULL name.  If there is none, the error calls it a
 * "what" and suggests the nearest.
 */
extern int name_look_up(const char *what, const char *name, const void *table,
						size_t row_size);

#define LOOK_UP(what, name, table)                                            \
	name_look_up(what, name, table, sizeof((table)[0]))

#endif
