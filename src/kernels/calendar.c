/*
 * Cuts time into the periods of date_trunc, by the options "grain" and "back".
 */
#include "postgres.h"

#include "utils/builtins.h"

#include "kernels/arguments.h"
#include "kernels/calendar.h"

static const Grain *
read_grain(const KernelCall *call)
{
	const Grain *grain =
		grain_find(TextDatumGetCString(option_required(call, "grain")));

	if (grain == NULL)
		option_refuse(
			call, "grain", "a unit of date_trunc",
			"Use 'second', 'minute', 'hour', 'day', 'week', 'month', "
			"'quarter' or 'year'.");
	return grain;
}

static Interval
one_grain(const Grain *grain)
{
	return (Interval){.time = grain->unit == IN_MICROSECONDS ? grain->size : 0,
					  .day = grain->unit == IN_DAYS ? (int32) grain->size : 0,
					  .month =
						  grain->unit == IN_MONTHS ? (int32) grain->size : 0};
}

/* Does the interval lead from the start of a period to the start of one? */
static bool
is_whole_grains(const Grain *grain, const Interval *back)
{
	int64 days = back->day + back->time / USECS_PER_DAY;

	if (grain->unit == IN_MICROSECONDS)
		return back->time % grain->size == 0;
	if (back->time % USECS_PER_DAY != 0)
		return false;
	if (grain->unit == IN_MONTHS)
		return days == 0 && back->month % grain->size == 0;
	return grain->size == 1 || (back->month == 0 && days % grain->size == 0);
}

static Interval
read_back(const TimeAxis *axis, const Grain *grain)
{
	Interval back;

	if (!option_is_given(axis->call, "back"))
		return one_grain(grain);
	back = time_span_option(axis, "back").interval;
	if (!is_whole_grains(grain, &back))
		option_refuse(
			axis->call, "back", psprintf("a multiple of one %s", grain->name),
			psprintf("Use an interval such as '%s'.", grain->example));
	return back;
}

void
calendar_init(Calendar *calendar, const TimeAxis *axis)
{
	const Grain *grain = read_grain(axis->call);
	Oid type = axis->call->at_type.oid;
	Interval back;

	if (axis->is_date && grain->unit == IN_MICROSECONDS)
		option_refuse(axis->call, "grain",
					  "a day or more when \"at\" is a date",
					  "Use a longer grain, or pass a timestamp.");
	back = read_back(axis, grain);

	*calendar = (Calendar){.grain = grain, .axis_type = type};
	if (grain->unit == IN_MICROSECONDS)
		calendar->back = time_span_make(type, back);
	else if (grain->unit == IN_MONTHS)
		calendar->back = (TimeSpan){.is_fixed = true, .length = back.month};
	else
		calendar->back = time_span_make(DATEOID, back);
	if (grain->unit != IN_MICROSECONDS)
		calendar->back.length /= grain->size;
}

Moment
calendar_period(Calendar *calendar, Moment moment)
{
	const Grain *grain = calendar->grain;
	int64 offset = 0;

	if (unlikely(!moment_is_finite(moment)))
		return moment;
	if (calendar->axis_type == DATEOID)
		return grain_period_of_day(grain, moment);
	if (calendar->axis_type == TIMESTAMPTZOID)
		offset = zone_offset(&calendar->zone, moment);
	if (grain->unit == IN_MICROSECONDS)
		return grain_floor_divide(moment + offset, grain->size) * grain->size -
			   offset;
	return grain_period_of_day(
		grain, grain_floor_divide(moment + offset, USECS_PER_DAY));
}
