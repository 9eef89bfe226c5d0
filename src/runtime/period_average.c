/*
 * The stored helper period_average, which is resample's time_avg.
 *
 * A period has three parts.  The value carried in holds until its first row.
 * The aggregate time_integral covers its first row to its last.  The last
 * value holds until its end.  With nothing carried in, the first part is left
 * out.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "utils/builtins.h"
#include "utils/numeric.h"

#include "values/periods.h"
#include "values/value_type.h"

enum
{
	CARRIED,
	INTEGRAL,
	LAST_VALUE,
	FIRST_AT,
	LAST_AT,
	START,
	END,
	ARGUMENT_COUNT
};

typedef struct Arithmetic
{
	PGFunction from_bigint, add, multiply, divide;
} Arithmetic;

static Datum
length_between(const Arithmetic *arithmetic, int64 from, int64 until)
{
	return DirectFunctionCall1(arithmetic->from_bigint,
							   Int64GetDatum(until - from));
}

/* A value that holds for no time adds nothing, even if it is NaN. */
static Datum
add_held(const Arithmetic *arithmetic, Datum area, Datum value, int64 from,
		 int64 until)
{
	if (from >= until)
		return area;
	return DirectFunctionCall2(
		arithmetic->add, area,
		DirectFunctionCall2(arithmetic->multiply, value,
							length_between(arithmetic, from, until)));
}

/* Reads the four times.  False unless they are finite, and in their order. */
static bool
read_times(FunctionCallInfo fcinfo, int64 *times)
{
	Periods periods = {.type =
						   value_type_of_argument(fcinfo->flinfo, START)->oid};

	periods_check_type(periods.type);
	for (int i = FIRST_AT; i <= END; i++)
		if (PG_ARGISNULL(i) ||
			!periods_read_time(&periods, PG_GETARG_DATUM(i), &times[i]))
			return false;
	return times[START] <= times[FIRST_AT] &&
		   times[FIRST_AT] <= times[LAST_AT] && times[LAST_AT] < times[END] &&
		   (uint64) times[END] - (uint64) times[START] <= PG_INT64_MAX;
}

static Datum
period_average(FunctionCallInfo fcinfo, const Arithmetic *arithmetic)
{
	int64 times[ARGUMENT_COUNT];
	Datum area = PG_GETARG_DATUM(INTEGRAL);
	int64 from;

	if (!PG_ARGISNULL(START) && PG_ARGISNULL(LAST_VALUE) &&
		!PG_ARGISNULL(CARRIED))
		return PG_GETARG_DATUM(CARRIED);
	if (PG_ARGISNULL(INTEGRAL) || PG_ARGISNULL(LAST_VALUE) ||
		!read_times(fcinfo, times))
		PG_RETURN_NULL();

	from = PG_ARGISNULL(CARRIED) ? times[FIRST_AT] : times[START];
	area = add_held(arithmetic, area, PG_GETARG_DATUM(CARRIED), from,
					times[FIRST_AT]);
	area = add_held(arithmetic, area, PG_GETARG_DATUM(LAST_VALUE),
					times[LAST_AT], times[END]);
	return DirectFunctionCall2(arithmetic->divide, area,
							   length_between(arithmetic, from, times[END]));
}

PG_FUNCTION_INFO_V1(wrangle_period_average_float8);
Datum
wrangle_period_average_float8(PG_FUNCTION_ARGS)
{
	static const Arithmetic floats = {i8tod, float8pl, float8mul, float8div};

	return period_average(fcinfo, &floats);
}

PG_FUNCTION_INFO_V1(wrangle_period_average_numeric);
Datum
wrangle_period_average_numeric(PG_FUNCTION_ARGS)
{
	static const Arithmetic numerics = {int8_numeric, numeric_add, numeric_mul,
										numeric_div};
	Datum average = period_average(fcinfo, &numerics);

	return fcinfo->isnull ? average
						  : DirectFunctionCall1(numeric_trim_scale, average);
}
