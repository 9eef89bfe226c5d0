/*
 * The arithmetic of a change from one value to another, for each type.
 * Results and errors are those of core's operators.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "common/int.h"
#include "utils/date.h"
#include "utils/float.h"
#include "utils/fmgrprotos.h"
#include "utils/numeric.h"
#include "utils/timestamp.h"

#include "kernels/arguments.h"
#include "kernels/neighbours/change.h"
#include "values/long_decimal.h"
#include "values/number.h"

/* The value is passed by value, or lies in the results' arena. */
static inline void
emit_in_place(Kernel *kernel, Datum value)
{
	kernel_emit_result(kernel, RESULT_VALUE, value, 1);
}

static inline int64
subtract_int64(int64 current, int64 previous, int sqlstate, const char *type)
{
	int64 result;

	if (unlikely(pg_sub_s64_overflow(current, previous, &result)))
		ereport(ERROR, (errcode(sqlstate), errmsg("%s out of range", type),
						sqlstate == ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE
							? errhint("Cast the value to numeric.")
							: 0));
	return result;
}

static void
delta_int2(Kernel *kernel, Datum current, Datum previous)
{
	kernel_emit_int64(
		kernel, (int64) DatumGetInt16(current) - DatumGetInt16(previous), 1);
}

static void
delta_int4(Kernel *kernel, Datum current, Datum previous)
{
	kernel_emit_int64(
		kernel, (int64) DatumGetInt32(current) - DatumGetInt32(previous), 1);
}

static void
delta_int8(Kernel *kernel, Datum current, Datum previous)
{
	bool is_money = kernel->call->value.type.oid == MONEYOID;

	kernel_emit_int64(kernel,
					  subtract_int64(DatumGetInt64(current),
									 DatumGetInt64(previous),
									 ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE,
									 is_money ? "money" : "bigint"),
					  1);
}

static void
delta_float4(Kernel *kernel, Datum current, Datum previous)
{
	emit_in_place(kernel, Float4GetDatum(float4_mi(DatumGetFloat4(current),
												   DatumGetFloat4(previous))));
}

static void
delta_float8(Kernel *kernel, Datum current, Datum previous)
{
	kernel_emit_float8(
		kernel, float8_mi(DatumGetFloat8(current), DatumGetFloat8(previous)),
		1);
}

static void
delta_numeric(Kernel *kernel, Datum current, Datum previous)
{
	Decimal a, b;

	if (likely(decimal_pair_from_numerics(current, previous, &a, &b) &&
			   !pg_sub_s64_overflow(a.units, b.units, &a.units)))
		emit_in_place(kernel, decimal_to_numeric(a, &kernel->results.arena));
	else
		kernel_emit(kernel,
					DirectFunctionCall2(numeric_sub, current, previous), 1);
}

static void
delta_date(Kernel *kernel, Datum current, Datum previous)
{
	emit_in_place(kernel, DirectFunctionCall2(date_mi, current, previous));
}

static void
delta_time(Kernel *kernel, Datum current, Datum previous)
{
	kernel_emit(kernel, DirectFunctionCall2(time_mi_time, current, previous),
				1);
}

static void
delta_timestamp(Kernel *kernel, Datum current, Datum previous)
{
	Timestamp a = DatumGetTimestamp(current), b = DatumGetTimestamp(previous);
	Interval *result;
	int64 elapsed;

	if (unlikely(TIMESTAMP_NOT_FINITE(a) || TIMESTAMP_NOT_FINITE(b)))
	{
		kernel_emit(kernel,
					DirectFunctionCall2(timestamp_mi, current, previous), 1);
		return;
	}
	elapsed =
		subtract_int64(a, b, ERRCODE_DATETIME_VALUE_OUT_OF_RANGE, "interval");
	result = arena_alloc(&kernel->results.arena, sizeof(Interval));
	*result = (Interval){.day = (int32) (elapsed / USECS_PER_DAY),
						 .time = elapsed % USECS_PER_DAY};
	emit_in_place(kernel, IntervalPGetDatum(result));
}

static void
delta_interval(Kernel *kernel, Datum current, Datum previous)
{
	kernel_emit(kernel, DirectFunctionCall2(interval_mi, current, previous),
				1);
}

/*
 * Division picks its scale from the operands' base-10000 digits.  Moving both
 * points by whole digits keeps that choice, and leaves two integers.
 */
static bool
divide_as_decimals(Oid type, Datum current, Datum previous,
				   LongDecimal *fraction)
{
	Decimal value, base;
	int scale, whole_digits;

	if (!number_pair_to_decimals(type, current, previous, &value, &base))
		return false;
	scale = base.scale;
	whole_digits = TYPEALIGN(4, scale);
	if (whole_digits > DECIMAL_MAX_SCALE ||
		!decimal_rescale(&value, whole_digits) ||
		!decimal_rescale(&base, whole_digits) || base.units == 0 ||
		base.units == PG_INT64_MIN)
		return false;

	/* Zero has no digits to move. */
	*fraction = (LongDecimal){(int128) value.units - base.units, 0};
	return (fraction->units != 0 || scale == 0) &&
		   long_decimal_divide(fraction,
							   base.units < 0 ? -base.units : base.units) &&
		   fraction->scale >= scale;
}

static void
fraction_exact(Kernel *kernel, Datum current, Datum previous)
{
	Oid type = kernel->call->value.type.oid;
	LongDecimal fraction;
	Datum base, delta;

	if (likely(divide_as_decimals(type, current, previous, &fraction)))
	{
		emit_in_place(
			kernel, long_decimal_to_numeric(fraction, &kernel->results.arena));
		return;
	}
	base = number_to_numeric(type, previous);
	if (decimal_numeric_is_zero(base))
	{
		kernel_emit_null(kernel, 1);
		return;
	}
	delta = DirectFunctionCall2(numeric_sub, number_to_numeric(type, current),
								base);
	kernel_emit(kernel,
				DirectFunctionCall2(numeric_div, delta,
									DirectFunctionCall1(numeric_abs, base)),
				1);
}

static void
emit_fraction(Kernel *kernel, float8 delta, float8 base)
{
	if (base == 0)
		kernel_emit_null(kernel, 1);
	else
		kernel_emit_float8(kernel, float8_div(delta, fabs(base)), 1);
}

static void
fraction_float(Kernel *kernel, Datum current, Datum previous)
{
	Oid type = kernel->call->value.type.oid;
	float8 base = number_as_float(type, previous);

	emit_fraction(kernel, float8_mi(number_as_float(type, current), base),
				  base);
}

static void
fraction_money(Kernel *kernel, Datum current, Datum previous)
{
	int64 base = DatumGetInt64(previous);

	emit_fraction(kernel,
				  (float8) subtract_int64(DatumGetInt64(current), base,
										  ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE,
										  "money"),
				  (float8) base);
}

/* After a drop the counter has restarted, so all that it holds is new. */
#define DEFINE_INCREASE(name, delta, has_dropped, restarted)                  \
	static void name(Kernel *kernel, Datum current, Datum previous)           \
	{                                                                         \
		if (has_dropped)                                                      \
			kernel_emit(kernel, restarted, 1);                                \
		else                                                                  \
			delta(kernel, current, previous);                                 \
	}

DEFINE_INCREASE(increase_int2, delta_int2,
				DatumGetInt16(current) < DatumGetInt16(previous),
				Int64GetDatum(DatumGetInt16(current)))
DEFINE_INCREASE(increase_int4, delta_int4,
				DatumGetInt32(current) < DatumGetInt32(previous),
				Int64GetDatum(DatumGetInt32(current)))
DEFINE_INCREASE(increase_int8, delta_int8,
				DatumGetInt64(current) < DatumGetInt64(previous), current)
DEFINE_INCREASE(increase_float4, delta_float4,
				float4_lt(DatumGetFloat4(current), DatumGetFloat4(previous)),
				current)
DEFINE_INCREASE(increase_float8, delta_float8,
				float8_lt(DatumGetFloat8(current), DatumGetFloat8(previous)),
				current)
DEFINE_INCREASE(increase_numeric, delta_numeric,
				decimal_compare_numerics(current, previous) < 0, current)
DEFINE_INCREASE(increase_interval, delta_interval,
				DatumGetBool(DirectFunctionCall2(interval_lt, current,
												 previous)),
				current)

static const struct
{
	Oid type;
	ChangeFunction by_kind[CHANGE_INCREASE + 1];
} changes[] = {
	{INT2OID, {delta_int2, fraction_exact, increase_int2}},
	{INT4OID, {delta_int4, fraction_exact, increase_int4}},
	{INT8OID, {delta_int8, fraction_exact, increase_int8}},
	{FLOAT4OID, {delta_float4, fraction_float, increase_float4}},
	{FLOAT8OID, {delta_float8, fraction_float, increase_float8}},
	{NUMERICOID, {delta_numeric, fraction_exact, increase_numeric}},
	{MONEYOID, {delta_int8, fraction_money, increase_int8}},
	{DATEOID, {delta_date}},
	{TIMEOID, {delta_time}},
	{TIMESTAMPOID, {delta_timestamp}},
	{TIMESTAMPTZOID, {delta_timestamp}},
	{INTERVALOID, {delta_interval, NULL, increase_interval}},
};

ChangeFunction
change_lookup(const KernelCall *call, ChangeKind kind)
{
	for (size_t i = 0; i < lengthof(changes); i++)
		if (changes[i].type == call->value.type.oid &&
			changes[i].by_kind[kind] != NULL)
			return changes[i].by_kind[kind];
	argument_refuse_row(call);
}
