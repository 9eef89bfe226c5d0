/*
 * Copies of values that must outlive the feed() that brought them.
 */
#include "postgres.h"

#include "access/detoast.h"
#include "utils/memutils.h"

#include "kernels/kept.h"

/* A buffer shrinks again after a large value. */
#define KEPT_MAX_SLACK 256

static inline Datum
flatten(const ValueType *type, Datum value)
{
	if (likely(!value_needs_flattening(type, value)))
		return value;
	return PointerGetDatum(
		detoast_external_attr((struct varlena *) DatumGetPointer(value)));
}

void
kept_store(Kernel *kernel, KeptValue *kept, const ValueType *type, Datum value)
{
	Datum flat = flatten(type, value);
	Size size = value_size(type, flat);

	if (unlikely(size > kept->capacity ||
				 kept->capacity > 2 * size + KEPT_MAX_SLACK))
	{
		if (kept->capacity > 0)
			pfree(DatumGetPointer(kept->value));
		kept->value =
			PointerGetDatum(MemoryContextAlloc(kernel->memory, size));
		kept->capacity = (uint32) size;
	}
	memcpy(DatumGetPointer(kept->value), DatumGetPointer(flat), size);
	if (flat != value)
		pfree(DatumGetPointer(flat));
}

Datum
kept_allocate(Kernel *kernel, const ValueType *type, Datum value)
{
	Datum flat = flatten(type, value);
	Size size = value_size(type, flat);
	void *copy = MemoryContextAlloc(kernel->memory, size);

	memcpy(copy, DatumGetPointer(flat), size);
	if (flat != value)
		pfree(DatumGetPointer(flat));
	return PointerGetDatum(copy);
}
