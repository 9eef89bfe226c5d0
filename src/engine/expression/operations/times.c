/*
 * Operations on dates, timestamps and intervals.
 *
 * A TIME here counts microseconds since 2000, and a date is its midnight.  A
 * timestamptz is an instant, and the other two types are local times.
 */
#include "postgres.h"

#include "parser/scansup.h"
#include "utils/date.h"
#include "utils/timestamp.h"

#include "engine/expression/operations/operation.h"
#include "values/grain.h"

/*
 * The operations take the years from about 1100 to 9000, and intervals of up
 * to a century in each field.  No result is then near a limit, or before
 * Christ.
 */
#define FIRST_DAY (-330000)
#define LAST_DAY 2560000
#define MAX_MONTHS 1200
#define MAX_DAYS 36525

#define UNIX_EPOCH_DAY (UNIX_EPOCH_JDATE - POSTGRES_EPOCH_JDATE)
#define MICROSECOND_PLACES 6

static inline bool
is_ordinary_day(int64 day)
{
	return day >= FIRST_DAY && day <= LAST_DAY;
}

static inline bool
read_time(Operand operand, Oid type, int64 *time)
{
	if (type != DATEOID)
	{
		*time = DatumGetTimestamp(operand.value);
		return *time >= FIRST_DAY * USECS_PER_DAY &&
			   *time <= LAST_DAY * USECS_PER_DAY;
	}
	if (!is_ordinary_day(DatumGetDateADT(operand.value)))
		return false;
	*time = DatumGetDateADT(operand.value) * USECS_PER_DAY;
	return true;
}

static inline bool
read_interval(Operand operand, Interval *interval)
{
	*interval = *DatumGetIntervalP(operand.value);
	return interval->month >= -MAX_MONTHS && interval->month <= MAX_MONTHS &&
		   interval->day >= -MAX_DAYS && interval->day <= MAX_DAYS &&
		   interval->time >= -MAX_DAYS * USECS_PER_DAY &&
		   interval->time <= MAX_DAYS * USECS_PER_DAY;
}

static inline int64
to_local(const Operation *op, Oid type, int64 time)
{
	return type == TIMESTAMPTZOID ? zone_local_time(op->zone, time) : time;
}

static inline int64
from_local(const Operation *op, Oid type, int64 local)
{
	return type == TIMESTAMPTZOID ? zone_instant(op->zone, local) : local;
}

static inline int64
day_of(int64 local)
{
	return grain_floor_divide(local, USECS_PER_DAY);
}

/* Of two different types.  Beside an instant, a local time becomes one. */
DEFINE_OPERATION(compare_times)
{
	int64 x, y;

	if (!read_time(a, op->types[0], &x) || !read_time(b, op->types[1], &y))
		return false;
	x = from_local(op, op->types[1], x);
	y = from_local(op, op->types[0], y);
	return give_comparison(op, x<y, x> y, result);
}

static inline int128
interval_length(Operand operand)
{
	const Interval *interval = DatumGetIntervalP(operand.value);
	int64 days = (int64) interval->month * DAYS_PER_MONTH + interval->day;

	return (int128) days * USECS_PER_DAY + interval->time;
}

DEFINE_OPERATION(compare_intervals)
{
	int128 x = interval_length(a), y = interval_length(b);

	return give_comparison(op, x<y, x> y, result);
}

DEFINE_OPERATION(convert)
{
	int64 time;

	if (!read_time(a, op->types[0], &time))
		return false;
	time = from_local(op, op->result_type, to_local(op, op->types[0], time));
	result->value =
		Int64GetDatum(op->result_type == DATEOID ? day_of(time) : time);
	return true;
}

DEFINE_OPERATION(subtract_dates)
{
	int64 x = DatumGetDateADT(a.value), y = DatumGetDateADT(b.value);

	return is_ordinary_day(x) && is_ordinary_day(y) &&
		   give_integer(op, x - y, result);
}

/* The option is the sign, here and for add_interval. */
DEFINE_OPERATION(add_days)
{
	int64 day = DatumGetDateADT(a.value);
	int64 sum = day + (int64) op->option * DatumGetInt32(b.value);

	return is_ordinary_day(day) && is_ordinary_day(sum) &&
		   give_integer(op, sum, result);
}

DEFINE_OPERATION(subtract_timestamps)
{
	int64 x, y;
	Interval *difference;

	if (!read_time(a, TIMESTAMPOID, &x) || !read_time(b, TIMESTAMPOID, &y))
		return false;
	difference = arena_alloc(op->arena, sizeof(Interval));
	*difference = (Interval){.time = (x - y) % USECS_PER_DAY,
							 .day = (int32) ((x - y) / USECS_PER_DAY)};
	result->value = IntervalPGetDatum(difference);
	return true;
}

/* Months and then days move the local time, and the rest is elapsed time. */
DEFINE_OPERATION(add_interval)
{
	Oid type = op->result_type;
	int64 sign = op->option, time;
	Interval interval;

	if (!read_time(a, op->types[0], &time) || !read_interval(b, &interval))
		return false;
	if (interval.month != 0)
		time = from_local(
			op, type,
			add_months(to_local(op, type, time), sign * interval.month));
	if (interval.day != 0)
		time = from_local(op, type,
						  to_local(op, type, time) +
							  sign * interval.day * USECS_PER_DAY);
	result->value = TimestampGetDatum(time + sign * interval.time);
	return true;
}

/* The first argument in lower case, or NULL unless it is a constant. */
static char *
constant_unit(const Operation *operation)
{
	const Const *unit = operation->arguments[0]->constant;
	const text *name;

	if (unit == NULL || unit->constisnull)
		return NULL;
	name = DatumGetTextPP(unit->constvalue);
	return downcase_truncate_identifier(VARDATA_ANY(name),
										VARSIZE_ANY_EXHDR(name), false);
}

static bool
find_grain(Operation *operation)
{
	char *unit = constant_unit(operation);
	int token;

	if (unit != NULL && DecodeUnits(0, unit, &token) == UNITS)
		operation->detail = grain_find(unit);
	return operation->detail != NULL;
}

/* Below a day, core keeps the offset that the time had. */
DEFINE_OPERATION(truncate_time)
{
	const Grain *grain = op->detail;
	int64 time, local, day;

	if (!read_time(b, TIMESTAMPOID, &time))
		return false;
	local = to_local(op, op->result_type, time);
	if (grain->unit == IN_MICROSECONDS)
		time -= local - grain_floor_divide(local, grain->size) * grain->size;
	else
	{
		day =
			grain_first_day(grain, grain_period_of_day(grain, day_of(local)));
		time = from_local(op, op->result_type, day * USECS_PER_DAY);
	}
	result->value = TimestampGetDatum(time);
	return true;
}

/* Makes the field's token the option, if the operation has that field. */
static bool
find_field(Operation *operation)
{
	char *unit = constant_unit(operation);
	Oid type = operation->types[1];
	int kind;

	if (unit == NULL)
		return false;
	kind = DecodeUnits(0, unit, &operation->option);
	if (kind == UNKNOWN_FIELD)
		kind = DecodeSpecial(0, unit, &operation->option);
	if (kind != UNITS)
		return kind == RESERV && operation->option == DTK_EPOCH;
	switch (operation->option)
	{
		case DTK_DAY:
			return true;
		case DTK_HOUR:
		case DTK_MINUTE:
			return type != DATEOID;
		case DTK_YEAR:
		case DTK_QUARTER:
		case DTK_MONTH:
		case DTK_WEEK:
		case DTK_DOY:
		case DTK_DOW:
		case DTK_ISODOW:
			return type != INTERVALOID;
		default:
			return false;
	}
}

static inline int64
calendar_field(int field, int64 day)
{
	int julian = (int) (day + POSTGRES_EPOCH_JDATE);
	int year, month, day_of_month;

	if (field == DTK_DOW || field == DTK_ISODOW)
		return field == DTK_DOW ? (julian + 1) % 7 : julian % 7 + 1;
	j2date(julian, &year, &month, &day_of_month);
	switch (field)
	{
		case DTK_YEAR:
			return year;
		case DTK_QUARTER:
			return (month - 1) / 3 + 1;
		case DTK_MONTH:
			return month;
		case DTK_WEEK:
			return date2isoweek(year, month, day_of_month);
		case DTK_DOY:
			return julian - date2j(year, 1, 1) + 1;
		default:
			return day_of_month;
	}
}

/* An hour, minute or day of a length of time, or a field of that day */
static inline int64
field_of(const Operation *op, int64 day, int64 time)
{
	if (op->option == DTK_HOUR)
		return time / USECS_PER_HOUR;
	if (op->option == DTK_MINUTE)
		return time / USECS_PER_MINUTE % MINS_PER_HOUR;
	return op->types[1] == INTERVALOID ? day : calendar_field(op->option, day);
}

/* extract() gives a numeric, and date_part() a double precision. */
static inline bool
give_field(const Operation *op, Decimal exact, float8 rounded, Operand *result)
{
	if (op->result_type == NUMERICOID)
		return give_decimal(exact.units, exact.scale, result);
	result->value = Float8GetDatum(rounded);
	return true;
}

static inline bool
give_whole_field(const Operation *op, int64 value, Operand *result)
{
	return give_field(op, (Decimal){value, 0}, (float8) value, result);
}

DEFINE_OPERATION(extract_from_time)
{
	int64 time, day;

	if (!read_time(b, op->types[1], &time))
		return false;
	if (op->option == DTK_EPOCH)
	{
		time -= UNIX_EPOCH_DAY * USECS_PER_DAY;
		return op->types[1] == DATEOID
				   ? give_whole_field(op, time / USECS_PER_SEC, result)
				   : give_field(op, (Decimal){time, MICROSECOND_PLACES},
								(float8) time / USECS_PER_SEC, result);
	}
	time = to_local(op, op->types[1], time);
	day = day_of(time);
	return give_whole_field(op, field_of(op, day, time - day * USECS_PER_DAY),
							result);
}

DEFINE_OPERATION(extract_from_interval)
{
	Interval interval;

	if (!read_interval(b, &interval))
		return false;
	if (op->option != DTK_EPOCH)
		return give_whole_field(op, field_of(op, interval.day, interval.time),
								result);
	return interval.month == 0 &&
		   give_field(op,
					  (Decimal){interval.day * USECS_PER_DAY + interval.time,
								MICROSECOND_PLACES},
					  (float8) interval.time / USECS_PER_SEC +
						  (float8) interval.day * SECS_PER_DAY,
					  result);
}

const OperationEntry time_operations[] = {
	COMPARISONS(F_DATE_, _TIMESTAMP, compare_times),
	COMPARISONS(F_DATE_, _TIMESTAMPTZ, compare_times),
	COMPARISONS(F_TIMESTAMP_, _DATE, compare_times),
	COMPARISONS(F_TIMESTAMP_, _TIMESTAMPTZ, compare_times),
	COMPARISONS(F_TIMESTAMPTZ_, _DATE, compare_times),
	COMPARISONS(F_TIMESTAMPTZ_, _TIMESTAMP, compare_times),
	COMPARISONS(F_INTERVAL_, , compare_intervals),
	{F_DATE_TIMESTAMP, convert},
	{F_DATE_TIMESTAMPTZ, convert},
	{F_TIMESTAMP_DATE, convert},
	{F_TIMESTAMP_TIMESTAMPTZ, convert},
	{F_TIMESTAMPTZ_DATE, convert},
	{F_TIMESTAMPTZ_TIMESTAMP, convert},
	{F_DATE_MI, subtract_dates},
	{F_DATE_PLI, add_days, 1},
	{F_DATE_MII, add_days, -1},
	{F_TIMESTAMP_MI, subtract_timestamps},
	{F_TIMESTAMPTZ_MI, subtract_timestamps},
	{F_DATE_PL_INTERVAL, add_interval, 1},
	{F_DATE_MI_INTERVAL, add_interval, -1},
	{F_TIMESTAMP_PL_INTERVAL, add_interval, 1},
	{F_TIMESTAMP_MI_INTERVAL, add_interval, -1},
	{F_TIMESTAMPTZ_PL_INTERVAL, add_interval, 1},
	{F_TIMESTAMPTZ_MI_INTERVAL, add_interval, -1},
	{F_DATE_TRUNC_TEXT_TIMESTAMP, truncate_time, 0, find_grain},
	{F_DATE_TRUNC_TEXT_TIMESTAMPTZ, truncate_time, 0, find_grain},
	{F_EXTRACT_TEXT_DATE, extract_from_time, 0, find_field},
	{F_EXTRACT_TEXT_TIMESTAMP, extract_from_time, 0, find_field},
	{F_EXTRACT_TEXT_TIMESTAMPTZ, extract_from_time, 0, find_field},
	{F_EXTRACT_TEXT_INTERVAL, extract_from_interval, 0, find_field},
	{F_DATE_PART_TEXT_TIMESTAMP, extract_from_time, 0, find_field},
	{F_DATE_PART_TEXT_TIMESTAMPTZ, extract_from_time, 0, find_field},
	{F_DATE_PART_TEXT_INTERVAL, extract_from_interval, 0, find_field},
	{InvalidOid},
};
