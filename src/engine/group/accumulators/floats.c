/*
 * Accumulators for the sums and statistics of floats.
 *
 * A statistic's state is core's own (values/moments.h).  Core's functions take
 * a row that makes a sum infinite or NaN, the merging, and the final formulas.
 * So one process gives core's very results and errors.
 */
#include "postgres.h"

#include "utils/float.h"
#include "utils/fmgroids.h"

#include "engine/group/accumulators/accumulator.h"
#include "values/moments.h"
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

/* Statistics */

/* Single values need only the first fields, which halves a group's state. */
typedef struct SingleMoments
{
	float8 n, sx, sxx;
} SingleMoments;

static inline Moments
moments_of_state(const Accumulator *self, const void *state)
{
	Moments moments = {0};

	memcpy(&moments, state, self->methods->state_size);
	return moments;
}

static pg_attribute_always_inline Moments
with_row(Moments before, float8 x, float8 y, bool of_pairs)
{
	Moments m = before;

	moments_add(&m, x, y, of_pairs);
	if (unlikely(!isfinite(of_pairs ? m.sx + m.sy + m.sxx + m.syy + m.sxy
									: m.sx + m.sxx)))
		return moments_add_by_core(before, x, y, of_pairs);
	return m;
}

static pg_attribute_always_inline void
add_value(SingleMoments *state, float8 x)
{
	Moments m =
		with_row((Moments){state->n, state->sx, state->sxx}, x, 0, false);

	*state = (SingleMoments){m.n, m.sx, m.sxx};
}

static void
add_moments(Accumulator *self, GroupedRows input)
{
	const Datum *values = argument_values(self, &input, 0);
	Oid type = self->type.oid;

	FOR_EACH_ROW(input, SingleMoments,
				 add_value(state, number_as_float(type, values[row])));
}

static void
add_pair_moments(Accumulator *self, GroupedRows input)
{
	const Datum *ys = argument_values(self, &input, 0);
	const Datum *xs = argument_values(self, &input, 1);

	FOR_EACH_ROW(input, Moments,
				 *state = with_row(*state, DatumGetFloat8(xs[row]),
								   DatumGetFloat8(ys[row]), true));
}

static void
merge_moments(Accumulator *self, void *state, const void *other, char **extra)
{
	Moments own = moments_of_state(self, state);
	Moments merged = moments_of_state(self, other);

	if (own.n > 0)
		merged = moments_merge_by_core(own, merged, self->narguments == 2);
	memcpy(state, &merged, self->methods->state_size);
}

static Datum
finish_moments(Accumulator *self, void *state, Arena *arena, bool *isnull)
{
	FmgrInfo *final = self->private_data;
	LOCAL_FCINFO(fcinfo, 1);
	MomentsArray array;
	Datum result;

	InitFunctionCallInfoData(*fcinfo, final, 1, InvalidOid, NULL, NULL);
	fcinfo->args[0] =
		(NullableDatum){moments_as_array(moments_of_state(self, state),
										 self->narguments == 2, &array),
						false};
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
	static const AccumulatorMethods moments = {.state_size =
												   sizeof(SingleMoments),
											   .add = add_moments,
											   .merge = merge_moments,
											   .finish = finish_moments};
	static const AccumulatorMethods pairs = {.state_size = sizeof(Moments),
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
