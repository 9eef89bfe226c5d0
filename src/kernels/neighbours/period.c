/*
 * The row of an earlier calendar period: prev_period, delta_period and
 * pct_change_period.
 *
 * The step delta_kpi stores calls of delta_back and pct_change_back.  They
 * take a time zone, and leave it to the step's checks to refuse a row that has
 * no date or shares its period.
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
#include "values/period_back.h"

typedef struct PeriodRow
{
	int64 period;
	Datum value;
	bool isnull;
} PeriodRow;

typedef struct Period
{
	Kernel kernel;
	TimeAxis axis;
	Periods periods;
	PeriodBack back;
	bool checks_rows;
	Picker picker;
	ChangeFunction emit_change; /* NULL for prev_period */
	Ring rows;					/* that a later one may look at */
	int64 cursor;				/* where the last search ended */
	int64 last_period;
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

static inline int64
period_at(const Period *state, int64 position)
{
	return ring_at(&state->rows, PeriodRow, position)->period;
}

/*
 * The periods sought rise, but for a step back around a month's end or a clock
 * change, so a cursor finds each in constant time on average.
 */
static const PeriodRow *
find_row(Period *state, int64 period)
{
	Ring *rows = &state->rows;
	int64 cursor;

	while (ring_length(rows) > 0 &&
		   period_at(state, rows->head) < period - state->back.slack)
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

/* Each infinity is a period of its own. */
static int64
read_period(Period *state, const KernelRows *rows, int row)
{
	Moment last = state->axis.last;
	Moment moment = time_axis_read(&state->axis, rows, row);
	int64 period = moment_is_finite(moment)
					   ? period_of_time(&state->periods, moment)
					   : moment;

	if (unlikely(period <= state->last_period) &&
		state->kernel.fed + row > 0 && state->checks_rows)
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
		const PeriodRow *earlier = NULL;
		Datum value = rows->value.datums[row];
		bool isnull = rows->value.nulls[row];
		int64 period, wanted;

		if (rows->at.nulls[row] && !state->checks_rows)
		{
			kernel_emit_null(kernel, 1);
			continue;
		}
		period = read_period(state, rows, row);
		if (period_back(&state->periods, &state->back, period, &wanted))
			earlier = find_row(state, wanted);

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

static Periods
read_periods(const TimeAxis *axis)
{
	const KernelCall *call = axis->call;
	char *name = TextDatumGetCString(option_required(call, "grain"));
	const char *problem;
	const Grain *grain = periods_parse_grain(name, &problem);

	if (grain == NULL)
		option_refuse(call, "grain", "a unit of time or a multiple of one",
					  GRAIN_HINT);
	if (axis->is_date && grain->unit == IN_MICROSECONDS)
		option_refuse(call, "grain", "a day or more when \"at\" is a date",
					  "Use a longer grain, or pass a timestamp.");
	return periods_make(
		call->at.type.oid, name,
		option_is_given(call, "time_zone")
			? TextDatumGetCString(option_required(call, "time_zone"))
			: NULL);
}

static PeriodBack
read_back(const TimeAxis *axis, const Periods *periods)
{
	const Grain *grain = periods->grain;
	Interval interval = grain_interval(grain, 1);
	PeriodBack back;

	if (option_is_given(axis->call, "back"))
		interval = time_span_option(axis, "back").interval;
	if (!period_back_make(periods, interval, &back))
		option_refuse(
			axis->call, "back",
			psprintf("a multiple of %s", grain_length_name(grain)),
			psprintf("Use an interval such as '%s'.", grain->example));
	return back;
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
	state->periods = read_periods(&state->axis);
	state->back = read_back(&state->axis, &state->periods);
	state->checks_rows = kernel_option(call, "time_zone") == NULL;
	state->kernel.start = start_period;
	state->kernel.feed = feed_period;
	return &state->kernel;
}

const KernelDef period_kernels[] = {
	{"prev_period", create_period, .returns_cell = true},
	{"delta_period", create_period, CHANGE_DELTA},
	{"pct_change_period", create_period, CHANGE_FRACTION},
	{"delta_back", create_period, CHANGE_DELTA},
	{"pct_change_back", create_period, CHANGE_FRACTION},
	{NULL},
};
