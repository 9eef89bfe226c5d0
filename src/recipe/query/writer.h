/*
 * Writes a flow as one SELECT.
 */
#ifndef WRANGLE_RECIPE_WRITER_H
#define WRANGLE_RECIPE_WRITER_H

#include "recipe/query/flow.h"

extern char *flow_write(Flow *flow);

#endif
