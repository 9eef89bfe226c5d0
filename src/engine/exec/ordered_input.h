/*
 * A node's input in the order of its keys, by whichever strategy was planned.
 */
#ifndef WRANGLE_ORDERED_INPUT_H
#define WRANGLE_ORDERED_INPUT_H

#include "engine/exec/funnel.h"
#include "engine/exec/scatter.h"
#include "engine/spec.h"

typedef struct OrderedInput
{
	MemoryContext context;
	const RowLayout *layout;
	BatchKeys keys;
	Size memory;
	EngineUsage *usage;

	Strategy strategy;
	int hashed_keys;
	int buckets;
	PlanReader *reader;
	Sorter *sorter;
	Exchange *exchange;
	Scatter *scatter;
	Funnel *funnel;
	bool started;
} OrderedInput;

extern OrderedInput *ordered_input_create(const EngineSpec *spec,
										  PlanState *child,
										  SharedExchange *shared,
										  dsa_area *area, EngineUsage *usage);
extern bool ordered_input_next(OrderedInput *input, Batch *batch);
extern void ordered_input_close(OrderedInput *input);

#endif
