/*
 * Accumulators that pick one row's value: min and max, bool_and and bool_or
 * (which are the least and greatest boolean), and wrangle's first and last.
 */
#include "postgres.h"

#include "utils/fmgroids.h"

#include "engine/group/accumulators/accumulator.h"
#include "kernels/tools/aggregate_parts.h"
#include "values/decimal.h"
#include "values/function_name.h"
#include "values/timed_order.h"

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

static void
pick_reference(const Accumulator *self, Pick *pick, Datum value)
{
	const ValueType *type = &self->type;
	Size size;

	if (unlikely(value_needs_flattening(type, value)))
		value = PointerGetDatum(PG_DETOAST_DATUM(value));
	size = value_size(type, value);
	if (pick->form == PICK_ALLOCATED)
		pfree(DatumGetPointer(pick->datum));
	pick->form = size <= INLINE_SIZE ? PICK_INLINE : PICK_ALLOCATED;
	if (pick->form == PICK_ALLOCATED)
		pick->datum = PointerGetDatum(MemoryContextAlloc(self->memory, size));
	memcpy(DatumGetPointer(pick_value(pick)), DatumGetPointer(value), size);
}

static inline void
pick_set(const Accumulator *self, Pick *pick, Datum value)
{
	if (self->type.by_value)
		*pick = (Pick){.datum = value, .form = PICK_BY_VALUE};
	else
		pick_reference(self, pick, value);
}

/* These three serve every state that starts with a Pick. */

static void
write_pick(Accumulator *self, void *state, StringInfo out)
{
	Pick *pick = state;

	if (pick->form == PICK_ALLOCATED)
		state_write_datum(out, pick->datum, false, false, self->type.length);
}

static Datum
read_pick(const Pick *other, char **extra)
{
	bool isnull;

	return other->form == PICK_ALLOCATED ? datumRestore(extra, &isnull)
										 : pick_value(other);
}

static Datum
finish_pick(Accumulator *self, void *state, Arena *arena, bool *isnull)
{
	*isnull = ((Pick *) state)->form == PICK_NONE;
	return pick_value(state);
}

/* min and max.  Of equal values, such as 1.0 and 1.00, core takes the last. */

static pg_attribute_always_inline void
offer_ordinal(Pick *pick, Datum value, OrdinalKind kind, int end)
{
	uint64 offered = ordinal_of(kind, value);
	uint64 best = ordinal_of(kind, pick->datum);
	bool wins = (pick->form == PICK_NONE) |
				(end == LEAST ? offered <= best : offered >= best);

	pick->datum = wins ? value : pick->datum;
	pick->form = PICK_BY_VALUE;
}

static inline void
offer_value(Accumulator *self, Pick *pick, Datum value, int end)
{
	if (pick->form != PICK_NONE)
	{
		int order = self->type.oid == NUMERICOID
						? decimal_compare_numerics(value, pick_value(pick))
						: total_order_compare_by_type(self->private_data,
													  value, pick_value(pick));

		if (end == LEAST ? order > 0 : order < 0)
			return;
	}
	pick_set(self, pick, value);
}

static pg_attribute_always_inline void
add_extreme(Accumulator *self, GroupedRows input, int end)
{
	const Datum *values = argument_values(self, &input, 0);
	OrdinalKind kind = ((TotalOrder *) self->private_data)->ordinals;

	if (kind == ORDINAL_INT32)
		FOR_EACH_ROW(input, Pick,
					 offer_ordinal(state, values[row], ORDINAL_INT32, end));
	else if (kind == ORDINAL_INT64)
		FOR_EACH_ROW(input, Pick,
					 offer_ordinal(state, values[row], ORDINAL_INT64, end));
	else if (kind == ORDINAL_FLOAT8)
		FOR_EACH_ROW(input, Pick,
					 offer_ordinal(state, values[row], ORDINAL_FLOAT8, end));
	else if (kind != ORDINAL_NONE)
		FOR_EACH_ROW(input, Pick,
					 offer_ordinal(state, values[row], kind, end));
	else
		FOR_EACH_ROW(input, Pick, offer_value(self, state, values[row], end));
}

static void
add_min(Accumulator *self, GroupedRows input)
{
	add_extreme(self, input, LEAST);
}

static void
add_max(Accumulator *self, GroupedRows input)
{
	add_extreme(self, input, GREATEST);
}

static void
merge_extreme(Accumulator *self, void *state, const void *other, char **extra)
{
	if (((const Pick *) other)->form != PICK_NONE)
		offer_value(self, state, read_pick(other, extra),
					self->methods->add == add_min ? LEAST : GREATEST);
}

const AccumulatorMethods *
extreme_accumulator(Accumulator *self, Oid transition)
{
	static const AccumulatorMethods min = {.state_size = sizeof(Pick),
										   .add = add_min,
										   .write_extra = write_pick,
										   .merge = merge_extreme,
										   .finish = finish_pick};
	static const AccumulatorMethods max = {.state_size = sizeof(Pick),
										   .add = add_max,
										   .write_extra = write_pick,
										   .merge = merge_extreme,
										   .finish = finish_pick};
	const char *name = function_name(self->call->aggfnoid);
	bool is_min =
		transition == F_BOOLAND_STATEFUNC || strcmp(name, "min") == 0;
	Oid type = self->type.oid;

	if (!is_min && transition != F_BOOLOR_STATEFUNC &&
		strcmp(name, "max") != 0)
		return NULL;
	if (ordinal_kind(type) == ORDINAL_NONE && type != NUMERICOID &&
		type != INTERVALOID &&
		(type != TEXTOID || !OidIsValid(self->call->inputcollid)))
		return NULL;
	self->private_data = palloc(sizeof(TotalOrder));
	total_order_init(self->private_data, type, self->call->inputcollid);
	return is_min ? &min : &max;
}

/* first and last, where "at" is a number, a date or the like */

typedef struct TimedPick
{
	Pick pick;
	Datum at;
} TimedPick;

static inline void
offer_timed(Accumulator *self, TimedPick *best, TimedValue row, int end)
{
	if (value_is_blank(&self->type, row.value, false))
		return;
	if (best->pick.form != PICK_NONE)
	{
		int order = timed_value_compare(
			self->private_data, row,
			(TimedValue){pick_value(&best->pick), best->at});

		if (end == LEAST ? order >= 0 : order <= 0)
			return;
	}
	pick_set(self, &best->pick, row.value);
	best->at = row.at;
}

static pg_attribute_always_inline void
add_timed(Accumulator *self, GroupedRows input, int end)
{
	const Datum *values = argument_values(self, &input, 0);
	const Datum *ats = argument_values(self, &input, 1);

	FOR_EACH_ROW(
		input, TimedPick,
		offer_timed(self, state, ((TimedValue){values[row], ats[row]}), end));
}

static void
add_first(Accumulator *self, GroupedRows input)
{
	add_timed(self, input, LEAST);
}

static void
add_last(Accumulator *self, GroupedRows input)
{
	add_timed(self, input, GREATEST);
}

static void
merge_timed(Accumulator *self, void *state, const void *other, char **extra)
{
	const TimedPick *more = other;

	if (more->pick.form != PICK_NONE)
		offer_timed(self, state,
					(TimedValue){read_pick(&more->pick, extra), more->at},
					self->methods->add == add_first ? LEAST : GREATEST);
}

const AccumulatorMethods *
first_last_accumulator(Accumulator *self, Oid transition)
{
	static const AccumulatorMethods first = {.state_size = sizeof(TimedPick),
											 .add = add_first,
											 .write_extra = write_pick,
											 .merge = merge_timed,
											 .finish = finish_pick};
	static const AccumulatorMethods last = {.state_size = sizeof(TimedPick),
											.add = add_last,
											.write_extra = write_pick,
											.merge = merge_timed,
											.finish = finish_pick};
	const Aggref *call = self->call;
	bool is_first = aggregate_part_is(transition, "wrangle_first_add");
	TimedOrder *order;

	if (!(is_first || aggregate_part_is(transition, "wrangle_last_add")) ||
		!aggregate_part_is(self->final_function, "wrangle_first_last_result"))
		return NULL;
	self->private_data = order = palloc(sizeof(TimedOrder));
	total_order_init(&order->value, linitial_oid(call->aggargtypes),
					 call->inputcollid);
	total_order_init(&order->at, lsecond_oid(call->aggargtypes),
					 call->inputcollid);
	if (order->at.ordinals == ORDINAL_NONE)
		return NULL;
	return is_first ? &first : &last;
}
