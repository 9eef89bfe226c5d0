/*
 * Makes a query's keys be written by their place in the select list, as in
 * ORDER BY 2.
 */
#ifndef WRANGLE_KEY_PLACES_H
#define WRANGLE_KEY_PLACES_H

#include "nodes/nodes.h"

/*
 * Returns a copy of the query or expression that is fit only for deparsing.
 * In it such a key is the parameter $2, so the caller must remove the dollar
 * signs from the text.
 */
extern Node *key_places_mark(Node *tree);

#endif
