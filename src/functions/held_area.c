/*
 * The arithmetic of time_avg, for each type of value and of "at".
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/builtins.h"
#include "utils/date.h"
#include "utils/float.h"
#include "utils/memutils.h"
#include "utils/numeric.h"
#include "utils/timestamp.h"

#include "functions/held_area.h"
#include "kernels/rolling/wide_sum.h"
#include "values/measure.h"
#include "values/number.h"

struct HeldArea
{
	TimedOrder *order;
	Oid value_type;
	Oid at_type; /* a date or time counts as the integer that stores it */
	MemoryContext memory;

	/* Values that are not finite could not be subtracted, so are counted. */
	int64 nans, infinities, minus_infinities;

	Datum exact;	 /* a numeric in "memory", unless the values are floats */
	WideSum *floats; /* NULL unless they are */
};

void
held_area_check_types(const TimedOrder *order)
{
	Oid type = order->at.type.oid;

	if (!number_is_type(measured_type(type)))
		ereport(
			ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
			errmsg(
				"argument \"at\" of time_avg must be a date, a time or a number, not type %s",
				format_type_be(type)),
			errhint("Convert it with a cast, to_date or to_timestamp."));
}

HeldArea *
held_area_make(TimedOrder *order, MemoryContext memory)
{
	MemoryContext caller = MemoryContextSwitchTo(memory);
	HeldArea *area = palloc0(sizeof(HeldArea));

	area->order = order;
	area->value_type = order->value.type.oid;
	area->at_type = measured_type(order->at.type.oid);
	area->memory = memory;
	if (number_is_float(area->value_type))
		area->floats = palloc0(sizeof(WideSum));
	else
		area->exact = NumericGetDatum(int64_to_numeric(0));
	MemoryContextSwitchTo(caller);
	return area;
}

bool
held_area_can_span(const HeldArea *area, Datum from, Datum until)
{
	Oid type = area->order->at.type.oid;

	return measure_is_finite(type, from) && measure_is_finite(type, until);
}

static Datum
as_numeric(Oid type, Datum value)
{
	if (type == INTERVALOID)
		return DirectFunctionCall2(extract_interval,
								   CStringGetTextDatum("epoch"), value);
	if (number_is_float(type))
		return DirectFunctionCall1(
			float8_numeric, Float8GetDatum(number_as_float(type, value)));
	return number_to_numeric(type, value);
}

static float8
numeric_as_float(Datum numeric)
{
	return DatumGetFloat8(DirectFunctionCall1(numeric_float8, numeric));
}

static Datum
exact_length(Oid type, Datum from, Datum until)
{
	return DirectFunctionCall2(numeric_sub, as_numeric(type, until),
							   as_numeric(type, from));
}

/*
 * Integers are subtracted first, since a float8 cannot hold every timestamp.
 */
static float8
float_length(Oid type, Datum from, Datum until)
{
	if (type == NUMERICOID)
		return numeric_as_float(exact_length(type, from, until));
	if (number_is_float(type))
		return float8_mi(number_as_float(type, until),
						 number_as_float(type, from));
	return (float8) ((uint64) number_as_integer(type, until) -
					 (uint64) number_as_integer(type, from));
}

static void
count_not_finite(HeldArea *area, float8 value, int sign)
{
	if (isnan(value))
		area->nans += sign;
	else if (value > 0)
		area->infinities += sign;
	else
		area->minus_infinities += sign;
}

static void
add_float(HeldArea *area, TimedValue from, Datum until, int sign)
{
	float8 value = number_as_float(area->value_type, from.value);

	if (!isfinite(value))
		count_not_finite(area, value, sign);
	else
		wide_sum_add(area->floats,
					 sign * float8_mul(value, float_length(area->at_type,
														   from.at, until)));
}

static void
add_exact(HeldArea *area, TimedValue from, Datum until, int sign)
{
	Datum value = as_numeric(area->value_type, from.value);
	Datum old = area->exact;
	Datum product;
	MemoryContext caller;

	if (!number_is_finite(NUMERICOID, value))
	{
		count_not_finite(area, numeric_as_float(value), sign);
		return;
	}
	product = DirectFunctionCall2(numeric_mul, value,
								  exact_length(area->at_type, from.at, until));
	caller = MemoryContextSwitchTo(area->memory);
	area->exact = DirectFunctionCall2(sign > 0 ? numeric_add : numeric_sub,
									  old, product);
	MemoryContextSwitchTo(caller);
	pfree(DatumGetPointer(old));
}

void
held_area_add(HeldArea *area, TimedValue from, Datum until, int sign)
{
	if (!held_area_can_span(area, from.at, until) ||
		total_order_compare_by_type(&area->order->at, from.at, until) == 0)
		return;
	if (area->floats != NULL)
		add_float(area, from, until, sign);
	else
		add_exact(area, from, until, sign);
}

void
held_area_add_all(HeldArea *area, const TimedValue *rows, int64 count)
{
	MemoryContext scratch = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle time_avg", ALLOCSET_SMALL_SIZES);
	MemoryContext caller = MemoryContextSwitchTo(scratch);

	for (int64 i = 1; i < count; i++)
	{
		CHECK_FOR_INTERRUPTS();
		held_area_add(area, rows[i - 1], rows[i].at, 1);
		MemoryContextReset(scratch);
	}
	MemoryContextSwitchTo(caller);
	MemoryContextDelete(scratch);
}

Datum
held_area_total(HeldArea *area)
{
	float8 total = (area->nans > 0 ? get_float8_nan() : 0) +
				   (area->infinities > 0 ? get_float8_infinity() : 0) -
				   (area->minus_infinities > 0 ? get_float8_infinity() : 0);
	ScaledFloat sum;

	if (area->floats == NULL)
		return isfinite(total) ? datumCopy(area->exact, false, -1)
							   : as_numeric(FLOAT8OID, Float8GetDatum(total));
	if (!isfinite(total))
		return Float8GetDatum(total);
	sum = wide_sum_round(area->floats);
	total = ldexp(sum.mantissa, sum.exponent);
	if (isinf(total))
		float_overflow_error();
	return Float8GetDatum(total);
}

static Datum
interval_of_seconds(Datum seconds)
{
	Interval second = {.time = USECS_PER_SEC};

	return DirectFunctionCall1(
		interval_justify_hours,
		DirectFunctionCall2(interval_mul, IntervalPGetDatum(&second),
							Float8GetDatum(numeric_as_float(seconds))));
}

Datum
held_area_average(HeldArea *area, Datum first_at, TimedValue last)
{
	Oid type = area->value_type;
	Datum average;

	if (total_order_compare_by_type(&area->order->at, first_at, last.at) == 0)
	{
		if (number_is_float(type))
			return Float8GetDatum(number_as_float(type, last.value));
		return type == INTERVALOID ? last.value : as_numeric(type, last.value);
	}
	if (number_is_float(type))
		return Float8GetDatum(DatumGetFloat8(held_area_total(area)) /
							  float_length(area->at_type, first_at, last.at));
	average =
		DirectFunctionCall2(numeric_div, held_area_total(area),
							exact_length(area->at_type, first_at, last.at));
	return type == INTERVALOID
			   ? interval_of_seconds(average)
			   : DirectFunctionCall1(numeric_trim_scale, average);
}
