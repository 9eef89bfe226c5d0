/*
 * bool_and and bool_or, from a count of the true values.
 */
#include "postgres.h"

#include "kernels/rolling/statistic.h"

typedef struct Truth
{
	Window window;
	int64 trues;
} Truth;

static inline void
count_true(Window *window, WindowValue *item, int64 position, int sign,
		   int statistic)
{
	((Truth *) window)->trues += sign * DatumGetBool(item->value);
}

static inline void
emit_truth(Window *window, int64 rows, int statistic)
{
	int64 needed = statistic == STATISTIC_ALL ? window->count : 1;

	window_emit(window, BoolGetDatum(((Truth *) window)->trues >= needed),
				rows);
}

static void
slide_truth(Window *window)
{
	window_slide(window, count_true, count_true, emit_truth,
				 window->kernel.call->def->variant);
}

static void
reset_truth(Window *window)
{
	((Truth *) window)->trues = 0;
}

Window *
truth_create(const KernelCall *call)
{
	Window *window = palloc0(sizeof(Truth));

	window->reset = reset_truth;
	window->slide = slide_truth;
	return window;
}
