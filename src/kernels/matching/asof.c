/*
 * asof_value, the window function behind the step asof_join.
 *
 * Its rows are those of both sides of the join, ordered by "at", then with the
 * candidates (the rows of "other") before the source's, then by the tie-break.
 * A row of the source gets the value of its match, and a candidate gets NULL.
 * Rows with a NULL "at" take no part.
 *
 * Candidates that tie in "at" make a group.  A match is always in one of three
 * groups: the latest, the one before it if an equal "at" does not count, or
 * the next.  Rows of the source that may match the next group wait for it.
 *
 * A call has the argument "id" if nothing breaks ties.  Matching a group whose
 * values differ is then an error, which shows that id.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "utils/builtins.h"

#include "kernels/arguments.h"
#include "kernels/matching/distance.h"
#include "kernels/registry.h"
#include "kernels/tools/ring.h"

enum
{
	INPUT_IS_SOURCE = INPUT_MORE,
	INPUT_ID
};

/*
 * A value of a group.  It points into the rows being fed, and is copied only
 * if its group is still there when feed() returns.
 */
typedef struct Held
{
	Datum value;
	bool isnull;
	bool is_borrowed;
	KeptValue copy;
} Held;

typedef struct TiedRows
{
	bool exists;
	bool is_ambiguous; /* "first" and "last" differ, with no tie-break */
	Held at;
	Held first;
	Held last;
} TiedRows;

/* Consecutive rows of the source that wait, and will have one match */
typedef struct Waiting
{
	Datum at;
	int64 rows;
} Waiting;

typedef struct Asof
{
	Kernel kernel;
	Ruler ruler;
	bool looks_back;
	bool looks_ahead;
	bool exact;
	bool refuses_ties;

	TiedRows groups[3];
	TiedRows *latest;
	TiedRows *before;
	TiedRows *next;	 /* the group being read, if it exists */
	int64 next_rows; /* its rows, which have no result yet */
	Ring waiting;	 /* of Waiting; they precede the rows of "next" */
	Held id;
} Asof;

static void
start_asof(Kernel *kernel)
{
	Asof *state = (Asof *) kernel;

	for (Ring *ring = &state->waiting; ring_length(ring) > 0; ring->head++)
		kept_free(&kernel->call->at.type,
				  ring_at(ring, Waiting, ring->head)->at);
	state->latest->exists = state->before->exists = false;
	state->next->exists = false;
}

static inline void
borrow(Held *held, const InputValues *input, int row)
{
	held->value = input->datums[row];
	held->isnull = input->nulls[row];
	held->is_borrowed = true;
}

static void
keep(Kernel *kernel, Held *held, const ValueType *type)
{
	if (held->is_borrowed && !held->isnull && !type->by_value)
	{
		kept_store(kernel, &held->copy, type, held->value);
		held->value = held->copy.value;
	}
	held->is_borrowed = false;
}

static const char *
shown(const Held *held, const ValueType *type)
{
	return held->isnull ? "NULL" : value_to_cstring(type, held->value);
}

static void
refuse_ambiguous(const Asof *state, const TiedRows *group)
{
	const KernelCall *call = state->kernel.call;

	ereport(
		ERROR, errcode(ERRCODE_CARDINALITY_VIOLATION),
		errmsg(
			"asof_join matched rows of other that tie at %s%s, and differ",
			shown(&group->at, &call->at.type),
			state->id.isnull
				? ""
				: psprintf(" for id %s",
						   shown(&state->id, &call->inputs[INPUT_ID].type))),
		errdetail("One has the value %s, and another %s.",
				  shown(&group->first, &call->value.type),
				  shown(&group->last, &call->value.type)),
		errhint(
			"Give ties, the columns of other that order such rows, or leave one row for each id and date."));
}

/* A match that lies ahead is its group's first row, and any other its last. */
static inline void
emit_match(Asof *state, const TiedRows *group, bool takes_first, int64 rows)
{
	const Held *held;

	if (group == NULL)
	{
		kernel_emit_null(&state->kernel, rows);
		return;
	}
	if (unlikely(group->is_ambiguous))
		refuse_ambiguous(state, group);
	held = takes_first ? &group->first : &group->last;
	if (held->isnull)
		kernel_emit_null(&state->kernel, rows);
	else
		kernel_emit(&state->kernel, held->value, rows);
}

/* The group that a row of the source matches by looking back, or NULL. */
static inline const TiedRows *
match_behind(Asof *state, Datum at)
{
	const TiedRows *group = state->latest;

	if (!state->exact && group->exists &&
		ruler_compare(&state->ruler, group->at.value, at) == 0)
		group = state->before;
	return group->exists &&
				   (!state->ruler.has_tolerance ||
					ruler_is_within(&state->ruler, group->at.value, at))
			   ? group
			   : NULL;
}

/* The match of a row that has waited, now that "next" is known. */
static const TiedRows *
match_either_way(Asof *state, Datum at)
{
	const TiedRows *behind =
		state->looks_back ? match_behind(state, at) : NULL;
	const TiedRows *ahead = state->next;

	Assert(ahead != NULL);
	if (!ahead->exists || !ruler_is_within(&state->ruler, at, ahead->at.value))
		return behind;
	return behind == NULL ||
				   ruler_later_is_nearer(&state->ruler, behind->at.value, at,
										 ahead->at.value)
			   ? ahead
			   : behind;
}

/*
 * Neighbours with the same match are emitted together.  So there are only a
 * few results, however many rows have waited.
 */
static void
answer_waiting(Asof *state)
{
	Ring *ring = &state->waiting;
	const TiedRows *match = NULL;
	int64 rows = 0;

	for (; ring_length(ring) > 0; ring->head++)
	{
		const Waiting *waiting = ring_at(ring, Waiting, ring->head);
		const TiedRows *own = match_either_way(state, waiting->at);

		CHECK_FOR_INTERRUPTS();
		if (own != match)
		{
			emit_match(state, match, match == state->next, rows);
			match = own;
			rows = 0;
		}
		rows += waiting->rows;
		kept_free(&state->kernel.call->at.type, waiting->at);
	}
	emit_match(state, match, match == state->next, rows);
}

/* The group being read is complete, or no more will come. */
static inline void
close_group(Asof *state)
{
	TiedRows *spare = state->before;

	if (ring_length(&state->waiting) > 0)
		answer_waiting(state);
	if (!state->next->exists)
		return;
	kernel_emit_null(&state->kernel, state->next_rows);
	state->before = state->latest;
	state->latest = state->next;
	state->next = spare;
	spare->exists = false;
}

static bool
is_same(const Held *a, const Held *b, const ValueType *type)
{
	return values_are_identical(type, (NullableDatum){a->value, a->isnull},
								(NullableDatum){b->value, b->isnull});
}

static inline void
take_candidate(Asof *state, const KernelRows *rows, int row)
{
	TiedRows *group = state->next;

	if (group->exists && ruler_compare(&state->ruler, group->at.value,
									   rows->at.datums[row]) == 0)
	{
		state->next_rows++;
		if (group->is_ambiguous)
			return;
		borrow(&group->last, &rows->value, row);
		group->is_ambiguous =
			state->refuses_ties && !is_same(&group->first, &group->last,
											&state->kernel.call->value.type);
		return;
	}
	if (group->exists)
		close_group(state);
	group = state->next;
	group->exists = true;
	group->is_ambiguous = false;
	borrow(&group->at, &rows->at, row);
	borrow(&group->first, &rows->value, row);
	borrow(&group->last, &rows->value, row);
	state->next_rows = 1;
}

/* Looking only ahead and with no tolerance, all that wait get one match. */
static void
wait_for_next(Asof *state, Datum at)
{
	Kernel *kernel = &state->kernel;
	Ring *ring = &state->waiting;

	if (ring_length(ring) > 0)
	{
		Waiting *last = ring_at(ring, Waiting, ring->tail - 1);

		if ((!state->looks_back && !state->ruler.has_tolerance) ||
			ruler_compare(&state->ruler, last->at, at) == 0)
		{
			last->rows++;
			return;
		}
	}
	*ring_push(kernel, ring, Waiting) =
		(Waiting){kept_copy(kernel, &kernel->call->at.type, at), 1};
}

static inline void
take_source_row(Asof *state, Datum at)
{
	if (state->next->exists)
		close_group(state);
	if (!state->looks_ahead)
		emit_match(state, match_behind(state, at), false, 1);
	else if (state->exact && state->latest->exists &&
			 ruler_compare(&state->ruler, state->latest->at.value, at) == 0)
		emit_match(state, state->latest, !state->looks_back, 1);
	else
		wait_for_next(state, at);
}

static void
keep_groups(Asof *state)
{
	Kernel *kernel = &state->kernel;

	for (TiedRows *group = state->groups; group < state->groups + 3; group++)
	{
		if (!group->exists)
			continue;
		keep(kernel, &group->at, &kernel->call->at.type);
		keep(kernel, &group->first, &kernel->call->value.type);
		keep(kernel, &group->last, &kernel->call->value.type);
	}
}

static int
feed_asof(Kernel *kernel, const KernelRows *rows)
{
	Asof *state = (Asof *) kernel;
	const InputValues *is_source = &rows->inputs[INPUT_IS_SOURCE];
	int row = 0;

	if (kernel->fed == 0 && state->refuses_ties)
	{
		borrow(&state->id, &rows->inputs[INPUT_ID], 0);
		keep(kernel, &state->id, &kernel->call->inputs[INPUT_ID].type);
	}
	do
	{
		if (unlikely(rows->at.nulls[row] || is_source->nulls[row]))
		{
			close_group(state);
			kernel_emit_null(kernel, 1);
		}
		else if (DatumGetBool(is_source->datums[row]))
			take_source_row(state, rows->at.datums[row]);
		else
			take_candidate(state, rows, row);
	} while (++row < rows->count && !kernel_should_yield(kernel));
	keep_groups(state);
	return row;
}

static void
finish_asof(Kernel *kernel)
{
	close_group((Asof *) kernel);
}

static Kernel *
create_asof(const KernelCall *call)
{
	Asof *state = palloc0(sizeof(Asof));
	char *direction = TextDatumGetCString(option_required(call, "direction"));
	bool is_nearest = strcmp(direction, "nearest") == 0;

	state->looks_back = is_nearest || strcmp(direction, "backward") == 0;
	state->looks_ahead = is_nearest || strcmp(direction, "forward") == 0;
	if (!state->looks_back && !state->looks_ahead)
		option_refuse(call, "direction", "backward, forward or nearest", NULL);
	state->exact = DatumGetBool(option_required(call, "exact"));
	state->refuses_ties = call->inputs[INPUT_ID].position >= 0;
	ruler_init(&state->ruler, call);

	state->before = &state->groups[0];
	state->latest = &state->groups[1];
	state->next = &state->groups[2];
	state->kernel.start = start_asof;
	state->kernel.feed = feed_asof;
	state->kernel.finish = finish_asof;
	return &state->kernel;
}

const KernelDef asof_kernels[] = {
	{"asof_value", create_asof, .takes_cells = true,
	 .more_inputs = {"is_source", "id"}},
	{NULL},
};
