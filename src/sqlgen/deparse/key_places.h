/*
 * Writing keys by their place in the select list, as in ORDER BY 2.
 */
#ifndef WRANGLE_KEY_PLACES_H
#define WRANGLE_KEY_PLACES_H

#include "nodes/nodes.h"

/*
 * A copy of the query or expression that is fit only for deparsing, in which
 * such a key is the parameter $2.  The caller removes the dollar signs.
 */
extern Node *key_places_mark(Node *tree);

#endif
