/*
 * The stored helpers gap_dates and empty_periods, from which fill_gaps and
 * resample get the rows that they add.
 *
 * Each is called for every row of a series, with its neighbours' dates.  It
 * returns NULL for the row itself, and then a date in each absent period that
 * the row answers for.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "miscadmin.h"
#include "utils/lsyscache.h"

#include "runtime/call_periods.h"
#include "runtime/check_helpers.h"
#include "runtime/gap_dates.h"
#include "runtime/row_label.h"
#include "values/period_place.h"

#define MAX_ADDED_ROWS 10000000

/* Period numbers, both included. */
typedef struct PeriodRun
{
	int64 first;
	int64 last;
	PeriodPlace place; /* of the rows that are added in them */
} PeriodRun;

static const PeriodRun no_periods = {1, 0};

/* What a call site keeps between calls. */
typedef struct GapState
{
	CallPeriods call;
	const char *step;
	bool places_rows; /* among their neighbours, and not at periods' starts */
	int keys;		  /* the number of the first such argument */
	bool has_callback;
	bool is_within_row;
	PeriodRun before;
	PeriodRun after;
} GapState;

/* The first of two arguments that is not NULL, or else the second. */
static int
either(FunctionCallInfo fcinfo, int preferred, int fallback)
{
	return PG_ARGISNULL(preferred) ? fallback : preferred;
}

static int64
period_or(FunctionCallInfo fcinfo, Periods *periods, int number, int64 if_null)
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

static const char *
grid_size_hint(FunctionCallInfo fcinfo, bool is_endless)
{
	if (!PG_ARGISNULL(GAP_START) && !PG_ARGISNULL(GAP_STOP))
		return "Bring start and stop closer together, or use a coarser grain.";
	if (is_endless)
		return "Give start and stop, so that the grid ends at finite dates.";
	return "Look for a mistyped date, or use a coarser grain, or give start and stop.";
}

static void
check_grid_size(FunctionCallInfo fcinfo, const GapState *state, PeriodRun grid)
{
	int64 rows = PG_ARGISNULL(GAP_ROW_COUNT)
					 ? 0
					 : Max(PG_GETARG_INT64(GAP_ROW_COUNT), 0);
	bool is_endless =
		grid.first == PERIOD_MINUS_INFINITY || grid.last == PERIOD_INFINITY;

	if (grid.first < grid.last &&
		(is_endless ||
		 periods_in_numbers(&state->call.periods,
							(uint64) grid.last - (uint64) grid.first) >=
			 (uint64) rows + MAX_ADDED_ROWS))
		ereport(ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
				errmsg("%s would add more than %d rows%s", state->step,
					   MAX_ADDED_ROWS, row_label(fcinfo, state->keys + 2)),
				errdetail("Column \"%s\" would have every %s from %s to %s.",
						  row_label_argument(fcinfo, state->keys),
						  state->call.periods.grain->name,
						  row_label_argument(
							  fcinfo, either(fcinfo, GAP_START, GAP_AT)),
						  row_label_argument(
							  fcinfo, either(fcinfo, GAP_STOP, GAP_LAST_AT))),
				errhint("%s", grid_size_hint(fcinfo, is_endless)));
}

/* The previous date is told from a name by its type. */
static int
first_key(FunctionCallInfo fcinfo, Oid time_type)
{
	Oid type = get_fn_expr_argtype(fcinfo->flinfo, GAP_PREVIOUS_AT);

	return GAP_PREVIOUS_AT +
		   (OidIsValid(type) && getBaseType(type) == time_type);
}

static bool
read_time(FunctionCallInfo fcinfo, Periods *periods, int number, int64 *time)
{
	return !PG_ARGISNULL(number) &&
		   periods_read_time(periods, PG_GETARG_DATUM(number), time);
}

/*
 * Gives the run the place that the row shares with its next row or, at the
 * series' end, with its previous one.  Only finite dates have a place.
 */
static void
place_run(FunctionCallInfo fcinfo, Periods *periods, PeriodRun *run)
{
	static const int nearest_first[] = {GAP_AT, GAP_NEXT_AT, GAP_PREVIOUS_AT};
	int64 times[2];
	int count = 0;

	if (run->first > run->last)
		return;
	for (size_t i = 0; i < lengthof(nearest_first) && count < 2; i++)
		count += read_time(fcinfo, periods, nearest_first[i], &times[count]);
	if (count > 0)
		run->place = place_shared(periods, times[0], times[count - 1]);
}

/*
 * A row answers for the gap after it, and a series' first row also for the one
 * before it.  Rows without a date come last, and answer for nothing else.
 */
static void
find_gaps(FunctionCallInfo fcinfo, GapState *state)
{
	Periods *periods = &state->call.periods;
	int64 own = period_or(fcinfo, periods, GAP_AT, PERIOD_INFINITY);
	int64 next = period_or(fcinfo, periods, GAP_NEXT_AT, PERIOD_INFINITY);
	PeriodRun grid = {period_or(fcinfo, periods, GAP_START, own),
					  period_or(fcinfo, periods,
								either(fcinfo, GAP_STOP, GAP_LAST_AT),
								PERIOD_MINUS_INFINITY)};

	check_grid_size(fcinfo, state, grid);
	state->before = no_periods;
	state->after = periods_between(grid, own, next);
	if (!PG_ARGISNULL(GAP_ROW_NUMBER) && PG_GETARG_INT64(GAP_ROW_NUMBER) == 1)
		state->before = periods_between(grid, PERIOD_MINUS_INFINITY, own);

	/*
	 * Without the previous date, as 1.0 stored the call, no row has a place.
	 */
	if (state->places_rows && state->keys == GAP_PREVIOUS_AT)
		return;
	if (PG_ARGISNULL(GAP_AT) && ids_are_blank(fcinfo, state->keys))
		state->before = no_periods;
	if (!state->places_rows)
		return;
	place_run(fcinfo, periods, &state->before);
	place_run(fcinfo, periods, &state->after);
}

/* A rescan can abandon a row whose gaps are half returned. */
static void
abandon_row(Datum arg)
{
	GapState *state = (GapState *) DatumGetPointer(arg);

	state->has_callback = false;
	state->is_within_row = false;
}

static bool
take_period(Periods *periods, PeriodRun *run, int64 *time)
{
	while (run->first <= run->last)
	{
		if (place_in_period(periods, run->place, run->first++, time))
			return true;
		CHECK_FOR_INTERRUPTS();
	}
	return false;
}

static GapState *
make_state(FunctionCallInfo fcinfo, const char *step, bool places_rows)
{
	GapState *state =
		MemoryContextAllocZero(fcinfo->flinfo->fn_mcxt, sizeof(GapState));

	state->step = step;
	state->places_rows = places_rows;
	call_periods_init(&state->call, fcinfo, GAP_GRAIN, NO_ORIGIN,
					  GAP_TIME_ZONE);
	state->keys = first_key(fcinfo, state->call.type);
	return fcinfo->flinfo->fn_extra = state;
}

/*
 * It does without funcapi's macros, which make a memory context for each row.
 */
static Datum
next_date(FunctionCallInfo fcinfo, const char *step, bool places_rows)
{
	ReturnSetInfo *set = (ReturnSetInfo *) fcinfo->resultinfo;
	GapState *state = fcinfo->flinfo->fn_extra;
	int64 time;

	if (set == NULL || !IsA(set, ReturnSetInfo))
		ereport(ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				errmsg("%s returns a set, which cannot be used here",
					   get_func_name(fcinfo->flinfo->fn_oid)));

	set->isDone = ExprMultipleResult;
	if (state == NULL)
		state = make_state(fcinfo, step, places_rows);
	if (!state->is_within_row)
	{
		call_periods_read(&state->call, fcinfo);
		find_gaps(fcinfo, state);
		if (!state->has_callback)
			RegisterExprContextCallback(set->econtext, abandon_row,
										PointerGetDatum(state));
		state->has_callback = true;
		state->is_within_row = true;
		PG_RETURN_NULL();
	}
	if (take_period(&state->call.periods, &state->before, &time) ||
		take_period(&state->call.periods, &state->after, &time))
		return periods_datum(&state->call.periods, time);
	state->is_within_row = false;
	set->isDone = ExprEndResult;
	PG_RETURN_NULL();
}

PG_FUNCTION_INFO_V1(wrangle_gap_dates);
Datum
wrangle_gap_dates(PG_FUNCTION_ARGS)
{
	return next_date(fcinfo, "fill_gaps", true);
}

PG_FUNCTION_INFO_V1(wrangle_empty_periods);
Datum
wrangle_empty_periods(PG_FUNCTION_ARGS)
{
	return next_date(fcinfo, "resample", false);
}
