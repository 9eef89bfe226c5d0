/*
 * Moves an aggregate's state by calling its functions.
 *
 * A function runs in a scratch context, and what it returns is copied to the
 * state's own memory unless it changed the state in place.  A strict function
 * is never called with a NULL.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "miscadmin.h"
#include "utils/expandeddatum.h"
#include "utils/memutils.h"

#include "kernels/catalog/reducer.h"

static Datum
copy_to_state(const Reducer *reducer, const ReducerState *state, Datum value)
{
	MemoryContext caller;

	if (reducer->state_type.by_value)
		return value;
	caller = MemoryContextSwitchTo(state->memory);
	value = datumCopy(value, false, reducer->state_type.length);
	MemoryContextSwitchTo(caller);
	return value;
}

/* The state's memory is made at the first call, as a child of "parent". */
void
reducer_clear(Reducer *reducer, ReducerState *state, MemoryContext parent)
{
	if (state->memory == NULL)
		state->memory = AllocSetContextCreate(
			parent, "wrangle aggregate state", ALLOCSET_START_SMALL_SIZES);
	MemoryContextReset(state->memory);
	state->rows = 0;
	state->datum = reducer->initial;
	if (!state->datum.isnull)
		state->datum.value = copy_to_state(reducer, state, state->datum.value);
}

static inline bool
is_expanded(const Reducer *reducer, NullableDatum datum)
{
	return DatumIsReadWriteExpandedObject(datum.value, datum.isnull,
										  reducer->state_type.length);
}

static inline NullableDatum
read_only(const Reducer *reducer, NullableDatum datum)
{
	return (NullableDatum){
		MakeExpandedObjectReadOnly(datum.value, datum.isnull,
								   reducer->state_type.length),
		datum.isnull};
}

/* An expanded object that was made in the state's memory needs no copy. */
static void
replace_reference(const Reducer *reducer, ReducerState *state,
				  NullableDatum next)
{
	NullableDatum old = state->datum;

	if (!next.isnull && !old.isnull && next.value == old.value)
		return;
	if (!next.isnull &&
		!(is_expanded(reducer, next) &&
		  MemoryContextGetParent(DatumGetEOHP(next.value)->eoh_context) ==
			  state->memory))
		next.value = copy_to_state(reducer, state, next.value);
	if (is_expanded(reducer, old))
		DeleteExpandedObject(old.value);
	else if (!old.isnull)
		pfree(DatumGetPointer(old.value));
	state->datum = next;
}

/* Calls a function that has its other arguments, and stores the new state. */
static inline void
advance(Reducer *reducer, ReducerState *state, FunctionCallInfo call)
{
	MemoryContext caller = MemoryContextSwitchTo(reducer->scratch);
	NullableDatum next;

	reducer->context->curaggcontext = state->memory;
	call->args[0] = state->datum;
	call->isnull = false;
	next.value = FunctionCallInvoke(call);
	next.isnull = call->isnull;
	if (reducer->state_type.by_value)
		state->datum = next;
	else
		replace_reference(reducer, state, next);
	MemoryContextSwitchTo(caller);
	MemoryContextReset(reducer->scratch);
}

/* Gives the call a row's arguments; false if the row is to be skipped. */
static inline bool
read_arguments(const Reducer *reducer, FunctionCallInfo call,
			   RowCursor *arguments, int64 row, int64 until)
{
	int filter = reducer->call->filter;
	bool has_null = false;

	CHECK_FOR_INTERRUPTS();
	if (filter >= 0)
	{
		NullableDatum passes = row_cursor_read(&arguments[filter], row, until);

		if (passes.isnull || !DatumGetBool(passes.value))
			return false;
	}
	for (int i = 1; i < call->nargs; i++)
	{
		call->args[i] = row_cursor_read(&arguments[i - 1], row, until);
		has_null |= call->args[i].isnull;
	}
	return !has_null || !call->flinfo->fn_strict;
}

void
reducer_add(Reducer *reducer, ReducerState *state, RowCursor *arguments,
			RowRange rows)
{
	FunctionCallInfo call = reducer->transition;

	for (int64 row = rows.first; row < rows.end; row++)
	{
		if (!read_arguments(reducer, call, arguments, row, rows.end))
			continue;
		if (!state->datum.isnull || !call->flinfo->fn_strict)
			advance(reducer, state, call);
		else if (state->rows == 0)
			state->datum = (NullableDatum){
				copy_to_state(reducer, state, call->args[1].value), false};
		if (state->datum.isnull && reducer->inverse != NULL)
			ereport(ERROR, (errcode(ERRCODE_NULL_VALUE_NOT_ALLOWED),
							errmsg("moving-aggregate transition function must "
								   "not return null")));
		state->rows++;
	}
}

/*
 * Takes out the state's earliest rows.  An inverse function refuses by
 * returning NULL, and is not asked to remove the only row.
 */
bool
reducer_remove(Reducer *reducer, ReducerState *state, RowCursor *arguments,
			   RowRange rows)
{
	for (int64 row = rows.first; row < rows.end; row++)
	{
		if (!read_arguments(reducer, reducer->inverse, arguments, row,
							rows.end))
			continue;
		if (--state->rows == 0)
		{
			reducer_clear(reducer, state, NULL);
			continue;
		}
		advance(reducer, state, reducer->inverse);
		if (state->datum.isnull)
			return false;
	}
	return true;
}

/*
 * A private state can be copied only by combining it with an empty one.  A
 * state that is NULL although it has rows means something that only the
 * transition function knows.
 */
bool
reducer_merge(Reducer *reducer, ReducerState *state, const ReducerState *later)
{
	NullableDatum other = read_only(reducer, later->datum);
	bool is_private = reducer->state_type.oid == INTERNALOID;

	if (later->rows == 0)
		return true;
	if (state->rows == 0 && !is_private)
	{
		if (reducer->state_type.by_value)
			state->datum = other;
		else
			replace_reference(reducer, state, other);
	}
	else if (reducer->combine->flinfo->fn_strict &&
			 (state->datum.isnull || other.isnull))
		return false;
	else
	{
		reducer->combine->args[1] = other;
		advance(reducer, state, reducer->combine);
	}
	state->rows += later->rows;
	return true;
}

NullableDatum
reducer_finish(Reducer *reducer, ReducerState *state, Arena *arena)
{
	const ValueType *type = &reducer->call->result_type;
	FunctionCallInfo call = reducer->final;
	MemoryContext caller = MemoryContextSwitchTo(reducer->scratch);
	NullableDatum result = read_only(reducer, state->datum);

	/* Any further arguments are NULL. */
	if (call != NULL && call->flinfo->fn_strict &&
		(result.isnull || call->nargs > 1))
		result.isnull = true;
	else if (call != NULL)
	{
		reducer->context->curaggcontext = state->memory;
		call->args[0] = result;
		call->isnull = false;
		result.value = FunctionCallInvoke(call);
		result.isnull = call->isnull;
	}
	if (!result.isnull && !type->by_value)
		result.value = arena_copy(arena, type, result.value);
	MemoryContextSwitchTo(caller);
	MemoryContextReset(reducer->scratch);
	return result;
}
