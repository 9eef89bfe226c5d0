/*
 * The aggregate time_avg(value, at), in which each value holds until the next,
 * and the stored helper time_integral, which is its numerator.
 *
 * Rows arrive in any order, so the state keeps them all, and the first result
 * sorts them.  A window asks for a result again after each row.  From then on
 * the rows stay sorted, and one that enters or leaves changes only the two
 * stretches beside it.
 */
#include "postgres.h"

#include "functions/aggregate_memory.h"
#include "functions/held_area.h"

#define FIRST_CAPACITY 4

typedef struct Timeline
{
	TimedOrder *order; /* NULL in a state that has just been deserialized */
	MemoryContext memory;

	/* The rows lie within the buffer, with room to grow at either end. */
	TimedValue *buffer;
	int64 capacity;
	TimedValue *rows;
	int64 count;

	bool has_given_result;
	HeldArea *area; /* only while the rows are kept sorted */
} Timeline;

static Timeline *
timeline_of_call(FunctionCallInfo fcinfo)
{
	MemoryContext memory = timed_state_context(fcinfo);
	Timeline *line;

	if (!PG_ARGISNULL(0))
		return (Timeline *) PG_GETARG_POINTER(0);
	line = MemoryContextAllocZero(memory, sizeof(Timeline));
	line->order = timed_order_of_call(fcinfo);
	line->memory = memory;
	held_area_check_types(line->order);
	return line;
}

/* Only sorted rows need room before the first. */
static void
grow(Timeline *line)
{
	TimedValue *old_buffer = line->buffer;
	TimedValue *old_rows = line->rows;
	int64 room_before = line->area != NULL ? line->count / 2 + 1 : 0;

	line->capacity = Max(2 * line->count + 2, FIRST_CAPACITY);
	aggregate_check_memory("time_avg", line->memory,
						   line->capacity * sizeof(TimedValue));
	line->buffer = MemoryContextAllocHuge(line->memory,
										  line->capacity * sizeof(TimedValue));
	line->rows = line->buffer + room_before;
	if (old_buffer == NULL)
		return;
	memcpy(line->rows, old_rows, line->count * sizeof(TimedValue));
	pfree(old_buffer);
}

/* The rows on the nearer side make way, so both ends take constant time. */
static void
insert_at(Timeline *line, int64 place, TimedValue row)
{
	bool moves_front = place < line->count / 2;

	if (line->buffer == NULL ||
		(moves_front
			 ? line->rows == line->buffer
			 : line->rows + line->count == line->buffer + line->capacity))
		grow(line);
	if (moves_front)
	{
		line->rows--;
		memmove(line->rows, line->rows + 1, place * sizeof(TimedValue));
	}
	else
		memmove(line->rows + place + 1, line->rows + place,
				(line->count - place) * sizeof(TimedValue));
	line->rows[place] = timed_value_copy(line->order, row, line->memory);
	line->count++;
}

static void
remove_at(Timeline *line, int64 place)
{
	timed_value_free(line->order, line->rows[place]);
	line->count--;
	if (place < line->count / 2)
	{
		memmove(line->rows + 1, line->rows, place * sizeof(TimedValue));
		line->rows++;
	}
	else
		memmove(line->rows + place, line->rows + place + 1,
				(line->count - place) * sizeof(TimedValue));
}

/* The place of the first sorted row that is not before this one. */
static int64
find_place(Timeline *line, TimedValue row)
{
	int64 low = 0, high = line->count;

	while (low < high)
	{
		int64 middle = low + (high - low) / 2;

		if (timed_value_compare(line->order, line->rows[middle], row) < 0)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

/* Adds (1) or takes away (-1) what the row at this place does to the area. */
static void
count_row(Timeline *line, int64 place, int sign)
{
	const TimedValue *row = &line->rows[place];
	bool has_earlier = place > 0, has_later = place + 1 < line->count;

	if (has_earlier)
		held_area_add(line->area, row[-1], row->at, sign);
	if (has_later)
		held_area_add(line->area, *row, row[1].at, sign);
	if (has_earlier && has_later)
		held_area_add(line->area, row[-1], row[1].at, -sign);
}

static int
compare_rows(const void *a, const void *b, void *order)
{
	return timed_value_compare(order, *(const TimedValue *) a,
							   *(const TimedValue *) b);
}

static HeldArea *
sort_and_measure(Timeline *line, MemoryContext memory)
{
	HeldArea *area = held_area_make(line->order, memory);

	if (line->count > 1)
		qsort_interruptible(line->rows, line->count, sizeof(TimedValue),
							compare_rows, line->order);
	held_area_add_all(area, line->rows, line->count);
	return area;
}

static void
keep_sorted(Timeline *line)
{
	if (line->area == NULL)
		line->area = sort_and_measure(line, line->memory);
}

static void
add_row(Timeline *line, TimedValue row)
{
	int64 place = line->area != NULL ? find_place(line, row) : line->count;

	insert_at(line, place, row);
	if (line->area != NULL)
		count_row(line, place, 1);
}

PG_FUNCTION_INFO_V1(wrangle_time_avg_add);
Datum
wrangle_time_avg_add(PG_FUNCTION_ARGS)
{
	Timeline *line = timeline_of_call(fcinfo);
	TimedValue row;

	if (timed_value_read(line->order, fcinfo, &row))
		add_row(line, row);
	PG_RETURN_POINTER(line);
}

PG_FUNCTION_INFO_V1(wrangle_time_avg_leave);
Datum
wrangle_time_avg_leave(PG_FUNCTION_ARGS)
{
	Timeline *line = timeline_of_call(fcinfo);
	TimedValue row;
	int64 place;

	if (!timed_value_read(line->order, fcinfo, &row))
		PG_RETURN_POINTER(line);
	keep_sorted(line);
	place = find_place(line, row);

	/* An argument came out otherwise this time.  NULL restarts the frame. */
	if (place == line->count ||
		timed_value_compare(line->order, line->rows[place], row) != 0)
		PG_RETURN_NULL();
	count_row(line, place, -1);
	remove_at(line, place);
	PG_RETURN_POINTER(line);
}

PG_FUNCTION_INFO_V1(wrangle_time_avg_combine);
Datum
wrangle_time_avg_combine(PG_FUNCTION_ARGS)
{
	Timeline *line = timeline_of_call(fcinfo);
	Timeline *other =
		PG_ARGISNULL(1) ? NULL : (Timeline *) PG_GETARG_POINTER(1);

	for (int64 i = 0; other != NULL && i < other->count; i++)
		add_row(line, other->rows[i]);
	PG_RETURN_POINTER(line);
}

PG_FUNCTION_INFO_V1(wrangle_time_avg_serialize);
Datum
wrangle_time_avg_serialize(PG_FUNCTION_ARGS)
{
	Timeline *line = (Timeline *) PG_GETARG_POINTER(0);

	PG_RETURN_BYTEA_P(
		timed_values_serialize(line->order, line->rows, line->count));
}

PG_FUNCTION_INFO_V1(wrangle_time_avg_deserialize);
Datum
wrangle_time_avg_deserialize(PG_FUNCTION_ARGS)
{
	Timeline *line = palloc0(sizeof(Timeline));

	line->rows = timed_values_deserialize(PG_GETARG_DATUM(0), &line->count);
	PG_RETURN_POINTER(line);
}

static Datum
give_result(FunctionCallInfo fcinfo, bool is_average)
{
	Timeline *line =
		PG_ARGISNULL(0) ? NULL : (Timeline *) PG_GETARG_POINTER(0);
	HeldArea *area;
	TimedValue first, last;

	if (line == NULL || line->count == 0)
		PG_RETURN_NULL();
	if (line->has_given_result)
		keep_sorted(line);
	area = line->area != NULL ? line->area
							  : sort_and_measure(line, CurrentMemoryContext);
	line->has_given_result = true;
	first = line->rows[0];
	last = line->rows[line->count - 1];
	if (!held_area_can_span(area, first.at, last.at))
		PG_RETURN_NULL();
	return is_average ? held_area_average(area, first.at, last)
					  : held_area_total(area);
}

PG_FUNCTION_INFO_V1(wrangle_time_avg_result);
Datum
wrangle_time_avg_result(PG_FUNCTION_ARGS)
{
	return give_result(fcinfo, true);
}

PG_FUNCTION_INFO_V1(wrangle_time_integral_result);
Datum
wrangle_time_integral_result(PG_FUNCTION_ARGS)
{
	return give_result(fcinfo, false);
}
