/*
 * Lists in which an item is a name or two names: 'symbol = ticker, venue' for
 * the keys of a join, and 'bid, date as quoted' for its columns.
 */
#ifndef WRANGLE_NAME_PAIRS_H
#define WRANGLE_NAME_PAIRS_H

#include "sqlgen/columns.h"

/* Each name is as it was written, with any quotes. */
typedef struct NamePair
{
	char *first;
	char *second; /* NULL if the item has one name */
} NamePair;

/*
 * Splits the list at commas, and each item at the separator, which is "=" or
 * " as ".  An item that names one of the columns as a whole is left whole.
 */
extern List *name_pairs_split(const char *list, const char *separator,
							  List *columns);

/* A new column's name, which is folded to lower case unless it is quoted. */
extern char *name_pairs_new_name(const char *written, const char *argument);

#endif
