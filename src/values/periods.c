/*
 * Cuts time into the periods of a grain, and numbers them in order.
 */
#include "postgres.h"

#include "utils/builtins.h"
#include "utils/date.h"

#include "values/origin.h"
#include "values/periods.h"

/* The most that a zone's clocks go back, as they do in Antarctica/Troll. */
#define LONGEST_REPEAT (2 * USECS_PER_HOUR)

/* The first time at which the clocks show a local time, or a later one. */
static int64
first_time_at(Periods *periods, Timestamp local)
{
	return periods->type == TIMESTAMPTZOID
			   ? zone_first_instant(&periods->zone, local)
			   : local;
}

static int64
divide_rounding_up(int64 dividend, int64 divisor)
{
	return (dividend + divisor - 1) / divisor;
}

static PeriodCut
choose_cut(const Grain *grain, Oid type)
{
	if (grain->unit != IN_MICROSECONDS)
		return CUT_BY_CALENDAR;
	if (USECS_PER_DAY % grain->size != 0)
		return grain->has_origin || grain->size > USECS_PER_DAY ? CUT_EVENLY
																: CUT_EACH_DAY;
	if (type != TIMESTAMPTZOID)
		return CUT_EVENLY;
	return USECS_PER_HOUR % grain->size == 0 ? CUT_BY_CLOCK : CUT_EACH_DAY;
}

/* Works out the fields that follow from the grain, the type and the zone. */
static void
lay_out(Periods *periods)
{
	const Grain *grain = periods->grain;
	int64 start = grain->origin_time;

	periods->last_number = PERIOD_INFINITY;
	periods->cut = choose_cut(grain, periods->type);
	if (periods->cut == CUT_EVENLY)
		start = first_time_at(periods, grain_origin(grain));
	periods->shift =
		start - grain_floor_divide(start, grain->size) * grain->size;
	periods->numbers_per_day =
		divide_rounding_up(USECS_PER_DAY + LONGEST_REPEAT, grain->size);
}

/* Where PERIODS_ORIGIN_WORD starts, in any letter case, or else the end. */
static const char *
find_origin_word(const char *text)
{
	while (*text != '\0' && pg_strncasecmp(text, PERIODS_ORIGIN_WORD,
										   strlen(PERIODS_ORIGIN_WORD)) != 0)
		text++;
	return text;
}

const Grain *
periods_parse_grain(const char *text, const char **problem)
{
	const char *end = find_origin_word(text);

	return grain_parse(*end == '\0' ? text : pnstrdup(text, end - text),
					   problem);
}

void
periods_check_type(Oid type)
{
	if (type != DATEOID && type != TIMESTAMPOID && type != TIMESTAMPTZOID)
		ereport(
			ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
			errmsg("type %s has no calendar periods", format_type_be(type)),
			errhint("Use a date, timestamp or timestamptz."));
}

Periods
periods_make(Oid type, const char *grain, const char *time_zone)
{
	const char *origin = find_origin_word(grain);
	const char *problem;
	Periods periods = {periods_parse_grain(grain, &problem), type};

	if (periods.grain == NULL)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("grain \"%s\" %s", grain, problem),
				errhint(GRAIN_HINT));
	periods_check_type(type);
	if (type == DATEOID && periods.grain->unit == IN_MICROSECONDS)
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("grain \"%s\" is finer than a date", grain),
			errhint(
				"Use 'day' or longer, or cast the date to timestamp in the source."));
	periods.zone = zone_find(time_zone);
	lay_out(&periods);
	if (*origin != '\0')
		periods_set_origin(
			&periods, CSTRINGOID,
			CStringGetDatum(origin + strlen(PERIODS_ORIGIN_WORD)));
	return periods;
}

void
periods_set_origin(Periods *periods, Oid type, Datum origin)
{
	Timestamp local =
		origin_read(periods->grain, &periods->zone, type, origin);

	if (periods->type == DATEOID && local % USECS_PER_DAY != 0)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("origin \"%s\" has a time of day, which a date lacks",
					   origin_text(local)),
				errhint("Give a date as the origin, or cast the date to "
						"timestamp in the source."));
	periods->grain = grain_with_origin(periods->grain, local);
	lay_out(periods);
}

char *
periods_grain_text(const Periods *periods)
{
	const Grain *grain = periods->grain;

	if (!grain->has_origin)
		return pstrdup(grain->name);
	return psprintf("%s" PERIODS_ORIGIN_WORD "%s", grain->name,
					origin_text(grain_origin(grain)));
}

uint64
periods_in_numbers(const Periods *periods, uint64 numbers)
{
	if (periods_are_consecutive(periods))
		return numbers;
	return (uint64) ((double) numbers / (double) periods->numbers_per_day *
					 (double) divide_rounding_up(USECS_PER_DAY,
												 periods->grain->size));
}

bool
periods_read_time(const Periods *periods, Datum value, int64 *time)
{
	if (periods->type == DATEOID)
	{
		*time = DatumGetDateADT(value);
		return !DATE_NOT_FINITE(*time);
	}
	*time = DatumGetTimestamp(value);
	return !TIMESTAMP_NOT_FINITE(*time);
}

Datum
periods_datum(const Periods *periods, int64 time)
{
	return periods->type == DATEOID ? DateADTGetDatum((DateADT) time)
									: TimestampGetDatum(time);
}

int64
periods_day_start(Periods *periods, int64 day)
{
	return periods->type == DATEOID
			   ? day
			   : first_time_at(periods, day * USECS_PER_DAY);
}

/* The days that periods are made of start at the origin's time of day. */
static int64
cut_day_start(Periods *periods, int64 day)
{
	if (periods->type == DATEOID)
		return day;
	return first_time_at(periods,
						 day * USECS_PER_DAY + periods->grain->origin_time);
}

/* Clocks that go back across such a day's start do not leave the day again. */
static inline int64
cut_day(Periods *periods, int64 time)
{
	bool has_zone = periods->type == TIMESTAMPTZOID;
	int64 local, day;

	if (periods->type == DATEOID)
		return time;
	local = (has_zone ? zone_local_time(&periods->zone, time) : time) -
			periods->grain->origin_time;
	day = grain_floor_divide(local, USECS_PER_DAY);
	return day + (has_zone &&
				  local + LONGEST_REPEAT >= (day + 1) * USECS_PER_DAY &&
				  time >= cut_day_start(periods, day + 1));
}

/*
 * How much earlier than in UTC the periods that follow the clock start: for
 * hours in India, half an hour.
 */
static inline int64
zone_phase(Periods *periods, int64 time)
{
	int64 length = periods->grain->size;
	int64 offset;

	if (periods->cut != CUT_BY_CLOCK)
		return 0;
	offset = zone_offset(&periods->zone, time);
	if (unlikely(offset != periods->last_offset))
	{
		periods->last_offset = offset;
		periods->last_phase =
			offset - grain_floor_divide(offset, length) * length;
	}
	return periods->last_phase;
}

int64
period_of_time(Periods *periods, int64 time)
{
	int64 length = periods->grain->size;
	int64 day;

	if (periods->cut == CUT_BY_CLOCK || periods->cut == CUT_EVENLY)
		return grain_floor_divide(
			time + zone_phase(periods, time) - periods->shift, length);
	day = cut_day(periods, time);
	if (periods->cut == CUT_BY_CALENDAR)
		return grain_period_of_day(periods->grain, day);
	return day * periods->numbers_per_day +
		   Min((time - cut_day_start(periods, day)) / length,
			   periods->numbers_per_day - 1);
}

int64
period_number(Periods *periods, Datum value)
{
	int64 time;

	if (!periods_read_time(periods, value, &time))
		return time < 0 ? PERIOD_MINUS_INFINITY : PERIOD_INFINITY;
	return period_of_time(periods, time);
}

/* Where the period starts, if there is one of that number. */
static int64
start_of_number(Periods *periods, int64 number)
{
	int64 length = periods->grain->size;
	int64 day, unshifted;

	switch (periods->cut)
	{
		case CUT_BY_CALENDAR:
			return cut_day_start(periods,
								 grain_first_day(periods->grain, number));
		case CUT_EACH_DAY:
			day = grain_floor_divide(number, periods->numbers_per_day);
			return cut_day_start(periods, day) +
				   (number - day * periods->numbers_per_day) * length;
		default:
			/* The phase that counts is the one in force at the start. */
			unshifted = number * length + periods->shift;
			return unshifted -
				   zone_phase(periods,
							  unshifted - zone_phase(periods, unshifted));
	}
}

bool
period_start(Periods *periods, int64 number, int64 *start)
{
	*start = start_of_number(periods, number);
	return (periods->type != TIMESTAMPTZOID &&
			periods_are_consecutive(periods)) ||
		   period_of_time(periods, *start) == number;
}

int64
period_truncate(Periods *periods, int64 time)
{
	int64 number = period_of_time(periods, time);

	if (number != periods->last_number)
	{
		periods->last_start = start_of_number(periods, number);
		periods->last_number = number;
	}
	return periods->last_start;
}

int64
period_end(Periods *periods, int64 time)
{
	int64 next = start_of_number(periods, period_of_time(periods, time) + 1);

	if (periods->cut != CUT_EACH_DAY)
		return next;
	return Min(next, cut_day_start(periods, cut_day(periods, time) + 1));
}
