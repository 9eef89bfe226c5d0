/*
 * The arithmetic of a change from one value to another, for each type.
 */
#ifndef WRANGLE_CHANGE_H
#define WRANGLE_CHANGE_H

#include "kernels/kernel.h"

typedef enum ChangeKind
{
	CHANGE_DELTA,
	CHANGE_FRACTION,
	CHANGE_INCREASE
} ChangeKind;

/* Emits one row's result.  Neither value is NULL. */
typedef void (*ChangeFunction)(Kernel *kernel, Datum current, Datum previous);

/* Refuses a type that has no such change. */
extern ChangeFunction change_lookup(const KernelCall *call, ChangeKind kind);

#endif
