/*
 * sum of money, and sum and avg of intervals: integer fields, each summed by
 * itself.  For our functions only a result can be out of range.  Core's raise
 * the error as soon as any step is.
 */
#include "postgres.h"

#include "utils/cash.h"
#include "utils/fmgrprotos.h"

#include "kernels/rolling/statistic.h"

typedef struct FieldSum
{
	Window window;
	bool checks_steps;
	int128 units; /* of money, or microseconds */
	int128 days, months;
	int64 infinities, minus_infinities;
} FieldSum;

static void
refuse_interval(void)
{
	ereport(ERROR, (errcode(ERRCODE_DATETIME_VALUE_OUT_OF_RANGE),
					errmsg("interval out of range")));
}

static inline Cash
money_total(const FieldSum *sum)
{
	if (unlikely(sum->units != (Cash) sum->units))
		ereport(ERROR, (errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
						errmsg("money out of range")));
	return (Cash) sum->units;
}

static inline Interval
finite_total(const FieldSum *sum)
{
	Interval total = {.time = (int64) sum->units,
					  .day = (int32) sum->days,
					  .month = (int32) sum->months};

	if (unlikely(total.time != sum->units || total.day != sum->days ||
				 total.month != sum->months || INTERVAL_NOT_FINITE(&total)))
		refuse_interval();
	return total;
}

static inline void
accumulate(Window *window, WindowValue *item, int64 position, int sign,
		   int type)
{
	FieldSum *sum = (FieldSum *) window;
	const Interval *interval;

	if (type == MONEYOID)
	{
		sum->units += (int128) DatumGetCash(item->value) * sign;
		if (sum->checks_steps)
			money_total(sum);
		return;
	}

	interval = DatumGetIntervalP(item->value);
	if (unlikely(INTERVAL_NOT_FINITE(interval)))
	{
		*(interval->time > 0 ? &sum->infinities : &sum->minus_infinities) +=
			sign;
		return;
	}
	sum->units += (int128) interval->time * sign;
	sum->days += (int64) interval->day * sign;
	sum->months += (int64) interval->month * sign;
	if (sum->checks_steps)
		finite_total(sum);
}

static inline void
emit_money(Window *window, int64 rows, int type)
{
	window_emit(window, CashGetDatum(money_total((FieldSum *) window)), rows);
}

static void
emit_interval(Window *window, int64 rows, int type)
{
	FieldSum *sum = (FieldSum *) window;
	Interval total = {0};
	Datum result = IntervalPGetDatum(&total);

	if (sum->infinities > 0 && sum->minus_infinities > 0)
		refuse_interval();
	if (sum->infinities > 0)
		total = (Interval){PG_INT64_MAX, PG_INT32_MAX, PG_INT32_MAX};
	else if (sum->minus_infinities > 0)
		total = (Interval){PG_INT64_MIN, PG_INT32_MIN, PG_INT32_MIN};
	else
		total = finite_total(sum);
	if (window->kernel.call->def->variant == STATISTIC_AVG)
		result = DirectFunctionCall2(interval_div, result,
									 Float8GetDatum((float8) window->count));
	kernel_emit(&window->kernel, result, rows);
}

static void
slide_money(Window *window)
{
	window_slide(window, accumulate, accumulate, emit_money, MONEYOID);
}

static void
slide_interval(Window *window)
{
	window_slide(window, accumulate, accumulate, emit_interval, INTERVALOID);
}

static void
reset_fields(Window *window)
{
	FieldSum *sum = (FieldSum *) window;

	sum->units = sum->days = sum->months = 0;
	sum->infinities = sum->minus_infinities = 0;
}

Window *
sum_fields_create(const KernelCall *call)
{
	FieldSum *sum = palloc0(sizeof(FieldSum));

	/* Under EXCLUDE, core takes other steps than we do. */
	sum->checks_steps =
		statistic_is_core(call) && call->frame.exclusion == EXCLUDE_NO_OTHERS;
	sum->window.reset = reset_fields;
	sum->window.slide =
		call->value.type.oid == MONEYOID ? slide_money : slide_interval;
	return &sum->window;
}
