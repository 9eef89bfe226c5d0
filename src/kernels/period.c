/*
 * The row of an earlier calendar period: prev_period, delta_period and
 * pct_change_period.
 */
#include "postgres.h"

#include "kernels/calendar.h"
#include "kernels/change.h"
#include "kernels/kept.h"
#include "kernels/pick.h"
#include "kernels/registry.h"
#include "kernels/ring.h"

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
	Calendar calendar;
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
		kept_free(&state->kernel.call->value_type, oldest->value);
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
	Moment reach = moment_reach(period, &state->calendar.back);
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
	const char *grain = state->calendar.grain->name;

	ereport(ERROR,
			(errcode(ERRCODE_DATA_EXCEPTION),
			 errmsg("%s found two rows in one %s: %s and %s", call->def->name,
					grain,
					value_to_cstring(&call->at_type,
									 time_axis_datum(&state->axis, first)),
					value_to_cstring(&call->at_type, second)),
			 errhint("Aggregate to one row for each %s, or PARTITION BY "
					 "whatever tells the series apart.",
					 grain)));
}

static Moment
read_period(Period *state, const KernelRows *rows, int row)
{
	Moment last = state->axis.last;
	Moment period = calendar_period(&state->calendar,
									time_axis_read(&state->axis, rows, row));

	if (unlikely(period <= state->last_period) && state->kernel.fed + row > 0)
		refuse_shared_period(state, last, rows->at[row]);
	return state->last_period = period;
}

static int
feed_period(Kernel *kernel, const KernelRows *rows)
{
	Period *state = (Period *) kernel;
	const ValueType *type = &kernel->call->value_type;

	for (int row = 0; row < rows->count; row++)
	{
		Moment period = read_period(state, rows, row);
		const PeriodRow *earlier =
			find_row(state, moment_minus(period, &state->calendar.back));
		Datum value = rows->values[row];
		bool isnull = rows->nulls[row];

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

static Kernel *
create_period(const KernelCall *call)
{
	Period *state = palloc0(sizeof(Period));

	if (call->def->returns_cell)
		picker_init(&state->picker, call);
	else
		state->emit_change = change_lookup(call, call->def->variant);
	time_axis_init(&state->axis, call);
	calendar_init(&state->calendar, &state->axis);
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
