/*
 * sum and avg of integers and numeric, with core's types and scales.
 */
#include "postgres.h"

#include "kernels/rolling/number_sum.h"
#include "kernels/rolling/statistic.h"

typedef struct ExactSum
{
	Window window;
	bool is_avg;
	bool returns_bigint;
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

/* For a result that needs more than 128 bits on the way */
static pg_noinline void
emit_large(ExactSum *sum, int64 rows)
{
	Kernel *kernel = &sum->window.kernel;
	Datum result =
		kernel->call->value.type.oid == NUMERICOID
			? number_sum_numeric(kernel, &sum->numerics)
			: long_decimal_to_numeric((LongDecimal){sum->integers, 0},
									  &kernel->results.arena);

	if (sum->is_avg)
		result = DirectFunctionCall2(numeric_div, result,
									 numeric_of_integer(sum->window.count));
	kernel_emit(kernel, result, rows);
}

static pg_attribute_always_inline void
emit_sum(Window *window, int64 rows, int type)
{
	ExactSum *sum = (ExactSum *) window;
	LongDecimal total = {sum->integers, 0};

	if (type != NUMERICOID && sum->returns_bigint)
	{
		if (unlikely(total.units != (int64) total.units))
			ereport(ERROR, (errcode(ERRCODE_NUMERIC_VALUE_OUT_OF_RANGE),
							errmsg("bigint out of range")));
		window_emit(window, Int64GetDatum((int64) total.units), rows);
	}
	else if ((type != NUMERICOID ||
			  number_sum_decimal(&sum->numerics, &total)) &&
			 (!sum->is_avg || long_decimal_divide(&total, window->count)))
		window_emit(
			window,
			long_decimal_to_numeric(total, &window->kernel.results.arena),
			rows);
	else
		emit_large(sum, rows);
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

	sum->is_avg = call->def->variant == STATISTIC_AVG;
	sum->returns_bigint = call->result_type.oid == INT8OID;
	sum->window.reset = reset_sum;
	sum->window.slide = slide_sum;
	return &sum->window;
}
