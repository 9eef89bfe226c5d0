/*
 * Follows a bound of a RANGE frame that has an offset.
 *
 * As in WindowAgg, the bound only moves forward, past each row whose key lies
 * before it according to the type's function "in_range".  For the common types
 * we compute a TARGET once for each current row, and compare keys with it as
 * integers.  Whatever that cannot settle, such as a result out of range, goes
 * to in_range, which thus raises any error that core would.
 */
#include "postgres.h"

#include "access/transam.h"
#include "common/int.h"
#include "utils/date.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"
#include "utils/timestamp.h"

#include "kernels/frames/range.h"
#include "values/grain.h"
#include "values/number.h"
#include "values/ordinal.h"
#include "values/time_zone.h"

struct RangeBound
{
	const KernelFrame *frame;
	const FrameBound *bound;
	RowCursor current;
	RowCursor edge;
	FmgrInfo in_range;
	MemoryContext scratch; /* for in_range */
	bool subtracts;
	Oid offset_type;

	/* InvalidOid if there is no fast way, or the offset is not checked yet */
	Oid fast_type;
	Oid key_type;
	bool is_checked;

	/* The offset with its sign, in the field for the key's type */
	int64 integer;
	float8 real;
	Decimal decimal; /* keys are read at its scale, which rises with theirs */
	Interval interval;

	/* A time this close to 2000 can be shifted without leaving the calendar */
	Timestamp earliest, latest;
	Zone here, there;
};

static bool
prepare_interval(RangeBound *range, const Interval *offset)
{
	int sign = range->subtracts ? -1 : 1;
	double reach = (fabs((double) offset->month) * LAST_DAY_OF_MONTH +
					fabs((double) offset->day) + DAYS_PER_YEAR) *
					   USECS_PER_DAY +
				   fabs((double) offset->time);

	if (reach > -(double) MIN_TIMESTAMP)
		return false;
	range->interval = (Interval){.time = sign * offset->time,
								 .day = sign * offset->day,
								 .month = sign * offset->month};
	range->earliest = MIN_TIMESTAMP + (int64) reach;
	range->latest = END_TIMESTAMP - (int64) reach;
	return true;
}

/* Prepares a valid offset for the fast way; false if there is none. */
static bool
prepare_offset(RangeBound *range)
{
	Datum offset = range->bound->offset;
	int sign = range->subtracts ? -1 : 1;

	if (range->bound->in_range >= FirstUnpinnedObjectId)
		return false;
	switch (range->key_type)
	{
		case INT2OID:
		case INT4OID:
		case INT8OID:
			range->integer =
				sign * number_as_integer(range->offset_type, offset);
			return true;
		case FLOAT4OID:
		case FLOAT8OID:
			range->real = sign * DatumGetFloat8(offset);
			return isfinite(range->real);
		case NUMERICOID:
			if (!decimal_from_numeric(offset, &range->decimal))
				return false;
			range->decimal.units *= sign;
			return true;
		case DATEOID:
		case TIMESTAMPOID:
		case TIMESTAMPTZOID:
			return prepare_interval(range, DatumGetIntervalP(offset));
		default:
			return false;
	}
}

static inline int64
signed_ordinal(float8 value)
{
	return (int64) (ordinal_of_float(value) ^ ORDINAL_SIGN_BIT);
}

static inline bool
read_decimal(Datum key, int scale, int64 *result)
{
	Decimal decimal;

	if (!decimal_from_numeric(key, &decimal) || decimal.scale > scale ||
		(decimal.scale < scale && !decimal_rescale(&decimal, scale)))
		return false;
	*result = decimal.units;
	return true;
}

/* The key as an integer that can be compared with a target, if it has one. */
static pg_attribute_always_inline bool
read_key(const RangeBound *range, Oid type, Datum key, int64 *result)
{
	switch (type)
	{
		case INT2OID:
		case INT4OID:
		case INT8OID:
			*result = number_as_integer(type, key);
			return true;
		case FLOAT4OID:
		case FLOAT8OID:
			*result = signed_ordinal(number_as_float(type, key));
			return true;
		case NUMERICOID:
			return read_decimal(key, range->decimal.scale, result);
		case DATEOID:
			return !pg_mul_s64_overflow(DatumGetDateADT(key), USECS_PER_DAY,
										result) &&
				   *result < END_TIMESTAMP;
		case TIMESTAMPOID:
		case TIMESTAMPTZOID:
			*result = DatumGetTimestamp(key);
			return true;
		default:
			return false;
	}
}

/* SQL's "time + interval": months, then days, and then elapsed time. */
static inline Timestamp
shift_time(RangeBound *range, Oid type, Timestamp time)
{
	const Interval *by = &range->interval;
	Zone *from = &range->here, *to = &range->there;

	if (type != TIMESTAMPTZOID)
		return (by->month != 0 ? add_months(time, by->month) : time) +
			   by->day * USECS_PER_DAY + by->time;
	if (by->month != 0)
	{
		time = zone_instant(
			to, add_months(zone_local_time(from, time), by->month));
		from = to;
	}
	if (by->day != 0)
		time = zone_instant(to, zone_local_time(from, time) +
									by->day * USECS_PER_DAY);
	return time + by->time;
}

/* The current key with the offset applied, as read_key() would give it. */
static pg_attribute_always_inline bool
find_target(RangeBound *range, Oid type, Datum key, int64 *target)
{
	Decimal decimal;

	switch (type)
	{
		case INT2OID:
		case INT4OID:
		case INT8OID:
			return !pg_add_s64_overflow(number_as_integer(type, key),
										range->integer, target);
		case FLOAT4OID:
		case FLOAT8OID:
			*target = signed_ordinal(number_as_float(type, key) + range->real);
			return true;
		case NUMERICOID:
			return decimal_from_numeric(key, &decimal) &&
				   (decimal.scale == range->decimal.scale ||
					(decimal.scale > range->decimal.scale
						 ? decimal_rescale(&range->decimal, decimal.scale)
						 : decimal_rescale(&decimal, range->decimal.scale))) &&
				   !pg_add_s64_overflow(decimal.units, range->decimal.units,
										target);
		default:
			if (!read_key(range, type, key, target) ||
				*target < range->earliest || *target > range->latest)
				return false;
			*target = shift_time(range, type, *target);
			return true;
	}
}

/*
 * Does the bound move past the row with this key?  A NULL is within any
 * distance of other NULLs only.
 */
static pg_noinline bool
passes_slowly(RangeBound *range, NullableDatum key, NullableDatum current)
{
	const KernelFrame *frame = range->frame;
	bool is_end = range->bound->is_end;
	MemoryContext caller;
	bool in_range;

	if (key.isnull && current.isnull)
		return is_end;
	if (key.isnull || current.isnull)
		return key.isnull == frame->nulls_first;

	caller = MemoryContextSwitchTo(range->scratch);
	in_range = DatumGetBool(FunctionCall5Coll(
		&range->in_range, frame->collation, key.value, current.value,
		range->bound->offset, BoolGetDatum(range->subtracts),
		BoolGetDatum(is_end == frame->ascending)));
	MemoryContextSwitchTo(caller);
	MemoryContextReset(range->scratch);

	if (!range->is_checked && prepare_offset(range))
		range->fast_type = range->key_type;
	range->is_checked = true;
	return in_range == is_end;
}

/* Moves the bound on from "edge", for the current row "row". */
static pg_attribute_always_inline int64
advance(RangeBound *range, Oid type, int64 row, int64 edge)
{
	RowCursor *cursor = &range->edge;
	NullableDatum current = row_cursor_read(&range->current, row, row + 1);
	int64 flip = range->frame->ascending ? 0 : -1;
	int64 target = 0, key;

	/* The bound passes each key that, once flipped, is below the target. */
	bool is_fast =
		!current.isnull && find_target(range, type, current.value, &target) &&
		!pg_add_s64_overflow(target ^ flip, range->bound->is_end, &target);

	for (; row_cursor_reaches(cursor, edge, edge + 1); edge++)
	{
		int64 index = edge - cursor->first;
		NullableDatum at = {cursor->datums[index], cursor->nulls[index]};

		if (edge > row && cursor->starts[GROUP_PARTITION][index])
			break;
		if (likely(is_fast && !at.isnull &&
				   read_key(range, type, at.value, &key))
				? (key ^ flip) >= target
				: !passes_slowly(range, at, current))
			break;
	}
	return edge;
}

static pg_attribute_always_inline void
find_as(RangeBound *range, Oid type, const RowTask *step, int64 edge,
		int64 *rows)
{
	for (int i = 0; i < step->count; i++)
	{
		int64 row = step->first + i;

		edge = step->starts[GROUP_PARTITION][i] ? row : edge;
		if (step->starts[GROUP_PEERS][i])
			edge = advance(range, type, row, edge);
		rows[i] = edge;
	}
}

void
range_bound_find(RangeBound *range, const RowTask *step, int64 last,
				 int64 *rows)
{
	/* The commonest types get a loop of their own. */
	if (range->fast_type == TIMESTAMPOID)
		find_as(range, TIMESTAMPOID, step, last, rows);
	else if (range->fast_type == FLOAT8OID)
		find_as(range, FLOAT8OID, step, last, rows);
	else if (range->fast_type == INT4OID)
		find_as(range, INT4OID, step, last, rows);
	else
		find_as(range, range->fast_type, step, last, rows);
}

RangeBound *
range_bound_create(RowStore *store, const KernelFrame *frame,
				   const FrameBound *bound)
{
	RangeBound *range = palloc0(sizeof(RangeBound));
	Oid *types;
	int ntypes;

	range->frame = frame;
	range->bound = bound;
	range->subtracts = frame_bound_subtracts(frame, bound);
	range->current = row_cursor_make(store, READ_ORDER_KEY, NULL);
	range->edge = row_cursor_make(store, READ_ORDER_KEY, NULL);
	fmgr_info(bound->in_range, &range->in_range);
	range->scratch = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle in_range", ALLOCSET_SMALL_SIZES);

	/* The arguments are a key, the current key, the offset and two flags. */
	get_func_signature(bound->in_range, &types, &ntypes);
	range->key_type = types[0];
	range->offset_type = types[2];
	return range;
}
