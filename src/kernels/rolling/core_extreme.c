/*
 * Core's min and max under any frame, as a seeking kernel.  A state holds the
 * best value of some rows, and a fold queue keeps a few such states.
 */
#include "postgres.h"

#include "utils/lsyscache.h"

#include "kernels/frames/fold_queue.h"
#include "kernels/frames/walk.h"
#include "kernels/registry.h"
#include "kernels/rolling/value_order.h"
#include "kernels/tools/kept.h"

/* A state holds a copy of a by-reference value, so those get fewer states. */
#define FANOUT_BY_VALUE 1024
#define FANOUT_BY_REFERENCE 128
#define FANOUT_WIDE 8
#define WIDE_VALUE 256

/* The loops are compiled for each of the commonest kinds of ordinal. */
#define ORDINAL_OTHER (-1)

enum
{
	FIND_MIN,
	FIND_MAX
};

typedef struct Best
{
	uint64 key;
	KeptValue kept; /* is NULL if the rows have no value */
} Best;

typedef struct CoreExtreme
{
	Kernel kernel;
	ValueOrder order;
	uint64 flip; /* all ones for min, which makes the highest ordinal best */
	bool earlier_wins_ties;
	FrameWalk walk;
	FoldQueue queues[FRAME_MAX_PARTS];
} CoreExtreme;

static pg_attribute_always_inline bool
later_wins(CoreExtreme *extreme, const Best *earlier, KeyedValue later,
		   int form)
{
	int comparison;

	if (form != ORDINAL_NONE)
		return later.key >= earlier->key;
	if (earlier->kept.isnull)
		return true;
	comparison =
		value_order_compare(&extreme->order, later,
							(KeyedValue){earlier->key, earlier->kept.value});
	if (comparison == 0)
		return !extreme->earlier_wins_ties;
	return (comparison > 0) == (extreme->flip == 0);
}

/* Keeps the better of the state's value and a later row's. */
static pg_attribute_always_inline void
offer(CoreExtreme *extreme, Best *best, KeyedValue later, int form)
{
	const ValueType *type = &extreme->kernel.call->value.type;
	bool wins = later_wins(extreme, best, later, form);

	if (form != ORDINAL_NONE)
	{
		/* A mask, so that the compiler makes no branch of it */
		Datum mask = -(Datum) wins;

		best->key = Max(best->key, later.key);
		best->kept.value = (later.value & mask) | (best->kept.value & ~mask);
	}
	else if (wins)
	{
		best->key = later.key;
		kept_set(&extreme->kernel, &best->kept, type, later.value);
		if (unlikely(best->kept.capacity > WIDE_VALUE))
			for (int p = 0; p < extreme->walk.nparts; p++)
				extreme->queues[p].fanout = FANOUT_WIDE;
	}
	best->kept.isnull = false;
}

static inline void
clear_best(Kernel *kernel, void *state)
{
	((Best *) state)->key = 0;
	((Best *) state)->kept.isnull = true;
}

static pg_attribute_always_inline void
add_rows(Kernel *kernel, void *state, RowCursor *values, RowRange rows,
		 int form)
{
	CoreExtreme *extreme = (CoreExtreme *) kernel;
	OrdinalKind kind = form == ORDINAL_OTHER ? extreme->order.ordinals : form;

	for (int64 row = rows.first; row < rows.end; row++)
	{
		NullableDatum read = row_cursor_read(values, row, rows.end);

		if (read.isnull)
			continue;
		offer(extreme, state,
			  form == ORDINAL_NONE
				  ? value_order_key(&extreme->order, read.value)
				  : (KeyedValue){ordinal_of(kind, read.value) ^ extreme->flip,
								 read.value},
			  form);
	}
}

static pg_attribute_always_inline void
merge_best(Kernel *kernel, void *state, const void *later, int form)
{
	const Best *other = later;

	if (!other->kept.isnull)
		offer((CoreExtreme *) kernel, state,
			  (KeyedValue){other->key, other->kept.value}, form);
}

/* As merge_best(), but without copying a by-reference value. */
static pg_attribute_always_inline void
choose(CoreExtreme *extreme, Best *best, const Best *later, int form)
{
	if (form != ORDINAL_NONE)
		merge_best(&extreme->kernel, best, later, form);
	else if (!later->kept.isnull &&
			 later_wins(extreme, best,
						(KeyedValue){later->key, later->kept.value}, form))
		*best = *later;
}

static pg_attribute_always_inline NullableDatum
best_of_frame(CoreExtreme *extreme, int nparts, int form)
{
	Kernel *kernel = &extreme->kernel;
	const ValueType *type = &kernel->call->result_type;
	Best best = {.kept.isnull = true};

	for (int p = 0; p < nparts; p++)
	{
		FoldQueue *queue = &extreme->queues[p];

		fold_queue_move(queue, kernel, extreme->walk.frame[p], clear_best,
						add_rows, merge_best, form);
		if (fold_queue_has_front(queue))
			choose(extreme, &best, fold_queue_front(queue), form);
		choose(extreme, &best, queue->back, form);
	}
	if (form == ORDINAL_NONE && !type->by_value && !best.kept.isnull)
		best.kept.value =
			arena_copy(&kernel->results.arena, type, best.kept.value);
	return (NullableDatum){best.kept.value, best.kept.isnull};
}

static pg_attribute_always_inline int
compute_as(CoreExtreme *extreme, const RowTask *task, int nparts, int form)
{
	int done;

	FRAME_WALK_RUN(&extreme->walk, &extreme->kernel, task, nparts, done,
				   best_of_frame(extreme, nparts, form));
	return done;
}

static int
compute_extreme(Kernel *kernel, const RowTask *task)
{
	CoreExtreme *extreme = (CoreExtreme *) kernel;
	OrdinalKind kind = extreme->order.ordinals;
	int nparts = extreme->walk.nparts;

	if (kind == ORDINAL_NONE)
		return compute_as(extreme, task, nparts, ORDINAL_NONE);
	if (nparts == 1 && kind == ORDINAL_INT32)
		return compute_as(extreme, task, 1, ORDINAL_INT32);
	if (nparts == 1 && kind == ORDINAL_INT64)
		return compute_as(extreme, task, 1, ORDINAL_INT64);
	if (nparts == 1 && kind == ORDINAL_FLOAT8)
		return compute_as(extreme, task, 1, ORDINAL_FLOAT8);
	return compute_as(extreme, task, nparts, ORDINAL_OTHER);
}

static Kernel *
create_extreme(const KernelCall *call)
{
	CoreExtreme *extreme = palloc0(sizeof(CoreExtreme));
	Kernel *kernel = &extreme->kernel;

	kernel->compute = compute_extreme;
	value_order_init(&extreme->order, call);
	extreme->flip = call->def->variant == FIND_MIN ? PG_UINT64_MAX : 0;

	/* Of equal values, core's aggregates keep the later, but for char(n). */
	extreme->earlier_wins_ties = call->value.type.oid == BPCHAROID;
	frame_walk_init(&extreme->walk, call->store, &call->frame);
	for (int p = 0; p < extreme->walk.nparts; p++)
		fold_queue_init(
			&extreme->queues[p], call, &extreme->walk.parts[p], sizeof(Best),
			call->value.type.by_value ? FANOUT_BY_VALUE : FANOUT_BY_REFERENCE);
	return kernel;
}

/*
 * Core complains of a missing order only once it has two values to compare,
 * and for a record it may find that out only then.
 */
static bool
is_always_comparable(Oid type, Oid collation)
{
	return value_order_exists(type) && !type_is_rowtype(type) &&
		   (OidIsValid(collation) || !type_is_collatable(type));
}

#define EXTREME(name, variant)                                                \
	{                                                                         \
		name, create_extreme, variant, .is_core = true, .uses_frame = true,   \
									   .accepts = is_always_comparable        \
	}

const KernelDef core_extreme_kernels[] = {
	EXTREME("min", FIND_MIN), EXTREME("max", FIND_MAX), {NULL}};
