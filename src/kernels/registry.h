/*
 * Each file's list of the functions that it implements.
 */
#ifndef WRANGLE_REGISTRY_H
#define WRANGLE_REGISTRY_H

#include "kernels/kernel.h"

extern const KernelDef rolling_kernels[];
extern const KernelDef core_frame_kernels[];

#endif
