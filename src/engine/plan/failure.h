/*
 * Tells which expressions can raise an error, and so must not be evaluated for
 * a row that core would not have reached.
 */
#ifndef WRANGLE_FAILURE_H
#define WRANGLE_FAILURE_H

#include "nodes/pathnodes.h"

extern bool expression_can_fail(Node *expression, List *computed);
extern bool input_can_fail(PlannerInfo *root, const Path *input);

#endif
