/*
 * How a path's rows are grouped, where pathkeys cannot say it.
 */
#ifndef WRANGLE_DISTRIBUTION_H
#define WRANGLE_DISTRIBUTION_H

#include "engine/plan/stage.h"

extern bool path_serves_stage(const Path *path, const Stage *stage);

#endif
