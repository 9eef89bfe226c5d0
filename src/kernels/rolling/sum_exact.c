/*
 * sum and avg of integers and numeric, with core's types and scales.
 */
#include "postgres.h"

#include "kernels/rolling/number_sum.h"
#include "kernels/rolling/statistic.h"

typedef struct ExactSum
{
	Window window;
	int128 integers;
	NumberSum numerics;
} ExactSum;

static pg_attribute_always_inline void
accumulate(Window *window, WindowValue *item, int64 position, int sign,
		   int type)
{
	ExactSum *sum = (ExactSum *) window;

	if (type == NUMERICOID)
		number_sum_add_numeric(&window->kernel, &sum->numerics, item->value,
							   sign);
	else if (sign > 0)
		sum->integers += number_as_integer(type, item->value);
	else
		sum->integers -= number_as_integer(type, item->value);
}

static void
emit_numeric(ExactSum *sum, int64 rows, bool of_integers)
{
	Kernel *kernel = &sum->window.kernel;
	Arena *arena = &kernel->results.arena;
	bool is_avg = kernel->call->def->variant == STATISTIC_AVG;
	int64 count = sum->window.count;
	LongDecimal total = {sum->integers, 0};
	Datum result;

	if (!of_integers && !number_sum_decimal(&sum->numerics, &total))
		result = number_sum_numeric(kernel, &sum->numerics);
	else if (is_avg && !long_decimal_divide(&total, count))
		result = long_decimal_to_numeric(total, arena);
	else
	{
		window_emit(&sum->window, long_decimal_to_numeric(total, arena), rows);
		return;
	}
	if (is_avg)
		result = DirectFunctionCall2(numeric_div, result,
									 numeric_of_integer(count));
	kernel_emit(kernel, result, rows);
}

static pg_attribute_always_inline void
emit_sum(Window *window, int64 rows, int type)
{
	ExactSum *sum = (ExactSum *) window;

	if (window->kernel.call->result_type.oid != INT8OID)
		emit_numeric(sum, rows, type != NUMERICOID);
	else if (likely(sum->integers == (int64) sum->integers))
		window_emit(window, Int64GetDatum((int64) sum->integers), rows);
	else
		ereport(ERROR, (errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
						errmsg("bigint out of range")));
}

static void
slide_sum(Window *window)
{
	Oid type = window->kernel.call->value.type.oid;

	if (type == NUMERICOID)
		window_slide(window, accumulate, accumulate, emit_sum, NUMERICOID);
	else if (type == INT4OID)
		window_slide(window, accumulate, accumulate, emit_sum, INT4OID);
	else
		window_slide(window, accumulate, accumulate, emit_sum, type);
}

static void
reset_sum(Window *window)
{
	ExactSum *sum = (ExactSum *) window;

	sum->integers = 0;
	number_sum_clear(&sum->numerics);
}

Window *
sum_exact_create(const KernelCall *call)
{
	ExactSum *sum = palloc0(sizeof(ExactSum));

	sum->window.reset = reset_sum;
	sum->window.slide = slide_sum;
	return &sum->window;
}
