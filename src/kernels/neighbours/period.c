/*
 * The row of an earlier calendar period: prev_period, delta_period and
 * pct_change_period.
 */
#include "postgres.h"

#include "utils/builtins.h"

#include "kernels/arguments.h"
#include "kernels/neighbours/change.h"
#include "kernels/neighbours/pick.h"
#include "kernels/registry.h"
#include "kernels/tools/kept.h"
#include "kernels/tools/ring.h"
#include "kernels/tools/time_axis.h"
#include "values/periods.h"

typedef struct PeriodRow
{
	Moment period;
	Datum value;
	bool isnull;
} PeriodRow;

typedef struct Period
{
	Kernel kernel;
	TimeAxis axis;
	Periods periods;
	TimeSpan back; /* applies to the results of period_key() */
	Picker picker;
	ChangeFunction emit_change; /* NULL for prev_period */
	Ring rows;					/* that a later one may look at */
	int64 cursor;				/* where the last search ended */
	Moment last_period;
} Period;

static void
drop_oldest(Period *state)
{
	PeriodRow *oldest = ring_at(&state->rows, PeriodRow, state->rows.head++);

	if (!oldest->isnull)
		kept_free(&state->kernel.call->value.type, oldest->value);
}

static void
start_period(Kernel *kernel)
{
	Period *state = (Period *) kernel;

	while (ring_length(&state->rows) > 0)
		drop_oldest(state);
	time_axis_start(&state->axis);
}

static inline Moment
period_at(const Period *state, int64 position)
{
	return ring_at(&state->rows, PeriodRow, position)->period;
}

/*
 * The periods sought rise, but for a step back around a month's end or a clock
 * change, so a cursor finds each in constant time on average.
 */
static const PeriodRow *
find_row(Period *state, Moment period)
{
	Ring *rows = &state->rows;
	Moment reach = moment_reach(period, &state->back);
	int64 cursor;

	while (ring_length(rows) > 0 && period_at(state, rows->head) < reach)
		drop_oldest(state);
	cursor = Max(state->cursor, rows->head);
	while (cursor > rows->head && period_at(state, cursor - 1) >= period)
		cursor--;
	while (cursor < rows->tail && period_at(state, cursor) < period)
		cursor++;
	state->cursor = cursor;
	if (cursor == rows->tail || period_at(state, cursor) != period)
		return NULL;
	return ring_at(rows, PeriodRow, cursor);
}

static void
refuse_shared_period(const Period *state, Moment first, Datum second)
{
	const KernelCall *call = state->kernel.call;
	const char *grain = state->periods.grain->name;

	ereport(ERROR,
			(errcode(ERRCODE_DATA_EXCEPTION),
			 errmsg("%s found two rows in one %s: %s and %s", call->def->name,
					grain,
					value_to_cstring(&call->at.type,
									 time_axis_datum(&state->axis, first)),
					value_to_cstring(&call->at.type, second)),
			 errhint("Aggregate to one row for each %s, or PARTITION BY "
					 "whatever tells the series apart.",
					 grain)));
}

/*
 * A period is known by its number or, if shorter than a day, by its first
 * moment, from which '1 day' back can follow the clocks.
 */
static inline Moment
period_key(Periods *periods, Moment moment)
{
	if (unlikely(!moment_is_finite(moment)))
		return moment;
	return periods->grain->unit == IN_MICROSECONDS
			   ? period_truncate(periods, moment)
			   : period_of_time(periods, moment);
}

static Moment
read_period(Period *state, const KernelRows *rows, int row)
{
	Moment last = state->axis.last;
	Moment period =
		period_key(&state->periods, time_axis_read(&state->axis, rows, row));

	if (unlikely(period <= state->last_period) && state->kernel.fed + row > 0)
		refuse_shared_period(state, last, rows->at.datums[row]);
	return state->last_period = period;
}

static int
feed_period(Kernel *kernel, const KernelRows *rows)
{
	Period *state = (Period *) kernel;
	const ValueType *type = &kernel->call->value.type;

	for (int row = 0; row < rows->count; row++)
	{
		Moment period = read_period(state, rows, row);
		const PeriodRow *earlier =
			find_row(state, moment_minus(period, &state->back));
		Datum value = rows->value.datums[row];
		bool isnull = rows->value.nulls[row];

		if (earlier != NULL && state->emit_change == NULL)
			picker_emit(kernel, &state->picker, earlier->value,
						earlier->isnull);
		else if (earlier != NULL && !earlier->isnull && !isnull)
			state->emit_change(kernel, value, earlier->value);
		else
			kernel_emit_null(kernel, 1);

		*ring_push(kernel, &state->rows, PeriodRow) = (PeriodRow){
			period, isnull ? value : kept_copy(kernel, type, value), isnull};
		if (picker_should_yield(kernel, &state->picker))
			return row + 1;
	}
	return rows->count;
}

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
		return grain_interval(grain, 1);
	back = time_span_option(axis, "back").interval;
	if (!is_whole_grains(grain, &back))
		option_refuse(
			axis->call, "back", psprintf("a multiple of one %s", grain->name),
			psprintf("Use an interval such as '%s'.", grain->example));
	return back;
}

static void
read_options(Period *state)
{
	const TimeAxis *axis = &state->axis;
	const Grain *grain = read_grain(axis->call);
	Oid type = axis->call->at.type.oid;
	Interval back;

	if (axis->is_date && grain->unit == IN_MICROSECONDS)
		option_refuse(axis->call, "grain",
					  "a day or more when \"at\" is a date",
					  "Use a longer grain, or pass a timestamp.");
	back = read_back(axis, grain);

	state->periods = (Periods){.grain = grain, .type = type};
	if (grain->unit == IN_MICROSECONDS)
		state->back = time_span_make(type, back);
	else if (grain->unit == IN_MONTHS)
		state->back = (TimeSpan){.is_fixed = true, .length = back.month};
	else
		state->back = time_span_make(DATEOID, back);
	if (grain->unit != IN_MICROSECONDS)
		state->back.length /= grain->size;
}

static Kernel *
create_period(const KernelCall *call)
{
	Period *state = palloc0(sizeof(Period));

	if (call->def->returns_cell)
		picker_init(&state->picker, call);
	else
		state->emit_change = change_lookup(call, call->def->variant);
	time_axis_init(&state->axis, call);
	read_options(state);
	state->kernel.start = start_period;
	state->kernel.feed = feed_period;
	return &state->kernel;
}

const KernelDef period_kernels[] = {
	{"prev_period", create_period, .returns_cell = true},
	{"delta_period", create_period, CHANGE_DELTA},
	{"pct_change_period", create_period, CHANGE_FRACTION},
	{NULL},
};
