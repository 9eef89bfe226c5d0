/*
 * The aggregates first(value, at) and last(value, at): the value of the
 * earliest or latest row, in the order of values/timed_order.h.
 *
 * A group needs only its best row so far.  A moving frame also keeps each row
 * that would be the best once the rows before it have left, so that every row
 * costs constant time on average.
 */
#include "postgres.h"

#include "lib/ilist.h"

#include "functions/timed_value.h"

/* The sign that a better row has when it is compared with a worse one. */
typedef enum End
{
	END_FIRST = -1,
	END_LAST = 1
} End;

typedef struct BestRow
{
	TimedOrder *order; /* NULL in a state that has just been deserialized */
	TimedValue row;
} BestRow;

static inline bool
is_better(TimedOrder *order, End end, TimedValue row, TimedValue other)
{
	int comparison = timed_value_compare(order, row, other);

	return end == END_LAST ? comparison > 0 : comparison < 0;
}

static inline BestRow *
state_argument(FunctionCallInfo fcinfo, int number)
{
	return PG_ARGISNULL(number) ? NULL : (BestRow *) PG_GETARG_POINTER(number);
}

/* Returns the state after seeing the row, which may be NULL for none. */
static inline Datum
offer(FunctionCallInfo fcinfo, End end, const TimedValue *row)
{
	TimedOrder *order = timed_order_of_call(fcinfo);
	BestRow *best = state_argument(fcinfo, 0);

	if (row != NULL &&
		(best == NULL || is_better(order, end, *row, best->row)))
	{
		MemoryContext context = timed_state_context(fcinfo);

		if (best == NULL)
			best = MemoryContextAlloc(context, sizeof(BestRow));
		else
			timed_value_free(order, best->row);
		*best = (BestRow){order, timed_value_copy(order, *row, context)};
	}
	fcinfo->isnull = best == NULL;
	return PointerGetDatum(best);
}

static inline Datum
add_row(FunctionCallInfo fcinfo, End end)
{
	TimedValue row;
	bool counts = timed_value_read(timed_order_of_call(fcinfo), fcinfo, &row);

	return offer(fcinfo, end, counts ? &row : NULL);
}

static Datum
combine(FunctionCallInfo fcinfo, End end)
{
	BestRow *other = state_argument(fcinfo, 1);

	if (other == NULL)
	{
		fcinfo->isnull = PG_ARGISNULL(0);
		return PG_GETARG_DATUM(0);
	}

	/* Under the engine's windows, only the other state knows the types. */
	if (other->order != NULL)
		fcinfo->flinfo->fn_extra = other->order;
	return offer(fcinfo, end, &other->row);
}

PG_FUNCTION_INFO_V1(wrangle_first_add);
Datum
wrangle_first_add(PG_FUNCTION_ARGS)
{
	return add_row(fcinfo, END_FIRST);
}

PG_FUNCTION_INFO_V1(wrangle_last_add);
Datum
wrangle_last_add(PG_FUNCTION_ARGS)
{
	return add_row(fcinfo, END_LAST);
}

PG_FUNCTION_INFO_V1(wrangle_first_combine);
Datum
wrangle_first_combine(PG_FUNCTION_ARGS)
{
	return combine(fcinfo, END_FIRST);
}

PG_FUNCTION_INFO_V1(wrangle_last_combine);
Datum
wrangle_last_combine(PG_FUNCTION_ARGS)
{
	return combine(fcinfo, END_LAST);
}

PG_FUNCTION_INFO_V1(wrangle_first_last_serialize);
Datum
wrangle_first_last_serialize(PG_FUNCTION_ARGS)
{
	BestRow *best = state_argument(fcinfo, 0);

	PG_RETURN_BYTEA_P(timed_values_serialize(best->order, &best->row, 1));
}

PG_FUNCTION_INFO_V1(wrangle_first_last_deserialize);
Datum
wrangle_first_last_deserialize(PG_FUNCTION_ARGS)
{
	BestRow *best = palloc0(sizeof(BestRow));
	int64 count;

	best->row = *timed_values_deserialize(PG_GETARG_DATUM(0), &count);
	PG_RETURN_POINTER(best);
}

PG_FUNCTION_INFO_V1(wrangle_first_last_result);
Datum
wrangle_first_last_result(PG_FUNCTION_ARGS)
{
	BestRow *best = state_argument(fcinfo, 0);

	if (best == NULL)
		PG_RETURN_NULL();
	PG_RETURN_DATUM(best->row.value);
}

/* A row of a moving frame that no later row has beaten. */
typedef struct Candidate
{
	dlist_node link;
	int64 position; /* among the rows that have entered the frame */
	TimedValue row;
} Candidate;

typedef struct MovingFrame
{
	dlist_head candidates; /* the oldest, which is the best, comes first */
	int64 entered;
	int64 left;
} MovingFrame;

static void
drop_candidate(TimedOrder *order, Candidate *candidate)
{
	dlist_delete(&candidate->link);
	timed_value_free(order, candidate->row);
	pfree(candidate);
}

static Datum
enter_frame(FunctionCallInfo fcinfo, End end)
{
	TimedOrder *order = timed_order_of_call(fcinfo);
	MemoryContext context = timed_state_context(fcinfo);
	MovingFrame *frame =
		PG_ARGISNULL(0) ? MemoryContextAllocZero(context, sizeof(MovingFrame))
						: (MovingFrame *) PG_GETARG_POINTER(0);
	int64 position = frame->entered++;
	Candidate *candidate;
	TimedValue row;

	if (!timed_value_read(order, fcinfo, &row))
		PG_RETURN_POINTER(frame);
	while (!dlist_is_empty(&frame->candidates))
	{
		candidate = dlist_tail_element(Candidate, link, &frame->candidates);
		if (is_better(order, end, candidate->row, row))
			break;
		drop_candidate(order, candidate);
	}
	candidate = MemoryContextAlloc(context, sizeof(Candidate));
	candidate->position = position;
	candidate->row = timed_value_copy(order, row, context);
	dlist_push_tail(&frame->candidates, &candidate->link);
	PG_RETURN_POINTER(frame);
}

PG_FUNCTION_INFO_V1(wrangle_first_enter);
Datum
wrangle_first_enter(PG_FUNCTION_ARGS)
{
	return enter_frame(fcinfo, END_FIRST);
}

PG_FUNCTION_INFO_V1(wrangle_last_enter);
Datum
wrangle_last_enter(PG_FUNCTION_ARGS)
{
	return enter_frame(fcinfo, END_LAST);
}

static Candidate *
best_candidate(MovingFrame *frame)
{
	return dlist_is_empty(&frame->candidates)
			   ? NULL
			   : dlist_head_element(Candidate, link, &frame->candidates);
}

/* Rows leave a frame in the order in which they entered it. */
PG_FUNCTION_INFO_V1(wrangle_first_last_leave);
Datum
wrangle_first_last_leave(PG_FUNCTION_ARGS)
{
	MovingFrame *frame = (MovingFrame *) PG_GETARG_POINTER(0);
	Candidate *best = best_candidate(frame);

	if (best != NULL && best->position == frame->left)
		drop_candidate(timed_order_of_call(fcinfo), best);
	frame->left++;
	PG_RETURN_POINTER(frame);
}

PG_FUNCTION_INFO_V1(wrangle_first_last_moving_result);
Datum
wrangle_first_last_moving_result(PG_FUNCTION_ARGS)
{
	Candidate *best =
		PG_ARGISNULL(0) ? NULL
						: best_candidate((MovingFrame *) PG_GETARG_POINTER(0));

	if (best == NULL)
		PG_RETURN_NULL();
	PG_RETURN_DATUM(best->row.value);
}
