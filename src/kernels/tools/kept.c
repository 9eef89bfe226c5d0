/*
 * Copies of values that must outlive the feed() that brought them.
 */
#include "postgres.h"

#include "utils/memutils.h"

#include "kernels/tools/kept.h"

/* A buffer shrinks again after a large value. */
#define KEPT_MAX_SLACK 256

void
kept_store(Kernel *kernel, KeptValue *kept, const ValueType *type, Datum value)
{
	Size size = value_size(type, value);

	if (unlikely(size > kept->capacity ||
				 kept->capacity > 2 * size + KEPT_MAX_SLACK))
	{
		if (kept->capacity > 0)
			pfree(DatumGetPointer(kept->value));
		kept->value =
			PointerGetDatum(MemoryContextAlloc(kernel->memory, size));
		kept->capacity = (uint32) size;
	}
	memcpy(DatumGetPointer(kept->value), DatumGetPointer(value), size);
}

Datum
kept_allocate(Kernel *kernel, const ValueType *type, Datum value)
{
	Size size = value_size(type, value);
	void *copy = MemoryContextAlloc(kernel->memory, size);

	memcpy(copy, DatumGetPointer(value), size);
	return PointerGetDatum(copy);
}
