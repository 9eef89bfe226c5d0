/*
 * Core's variances and deviations of floats, and its aggregates of pairs:
 * corr, covar_* and regr_*.
 *
 * All of them finish from one state, the MOMENTS: a count, sums, and sums of
 * products of deviations from the means.  We add a row by Youngs and Cramer's
 * update, operation for operation as core does, so a frame that only grows has
 * core's result to the last bit.  For a frame that moves, a fold queue merges
 * states by the formula of Chan, Golub and LeVeque, which rounds differently.
 * Where that could show, we REFOLD: add the frame's rows in order after all.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "catalog/pg_aggregate.h"
#include "utils/array.h"
#include "utils/fmgrprotos.h"
#include "utils/syscache.h"

#include "kernels/frames/fold_queue.h"
#include "kernels/frames/walk.h"
#include "kernels/registry.h"
#include "kernels/rolling/statistic.h"

#define FANOUT 1024

/* Smaller values cannot make any of the sums overflow. */
#define HUGE_VALUE 1e100

/*
 * Where the variance is this small beside the squared mean, rounding decides
 * its leading digits, and whether it is zero.  A short frame is then refolded.
 */
#define ILL_CONDITIONED 1e-12
#define SHORT_FRAME 64

/* Flags in "form", the constant that a loop is compiled for */
#define FORM_PAIRS 1
#define FORM_CHECKED                                                          \
	2 /* the state is core's own, so it raises core's errors */

/* The first three or six fields are the elements of core's state array. */
typedef struct Moments
{
	float8 n, sx, sxx, sy, syy, sxy;
	bool has_huge; /* finite values from HUGE_VALUE on */
} Moments;

typedef struct MomentKernel
{
	Kernel kernel;
	bool has_pairs;
	ArrayType *array; /* the state, for core's functions */
	Size array_data_size;
	FunctionCallInfo final; /* NULL for regr_count */
	FrameWalk walk;
	FoldQueue queues[FRAME_MAX_PARTS];

	Moments refolded;
	RowRange refolded_rows;
} MomentKernel;

static inline Datum
as_array(MomentKernel *state, const Moments *moments)
{
	float8 *elements = (float8 *) ARR_DATA_PTR(state->array);

	elements[0] = moments->n;
	elements[1] = moments->sx;
	elements[2] = moments->sxx;
	if (state->has_pairs)
	{
		elements[3] = moments->sy;
		elements[4] = moments->syy;
		elements[5] = moments->sxy;
	}
	return PointerGetDatum(state->array);
}

/* Core's transition function knows when an overflow is an error. */
static pg_noinline Moments
add_through_core(MomentKernel *state, Moments moments, float8 x, float8 y)
{
	Datum before = as_array(state, &moments);
	ArrayType *after = DatumGetArrayTypeP(
		state->has_pairs
			? DirectFunctionCall3(float8_regr_accum, before, Float8GetDatum(y),
								  Float8GetDatum(x))
			: DirectFunctionCall2(float8_accum, before, Float8GetDatum(x)));

	memcpy(&moments, ARR_DATA_PTR(after), state->array_data_size);
	pfree(after);
	return moments;
}

static pg_attribute_always_inline void
add_values(Moments *m, float8 x, float8 y, int form)
{
	float8 earlier = m->n;
	float8 dx, dy, scale;

	m->n += 1;
	m->sx += x;
	m->sy += y;
	if (earlier == 0)
	{
		/* Zero, or NaN for a value that is not finite */
		m->sxx = x - x;
		m->syy = y - y;
		m->sxy = m->sxx + m->syy;
		return;
	}
	dx = x * m->n - m->sx;
	if (!(form & FORM_PAIRS))
	{
		m->sxx += dx * dx / (m->n * earlier);
		return;
	}
	dy = y * m->n - m->sy;
	scale = 1.0 / (m->n * earlier);
	m->sxx += dx * dx * scale;
	m->syy += dy * dy * scale;
	m->sxy += dx * dy * scale;
}

static inline bool
is_huge(float8 value)
{
	return unlikely(fabs(value) >= HUGE_VALUE) && !isinf(value);
}

static inline void
clear_moments(Kernel *kernel, void *moments)
{
	*(Moments *) moments = (Moments){0};
}

/* SQL passes y first. */
static pg_attribute_always_inline void
add_rows(Kernel *kernel, void *moments, RowCursor *arguments, RowRange rows,
		 int form)
{
	Oid type = kernel->call->value.type.oid;
	Moments m = *(Moments *) moments;

	for (int64 row = rows.first; row < rows.end; row++)
	{
		NullableDatum first = row_cursor_read(&arguments[0], row, rows.end);
		NullableDatum last =
			form & FORM_PAIRS ? row_cursor_read(&arguments[1], row, rows.end)
							  : first;
		float8 x, y;

		if (first.isnull || last.isnull)
			continue;
		x = number_as_float(type, last.value);
		y = form & FORM_PAIRS ? DatumGetFloat8(first.value) : 0;
		m.has_huge |= is_huge(x) || is_huge(y);
		if ((form & FORM_CHECKED) && unlikely(m.has_huge))
			m = add_through_core((MomentKernel *) kernel, m, x, y);
		else
			add_values(&m, x, y, form);
	}
	*(Moments *) moments = m;
}

static pg_attribute_always_inline void
merge_moments(Kernel *kernel, void *moments, const void *later, int form)
{
	Moments *a = moments;
	const Moments *b = later;
	float8 scale, dx, dy;

	if (b->n == 0)
		return;
	if (a->n == 0)
	{
		*a = *b;
		return;
	}

	/* Each difference is that of the two means, times both counts. */
	scale = 1.0 / (a->n * b->n * (a->n + b->n));
	dx = a->sx * b->n - b->sx * a->n;
	a->sxx += b->sxx + dx * dx * scale;
	a->sx += b->sx;
	if (form & FORM_PAIRS)
	{
		dy = a->sy * b->n - b->sy * a->n;
		a->syy += b->syy + dy * dy * scale;
		a->sxy += b->sxy + dx * dy * scale;
		a->sy += b->sy;
	}
	a->n += b->n;
	a->has_huge |= b->has_huge;
}

static inline bool
is_ill_conditioned(const Moments *m)
{
	return m->n > 1 && (m->sxx * m->n < ILL_CONDITIONED * m->sx * m->sx ||
						m->syy * m->n < ILL_CONDITIONED * m->sy * m->sy);
}

/* As in core, a frame that has only grown since the last time is extended. */
static pg_noinline Moments
refold(MomentKernel *state)
{
	const FrameWalk *walk = &state->walk;
	RowRange rows = walk->frame[0];

	if (walk->nparts == 1 && rows.first == state->refolded_rows.first)
		rows.first = state->refolded_rows.end;
	else
		state->refolded = (Moments){0};
	for (int p = 0; p < walk->nparts; p++)
		add_rows(&state->kernel, &state->refolded, state->queues[p].leaving,
				 p == 0 ? rows : walk->frame[p],
				 FORM_CHECKED | (state->has_pairs ? FORM_PAIRS : 0));
	state->refolded_rows = walk->frame[0];
	return state->refolded;
}

static pg_attribute_always_inline NullableDatum
result_of_frame(MomentKernel *state, int nparts, int form)
{
	Kernel *kernel = &state->kernel;
	Moments total = {0};
	Datum result;

	for (int p = 0; p < nparts; p++)
	{
		FoldQueue *queue = &state->queues[p];

		fold_queue_move(queue, kernel, state->walk.frame[p], clear_moments,
						add_rows, merge_moments, form);
		if (fold_queue_has_front(queue))
			merge_moments(kernel, &total, fold_queue_front(queue), form);
		merge_moments(kernel, &total, queue->back, form);
	}
	if (state->final == NULL)
		return (NullableDatum){Int64GetDatum((int64) total.n), false};
	if (!(form & FORM_CHECKED) &&
		unlikely(total.has_huge ||
				 (is_ill_conditioned(&total) &&
				  frame_walk_length(&state->walk) <= SHORT_FRAME)))
		total = refold(state);

	state->final->args[0].value = as_array(state, &total);
	state->final->isnull = false;
	result = FunctionCallInvoke(state->final);
	return (NullableDatum){result, state->final->isnull};
}

static pg_attribute_always_inline int
compute_as(MomentKernel *state, const RowTask *task, int nparts, int form)
{
	int done;

	FRAME_WALK_RUN(&state->walk, &state->kernel, task, nparts, done,
				   result_of_frame(state, nparts, form));
	return done;
}

static int
compute_moments(Kernel *kernel, const RowTask *task)
{
	MomentKernel *state = (MomentKernel *) kernel;
	int form = state->has_pairs ? FORM_PAIRS : 0;

	if (frame_only_grows(&state->walk.clause) && state->final != NULL)
		return compute_as(state, task, 1, form | FORM_CHECKED);
	if (state->walk.nparts == 1 && form == 0)
		return compute_as(state, task, 1, 0);
	return compute_as(state, task, state->walk.nparts, form);
}

static FunctionCallInfo
prepare_final_call(Oid aggregate)
{
	HeapTuple tuple = SearchSysCache1(AGGFNOID, ObjectIdGetDatum(aggregate));
	FunctionCallInfo call;
	Oid function;

	if (!HeapTupleIsValid(tuple))
		elog(ERROR, "cache lookup failed for aggregate %u", aggregate);
	function = ((Form_pg_aggregate) GETSTRUCT(tuple))->aggfinalfn;
	ReleaseSysCache(tuple);
	if (!OidIsValid(function))
		return NULL;
	call = palloc0(SizeForFunctionCallInfo(1));
	InitFunctionCallInfoData(*call, palloc(sizeof(FmgrInfo)), 1, InvalidOid,
							 NULL, NULL);
	fmgr_info(function, call->flinfo);
	return call;
}

/* The variances and deviations of exact types are statistics: variance.c. */
Kernel *
core_moments_create(const KernelCall *call)
{
	MomentKernel *state = palloc0(sizeof(MomentKernel));
	Kernel *kernel = &state->kernel;
	Datum zeros[6] = {0};
	int elements;

	kernel->compute = compute_moments;
	state->has_pairs = list_length(call->argument_types) == 2;
	elements = state->has_pairs ? 6 : 3;
	state->array = construct_array(zeros, elements, FLOAT8OID, sizeof(float8),
								   FLOAT8PASSBYVAL, TYPALIGN_DOUBLE);
	state->array_data_size = elements * sizeof(float8);
	state->final = prepare_final_call(call->function);
	frame_walk_init(&state->walk, call->store, &call->frame);
	for (int p = 0; p < state->walk.nparts; p++)
		fold_queue_init(&state->queues[p], call, &state->walk.parts[p],
						sizeof(Moments), FANOUT);
	return kernel;
}

#define OF_PAIRS(name)                                                        \
	{                                                                         \
		name, core_moments_create, .is_core = true, .uses_frame = true        \
	}

const KernelDef core_moment_kernels[] = {OF_PAIRS("corr"),
										 OF_PAIRS("covar_pop"),
										 OF_PAIRS("covar_samp"),
										 OF_PAIRS("regr_avgx"),
										 OF_PAIRS("regr_avgy"),
										 OF_PAIRS("regr_count"),
										 OF_PAIRS("regr_intercept"),
										 OF_PAIRS("regr_r2"),
										 OF_PAIRS("regr_slope"),
										 OF_PAIRS("regr_sxx"),
										 OF_PAIRS("regr_sxy"),
										 OF_PAIRS("regr_syy"),
										 {NULL}};
