/*
 * The change since an earlier row: delta, delta_checked, pct_change and
 * increase.
 */
#include "postgres.h"

#include "kernels/arguments.h"
#include "kernels/neighbours/change.h"
#include "kernels/neighbours/history.h"
#include "kernels/registry.h"
#include "kernels/tools/axis.h"

typedef struct Delta
{
	Kernel kernel;
	ChangeFunction emit_change;
	History history;
	Axis axis; /* for delta_checked */
} Delta;

static int
feed_delta(Kernel *kernel, const KernelRows *rows)
{
	Delta *state = (Delta *) kernel;

	for (int row = 0; row < rows->count; row++)
	{
		Datum previous;
		bool isnull;

		if (!rows->value.nulls[row] &&
			history_look_back(kernel, &state->history, rows, row, &previous,
							  &isnull) &&
			!isnull)
			state->emit_change(kernel, rows->value.datums[row], previous);
		else
			kernel_emit_null(kernel, 1);
	}
	history_remember(kernel, &state->history, rows, rows->count);
	return rows->count;
}

static int
feed_checked(Kernel *kernel, const KernelRows *rows)
{
	Delta *state = (Delta *) kernel;

	for (int row = 0; row < rows->count; row++)
		axis_check(kernel, &state->axis, rows, row);
	axis_remember(kernel, &state->axis, rows, rows->count);
	return feed_delta(kernel, rows);
}

static int64
read_distance(const KernelCall *call)
{
	if (kernel_option(call, "k") == NULL)
		return 1;
	if (!option_is_given(call, "k") || option_integer(call, "k") < 1)
		option_refuse(call, "k", "at least 1",
					  "It counts rows back.  To compare with a later row, "
					  "reverse the window's order.");
	return option_integer(call, "k");
}

static Kernel *
create_delta(const KernelCall *call)
{
	Delta *state = palloc0(sizeof(Delta));

	state->emit_change = change_lookup(call, call->def->variant);
	state->history.distance = read_distance(call);
	state->kernel.start = kernel_start_stateless;
	state->kernel.feed = feed_delta;
	if (call->at.position >= 0)
	{
		axis_init(&state->axis, call, true);
		state->kernel.feed = feed_checked;
	}
	return &state->kernel;
}

const KernelDef delta_kernels[] = {
	{"delta", create_delta, CHANGE_DELTA},
	{"delta_checked", create_delta, CHANGE_DELTA},
	{"pct_change", create_delta, CHANGE_FRACTION},
	{"increase", create_delta, CHANGE_INCREASE},
	{NULL},
};
