/*
 * The accumulators of min and max, and of bool_and and bool_or, which are the
 * least and greatest boolean.
 */
#include "postgres.h"

#include "utils/fmgroids.h"

#include "engine/group/accumulators/pick.h"
#include "values/decimal.h"
#include "values/function_name.h"
#include "values/total_order.h"

/* Of equal values, such as 1.0 and 1.00, core takes the last. */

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
	pick_set(self, &self->type, pick, value);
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
write_extreme(Accumulator *self, void *state, StringInfo out)
{
	pick_write(&self->type, state, out);
}

static void
merge_extreme(Accumulator *self, void *state, const void *other, char **extra)
{
	if (((const Pick *) other)->form != PICK_NONE)
		offer_value(self, state, pick_read(other, extra),
					self->methods->add == add_min ? LEAST : GREATEST);
}

const AccumulatorMethods *
extreme_accumulator(Accumulator *self, Oid transition)
{
	static const AccumulatorMethods min = {.state_size = sizeof(Pick),
										   .add = add_min,
										   .write_extra = write_extreme,
										   .merge = merge_extreme,
										   .finish = pick_finish};
	static const AccumulatorMethods max = {.state_size = sizeof(Pick),
										   .add = add_max,
										   .write_extra = write_extreme,
										   .merge = merge_extreme,
										   .finish = pick_finish};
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
