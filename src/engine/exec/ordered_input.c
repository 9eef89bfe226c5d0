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
 * "shared" is NULL where a parallel plan runs without parallel mode.  A funnel
 * then reads the child itself, and nobody writes runs.
 */
OrderedInput *
ordered_input_create(const EngineSpec *spec, PlanState *child,
					 SharedExchange *shared, EngineUsage *usage)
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
	if (spec->strategy == STRATEGY_PRESORTED)
		return input;

	input->sorter =
		sorter_create(input->layout, input->keys, input->memory, usage);
	if (shared != NULL)
		input->exchange = exchange_create(shared, input->memory, usage);
	else if (spec->strategy != STRATEGY_RUNS)
		input->strategy = STRATEGY_SORT;
	return input;
}

static void
read_everything(OrderedInput *input)
{
	MemoryContext caller = MemoryContextSwitchTo(input->context);

	if (input->strategy == STRATEGY_SCATTER)
		exchange_scatter(input->exchange, input->reader, input->layout,
						 (BatchKeys){input->hashed_keys, input->keys.keys});
	else if (input->strategy == STRATEGY_FUNNEL)
		exchange_read_runs(input->exchange, input->sorter);
	else if (input->strategy == STRATEGY_SORT)
		reader_fill_sorter(input->reader, input->sorter);
	else if (input->exchange != NULL)
		exchange_write_runs(input->exchange, input->reader, input->sorter);
	sorter_finish(input->sorter);
	MemoryContextSwitchTo(caller);
}

/*
 * Fills an empty batch with the next rows; false at the end.  Scattered
 * input is in order only within each bucket, which holds whole partitions.
 */
bool
ordered_input_next(OrderedInput *input, Batch *batch)
{
	CHECK_FOR_INTERRUPTS();
	if (input->strategy == STRATEGY_PRESORTED)
		return reader_fill(input->reader, batch,
						   batch_step_size(input->memory));

	if (!input->started)
		read_everything(input);
	input->started = true;
	while (!sorter_next(input->sorter, batch))
	{
		sorter_reset(input->sorter);
		if (input->strategy != STRATEGY_SCATTER ||
			!exchange_next_bucket(input->exchange, input->sorter))
			return false;
		sorter_finish(input->sorter);
	}
	return true;
}

/* Closes the files.  The memory goes with its context. */
void
ordered_input_close(OrderedInput *input)
{
	if (input->sorter != NULL)
		sorter_reset(input->sorter);
	if (input->exchange != NULL)
		exchange_close(input->exchange);
}
