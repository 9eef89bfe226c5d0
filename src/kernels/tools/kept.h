/*
 * Copies of values that must outlive the feed() that brought them.  They lie
 * in the kernel's memory.  By-value types pass through for free, and a value
 * that is toasted on disk stays there.
 */
#ifndef WRANGLE_KEPT_H
#define WRANGLE_KEPT_H

#include "kernels/kernel.h"

/* Holds one value at a time, reusing its buffer.  All zeros is empty. */
typedef struct KeptValue
{
	Datum value;	 /* if by reference, it points to the buffer */
	uint32 capacity; /* of the buffer */
	bool isnull;	 /* only kept_set_nullable() sets this */
} KeptValue;

extern void kept_store(Kernel *kernel, KeptValue *kept, const ValueType *type,
					   Datum value);
extern Datum kept_allocate(Kernel *kernel, const ValueType *type, Datum value);

/* Replaces the value.  The new one must not point into this buffer. */
static inline void
kept_set(Kernel *kernel, KeptValue *kept, const ValueType *type, Datum value)
{
	if (type->by_value)
		kept->value = value;
	else
		kept_store(kernel, kept, type, value);
}

static inline void
kept_set_nullable(Kernel *kernel, KeptValue *kept, const ValueType *type,
				  Datum value, bool isnull)
{
	kept->isnull = isnull;
	if (!isnull)
		kept_set(kernel, kept, type, value);
}

/* For kernels that hold many values: a copy that lasts until kept_free(). */
static inline Datum
kept_copy(Kernel *kernel, const ValueType *type, Datum value)
{
	return type->by_value ? value : kept_allocate(kernel, type, value);
}

static inline void
kept_free(const ValueType *type, Datum copy)
{
	if (!type->by_value)
		pfree(DatumGetPointer(copy));
}

#endif
