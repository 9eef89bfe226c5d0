/*
 * Keeping a row value's field names, and how it compares, when it is written
 * back.
 */
#ifndef WRANGLE_NAMED_ROWS_H
#define WRANGLE_NAMED_ROWS_H

#include "nodes/nodes.h"

/* A copy of the query or expression that is fit only for deparsing. */
extern Node *named_rows_keep(Node *tree);

#endif
