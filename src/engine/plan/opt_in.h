/*
 * Which statements the engine may take.
 */
#ifndef WRANGLE_OPT_IN_H
#define WRANGLE_OPT_IN_H

#include "nodes/pathnodes.h"

typedef enum EngineMode
{
	ENGINE_OFF,
	ENGINE_AUTO,
	ENGINE_ALL
} EngineMode;

/* wrangle.engine */
extern int engine_mode;

extern bool engine_is_invited(PlannerInfo *root);

#endif
