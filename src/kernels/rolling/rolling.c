/*
 * Statistics over a moving window.
 */
#include "postgres.h"

#include "kernels/registry.h"

const KernelDef rolling_kernels[] = {{NULL}};
const KernelDef core_frame_kernels[] = {{NULL}};
