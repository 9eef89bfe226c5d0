/*
 * Delivers a node's input in the order of its keys.  This is the one place
 * that acts on the planned Strategy, so the rest of the node need not know
 * whether the rows came presorted, from a local sort or from other processes.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "miscadmin.h"

#include "engine/exec/ordered_input.h"
#include "engine/packed_tid.h"

/*
 * "shared" is NULL in a serial plan, and where a parallel plan runs without
 * parallel mode.  A funnel then reads the child itself, and nobody writes
 * runs.
 */
OrderedInput *
ordered_input_create(const EngineSpec *spec, PlanState *child,
					 SharedExchange *shared, dsa_area *area,
					 EngineUsage *usage)
{
	OrderedInput *input = palloc0(sizeof(OrderedInput));

	input->context = CurrentMemoryContext;
	input->reader = reader_create(child, spec->columns, spec->packed_tid);
	input->layout = input->reader->layout;
	input->keys = keys_prepare(
		input->layout, keys_for_packed_tid(spec->keys, spec->packed_tid));
	input->memory = (Size) work_mem * 1024;
	input->usage = usage;
	input->strategy = spec->strategy;
	input->hashed_keys = spec->hashed_keys;
	input->buckets = spec->buckets;
	if (spec->strategy == STRATEGY_PRESORTED)
		return input;

	/* Buckets come in no order, so nobody relies on that of the partitions. */
	for (int i = 0;
		 spec->strategy == STRATEGY_SCATTER && i < spec->hashed_keys; i++)
		key_group_only(&input->keys.keys[i]);

	if (shared != NULL)
		input->exchange = exchange_create(shared, area, input->memory, usage);
	else if (spec->strategy == STRATEGY_FUNNEL)
		input->strategy = STRATEGY_SORT;

	if (input->strategy == STRATEGY_SORT ||
		input->strategy == STRATEGY_SCATTER)
		input->sorter =
			sorter_create(input->layout, input->keys, input->memory, usage);
	else if (shared != NULL)
		input->funnel = funnel_create(input->exchange, input->layout,
									  input->keys, input->memory, usage);
	return input;
}

static void
read_everything(OrderedInput *input)
{
	MemoryContext caller = MemoryContextSwitchTo(input->context);

	if (input->strategy == STRATEGY_SCATTER)
		input->scatter = scatter_input(
			input->reader, (BatchKeys){input->hashed_keys, input->keys.keys},
			input->buckets, input->exchange, input->memory, input->usage);
	else if (input->strategy == STRATEGY_SORT)
	{
		reader_fill_sorter(input->reader, input->sorter);
		sorter_finish(input->sorter);
	}
	else if (input->strategy == STRATEGY_RUNS && input->funnel != NULL)
		funnel_contribute(input->funnel, input->reader);
	MemoryContextSwitchTo(caller);
}

static bool
next_sorted(OrderedInput *input, Batch *batch)
{
	while (!sorter_next(input->sorter, batch))
	{
		sorter_reset(input->sorter);
		if (input->scatter == NULL ||
			!scatter_next_bucket(input->scatter, input->sorter))
			return false;
		sorter_finish(input->sorter);
	}
	return true;
}

/*
 * A Gather keeps the leader until it has a row or the workers have ended.  So
 * the leader's STRATEGY_RUNS node returns one row of NULLs, which lets the
 * funnel start while the workers merge for it.
 */
static void
release_leader(Batch *batch)
{
	batch_reserve(batch, 1);
	for (int c = 0; c < batch->layout->ncolumns; c++)
	{
		batch->columns[c].values[0] = (Datum) 0;
		batch->columns[c].has_nulls = batch->columns[c].nulls[0] = true;
	}
	batch->count = 1;
}

/*
 * Fills an empty batch with the next rows; false at the end.  Scattered
 * input is in order only within each bucket, which holds whole partitions.
 */
bool
ordered_input_next(OrderedInput *input, Batch *batch)
{
	bool is_first = !input->started;

	CHECK_FOR_INTERRUPTS();
	if (input->strategy == STRATEGY_PRESORTED)
		return reader_fill(input->reader, batch,
						   batch_step_size(input->memory));

	if (is_first)
		read_everything(input);
	input->started = true;
	if (input->sorter != NULL)
		return next_sorted(input, batch);
	if (input->strategy == STRATEGY_FUNNEL)
		return funnel_next(input->funnel, batch);
	if (is_first && !IsParallelWorker())
		release_leader(batch);
	return batch->count > 0;
}

/* Closes the files.  The memory goes with its context. */
void
ordered_input_close(OrderedInput *input)
{
	if (input->sorter != NULL)
		sorter_reset(input->sorter);
	if (input->scatter != NULL)
		scatter_close(input->scatter);
	if (input->funnel != NULL)
		funnel_close(input->funnel);
	if (input->exchange != NULL)
		exchange_close(input->exchange);
}
