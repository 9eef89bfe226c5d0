/*
 * The functions that find a date's period: period_start, which users call too,
 * and the stored helpers period_end and period_number.
 */
#include "postgres.h"

#include "runtime/call_periods.h"

static inline Periods *
periods_of_call(FunctionCallInfo fcinfo, int origin, int time_zone)
{
	FmgrInfo *function = fcinfo->flinfo;

	if (unlikely(function->fn_extra == NULL))
	{
		CallPeriods *call =
			MemoryContextAlloc(function->fn_mcxt, sizeof(CallPeriods));

		call_periods_init(call, fcinfo, 1, origin, time_zone);
		function->fn_extra = call;
	}
	return call_periods_read(function->fn_extra, fcinfo);
}

/* An infinity is its own start and end. */
static inline Datum
find_edge(FunctionCallInfo fcinfo, int origin, int time_zone,
		  int64 (*edge)(Periods *periods, int64 time))
{
	Periods *periods;
	int64 time;

	if (PG_ARGISNULL(0))
		PG_RETURN_NULL();
	periods = periods_of_call(fcinfo, origin, time_zone);
	if (!periods_read_time(periods, PG_GETARG_DATUM(0), &time))
		return PG_GETARG_DATUM(0);
	time = edge(periods, time);
	if (periods->type == DATEOID ? !IS_VALID_DATE(time)
								 : !IS_VALID_TIMESTAMP(time))
		ereport(ERROR, errcode(ERRCODE_DATETIME_VALUE_OUT_OF_RANGE),
				errmsg("a period of %s reaches past the end of the calendar",
					   grain_length_name(periods->grain)));
	return periods_datum(periods, time);
}

/* period_start(at, grain, origin, time_zone) */
PG_FUNCTION_INFO_V1(wrangle_period_start);
Datum
wrangle_period_start(PG_FUNCTION_ARGS)
{
	return find_edge(fcinfo, 2, 3, period_truncate);
}

/* period_end(at, grain, time_zone) */
PG_FUNCTION_INFO_V1(wrangle_period_end);
Datum
wrangle_period_end(PG_FUNCTION_ARGS)
{
	return find_edge(fcinfo, NO_ORIGIN, 2, period_end);
}

/* period_number(at, grain, time_zone) */
PG_FUNCTION_INFO_V1(wrangle_period_number);
Datum
wrangle_period_number(PG_FUNCTION_ARGS)
{
	int64 number;

	if (PG_ARGISNULL(0))
		PG_RETURN_NULL();
	number = period_number(periods_of_call(fcinfo, NO_ORIGIN, 2),
						   PG_GETARG_DATUM(0));
	if (number == PERIOD_INFINITY || number == PERIOD_MINUS_INFINITY)
		PG_RETURN_NULL();
	PG_RETURN_INT64(number);
}
