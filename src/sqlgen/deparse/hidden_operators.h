/*
 * Rewrites the SQL forms, such as NULLIF, that use "=" without naming it.
 */
#ifndef WRANGLE_HIDDEN_OPERATORS_H
#define WRANGLE_HIDDEN_OPERATORS_H

#include "nodes/nodes.h"

/*
 * Returns a rewritten copy of the query or expression.  It is fit only for
 * deparsing, and must not be planned.
 */
extern Node *hidden_operators_expose(Node *tree);

#endif
