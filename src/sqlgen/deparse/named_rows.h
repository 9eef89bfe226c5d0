/*
 * Rewrites row values so that they keep their field names, and their way of
 * comparing, when they are written back as SQL.
 */
#ifndef WRANGLE_NAMED_ROWS_H
#define WRANGLE_NAMED_ROWS_H

#include "nodes/nodes.h"

/*
 * Returns a rewritten copy of the query or expression.  It is fit only for
 * deparsing, and must not be planned.
 */
extern Node *named_rows_keep(Node *tree);

#endif
