/*
 * Spelling out the "=" that some SQL syntax looks up without naming it.
 */
#ifndef WRANGLE_HIDDEN_OPERATORS_H
#define WRANGLE_HIDDEN_OPERATORS_H

#include "nodes/nodes.h"

/* A copy of the query or expression that is fit only for deparsing. */
extern Node *hidden_operators_expose(Node *tree);

#endif
