/*
 * Copies of values that must outlive the feed() that brought them.
 */
#include "postgres.h"

#include "access/detoast.h"
#include "utils/memutils.h"

#include "kernels/kept.h"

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

	if (unlikely(size > kept->capacity))
	{
		if (kept->buffer != NULL)
			pfree(kept->buffer);
		kept->buffer = MemoryContextAlloc(kernel->memory, MAXALIGN(size));
		kept->capacity = MAXALIGN(size);
	}
	kept->value =
		PointerGetDatum(memcpy(kept->buffer, DatumGetPointer(flat), size));
	if (flat != value)
		pfree(DatumGetPointer(flat));
}

Datum
kept_allocate(Kernel *kernel, const ValueType *type, Datum value)
{
	KeptValue kept = {0};

	kept_store(kernel, &kept, type, value);
	return kept.value;
}
