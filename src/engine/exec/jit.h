/*
 * Keeps a statement that the engine runs from paying for JIT compilation.
 */
#ifndef WRANGLE_JIT_H
#define WRANGLE_JIT_H

#include "nodes/execnodes.h"

extern void engine_temper_jit(CustomScanState *node);

#endif
