/*
 * The stored helpers that count calendar periods.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "utils/datum.h"
#include "utils/lsyscache.h"

#include "values/periods.h"
#include "runtime/row_label.h"
#include "sqlgen/step_call.h"

#define MAX_ADDED_ROWS 10000000

/* Period numbers, both included. */
typedef struct PeriodRun
{
	int64 first;
	int64 last;
} PeriodRun;

static const PeriodRun no_periods = {1, 0};

/* What a call site keeps between calls. */
typedef struct PeriodState
{
	Periods periods;
	text *grain; /* as given */

	/* For gap_dates. */
	bool has_callback;
	bool is_within_row;
	PeriodRun before;
	PeriodRun after;
} PeriodState;

static bool
argument_equals(FunctionCallInfo fcinfo, int number, text *kept)
{
	if (PG_ARGISNULL(number) || kept == NULL)
		return PG_ARGISNULL(number) && kept == NULL;
	return datum_image_eq(PG_GETARG_DATUM(number), PointerGetDatum(kept),
						  false, -1);
}

static void
keep_argument(FunctionCallInfo fcinfo, int number, text **kept)
{
	MemoryContext caller = MemoryContextSwitchTo(fcinfo->flinfo->fn_mcxt);

	if (*kept != NULL)
		pfree(*kept);
	*kept = PG_ARGISNULL(number) ? NULL : PG_GETARG_TEXT_P_COPY(number);
	MemoryContextSwitchTo(caller);
}

/* The first argument gives the type, and the time zone follows the grain. */
static PeriodState *
period_state(FunctionCallInfo fcinfo, int grain)
{
	FmgrInfo *function = fcinfo->flinfo;
	PeriodState *state = function->fn_extra;

	if (state == NULL)
		state = function->fn_extra =
			MemoryContextAllocZero(function->fn_mcxt, sizeof(PeriodState));
	if (state->grain == NULL ||
		!argument_equals(fcinfo, grain, state->grain) ||
		!argument_equals(fcinfo, grain + 1, state->periods.time_zone))
	{
		Periods periods =
			periods_make(getBaseType(get_fn_expr_argtype(function, 0)),
						 step_required_text(fcinfo, grain, "grain"),
						 step_optional_text(fcinfo, grain + 1));

		state->periods.grain = periods.grain;
		state->periods.type = periods.type;
		keep_argument(fcinfo, grain, &state->grain);
		keep_argument(fcinfo, grain + 1, &state->periods.time_zone);
	}
	return state;
}

/* period_number(at, grain, time_zone) */
PG_FUNCTION_INFO_V1(wrangle_period_number);
Datum
wrangle_period_number(PG_FUNCTION_ARGS)
{
	int64 number;

	if (PG_ARGISNULL(0))
		PG_RETURN_NULL();
	number =
		period_number(&period_state(fcinfo, 1)->periods, PG_GETARG_DATUM(0));
	if (number == PERIOD_INFINITY || number == PERIOD_MINUS_INFINITY)
		PG_RETURN_NULL();
	PG_RETURN_INT64(number);
}

/* The arguments of gap_dates. */
enum
{
	GAP_AT,
	GAP_NEXT_AT,
	GAP_LAST_AT,
	GAP_ROW_NUMBER,
	GAP_ROW_COUNT,
	GAP_START,
	GAP_STOP,
	GAP_GRAIN,
	GAP_TIME_ZONE,
	GAP_KEYS
};

/* The first of two arguments that is not NULL, or else the second. */
static int
either(FunctionCallInfo fcinfo, int preferred, int fallback)
{
	return PG_ARGISNULL(preferred) ? fallback : preferred;
}

static int64
period_or(FunctionCallInfo fcinfo, const Periods *periods, int number,
		  int64 if_null)
{
	return PG_ARGISNULL(number)
			   ? if_null
			   : period_number(periods, PG_GETARG_DATUM(number));
}

/* The part of the grid that lies strictly between two periods. */
static PeriodRun
periods_between(PeriodRun grid, int64 earlier, int64 later)
{
	if (earlier == PERIOD_INFINITY || later == PERIOD_MINUS_INFINITY)
		return no_periods;
	return (PeriodRun){Max(grid.first, earlier + 1),
					   Min(grid.last, later - 1)};
}

static void
check_grid_size(FunctionCallInfo fcinfo, const Periods *periods,
				PeriodRun grid)
{
	int64 rows = PG_ARGISNULL(GAP_ROW_COUNT)
					 ? 0
					 : Max(PG_GETARG_INT64(GAP_ROW_COUNT), 0);
	bool is_endless =
		grid.first == PERIOD_MINUS_INFINITY || grid.last == PERIOD_INFINITY;

	if (grid.first < grid.last &&
		(is_endless || (uint64) grid.last - (uint64) grid.first >=
						   (uint64) rows + MAX_ADDED_ROWS))
		ereport(
			ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
			errmsg("fill_gaps would add more than %d rows%s", MAX_ADDED_ROWS,
				   row_label(fcinfo, GAP_KEYS + 2)),
			errdetail(
				"Column \"%s\" would have every %s from %s to %s.",
				row_label_argument(fcinfo, GAP_KEYS), periods->grain->name,
				row_label_argument(fcinfo, either(fcinfo, GAP_START, GAP_AT)),
				row_label_argument(fcinfo,
								   either(fcinfo, GAP_STOP, GAP_LAST_AT))),
			errhint(
				"Look for a mistyped date, or use a coarser grain, or give start and stop."));
}

/*
 * A row answers for the gap after it, and a series' first row also for the one
 * before it.  Rows without a date come last, and answer for nothing else.
 */
static void
find_gaps(FunctionCallInfo fcinfo, PeriodState *state)
{
	const Periods *periods = &state->periods;
	int64 own = period_or(fcinfo, periods, GAP_AT, PERIOD_INFINITY);
	int64 next = period_or(fcinfo, periods, GAP_NEXT_AT, PERIOD_INFINITY);
	PeriodRun grid = {period_or(fcinfo, periods, GAP_START, own),
					  period_or(fcinfo, periods,
								either(fcinfo, GAP_STOP, GAP_LAST_AT),
								PERIOD_MINUS_INFINITY)};

	check_grid_size(fcinfo, periods, grid);
	state->before = no_periods;
	state->after = periods_between(grid, own, next);
	if (!PG_ARGISNULL(GAP_ROW_NUMBER) && PG_GETARG_INT64(GAP_ROW_NUMBER) == 1)
		state->before = periods_between(grid, PERIOD_MINUS_INFINITY, own);
}

/* A rescan can abandon a row whose gaps are half returned. */
static void
abandon_row(Datum arg)
{
	PeriodState *state = (PeriodState *) DatumGetPointer(arg);

	state->has_callback = false;
	state->is_within_row = false;
}

static bool
take_period(const Periods *periods, PeriodRun *run, Datum *start)
{
	while (run->first <= run->last)
		if (period_start(periods, run->first++, start))
			return true;
	return false;
}

/*
 * Returns NULL for the row itself, and then the start of each absent period
 * that it answers for.  It does without funcapi's macros, which would make a
 * memory context for every row.
 */
PG_FUNCTION_INFO_V1(wrangle_gap_dates);
Datum
wrangle_gap_dates(PG_FUNCTION_ARGS)
{
	ReturnSetInfo *set = (ReturnSetInfo *) fcinfo->resultinfo;
	PeriodState *state = fcinfo->flinfo->fn_extra;
	Datum start;

	if (set == NULL || !IsA(set, ReturnSetInfo))
		ereport(ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				errmsg("gap_dates returns a set, which cannot be used here"));

	set->isDone = ExprMultipleResult;
	if (state == NULL || !state->is_within_row)
	{
		state = period_state(fcinfo, GAP_GRAIN);
		find_gaps(fcinfo, state);
		if (!state->has_callback)
			RegisterExprContextCallback(set->econtext, abandon_row,
										PointerGetDatum(state));
		state->has_callback = true;
		state->is_within_row = true;
		PG_RETURN_NULL();
	}
	if (take_period(&state->periods, &state->before, &start) ||
		take_period(&state->periods, &state->after, &start))
		return start;
	state->is_within_row = false;
	set->isDone = ExprEndResult;
	PG_RETURN_NULL();
}
