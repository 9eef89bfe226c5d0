/*
 * The functions over a moving window, ours and core's: each pairs a statistic
 * with a frame.
 */
#include "postgres.h"

#include "kernels/arguments.h"
#include "kernels/registry.h"
#include "kernels/rolling/statistic.h"

static bool
can_sum(Oid type)
{
	return number_is_type(type) || type == MONEYOID || type == INTERVALOID;
}

static Window *
create_sum(const KernelCall *call)
{
	Oid type = call->value.type.oid;

	if (!can_sum(type))
		argument_refuse_row(call);
	if (number_is_float(type))
		return sum_float_create(call);
	return number_is_type(type) ? sum_exact_create(call)
								: sum_fields_create(call);
}

static Window *
create_statistic(const KernelCall *call)
{
	Oid type = call->value.type.oid;

	switch ((Statistic) call->def->variant)
	{
		case STATISTIC_SUM:
		case STATISTIC_AVG:
			return create_sum(call);
		case STATISTIC_MIN:
		case STATISTIC_MAX:
			return extreme_create(call);
		case STATISTIC_COUNT_DISTINCT:
		case STATISTIC_MODE:
			return frequency_create(call);
		case STATISTIC_MEDIAN:
		case STATISTIC_QUANTILE:
			if (!number_is_type(type))
				argument_refuse_row(call);
			return quantile_create(call);
		case STATISTIC_KTH_LARGEST:
		case STATISTIC_KTH_LARGEST_UNIQUE:
			return kth_largest_create(call);
		case STATISTIC_VAR_POP:
		case STATISTIC_VAR_SAMP:
		case STATISTIC_STDDEV_POP:
		case STATISTIC_STDDEV_SAMP:
			if (!number_is_type(type))
				argument_refuse_row(call);
			return variance_create(call);
		case STATISTIC_COUNT:
		case STATISTIC_LIST:
			return positional_create(call);
		case STATISTIC_ALL:
		case STATISTIC_ANY:
			return truth_create(call);
	}
	pg_unreachable();
}

/* The fewest values that the statistic is defined for. */
static int64
values_needed(const KernelCall *call)
{
	switch (call->def->variant)
	{
		case STATISTIC_COUNT:
		case STATISTIC_COUNT_DISTINCT:
			return 0;
		case STATISTIC_VAR_SAMP:
		case STATISTIC_STDDEV_SAMP:
			return 2;
		default:
			return 1;
	}
}

static Window *
create_own(const KernelCall *call)
{
	Window *window = create_statistic(call);
	int64 min_periods = option_at_least(call, "min_periods", 0);

	window_init(window, call, Max(min_periods, values_needed(call)));
	return window;
}

static int64
row_offset(const KernelCall *call, const char *name)
{
	int64 offset = option_integer(call, name);

	if (offset < -1)
		option_refuse(call, name, "a number of rows, or -1 for no limit",
					  "The window always includes the current row.");
	return offset == -1 ? KERNEL_UNLIMITED : offset;
}

static Kernel *
create_by_rows(const KernelCall *call)
{
	RowBounds bounds = {.start = -row_offset(call, "preceding")};
	Window *window = create_own(call);

	bounds.end = row_offset(call, "following");
	row_frame_init(window, bounds);
	return &window->kernel;
}

static Kernel *
create_by_time(const KernelCall *call)
{
	Window *window = create_own(call);

	time_frame_init(window, call);
	return &window->kernel;
}

#define ROLLING(name, statistic)                                              \
	{"rolling_" name, create_by_rows, statistic},                             \
	{                                                                         \
		"rolling_" name "_by", create_by_time, statistic                      \
	}

const KernelDef rolling_kernels[] = {
	ROLLING("sum", STATISTIC_SUM),
	ROLLING("avg", STATISTIC_AVG),
	ROLLING("min", STATISTIC_MIN),
	ROLLING("max", STATISTIC_MAX),
	ROLLING("count", STATISTIC_COUNT),
	ROLLING("count_distinct", STATISTIC_COUNT_DISTINCT),
	ROLLING("median", STATISTIC_MEDIAN),
	ROLLING("quantile", STATISTIC_QUANTILE),
	ROLLING("mode", STATISTIC_MODE),
	ROLLING("kth_largest", STATISTIC_KTH_LARGEST),
	ROLLING("kth_largest_unique", STATISTIC_KTH_LARGEST_UNIQUE),
	ROLLING("var_pop", STATISTIC_VAR_POP),
	ROLLING("var_samp", STATISTIC_VAR_SAMP),
	ROLLING("stddev_pop", STATISTIC_STDDEV_POP),
	ROLLING("stddev_samp", STATISTIC_STDDEV_SAMP),
	ROLLING("list", STATISTIC_LIST),
	{NULL}};

static Kernel *
create_aggregate(const KernelCall *call)
{
	Window *window = create_statistic(call);

	sql_frame_init(window, call, values_needed(call));
	return &window->kernel;
}

/*
 * Aggregates of schema wrangle, under any frame.  Any statistic that adds and
 * removes values one by one can be listed here.
 */
const KernelDef aggregate_kernels[] = {
	{"count_distinct", create_aggregate, STATISTIC_COUNT_DISTINCT,
	 .uses_frame = true},
	{"median", create_aggregate, STATISTIC_MEDIAN, .uses_frame = true},
	{"mode", create_aggregate, STATISTIC_MODE, .uses_frame = true},
	{"quantile", create_aggregate, STATISTIC_QUANTILE, .uses_frame = true},
	{NULL}};

/* Our variance of floats is exact, and so differs from core's. */
static Kernel *
create_core_variance(const KernelCall *call)
{
	return number_is_float(call->value.type.oid) ? core_moments_create(call)
												 : create_aggregate(call);
}

#define CORE(name, create, statistic)                                         \
	{                                                                         \
		name, create, statistic, .is_core = true, .uses_frame = true          \
	}

const KernelDef core_statistic_kernels[] = {
	CORE("avg", create_aggregate, STATISTIC_AVG),
	CORE("bool_and", create_aggregate, STATISTIC_ALL),
	CORE("bool_or", create_aggregate, STATISTIC_ANY),
	CORE("count", create_aggregate, STATISTIC_COUNT),
	CORE("every", create_aggregate, STATISTIC_ALL),
	CORE("sum", create_aggregate, STATISTIC_SUM),
	CORE("stddev", create_core_variance, STATISTIC_STDDEV_SAMP),
	CORE("stddev_pop", create_core_variance, STATISTIC_STDDEV_POP),
	CORE("stddev_samp", create_core_variance, STATISTIC_STDDEV_SAMP),
	CORE("var_pop", create_core_variance, STATISTIC_VAR_POP),
	CORE("var_samp", create_core_variance, STATISTIC_VAR_SAMP),
	CORE("variance", create_core_variance, STATISTIC_VAR_SAMP),
	{NULL}};
