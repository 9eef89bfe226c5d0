/*
 * Runs any aggregate that has no kernel of its own, under any frame.
 *
 * Like WindowAgg, we keep one state, add the rows that enter the frame and
 * take out those that leave with the inverse function.  Where that is not
 * possible WindowAgg starts again from the frame's first row, which is slow
 * for a long frame.  So if the aggregate has a combine function, we merge
 * states from a fold queue instead.
 *
 * Nothing guarantees that combining gives the same result, since PostgreSQL
 * never uses it in a window.  So the 1st, 2nd, 4th, 8th ... merged result is
 * checked against WindowAgg's way, and after any difference only that way is
 * used.
 */
#include "postgres.h"

#include "utils/memutils.h"

#include "kernels/catalog/reducer.h"
#include "kernels/frames/fold_queue.h"
#include "kernels/frames/walk.h"
#include "kernels/registry.h"

/* Up to this many rows, starting again is as fast as merging. */
#define SHORT_FRAME 8

#define FANOUT 32

/*
 * A state that grows with the frame, as array_agg's does, is too large to keep
 * many of, and merging it would save little.
 */
#define MAX_MERGED_STATE ((Size) 16 * 1024)

typedef struct Reducers
{
	Reducer *core;
	Reducer *combining; /* NULL if there is none, or no use for it */
} Reducers;

typedef struct CatalogAggregate
{
	Kernel kernel;
	Reducers reducers;
	FrameWalk walk;
	int64 last_end; /* of the frame before */

	/* WindowAgg's way, with the rows that the state has of each part */
	ReducerState state;
	RowRange rows[FRAME_MAX_PARTS];
	RowCursor *entering[FRAME_MAX_PARTS], *leaving[FRAME_MAX_PARTS];

	/* By merging */
	bool merges;
	uint64 merged_results;
	ReducerState total;
	FoldQueue queues[FRAME_MAX_PARTS];
} CatalogAggregate;

/* Makes the state cover the frame without starting again, if it can. */
static bool
slide_state(CatalogAggregate *aggregate)
{
	Reducer *reducer = aggregate->reducers.core;
	const RowRange *frame = aggregate->walk.frame;
	RowRange *rows = aggregate->rows;
	int nparts = aggregate->walk.nparts;

	if ((nparts > 1 && !reducer->removes_any_row) ||
		frame[0].first >= rows[nparts - 1].end ||
		(frame[0].first > rows[0].first && reducer->inverse == NULL))
		return false;
	for (int p = 0; p < nparts; p++)
		if (!reducer_remove(
				reducer, &aggregate->state, aggregate->leaving[p],
				(RowRange){rows[p].first, Min(frame[p].first, rows[p].end)}))
		{
			rows[nparts - 1] = (RowRange){0};
			return false;
		}
	for (int p = 0; p < nparts; p++)
	{
		reducer_add(
			reducer, &aggregate->state, aggregate->entering[p],
			(RowRange){Max(frame[p].first, rows[p].end), frame[p].end});
		rows[p] = frame[p];
	}
	return true;
}

static void
restart_state(CatalogAggregate *aggregate)
{
	Reducer *reducer = aggregate->reducers.core;

	reducer_clear(reducer, &aggregate->state, aggregate->kernel.memory);
	for (int p = 0; p < aggregate->walk.nparts; p++)
	{
		reducer_add(reducer, &aggregate->state, aggregate->entering[p],
					aggregate->walk.frame[p]);
		aggregate->rows[p] = aggregate->walk.frame[p];
	}
}

static void
clear_piece(Kernel *kernel, void *state)
{
	reducer_clear(((CatalogAggregate *) kernel)->reducers.combining, state,
				  kernel->memory);
}

static void
add_to_piece(Kernel *kernel, void *state, RowCursor *arguments, RowRange rows,
			 int form)
{
	CatalogAggregate *aggregate = (CatalogAggregate *) kernel;

	if (aggregate->merges)
		reducer_add(aggregate->reducers.combining, state, arguments, rows);
}

static void
merge_pieces(Kernel *kernel, void *state, const void *later, int form)
{
	CatalogAggregate *aggregate = (CatalogAggregate *) kernel;

	aggregate->merges =
		aggregate->merges &&
		reducer_merge(aggregate->reducers.combining, state, later) &&
		MemoryContextMemAllocated(((ReducerState *) state)->memory, true) <=
			MAX_MERGED_STATE;
}

/* Leaves the frame's state in "total"; false if merging had to be given up. */
static bool
merge_frame(CatalogAggregate *aggregate)
{
	Kernel *kernel = &aggregate->kernel;

	clear_piece(kernel, &aggregate->total);
	for (int p = 0; p < aggregate->walk.nparts; p++)
	{
		FoldQueue *queue = &aggregate->queues[p];

		fold_queue_move(queue, kernel, aggregate->walk.frame[p], clear_piece,
						add_to_piece, merge_pieces, 0);
		if (fold_queue_has_front(queue))
			merge_pieces(kernel, &aggregate->total, fold_queue_front(queue),
						 0);
		merge_pieces(kernel, &aggregate->total, queue->back, 0);
	}
	return aggregate->merges;
}

static NullableDatum
result_of_frame(CatalogAggregate *aggregate)
{
	const FrameWalk *walk = &aggregate->walk;
	Reducers *reducers = &aggregate->reducers;
	Arena *arena = &aggregate->kernel.results.arena;
	bool overlaps = walk->frame[0].first < aggregate->last_end;
	NullableDatum merged = {0}, result;
	bool has_merged;

	aggregate->last_end = walk->frame[walk->nparts - 1].end;
	if (slide_state(aggregate))
		return reducer_finish(reducers->core, &aggregate->state, arena);

	has_merged = aggregate->merges && overlaps &&
				 frame_walk_length(walk) > SHORT_FRAME &&
				 merge_frame(aggregate);
	if (has_merged)
	{
		uint64 number = ++aggregate->merged_results;

		merged = reducer_finish(reducers->combining, &aggregate->total, arena);
		if ((number & (number - 1)) != 0)
			return merged;
	}
	restart_state(aggregate);
	result = reducer_finish(reducers->core, &aggregate->state, arena);
	if (has_merged)
		aggregate->merges = values_are_identical(
			&aggregate->kernel.call->result_type, merged, result);
	return result;
}

static int
compute_aggregate(Kernel *kernel, const RowTask *task)
{
	CatalogAggregate *aggregate = (CatalogAggregate *) kernel;
	int done;

	FRAME_WALK_RUN(&aggregate->walk, kernel, task, aggregate->walk.nparts,
				   done, result_of_frame(aggregate));
	return done;
}

/*
 * Each piece starts from the initial state, so a result would have that in it
 * many times.  This is harmless only if combining it with itself changes
 * nothing, unlike a sum that starts at 10.
 */
static bool
initial_state_is_neutral(Reducer *reducer)
{
	ReducerState twice = {0}, once = {0};

	if (reducer->initial.isnull)
		return true;
	reducer_clear(reducer, &twice, CurrentMemoryContext);
	reducer_clear(reducer, &once, CurrentMemoryContext);
	twice.rows = once.rows = 1;
	return reducer_merge(reducer, &twice, &once) &&
		   values_are_identical(&reducer->state_type, twice.datum, once.datum);
}

static Kernel *
create_aggregate(const KernelCall *call)
{
	CatalogAggregate *aggregate = palloc0(sizeof(CatalogAggregate));
	Kernel *kernel = &aggregate->kernel;
	FrameWalk *walk = &aggregate->walk;

	kernel->compute = compute_aggregate;
	aggregate->reducers = *(Reducers *) call->prepared;
	aggregate->merges =
		aggregate->reducers.combining != NULL &&
		initial_state_is_neutral(aggregate->reducers.combining);
	frame_walk_init(walk, call->store, &call->frame);
	for (int p = 0; p < walk->nparts; p++)
	{
		aggregate->leaving[p] = kernel_open_cursors(call, &walk->parts[p]);
		aggregate->entering[p] = kernel_open_cursors(call, &walk->parts[p]);
		if (aggregate->merges)
			fold_queue_init(&aggregate->queues[p], call, &walk->parts[p],
							sizeof(ReducerState), FANOUT);
	}
	return kernel;
}

/* Most inverse functions remove only the earliest row, and EXCLUDE defeats
 * them. */
static void *
prepare_aggregate(const KernelCall *call)
{
	Reducers *reducers = palloc0(sizeof(Reducers));

	reducers->core = reducer_as_core(call);
	if (!frame_only_grows(&call->frame) &&
		(reducers->core->inverse == NULL ||
		 call->frame.exclusion != EXCLUDE_NO_OTHERS))
		reducers->combining = reducer_with_combine(call);
	return reducers;
}

const KernelDef catalog_aggregate_kernel = {
	"an aggregate",		create_aggregate,	  .is_core = true,
	.uses_frame = true, .takes_filter = true, .prepare = prepare_aggregate};
