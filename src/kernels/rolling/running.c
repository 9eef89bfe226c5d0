/*
 * Drives a statistic by hand.  Where a frame would make a chunk of spans, this
 * makes one at a time, and has the statistic slide to it at once.
 */
#include "postgres.h"

#include "kernels/driver.h"
#include "kernels/rolling/running.h"

static Kernel *
create_running(const KernelCall *call)
{
	bool is_quantile = call->def->variant == STATISTIC_MEDIAN ||
					   call->def->variant == STATISTIC_QUANTILE;
	Window *window =
		is_quantile ? quantile_create(call) : frequency_create(call);

	window->min_values = call->def->variant != STATISTIC_COUNT_DISTINCT;
	return &window->kernel;
}

static const KernelDef running_kernels[] = {
	{"count_distinct", create_running, STATISTIC_COUNT_DISTINCT},
	{"median", create_running, STATISTIC_MEDIAN},
	{"mode", create_running, STATISTIC_MODE},
	{"quantile", create_running, STATISTIC_QUANTILE},
};

static const KernelDef *
definition_of(const RunningSpec *spec)
{
	const KernelDef *def = running_kernels;

	while (def->variant != (int) spec->statistic)
		def++;
	return def;
}

const char *
running_name(const RunningSpec *spec)
{
	return definition_of(spec)->name;
}

static Oid
result_type_of(const RunningSpec *spec)
{
	if (spec->statistic == STATISTIC_MODE)
		return spec->type.oid;
	if (spec->statistic == STATISTIC_COUNT_DISTINCT)
		return INT8OID;
	return number_is_float(spec->type.oid) ? FLOAT8OID : NUMERICOID;
}

Window *
running_create(const RunningSpec *spec, bool removes)
{
	KernelCall *call = palloc0(sizeof(KernelCall));
	Window *window;

	call->def = definition_of(spec);
	call->collation = spec->collation;
	call->value.type = spec->type;
	call->result_type = value_type_lookup(result_type_of(spec));
	if (spec->statistic == STATISTIC_QUANTILE)
		call->options[call->noptions++] =
			(KernelOption){.name = "fraction",
						   .type = value_type_lookup(FLOAT8OID),
						   .value = spec->fraction.value,
						   .isnull = spec->fraction.isnull};
	window = (Window *) kernel_create(call);
	window->only_grows = !removes;
	return window;
}

static void
slide_to(Window *window, int64 first, int64 end, int64 rows)
{
	window->next_span = window->nspans = 0;
	window_add_span(window, first, end, rows);
	window->slide(window);

	/* Only the entry of a value that will leave is needed again. */
	window->values.head = window->only_grows ? window->values.tail : first;
}

void
running_add(Window *window, const Datum *values, int64 count)
{
	for (int64 i = 0; i < count; i++)
	{
		ring_push(&window->kernel, &window->values, WindowValue)->value =
			values[i];
		if (i % WINDOW_CHUNK_ROWS == WINDOW_CHUNK_ROWS - 1 || i == count - 1)
			slide_to(window, window->first, window->values.tail, 0);
	}
	if (!window->kernel.call->value.type.by_value)
		kernel_check_memory(&window->kernel, 0);
}

void
running_remove_oldest(Window *window)
{
	slide_to(window, window->first + 1, window->end, 0);
}

NullableDatum
running_result(Window *window)
{
	Kernel *kernel = &window->kernel;
	const ValueType *type = &kernel->call->result_type;
	NullableDatum result;

	kernel_clear_results(kernel);
	slide_to(window, window->first, window->end, 1);
	result.value =
		kernel_result_datum(kernel, kernel->results.first, &result.isnull);
	if (!result.isnull)
		result.value = datumCopy(result.value, type->by_value, type->length);
	return result;
}

NullableDatum
running_result_of(Window *window, const Datum *values, int64 count)
{
	Statistic statistic = window->kernel.call->def->variant;

	window->reset(window);
	ring_clear(&window->values);
	window->first = window->end = 0;
	if (statistic == STATISTIC_MEDIAN || statistic == STATISTIC_QUANTILE)
	{
		quantile_take_all(window, values, count);
		window->end = count;
	}
	else
		running_add(window, values, count);
	return running_result(window);
}
