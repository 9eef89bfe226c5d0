/*
 * The value some rows away: prev, next, prev_value and next_value.
 */
#include "postgres.h"

#include "kernels/arguments.h"
#include "kernels/neighbours/history.h"
#include "kernels/neighbours/pick.h"
#include "kernels/registry.h"

typedef enum Direction
{
	BACK = -1,
	AHEAD = 1
} Direction;

typedef struct RowOffset
{
	Kernel kernel;
	Picker picker;
	History history; /* looking ahead takes only its distance */
} RowOffset;

static int
feed_back(Kernel *kernel, const KernelRows *rows)
{
	RowOffset *state = (RowOffset *) kernel;
	int64 absent = state->history.distance - kernel->fed;
	int row = 0;

	if (absent > 0)
	{
		row = (int) Min(absent, rows->count);
		kernel_emit_null(kernel, row);
	}
	while (row < rows->count)
	{
		Datum value = 0;
		bool isnull = true;

		history_look_back(kernel, &state->history, rows, row++, &value,
						  &isnull);
		picker_emit(kernel, &state->picker, value, isnull);
		if (picker_should_yield(kernel, &state->picker))
			break;
	}
	history_remember(kernel, &state->history, rows, row);
	return row;
}

/* Each row is the result of an earlier one, so nothing is held. */
static int
feed_ahead(Kernel *kernel, const KernelRows *rows)
{
	RowOffset *state = (RowOffset *) kernel;

	for (int64 row = Max(state->history.distance - kernel->fed, 0);
		 row < rows->count; row++)
	{
		picker_emit(kernel, &state->picker, rows->value.datums[row],
					rows->value.nulls[row]);
		if (picker_should_yield(kernel, &state->picker))
			return (int) row + 1;
	}
	return rows->count;
}

static RowOffset *
create_offset(const KernelCall *call, int64 rows_ahead)
{
	RowOffset *state = palloc0(sizeof(RowOffset));

	picker_init(&state->picker, call);
	state->history.distance = rows_ahead < 0 ? -rows_ahead : rows_ahead;
	state->kernel.start = kernel_start_stateless;
	state->kernel.feed = rows_ahead < 0 ? feed_back : feed_ahead;
	state->kernel.finish = rows_ahead < 0 ? NULL : kernel_finish_with_nulls;
	return state;
}

static Kernel *
create_neighbour(const KernelCall *call)
{
	Direction direction = call->def->variant;
	int64 k = option_is_given(call, "k") ? option_integer(call, "k") : 0;

	if (k < 1)
		option_refuse(call, "k", "at least 1",
					  psprintf("To look %s, use wrangle.%s%s.",
							   direction == BACK ? "ahead" : "back",
							   direction == BACK ? "next" : "prev",
							   call->def->returns_cell ? "" : "_value"));
	return &create_offset(call, direction * k)->kernel;
}

const KernelDef offset_kernels[] = {
	{"prev", create_neighbour, BACK, .returns_cell = true},
	{"next", create_neighbour, AHEAD, .returns_cell = true},
	{"prev_value", create_neighbour, BACK},
	{"next_value", create_neighbour, AHEAD},
	{NULL},
};
