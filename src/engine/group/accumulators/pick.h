/*
 * A pick is one row's value, as kept in the state of an aggregate such as max.
 */
#ifndef WRANGLE_PICK_H
#define WRANGLE_PICK_H

#include "utils/datum.h"

#include "engine/group/accumulators/accumulator.h"

/* The sign that a better row has when it is compared with a worse one */
#define LEAST (-1)
#define GREATEST 1

typedef enum PickForm
{
	PICK_NONE,
	PICK_BY_VALUE,
	PICK_INLINE, /* a short by-reference value, which starts at "datum" */
	PICK_ALLOCATED
} PickForm;

/* The value picked so far.  Most need no allocation. */
typedef struct Pick
{
	Datum datum;
	char more[7];
	uint8 form;
} Pick;

#define INLINE_SIZE offsetof(Pick, form)

static inline Datum
pick_value(const Pick *pick)
{
	return pick->form == PICK_INLINE ? PointerGetDatum(pick) : pick->datum;
}

static inline void
pick_clear(Pick *pick)
{
	if (pick->form == PICK_ALLOCATED)
		pfree(DatumGetPointer(pick->datum));
	pick->form = PICK_NONE;
}

static inline void
pick_reference(const Accumulator *self, const ValueType *type, Pick *pick,
			   Datum value)
{
	Size size;

	if (unlikely(value_needs_flattening(type, value)))
		value = PointerGetDatum(PG_DETOAST_DATUM(value));
	size = value_size(type, value);
	pick_clear(pick);
	pick->form = size <= INLINE_SIZE ? PICK_INLINE : PICK_ALLOCATED;
	if (pick->form == PICK_ALLOCATED)
		pick->datum = PointerGetDatum(MemoryContextAlloc(self->memory, size));
	memcpy(DatumGetPointer(pick_value(pick)), DatumGetPointer(value), size);
}

static inline void
pick_set(const Accumulator *self, const ValueType *type, Pick *pick,
		 Datum value)
{
	if (type->by_value)
		*pick = (Pick){.datum = value, .form = PICK_BY_VALUE};
	else
		pick_reference(self, type, pick, value);
}

static inline void
pick_write(const ValueType *type, const Pick *pick, StringInfo out)
{
	if (pick->form == PICK_ALLOCATED)
		state_write_datum(out, pick->datum, false, false, type->length);
}

static inline Datum
pick_read(const Pick *other, char **extra)
{
	bool isnull;

	return other->form == PICK_ALLOCATED ? datumRestore(extra, &isnull)
										 : pick_value(other);
}

/* It serves every state that starts with a Pick. */
static inline Datum
pick_finish(Accumulator *self, void *state, Arena *arena, bool *isnull)
{
	*isnull = ((Pick *) state)->form == PICK_NONE;
	return pick_value(state);
}

#endif
