/*
 * Makes names that PostgreSQL can hold out of a recipe's, which may be of any
 * length.
 */
#ifndef WRANGLE_RECIPE_QUERY_SHORT_NAMES_H
#define WRANGLE_RECIPE_QUERY_SHORT_NAMES_H

#include "utils/hsearch.h"

/* Returns an empty set of names that are taken. */
extern HTAB *short_names_start(void);

/*
 * Takes and returns as much of the name's beginning as fits, with _2, _3 and
 * so on at its end if that is taken.
 */
extern const char *short_names_claim(HTAB *used, const char *wish);

/* Returns the beginning that PostgreSQL keeps of a name. */
extern char *short_names_clip(const char *name);

#endif
