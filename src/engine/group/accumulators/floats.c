/*
 * Accumulators for the sums and statistics of floats.
 *
 * A statistic's state is the array of sums that core keeps for it, and a row
 * is added by the same steps (those of Youngs and Cramer).  All else is left
 * to core's functions: a row that makes a sum infinite or NaN, merging, and
 * the final formulas.  So one process gives core's very results and errors.
 */
#include "postgres.h"

#include "utils/array.h"
#include "utils/float.h"
#include "utils/fmgroids.h"
#include "utils/fmgrprotos.h"

#include "engine/group/accumulators/accumulator.h"
#include "values/number.h"

/* sum */

typedef struct FloatSum
{
	float8 sum;
	bool has_terms;
} FloatSum;

/* The first term is not added to zero, which would lose a zero's sign. */
static pg_attribute_always_inline void
add_term(FloatSum *state, float8 term, Oid type)
{
	if (unlikely(!state->has_terms))
		*state = (FloatSum){term, true};
	else if (type == FLOAT4OID)
		state->sum = float4_pl((float4) state->sum, (float4) term);
	else
		state->sum = float8_pl(state->sum, term);
}

static void
add_sum(Accumulator *self, GroupedRows input)
{
	const Datum *values = argument_values(self, &input, 0);

	if (self->type.oid == FLOAT4OID)
		FOR_EACH_ROW(input, FloatSum,
					 add_term(state, DatumGetFloat4(values[row]), FLOAT4OID));
	else
		FOR_EACH_ROW(input, FloatSum,
					 add_term(state, DatumGetFloat8(values[row]), FLOAT8OID));
}

static void
merge_sum(Accumulator *self, void *state, const void *other, char **extra)
{
	const FloatSum *more = other;

	if (more->has_terms)
		add_term(state, more->sum, self->type.oid);
}

static Datum
finish_sum(Accumulator *self, void *state, Arena *arena, bool *isnull)
{
	FloatSum *sum = state;

	*isnull = !sum->has_terms;
	return self->type.oid == FLOAT4OID ? Float4GetDatum((float4) sum->sum)
									   : Float8GetDatum(sum->sum);
}

/* Statistics.  "xx" is the sum of squared deviations from the mean of x. */

typedef struct Moments
{
	float8 count, x, xx;
} Moments;

typedef struct PairMoments
{
	float8 count, x, xx, y, yy, xy;
} PairMoments;

/* A state as a float8[], without an allocation */
typedef struct StateArray
{
	ArrayType header;
	int length;
	int lower_bound;
	PairMoments sums;
} StateArray;

StaticAssertDecl(offsetof(StateArray, sums) == ARR_OVERHEAD_NONULLS(1),
				 "a StateArray must be laid out as an array is");

static Datum
state_as_array(const Accumulator *self, const void *state, StateArray *array)
{
	Size size = self->methods->state_size;

	array->header = (ArrayType){.ndim = 1, .elemtype = FLOAT8OID};
	SET_VARSIZE(array, offsetof(StateArray, sums) + size);
	array->length = (int) (size / sizeof(float8));
	array->lower_bound = 1;
	memcpy(&array->sums, state, size);
	return PointerGetDatum(array);
}

/* Replaces the state by function(state, first, second). */
static pg_noinline void
advance_by_core(const Accumulator *self, PGFunction function, void *state,
				Datum first, Datum second)
{
	StateArray array;
	Datum result = DirectFunctionCall3(
		function, state_as_array(self, state, &array), first, second);

	memcpy(state, ARR_DATA_PTR((ArrayType *) DatumGetPointer(result)),
		   self->methods->state_size);
}

static pg_attribute_always_inline void
add_value(const Accumulator *self, Moments *state, float8 x)
{
	Moments next = {state->count + 1, state->x + x, state->xx};
	float8 deviation = x * next.count - next.x;

	if (likely(state->count > 0))
		next.xx += deviation * deviation / (next.count * state->count);
	if (unlikely(!isfinite(next.x + next.xx)))
	{
		Moments copy = *state;

		advance_by_core(self, float8_accum, &copy, Float8GetDatum(x), 0);
		next = copy;
	}
	*state = next;
}

static void
add_moments(Accumulator *self, GroupedRows input)
{
	const Datum *values = argument_values(self, &input, 0);
	Oid type = self->type.oid;

	FOR_EACH_ROW(input, Moments,
				 add_value(self, state, number_as_float(type, values[row])));
}

/*
 * From 19 on core keeps more sums for a pair, so compat.h's limit on the
 * version also guards this.
 */
static pg_attribute_always_inline void
add_pair(const Accumulator *self, PairMoments *state, float8 y, float8 x)
{
	PairMoments next = *state;

	next.count += 1;
	next.x += x;
	next.y += y;
	if (likely(state->count > 0))
	{
		float8 dx = x * next.count - next.x, dy = y * next.count - next.y;
		float8 scale = 1.0 / (next.count * state->count);

		next.xx += dx * dx * scale;
		next.yy += dy * dy * scale;
		next.xy += dx * dy * scale;
	}
	if (unlikely(!isfinite(next.x + next.y + next.xx + next.yy + next.xy)))
	{
		PairMoments copy = *state;

		advance_by_core(self, float8_regr_accum, &copy, Float8GetDatum(y),
						Float8GetDatum(x));
		next = copy;
	}
	*state = next;
}

static void
add_pair_moments(Accumulator *self, GroupedRows input)
{
	const Datum *ys = argument_values(self, &input, 0);
	const Datum *xs = argument_values(self, &input, 1);

	FOR_EACH_ROW(input, PairMoments,
				 add_pair(self, state, DatumGetFloat8(ys[row]),
						  DatumGetFloat8(xs[row])));
}

static void
merge_moments(Accumulator *self, void *state, const void *other, char **extra)
{
	StateArray array;

	if (((Moments *) state)->count == 0)
		memcpy(state, other, self->methods->state_size);
	else
		advance_by_core(
			self, self->narguments == 1 ? float8_combine : float8_regr_combine,
			state, state_as_array(self, other, &array), 0);
}

static Datum
finish_moments(Accumulator *self, void *state, Arena *arena, bool *isnull)
{
	FmgrInfo *final = self->private_data;
	LOCAL_FCINFO(fcinfo, 1);
	StateArray array;
	Datum result;

	InitFunctionCallInfoData(*fcinfo, final, 1, InvalidOid, NULL, NULL);
	fcinfo->args[0] =
		(NullableDatum){state_as_array(self, state, &array), false};
	result = FunctionCallInvoke(fcinfo);
	*isnull = fcinfo->isnull;
	return result;
}

const AccumulatorMethods *
float_accumulator(Accumulator *self, Oid transition)
{
	static const AccumulatorMethods sum = {.state_size = sizeof(FloatSum),
										   .add = add_sum,
										   .merge = merge_sum,
										   .finish = finish_sum};
	static const AccumulatorMethods moments = {.state_size = sizeof(Moments),
											   .add = add_moments,
											   .merge = merge_moments,
											   .finish = finish_moments};
	static const AccumulatorMethods pairs = {.state_size = sizeof(PairMoments),
											 .add = add_pair_moments,
											 .merge = merge_moments,
											 .finish = finish_moments};

	if (transition == F_FLOAT4PL || transition == F_FLOAT8PL)
		return &sum;
	if (transition != F_FLOAT4_ACCUM && transition != F_FLOAT8_ACCUM &&
		transition != F_FLOAT8_REGR_ACCUM)
		return NULL;
	self->private_data = palloc(sizeof(FmgrInfo));
	fmgr_info(self->final_function, self->private_data);
	return transition == F_FLOAT8_REGR_ACCUM ? &pairs : &moments;
}
