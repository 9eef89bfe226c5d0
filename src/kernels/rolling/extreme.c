/*
 * rolling_min and rolling_max, at about three comparisons a row whatever
 * its width.
 *
 * The window is split at a position called the pivot.  Values only arrive
 * after the pivot, so one running best covers that side.  Values only leave
 * before it, so for that side a stack has the best from each position up to
 * the pivot.  The result is the better of the two sides.  When the window's
 * start passes the pivot, the pivot jumps to the window's end and the stack is
 * rebuilt.
 *
 * Unlike the usual monotonic queue, this has no branch that depends on the
 * data, and lets the start move back.
 */
#include "postgres.h"

#include "kernels/rolling/statistic.h"
#include "kernels/rolling/value_order.h"
#include "kernels/tools/kept.h"

/*
 * A value that may be the best.  It is named by its position in the window,
 * since the address of a by-reference value changes when the window copies it.
 */
typedef struct Candidate
{
	uint64 key;
	int64 position;
} Candidate;

typedef struct Extreme
{
	Window window;
	ValueOrder order;
	uint64 flip; /* all ones for min, which makes the highest ordinal best */

	Ring stack; /* Candidate: item i is the best of i + 1 before the pivot */
	int64 pivot;
	int64 scanned;
	Candidate back; /* the best from the pivot up to "scanned" */

	/* All that a window needs if it only grows */
	uint64 best_key;
	KeptValue best;
} Extreme;

/* The loops are compiled for each of the commonest kinds of ordinal. */
#define ORDINAL_OTHER (-1)

static pg_attribute_always_inline uint64
key_of(Extreme *extreme, Datum value, int form)
{
	if (form == ORDINAL_NONE)
		return value_order_key(&extreme->order, value).key;
	return extreme->flip ^
		   ordinal_of(form == ORDINAL_OTHER ? extreme->order.ordinals : form,
					  value);
}

static bool
later_value_wins(Extreme *extreme, KeyedValue earlier, KeyedValue later)
{
	int comparison = value_order_compare(&extreme->order, later, earlier);

	return comparison == 0 || (comparison > 0) == (extreme->flip == 0);
}

static pg_attribute_always_inline Candidate
candidate_at(Extreme *extreme, int64 position, int form)
{
	Datum value = window_value(&extreme->window, position)->value;

	return (Candidate){key_of(extreme, value, form), position};
}

static inline KeyedValue
value_of(Extreme *extreme, Candidate candidate)
{
	return (KeyedValue){
		candidate.key,
		window_value(&extreme->window, candidate.position)->value};
}

static pg_attribute_always_inline Candidate
better(Extreme *extreme, Candidate earlier, Candidate later, int form)
{
	uint64 later_wins; /* a mask, so that the compiler makes no branch of it */

	if (form == ORDINAL_NONE)
		return later_value_wins(extreme, value_of(extreme, earlier),
								value_of(extreme, later))
				   ? later
				   : earlier;
	later_wins = -(uint64) (later.key >= earlier.key);
	return (Candidate){Max(later.key, earlier.key),
					   (later.position & later_wins) |
						   (earlier.position & ~later_wins)};
}

/* Extends the stack to cover "depth" values before the pivot. */
static pg_attribute_always_inline void
deepen_stack(Extreme *extreme, int64 depth, int form)
{
	Ring *stack = &extreme->stack;
	Candidate *items;
	Candidate best;

	while (stack->capacity < depth)
		ring_grow(&extreme->window.kernel, stack, sizeof(Candidate));
	items = ring_at(stack, Candidate, 0);
	if (stack->tail == 0)
		items[stack->tail++] = extreme->back;
	best = items[stack->tail - 1];
	for (int64 i = stack->tail; i < depth; i++)
		items[i] = best = better(
			extreme, candidate_at(extreme, extreme->pivot - 1 - i, form), best,
			form);
	stack->tail = depth;
}

static pg_attribute_always_inline void
emit_moving(Window *window, int64 rows, int form)
{
	Extreme *extreme = (Extreme *) window;
	Candidate best;
	int64 depth;

	if (unlikely(window->first >= extreme->pivot))
	{
		extreme->pivot = extreme->scanned = window->end;
		extreme->back = candidate_at(extreme, window->end - 1, form);
		ring_clear(&extreme->stack);
	}
	depth = extreme->pivot - window->first;
	if (unlikely(extreme->stack.tail < depth))
		deepen_stack(extreme, depth, form);

	best = extreme->back;
	for (int64 i = extreme->scanned; i < window->end; i++)
		best = better(extreme, best, candidate_at(extreme, i, form), form);
	extreme->back = best;
	extreme->scanned = window->end;

	best = better(extreme, *ring_at(&extreme->stack, Candidate, depth - 1),
				  best, form);
	if (form == ORDINAL_NONE)
		kernel_emit(&window->kernel, value_of(extreme, best).value, rows);
	else
		window_emit(window, value_of(extreme, best).value, rows);
}

static pg_attribute_always_inline void
add_growing(Window *window, WindowValue *item, int64 position, int sign,
			int form)
{
	Extreme *extreme = (Extreme *) window;
	KeyedValue best = {extreme->best_key, extreme->best.value};
	KeyedValue added = {key_of(extreme, item->value, form), item->value};

	if (form != ORDINAL_NONE)
	{
		if (likely(added.key < best.key))
			return;
		extreme->best.value = added.value;
	}
	else if (position == 0 || later_value_wins(extreme, best, added))
		kept_set(&window->kernel, &extreme->best,
				 &window->kernel.call->value.type, added.value);
	else
		return;
	extreme->best_key = added.key;
}

static inline void
emit_growing(Window *window, int64 rows, int form)
{
	kernel_emit(&window->kernel, ((Extreme *) window)->best.value, rows);
}

static pg_attribute_always_inline void
slide_as(Window *window, int form)
{
	if (window->only_grows)
		window_slide_spans(window, add_growing, NULL, emit_growing, form);
	else
		window_slide_spans(window, NULL, NULL, emit_moving, form);
}

static void
slide_extreme(Window *window)
{
	switch (((Extreme *) window)->order.ordinals)
	{
		case ORDINAL_NONE:
			slide_as(window, ORDINAL_NONE);
			break;
		case ORDINAL_INT32:
			slide_as(window, ORDINAL_INT32);
			break;
		case ORDINAL_INT64:
			slide_as(window, ORDINAL_INT64);
			break;
		case ORDINAL_FLOAT8:
			slide_as(window, ORDINAL_FLOAT8);
			break;
		default:
			slide_as(window, ORDINAL_OTHER);
	}
}

static void
reset_extreme(Window *window)
{
	Extreme *extreme = (Extreme *) window;

	extreme->pivot = 0;
	extreme->best_key = 0;
}

Window *
extreme_create(const KernelCall *call)
{
	Extreme *extreme = palloc0(sizeof(Extreme));

	value_order_init(&extreme->order, call);
	extreme->flip = call->def->variant == STATISTIC_MIN ? PG_UINT64_MAX : 0;
	extreme->window.reset = reset_extreme;
	extreme->window.slide = slide_extreme;
	return &extreme->window;
}
