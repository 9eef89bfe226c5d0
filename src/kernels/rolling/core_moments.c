/*
 * Core's variances and deviations of floats, and its aggregates of pairs:
 * corr, covar_* and regr_*.
 *
 * All of them finish from one state (values/moments.h), so a frame that only
 * grows has core's result to the last bit.  For a frame that moves, a fold
 * queue merges states by the formula of Chan, Golub and LeVeque, which rounds
 * differently.  Where that could show, we REFOLD: add the frame's rows in
 * order after all.
 */
#include "postgres.h"

#include "kernels/frames/fold_queue.h"
#include "kernels/frames/walk.h"
#include "kernels/registry.h"
#include "kernels/rolling/statistic.h"
#include "kernels/tools/aggregate_parts.h"
#include "values/moments.h"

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
#define FORM_CHECKED 2 /* the state is core's own, and raises its errors */

typedef struct Fold
{
	Moments moments;
	bool has_huge; /* finite values from HUGE_VALUE on */
} Fold;

typedef struct MomentKernel
{
	Kernel kernel;
	bool has_pairs;
	FunctionCallInfo final; /* NULL for regr_count */
	FrameWalk walk;
	FoldQueue queues[FRAME_MAX_PARTS];

	Fold refolded;
	RowRange refolded_rows;
} MomentKernel;

static inline bool
is_huge(float8 value)
{
	return unlikely(fabs(value) >= HUGE_VALUE) && !isinf(value);
}

static inline void
clear_moments(Kernel *kernel, void *fold)
{
	*(Fold *) fold = (Fold){0};
}

/* SQL passes y first. */
static pg_attribute_always_inline void
add_rows(Kernel *kernel, void *fold, RowCursor *arguments, RowRange rows,
		 int form)
{
	Oid type = kernel->call->value.type.oid;
	Moments m = ((Fold *) fold)->moments;
	bool has_huge = ((Fold *) fold)->has_huge;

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
		has_huge |= is_huge(x) || is_huge(y);
		if ((form & FORM_CHECKED) && unlikely(has_huge))
			m = moments_add_by_core(m, x, y, form & FORM_PAIRS);
		else
			moments_add(&m, x, y, form & FORM_PAIRS);
	}
	*(Fold *) fold = (Fold){m, has_huge};
}

static pg_attribute_always_inline void
merge_moments(Kernel *kernel, void *fold, const void *later, int form)
{
	Moments *a = &((Fold *) fold)->moments;
	const Moments *b = &((const Fold *) later)->moments;
	float8 scale, dx, dy;

	((Fold *) fold)->has_huge |= ((const Fold *) later)->has_huge;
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
}

static inline bool
is_ill_conditioned(const Moments *m)
{
	return m->n > 1 && (m->sxx * m->n < ILL_CONDITIONED * m->sx * m->sx ||
						m->syy * m->n < ILL_CONDITIONED * m->sy * m->sy);
}

/* As in core, a frame that has only grown since the last time is extended. */
static pg_noinline Fold
refold(MomentKernel *state)
{
	const FrameWalk *walk = &state->walk;
	RowRange rows = walk->frame[0];

	if (walk->nparts == 1 && rows.first == state->refolded_rows.first)
		rows.first = state->refolded_rows.end;
	else
		state->refolded = (Fold){0};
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
	Fold total = {0};
	MomentsArray array;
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
		return (NullableDatum){Int64GetDatum((int64) total.moments.n), false};
	if (!(form & FORM_CHECKED) &&
		unlikely(total.has_huge ||
				 (is_ill_conditioned(&total.moments) &&
				  frame_walk_length(&state->walk) <= SHORT_FRAME)))
		total = refold(state);

	state->final->args[0].value =
		moments_as_array(total.moments, form & FORM_PAIRS, &array);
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
	Oid function = aggregate_definition(aggregate).aggfinalfn;
	AggregateUse use = {.state_type = FLOAT8ARRAYOID,
						.result_type = FLOAT8OID};

	return aggregate_final_call(&use, function, false);
}

/* The variances and deviations of exact types are statistics: variance.c. */
Kernel *
core_moments_create(const KernelCall *call)
{
	MomentKernel *state = palloc0(sizeof(MomentKernel));
	Kernel *kernel = &state->kernel;

	kernel->compute = compute_moments;
	state->has_pairs = list_length(call->argument_types) == 2;
	state->final = prepare_final_call(call->function);
	frame_walk_init(&state->walk, call->store, &call->frame);
	for (int p = 0; p < state->walk.nparts; p++)
		fold_queue_init(&state->queues[p], call, &state->walk.parts[p],
						sizeof(Fold), FANOUT);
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
