/*
 * The aggregates median, quantile, mode and count_distinct, as core's Agg and
 * WindowAgg run them.  The algorithms are those of the rolling functions.
 *
 * A statistic is too large to give one to each of a million small groups.  So
 * a group's state starts as a plain array of its values, and all groups take
 * turns at one statistic for their results.  A state gets a statistic of its
 * own when that pays: under a window, which asks for a result after each row,
 * and when mode or count_distinct have seen many values, since they then need
 * to hold only the distinct ones.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/memutils.h"

#include "functions/aggregate_memory.h"
#include "kernels/rolling/running.h"

#define FIRST_CAPACITY 4

/* The bytes of values at which mode and count_distinct start to tally */
#define TALLY_FROM ((Size) 16 * 1024)

typedef struct Collected
{
	RunningSpec spec;
	MemoryContext memory;
	Window *own; /* if it has one, the array only holds values on their way */
	bool has_given_result;

	Datum *values;
	int64 count;
	int64 capacity;
	Size bytes;		 /* of the values in the array */
	Size next_check; /* the bytes at which to look at the memory again */
} Collected;

/* What a worker sends: this, and then each value with how often it occurred */
typedef struct Serialized
{
	RunningSpec spec;
	bool has_repeats; /* otherwise every value is listed, and no counts */
	int64 count;
} Serialized;

/* The statistic at which the groups take turns */
typedef struct Shared
{
	MemoryContext memory;
	Window *window;
	NullableDatum fraction;
} Shared;

static Collected *
state_argument(FunctionCallInfo fcinfo, int number)
{
	return PG_ARGISNULL(number) ? NULL
								: (Collected *) PG_GETARG_POINTER(number);
}

static Collected *
create_state(FunctionCallInfo fcinfo, const RunningSpec *spec)
{
	MemoryContext memory;
	Collected *state;

	if (!AggCheckCallContext(fcinfo, &memory))
		elog(ERROR, "aggregate function called in non-aggregate context");
	state = MemoryContextAlloc(memory, sizeof(Collected));
	*state =
		(Collected){.spec = *spec, .memory = memory, .next_check = TALLY_FROM};
	return state;
}

static bool
tallies(const Collected *state)
{
	return state->spec.statistic == STATISTIC_MODE ||
		   state->spec.statistic == STATISTIC_COUNT_DISTINCT;
}

static void
free_values(Collected *state)
{
	for (int64 i = 0; !state->spec.type.by_value && i < state->count; i++)
		pfree(DatumGetPointer(state->values[i]));
	state->count = 0;
	state->bytes = 0;
}

/* Moves the array's values to the state's own statistic. */
static Window *
own_statistic(Collected *state, bool removes)
{
	if (state->own == NULL)
	{
		MemoryContext caller = MemoryContextSwitchTo(state->memory);

		state->own = running_create(&state->spec, removes);
		MemoryContextSwitchTo(caller);
	}
	if (state->count > 0)
	{
		running_add(state->own, state->values, state->count);
		free_values(state);
	}
	return state->own;
}

static void
make_room(Collected *state)
{
	if (tallies(state))
	{
		Kernel *kernel = &own_statistic(state, false)->kernel;
		Size before = MemoryContextMemAllocated(kernel->memory, true);

		if (before > state->next_check)
		{
			aggregate_check_memory(running_name(&state->spec), state->memory,
								   before);
			state->next_check = before + before / 4;
		}
		return;
	}
	aggregate_check_memory(running_name(&state->spec), state->memory,
						   state->bytes);
	state->next_check = state->bytes + state->bytes / 4;
}

static inline void
collect(Collected *state, Datum value)
{
	const ValueType *type = &state->spec.type;

	if (unlikely(state->count == state->capacity))
	{
		Size size;

		state->capacity = Max(2 * state->capacity, FIRST_CAPACITY);
		size = state->capacity * sizeof(Datum);
		state->values = state->values
							? repalloc_huge(state->values, size)
							: MemoryContextAlloc(state->memory, size);
	}
	if (!type->by_value)
	{
		MemoryContext caller = MemoryContextSwitchTo(state->memory);

		value = datumCopy(value, false, type->length);
		MemoryContextSwitchTo(caller);
		state->bytes += GetMemoryChunkSpace(DatumGetPointer(value));
	}
	state->values[state->count++] = value;
	state->bytes += sizeof(Datum);
	if (unlikely(state->bytes >=
				 (tallies(state) ? TALLY_FROM : state->next_check)))
		make_room(state);
}

static bool
is_same_fraction(NullableDatum a, NullableDatum b)
{
	return a.isnull ? b.isnull : !b.isnull && a.value == b.value;
}

static void
check_fraction_unchanged(const Collected *state, NullableDatum fraction)
{
	if (!is_same_fraction(state->spec.fraction, fraction))
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("argument \"fraction\" of quantile changes among the "
				   "rows that it aggregates"),
			errhint("Pass a constant, or add the column that it comes from "
					"to GROUP BY or PARTITION BY."));
}

/* The state for a transition function's row. */
static inline Collected *
state_for_row(FunctionCallInfo fcinfo, Statistic statistic)
{
	Collected *state = state_argument(fcinfo, 0);

	if (unlikely(state == NULL))
	{
		RunningSpec spec = {statistic,
							*value_type_of_argument(fcinfo->flinfo, 1),
							PG_GET_COLLATION(),
							{0, true}};

		if (statistic == STATISTIC_QUANTILE)
			spec.fraction = fcinfo->args[2];
		return create_state(fcinfo, &spec);
	}
	if (statistic == STATISTIC_QUANTILE)
		check_fraction_unchanged(state, fcinfo->args[2]);
	return state;
}

static inline bool
has_value(FunctionCallInfo fcinfo, const Collected *state)
{
	return !value_is_blank(&state->spec.type, PG_GETARG_DATUM(1),
						   PG_ARGISNULL(1));
}

static inline Datum
add_row(FunctionCallInfo fcinfo, Statistic statistic, bool is_moving)
{
	Collected *state = state_for_row(fcinfo, statistic);

	if (is_moving)
		own_statistic(state, true);
	if (has_value(fcinfo, state))
	{
		if (is_moving)
			running_add(state->own, &fcinfo->args[1].value, 1);
		else
			collect(state, PG_GETARG_DATUM(1));
	}
	PG_RETURN_POINTER(state);
}

/* The plain transition function, and the one for a frame that rows leave */
#define TRANSITIONS(name, statistic)                                          \
	PG_FUNCTION_INFO_V1(wrangle_##name##_add);                                \
	Datum wrangle_##name##_add(PG_FUNCTION_ARGS)                              \
	{                                                                         \
		return add_row(fcinfo, statistic, false);                             \
	}                                                                         \
	PG_FUNCTION_INFO_V1(wrangle_##name##_enter);                              \
	Datum wrangle_##name##_enter(PG_FUNCTION_ARGS)                            \
	{                                                                         \
		return add_row(fcinfo, statistic, true);                              \
	}                                                                         \
	extern int no_such_variable

TRANSITIONS(median, STATISTIC_MEDIAN);
TRANSITIONS(quantile, STATISTIC_QUANTILE);
TRANSITIONS(mode, STATISTIC_MODE);
TRANSITIONS(count_distinct, STATISTIC_COUNT_DISTINCT);

/* Rows leave a frame in the order in which they entered it. */
PG_FUNCTION_INFO_V1(wrangle_statistic_leave);
Datum
wrangle_statistic_leave(PG_FUNCTION_ARGS)
{
	Collected *state = state_argument(fcinfo, 0);

	if (has_value(fcinfo, state))
	{
		/*
		 * An argument came out otherwise this time.  NULL restarts the frame.
		 */
		if (state->own->first == state->own->end)
			PG_RETURN_NULL();
		running_remove_oldest(state->own);
	}
	PG_RETURN_POINTER(state);
}

/* Groups may differ in their fraction, and in nothing else. */
static Window *
shared_statistic(FmgrInfo *function, const RunningSpec *spec)
{
	Shared *shared = function->fn_extra;

	if (shared == NULL)
	{
		shared = function->fn_extra =
			MemoryContextAllocZero(function->fn_mcxt, sizeof(Shared));
		shared->memory = AllocSetContextCreate(
			function->fn_mcxt, "wrangle statistic", ALLOCSET_SMALL_SIZES);
	}
	if (shared->window == NULL ||
		!is_same_fraction(shared->fraction, spec->fraction))
	{
		MemoryContext caller = MemoryContextSwitchTo(shared->memory);

		shared->window = NULL;
		MemoryContextReset(shared->memory);
		shared->window = running_create(spec, false);
		shared->fraction = spec->fraction;
		MemoryContextSwitchTo(caller);
	}
	return shared->window;
}

/* Moving values to a statistic changes nothing that a later call could see. */
PG_FUNCTION_INFO_V1(wrangle_statistic_result);
Datum
wrangle_statistic_result(PG_FUNCTION_ARGS)
{
	Collected *state = state_argument(fcinfo, 0);
	NullableDatum result;

	if (state == NULL)
		PG_RETURN_NULL();
	if (state->own != NULL || state->has_given_result)
		result = running_result(own_statistic(state, false));
	else
		result =
			running_result_of(shared_statistic(fcinfo->flinfo, &state->spec),
							  state->values, state->count);
	state->has_given_result = true;
	fcinfo->isnull = result.isnull;
	return result.value;
}

PG_FUNCTION_INFO_V1(wrangle_count_distinct_result);
Datum
wrangle_count_distinct_result(PG_FUNCTION_ARGS)
{
	return PG_ARGISNULL(0) ? Int64GetDatum(0)
						   : wrangle_statistic_result(fcinfo);
}

PG_FUNCTION_INFO_V1(wrangle_statistic_serialize);
Datum
wrangle_statistic_serialize(PG_FUNCTION_ARGS)
{
	Collected *state = state_argument(fcinfo, 0);
	const ValueType *type = &state->spec.type;
	Serialized head = {state->spec, state->own != NULL, state->count};
	const Datum *values = state->values;
	int64 *repeats = NULL;
	Size size = VARHDRSZ + sizeof(head);
	bytea *bytes;
	char *next;

	if (head.has_repeats)
		head.count = frequency_list(own_statistic(state, false),
									(Datum **) &values, &repeats);
	size += head.has_repeats ? head.count * sizeof(int64) : 0;
	for (int64 i = 0; i < head.count; i++)
		size +=
			datumEstimateSpace(values[i], false, type->by_value, type->length);
	if (!AllocSizeIsValid(size))
		ereport(ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				errmsg("%s has more values than a parallel worker can pass on",
					   running_name(&state->spec)),
				errhint("Set max_parallel_workers_per_gather to 0."));

	bytes = palloc(size);
	SET_VARSIZE(bytes, size);
	next = (char *) memcpy(VARDATA(bytes), &head, sizeof(head)) + sizeof(head);
	for (int64 i = 0; i < head.count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		datumSerialize(values[i], false, type->by_value, type->length, &next);
		if (head.has_repeats)
			next = (char *) memcpy(next, &repeats[i], sizeof(int64)) +
				   sizeof(int64);
	}
	PG_RETURN_BYTEA_P(bytes);
}

/* The combine function reads the bytes themselves. */
PG_FUNCTION_INFO_V1(wrangle_statistic_deserialize);
Datum
wrangle_statistic_deserialize(PG_FUNCTION_ARGS)
{
	PG_RETURN_POINTER(PG_GETARG_BYTEA_PP(0));
}

/* Its second argument always comes from wrangle_statistic_deserialize. */
PG_FUNCTION_INFO_V1(wrangle_statistic_combine);
Datum
wrangle_statistic_combine(PG_FUNCTION_ARGS)
{
	Collected *state = state_argument(fcinfo, 0);
	Serialized head;
	char *next;

	if (PG_ARGISNULL(1))
	{
		fcinfo->isnull = state == NULL;
		return PointerGetDatum(state);
	}
	next = VARDATA_ANY(PG_GETARG_POINTER(1));
	memcpy(&head, next, sizeof(head));
	next += sizeof(head);
	if (state == NULL)
		state = create_state(fcinfo, &head.spec);
	check_fraction_unchanged(state, head.spec.fraction);

	for (int64 i = 0; i < head.count; i++)
	{
		bool isnull;
		Datum value = datumRestore(&next, &isnull);
		int64 repeats = 1;

		CHECK_FOR_INTERRUPTS();
		if (head.has_repeats)
		{
			memcpy(&repeats, next, sizeof(int64));
			next += sizeof(int64);
		}
		if (repeats > 1 && head.spec.statistic == STATISTIC_MODE)
			frequency_add_repeats(own_statistic(state, false), value,
								  repeats - 1);
		collect(state, value);
		if (!head.spec.type.by_value)
			pfree(DatumGetPointer(value));
	}
	PG_RETURN_POINTER(state);
}
