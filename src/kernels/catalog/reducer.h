/*
 * Calls an aggregate's own functions, as pg_aggregate lists them, by the rules
 * that WindowAgg follows.  A REDUCER is one set of those functions: the plain
 * ones, or the ones for moving frames, which include an inverse.
 */
#ifndef WRANGLE_CATALOG_REDUCER_H
#define WRANGLE_CATALOG_REDUCER_H

#include "nodes/execnodes.h"

#include "kernels/kernel.h"

/* All zeros is a state that reducer_clear() can take. */
typedef struct ReducerState
{
	NullableDatum datum;
	int64 rows;			  /* that were not filtered out or skipped as NULL */
	MemoryContext memory; /* what AggCheckCallContext() gives the functions */
} ReducerState;

/* Each call is NULL if the aggregate has no such function. */
typedef struct Reducer
{
	const KernelCall *call;
	FunctionCallInfo transition;
	FunctionCallInfo inverse;
	FunctionCallInfo combine;
	FunctionCallInfo final;
	bool removes_any_row; /* the inverse, and not just the earliest */
	NullableDatum initial;
	ValueType state_type;
	WindowAggState *context; /* tells the functions that an aggregate calls */
	MemoryContext scratch;
} Reducer;

/* The functions that WindowAgg would use, once it has made its checks. */
extern Reducer *reducer_as_core(const KernelCall *call);

/*
 * The plain functions, if they include a combine function that we can trust.
 */
extern Reducer *reducer_with_combine(const KernelCall *call);

extern void reducer_clear(Reducer *reducer, ReducerState *state,
						  MemoryContext parent);

/* The rows are read with a cursor for each argument. */
extern void reducer_add(Reducer *reducer, ReducerState *state,
						RowCursor *arguments, RowRange rows);

/* These two return false if they cannot, and leave the state unusable. */
extern bool reducer_remove(Reducer *reducer, ReducerState *state,
						   RowCursor *arguments, RowRange rows);
extern bool reducer_merge(Reducer *reducer, ReducerState *state,
						  const ReducerState *later);

/* The aggregate's result.  If by reference, it is copied to the arena. */
extern NullableDatum reducer_finish(Reducer *reducer, ReducerState *state,
									Arena *arena);

#endif
