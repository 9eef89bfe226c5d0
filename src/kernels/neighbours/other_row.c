/*
 * Core's functions that return another row's value, as seeking kernels: lag,
 * lead, first_value, last_value and nth_value.
 *
 * For a step of rows, we first choose the SOURCE of each result, which is the
 * row that it comes from, and then fetch the values.
 */
#include "postgres.h"

#include "kernels/frames/walk.h"
#include "kernels/registry.h"
#include "kernels/tools/kept.h"

/* In place of a source */
#define NO_SUCH_ROW (-1) /* the result is the default, or else NULL */
#define NULL_OFFSET (-2)

/* The positions of the arguments */
#define VALUE 0
#define OFFSET 1
#define DEFAULT 2

typedef enum Choice
{
	CHOOSE_LAG,
	CHOOSE_LEAD,
	CHOOSE_FIRST,
	CHOOSE_LAST,
	CHOOSE_NTH
} Choice;

typedef struct OtherRow
{
	Kernel kernel;
	Choice choice;
	bool is_started;
	RowCursor *arguments;
	bool has_default;

	/* The offset's value, unless it varies from row to row */
	bool offset_varies;
	NullableDatum offset;

	/*
	 * The window's frame.  For lag and lead it is the one row that they read
	 * or, if the offset varies, the rows up to the current one.
	 */
	FrameWalk walk;
	GroupSearch partition;

	/* Sources never move back, so the store may be told of them in advance. */
	bool sources_rise;
	int64 sources[STEP_ROWS];
	RowRanges expected;

	/*
	 * A source that serves many rows in turn, such as a partition's first, is
	 * copied so that the store need not keep all the rows since.
	 */
	int64 kept_row;
	KeptValue kept, kept_before;
} OtherRow;

static inline bool
is_lag_or_lead(const OtherRow *state)
{
	return state->choice == CHOOSE_LAG || state->choice == CHOOSE_LEAD;
}

static inline int64
rows_ahead(const OtherRow *state, Datum offset)
{
	return (int64) DatumGetInt32(offset) *
		   (state->choice == CHOOSE_LAG ? -1 : 1);
}

/* For nth_value: how many of the frame's rows to pass over. */
static inline int64
rows_to_skip(Datum offset)
{
	if (unlikely(DatumGetInt32(offset) <= 0))
		ereport(ERROR,
				(errcode(ERRCODE_INVALID_ARGUMENT_FOR_NTH_VALUE),
				 errmsg("argument of nth_value must be greater than zero")));
	return DatumGetInt32(offset) - 1;
}

/*
 * The row that lies "skip" rows from the start of a frame, or from its end for
 * last_value.  Under EXCLUDE TIES, core counts the current row in place of any
 * of its peers that the frame spans, even if the frame does not reach the
 * current row, and then finds no value there.
 */
static int64
count_through_parts(const OtherRow *state, int index, int64 skip)
{
	const FrameWalk *walk = &state->walk;
	bool from_end = state->choice == CHOOSE_LAST;

	for (int p = 0; p < walk->nparts; p++)
	{
		const RowRanges *part =
			&walk->parts[from_end ? walk->nparts - 1 - p : p];
		int64 length = part->end[index] - part->first[index];

		if (skip < length)
			return from_end ? part->end[index] - 1 - skip
							: part->first[index] + skip;
		if (walk->nparts == FRAME_MAX_PARTS && p == 1)
			length = walk->parts[0].end[index] < walk->parts[2].first[index];
		if (skip < length)
			break;
		skip -= length;
	}
	return NO_SUCH_ROW;
}

static int64
choose_source(OtherRow *state, const RowTask *step, int index)
{
	int64 row = step->first + index, source;
	NullableDatum offset = state->offset;

	if (state->offset_varies)
		offset = row_cursor_read(&state->arguments[OFFSET], row,
								 step->first + step->count);
	if (offset.isnull)
		return NULL_OFFSET;
	if (!is_lag_or_lead(state))
		return count_through_parts(state, index, rows_to_skip(offset.value));

	source = row + rows_ahead(state, offset.value);
	if (source < state->walk.parts[0].first[index] ||
		(source > row &&
		 source >= group_end(state->kernel.call->store, &state->partition, row,
							 source + 1)))
		return NO_SUCH_ROW;
	return source;
}

/* The usual case, with one offset for all rows and no exclusion. */
static void
choose_rising_sources(OtherRow *state)
{
	const RowRanges *frames = &state->walk.parts[0];
	int64 *sources = state->sources;
	int count = frames->count;
	int64 skip =
		state->choice == CHOOSE_NTH ? rows_to_skip(state->offset.value) : 0;

	if (state->choice == CHOOSE_LAST)
		for (int i = 0; i < count; i++)
			sources[i] = (frames->end[i] - 1) |
						 -(int64) (frames->first[i] == frames->end[i]);
	else
		for (int i = 0; i < count; i++)
			sources[i] = (frames->first[i] + skip) |
						 -(int64) (frames->first[i] + skip >= frames->end[i]);
}

static void
announce_sources(OtherRow *state, int count)
{
	RowRanges *expected = &state->expected;
	int length = 0;

	for (int i = 0; i < count; i++)
	{
		expected->first[length] = state->sources[i];
		expected->end[length] = state->sources[i] + 1;
		length += state->sources[i] >= 0;
	}
	expected->count = length;
}

static void
choose_sources(OtherRow *state, const RowTask *step)
{
	frame_walk_step(&state->walk, step);
	if (!state->sources_rise)
	{
		for (int i = 0; i < step->count; i++)
			state->sources[i] = choose_source(state, step, i);
		return;
	}
	choose_rising_sources(state);
	if (bms_is_member(VALUE, state->kernel.call->computed_arguments))
		announce_sources(state, step->count);
}

/* Reads a value, and makes it last as long as the results. */
static pg_attribute_always_inline NullableDatum
fetch(Kernel *kernel, RowCursor *cursor, int64 row, bool by_value)
{
	NullableDatum result = row_cursor_read(cursor, row, row + 1);

	if (!by_value && !cursor->lasts && !result.isnull)
		result.value = arena_copy(&kernel->results.arena,
								  &kernel->call->result_type, result.value);
	return result;
}

/* Returns how many results it has stored, from the step's "from"th row on. */
static pg_attribute_always_inline int
fetch_values(OtherRow *state, const RowTask *step, int from, bool by_value)
{
	Kernel *kernel = &state->kernel;
	const int64 *sources = state->sources + from;
	RowCursor *values = &state->arguments[VALUE];
	Datum *results = step->results;
	bool *nulls = step->nulls;
	int count = Min(step->count, state->walk.parts[0].count - from);
	int64 last_source = state->kept_row;
	NullableDatum last = {state->kept.value, state->kept.isnull};

	for (int i = 0; i < count; i++)
	{
		NullableDatum result = {0, true};

		if (likely(sources[i] >= 0))
		{
			if (sources[i] != last_source)
				last = fetch(kernel, values, sources[i], by_value);
			last_source = sources[i];
			result = last;
		}
		else if (state->has_default && sources[i] == NO_SUCH_ROW)
			result = fetch(kernel, &state->arguments[DEFAULT], step->first + i,
						   by_value);
		results[i] = result.value;
		nulls[i] = result.isnull;
		if (!by_value && unlikely(kernel_results_are_large(kernel)))
			return i + 1;
	}
	return count;
}

/*
 * Tells the store which rows are still needed, after the task's last result.
 * Later sources lie in later frames, or in this one.
 */
static void
release_rows(OtherRow *state, int64 row)
{
	Kernel *kernel = &state->kernel;
	const RowRanges *frames = &state->walk.parts[0];
	int index = (int) (row - state->walk.first);
	int64 oldest = frames->first[index];

	if (state->sources_rise && state->choice == CHOOSE_LAST)
		oldest = Max(oldest, frames->end[index] - 1);
	else if (state->sources_rise && frame_only_grows(&state->walk.clause))
		oldest = frames->end[index];
	kernel->oldest_row = Min(oldest, frame_walk_oldest_row(&state->walk));
}

/*
 * Copies the last row's result, in case the next rows share its source.  The
 * task's results may point to the copy before, so two buffers take turns.
 */
static void
keep_source(OtherRow *state, int64 source, NullableDatum value)
{
	KeptValue spare = state->kept_before;

	if (source < 0 || source == state->kept_row)
		return;
	state->kept_row = source;
	state->kept_before = state->kept;
	state->kept = spare;
	kept_set_nullable(&state->kernel, &state->kept,
					  &state->kernel.call->result_type, value.value,
					  value.isnull);
}

static void
start(OtherRow *state, const RowTask *task)
{
	const KernelCall *call = state->kernel.call;
	MemoryContext caller;
	KernelFrame frame = call->frame;

	state->offset = (NullableDatum){Int32GetDatum(1), false};
	if (list_length(call->argument_types) > OFFSET)
	{
		state->offset_varies = !bms_is_member(OFFSET, call->fixed_arguments);
		state->offset = row_cursor_read(&state->arguments[OFFSET], task->first,
										task->first + 1);
	}
	state->sources_rise = !state->offset_varies && !state->offset.isnull;
	if (!is_lag_or_lead(state))
		state->sources_rise &= frame.exclusion == EXCLUDE_NO_OTHERS;
	else
	{
		frame = frame_of_one_row(
			state->sources_rise ? rows_ahead(state, state->offset.value) : 0);
		if (state->offset_varies)
			frame.start.kind = BOUND_UNBOUNDED;
	}
	caller = MemoryContextSwitchTo(state->kernel.memory);
	frame_walk_init(&state->walk, state->kernel.call->store, &frame);
	MemoryContextSwitchTo(caller);
	state->is_started = true;
}

static int
compute_other_rows(Kernel *kernel, const RowTask *task)
{
	OtherRow *state = (OtherRow *) kernel;
	int done = 0;

	if (!state->is_started)
		start(state, task);
	arena_reset(&kernel->results.arena);
	do
	{
		RowTask step = row_task_step(task, done);
		int from;

		if (frame_walk_lacks(&state->walk, step.first))
			choose_sources(state, &step);
		from = (int) (step.first - state->walk.first);
		done += kernel->call->result_type.by_value
					? fetch_values(state, &step, from, true)
					: fetch_values(state, &step, from, false);
	} while (done < task->count && !kernel_results_are_large(kernel));

	if (state->sources_rise && !is_lag_or_lead(state))
		keep_source(
			state, state->sources[task->first + done - 1 - state->walk.first],
			(NullableDatum){task->results[done - 1], task->nulls[done - 1]});
	release_rows(state, task->first + done - 1);
	return done;
}

static Kernel *
create_other_row(const KernelCall *call)
{
	OtherRow *state = palloc0(sizeof(OtherRow));

	state->kernel.compute = compute_other_rows;
	state->choice = call->def->variant;
	state->arguments = kernel_open_cursors(call, NULL);
	state->arguments[VALUE].expected = &state->expected;
	state->has_default = list_length(call->argument_types) > DEFAULT;
	state->partition.kind = GROUP_PARTITION;
	state->kept_row = NO_SUCH_ROW;
	return &state->kernel;
}

#define OTHER_ROW(name, choice, frame)                                        \
	{                                                                         \
		name, create_other_row, choice, .is_core = true,                      \
										.uses_frame = (frame)                 \
	}

const KernelDef core_other_row_kernels[] = {
	OTHER_ROW("lag", CHOOSE_LAG, false),
	OTHER_ROW("lead", CHOOSE_LEAD, false),
	OTHER_ROW("first_value", CHOOSE_FIRST, true),
	OTHER_ROW("last_value", CHOOSE_LAST, true),
	OTHER_ROW("nth_value", CHOOSE_NTH, true),
	{NULL}};
