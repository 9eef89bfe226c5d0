/*
 * The functions over a moving window, ours and core's: each pairs a statistic
 * with a frame.
 */
#include "postgres.h"

#include "utils/lsyscache.h"

#include "kernels/arguments.h"
#include "kernels/registry.h"
#include "kernels/rolling/statistic.h"
#include "kernels/rolling/value_order.h"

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
create_statistic(const KernelCall *call, bool only_grows)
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
		case STATISTIC_FIRST_VALUE:
		case STATISTIC_LAST_VALUE:
			return positional_create(call, only_grows);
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
create_own(const KernelCall *call, bool only_grows)
{
	Window *window = create_statistic(call, only_grows);
	int64 min_periods = option_at_least(call, "min_periods", 0);

	window_init(window, call, Max(min_periods, values_needed(call)), true);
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
	Window *window = create_own(call, bounds.start == -KERNEL_UNLIMITED);

	bounds.end = row_offset(call, "following");
	row_frame_init(window, bounds);
	return &window->kernel;
}

static Kernel *
create_by_time(const KernelCall *call)
{
	Window *window = create_own(call, false);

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
create_core(const KernelCall *call)
{
	RowBounds bounds = frame_row_bounds(&call->frame);
	Window *window = create_statistic(call, bounds.start == -KERNEL_UNLIMITED);

	window_init(window, call, values_needed(call), false);
	row_frame_init(window, bounds);
	return &window->kernel;
}

/*
 * The most rows that a statistic keeps at once under the call's frame.  With
 * an unlimited start it keeps a running result, and only the rows that have
 * yet to enter the frame.
 */
static int64
frame_rows_held(const KernelCall *call)
{
	RowBounds bounds = frame_row_bounds(&call->frame);

	if (bounds.through_peers)
		return 1;
	if (bounds.start == -KERNEL_UNLIMITED)
		return 1 - Min(bounds.end, 0);
	if (bounds.end == KERNEL_UNLIMITED)
		return KERNEL_UNLIMITED;
	return 1 + Max(bounds.end, 0) - Min(Min(bounds.start, bounds.end), 0);
}

static int64
sum_rows_held(const KernelCall *call)
{
	return can_sum(call->value.type.oid) ? frame_rows_held(call) : -1;
}

/* Core complains of a missing order only once it has two values to compare. */
static int64
extreme_rows_held(const KernelCall *call)
{
	Oid type = call->value.type.oid;

	if (!value_order_exists(type) ||
		(type_is_collatable(type) && !OidIsValid(call->collation)))
		return -1;
	return frame_rows_held(call);
}

#define CORE(name, statistic, held)                                           \
	{                                                                         \
		name, create_core, statistic,                                         \
			.arguments = {"value"}, .rows_held = (held), .uses_frame = true,  \
			.uses_peers = true                                                \
	}

const KernelDef core_frame_kernels[] = {
	CORE("sum", STATISTIC_SUM, sum_rows_held),
	CORE("avg", STATISTIC_AVG, sum_rows_held),
	CORE("min", STATISTIC_MIN, extreme_rows_held),
	CORE("max", STATISTIC_MAX, extreme_rows_held),
	CORE("count", STATISTIC_COUNT, frame_rows_held),
	CORE("first_value", STATISTIC_FIRST_VALUE, frame_rows_held),
	CORE("last_value", STATISTIC_LAST_VALUE, frame_rows_held),
	{NULL}};
