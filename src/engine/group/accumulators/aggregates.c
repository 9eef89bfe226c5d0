/*
 * Drives the accumulators of a node's aggregates.
 *
 * All states of one group lie side by side, so that a row costs one cache miss
 * however many aggregates there are.  Calls that would build the same state,
 * such as avg(x) and stddev(x), share it.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "miscadmin.h"
#include "nodes/nodeFuncs.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"

#include "engine/group/accumulators/accumulator.h"
#include "engine/group/accumulators/aggregates.h"
#include "kernels/tools/aggregate_parts.h"

#define MIN_CAPACITY 16

/* More states than this are unlikely to be in the cache. */
#define CACHED_SIZE ((Size) 256 * 1024)

typedef struct Call
{
	Accumulator accumulator;
	int filter;		 /* a column, or -1 */
	Size offset;	 /* of its state among a group's */
	bool owns_state; /* if not, an earlier call fills it */
} Call;

struct Aggregates
{
	int ncalls;
	Call *calls;
	bool are_bounded;

	int groups;
	int capacity;
	Size stride; /* the size of one group's states */
	char *states;

	ExprContext *extras;
	ExprContext *scratch;
	Arena results;
	StringInfoData exported;
	char *merged; /* an aligned copy of the states being merged */
	uint16 all_rows[BATCH_STEP_ROWS];
};

/* Sets all but the columns and the memory.  "methods" may be left NULL. */
static void
find_accumulator(Accumulator *self, Aggref *call)
{
	FormData_pg_aggregate form = aggregate_definition(call->aggfnoid);

	*self = (Accumulator){.call = call,
						  .narguments = list_length(call->args),
						  .final_function = form.aggfinalfn};
	if (call->args != NIL)
		self->type = value_type_lookup(
			exprType((Node *) linitial_node(TargetEntry, call->args)->expr));

	/* A user's aggregate may use core's functions with another start value. */
	if (call->aggfnoid >= FirstUnpinnedObjectId)
	{
		self->methods = first_last_accumulator(self, form.aggtransfn);
		return;
	}
	self->methods = exact_accumulator(self, form.aggtransfn);
	if (self->methods == NULL)
		self->methods = float_accumulator(self, form.aggtransfn);
	if (self->methods == NULL)
		self->methods = extreme_accumulator(self, form.aggtransfn);
}

bool
aggregate_has_accumulator(Aggref *call)
{
	Accumulator accumulator;

	find_accumulator(&accumulator, call);
	return accumulator.methods != NULL;
}

bool
aggregate_can_merge(const Aggref *call)
{
	FormData_pg_aggregate form = aggregate_definition(call->aggfnoid);

	/* array_agg has the functions, but its elements may lack theirs. */
	if (form.aggtranstype == INTERNALOID &&
		call->aggfnoid < FirstUnpinnedObjectId && type_is_array(call->aggtype))
		return false;
	return OidIsValid(form.aggcombinefn) &&
		   (form.aggtranstype != INTERNALOID ||
			(OidIsValid(form.aggserialfn) && OidIsValid(form.aggdeserialfn)));
}

static int
column_of(Expr *variable)
{
	return variable ? castNode(Var, variable)->varattno - 1 : -1;
}

static void
prepare_call(Aggregates *aggregates, Call *call, Aggref *aggref)
{
	Accumulator *self = &call->accumulator;
	ListCell *cell;

	find_accumulator(self, aggref);
	self->extras = aggregates->extras;
	self->memory = aggregates->extras->ecxt_per_tuple_memory;
	self->arguments = palloc(self->narguments * sizeof(int));
	foreach(cell, aggref->args)
		self->arguments[foreach_current_index(cell)] =
			column_of(lfirst_node(TargetEntry, cell)->expr);
	call->filter = column_of(aggref->aggfilter);
	call->owns_state = true;
	call->offset = aggregates->stride;

	if (self->methods == NULL)
	{
		self->methods = catalog_accumulator(self, aggregates->scratch);
		aggregates->are_bounded = false;
	}
	else
		for (Call *other = aggregates->calls; other < call; other++)
			if (other->accumulator.methods->add == self->methods->add &&
				other->accumulator.call->inputcollid == aggref->inputcollid &&
				equal(other->accumulator.call->args, aggref->args) &&
				other->filter == call->filter)
			{
				call->owns_state = false;
				call->offset = other->offset;
			}
	if (call->owns_state)
		aggregates->stride += MAXALIGN(self->methods->state_size);
}

Aggregates *
aggregates_create(List *calls, EState *estate)
{
	Aggregates *aggregates = palloc0(sizeof(Aggregates));

	aggregates->ncalls = list_length(calls);
	aggregates->calls = palloc0(aggregates->ncalls * sizeof(Call));
	aggregates->are_bounded = true;
	aggregates->extras = CreateWorkExprContext(estate);
	aggregates->scratch = CreateExprContext(estate);
	for (int i = 0; i < aggregates->ncalls; i++)
		prepare_call(aggregates, &aggregates->calls[i], list_nth(calls, i));

	aggregates->capacity = MIN_CAPACITY;
	aggregates->states = palloc(MIN_CAPACITY * aggregates->stride);
	aggregates->merged = palloc(aggregates->stride);
	arena_init(&aggregates->results);
	initStringInfo(&aggregates->exported);
	for (int row = 0; row < BATCH_STEP_ROWS; row++)
		aggregates->all_rows[row] = (uint16) row;
	return aggregates;
}

void
aggregates_reset(Aggregates *aggregates)
{
	aggregates->groups = 0;
	ReScanExprContext(aggregates->extras);
	arena_reset(&aggregates->results);
}

static inline char *
group_states(const Aggregates *aggregates, Size group)
{
	return aggregates->states + group * aggregates->stride;
}

void
aggregates_extend(Aggregates *aggregates, int groups)
{
	if (groups <= aggregates->groups)
		return;
	if (groups > aggregates->capacity)
	{
		aggregates->capacity = groups + groups / 4;
		aggregates->states = repalloc_huge(
			aggregates->states, aggregates->capacity * aggregates->stride);
	}
	memset(group_states(aggregates, aggregates->groups), 0,
		   (groups - aggregates->groups) * aggregates->stride);
	aggregates->groups = groups;
}

Size
aggregates_size(const Aggregates *aggregates)
{
	return aggregates->groups * aggregates->stride + aggregates->results.size +
		   MemoryContextMemAllocated(aggregates->extras->ecxt_per_tuple_memory,
									 true);
}

bool
aggregates_are_bounded(const Aggregates *aggregates)
{
	return aggregates->are_bounded;
}

/* Leaves out the rows whose flag is set.  "kept" may be the input's list. */
static void
drop_flagged(GroupedRows *input, const bool *flags, uint16 *kept)
{
	const uint16 *rows = input->rows;
	int count = 0;

	for (int i = 0; i < input->count; i++)
	{
		uint16 row = rows[i];

		kept[count] = row;
		count += !flags[row];
	}
	input->rows = kept;
	input->count = count;
}

static void
add_to_call(Call *call, GroupedRows input)
{
	Accumulator *self = &call->accumulator;
	uint16 kept[BATCH_STEP_ROWS] = {0};

	if (call->filter >= 0)
	{
		const BatchColumn filter = input.columns[call->filter];
		bool fails[BATCH_STEP_ROWS];

		for (int i = 0; i < input.count; i++)
			fails[input.rows[i]] = !DatumGetBool(filter.values[input.rows[i]]);
		drop_flagged(&input, fails, kept);
		if (filter.has_nulls)
			drop_flagged(&input, filter.nulls, kept);
	}
	for (int i = 0; i < self->narguments && !self->methods->takes_nulls; i++)
		if (input.columns[self->arguments[i]].has_nulls)
			drop_flagged(&input, input.columns[self->arguments[i]].nulls,
						 kept);
	input.states += call->offset;
	self->methods->add(self, input);
}

static void
merge_states(Aggregates *aggregates, char *states, Datum exported)
{
	char *bytes = VARDATA_ANY(DatumGetPointer(exported));
	char *extra = bytes + aggregates->stride;

	memcpy(aggregates->merged, bytes, aggregates->stride);
	for (int i = 0; i < aggregates->ncalls; i++)
	{
		Call *call = &aggregates->calls[i];

		if (call->owns_state)
			call->accumulator.methods->merge(
				&call->accumulator, states + call->offset,
				aggregates->merged + call->offset, &extra);
	}
}

static void
add_to_calls(Aggregates *aggregates, GroupedRows input)
{
	if (input.groups != NULL &&
		aggregates->groups * input.stride > CACHED_SIZE)
		for (int i = 0; i < input.count; i++)
			__builtin_prefetch(state_of_row(&input, input.rows[i]));
	for (int i = 0; i < aggregates->ncalls && input.count > 0; i++)
		if (aggregates->calls[i].owns_state)
			add_to_call(&aggregates->calls[i], input);
}

/*
 * Adds rows among which some are exported states.  An aggregate from the
 * catalog, such as string_agg, may show the order of its input, so the rows
 * before a state are then added before it is merged.
 */
static void
add_mixed(Aggregates *aggregates, GroupedRows input, const BatchColumn *states)
{
	int view_rows = input.count;
	uint16 waiting[BATCH_STEP_ROWS];

	input.rows = waiting;
	input.count = 0;
	for (int row = 0; row < view_rows; row++)
	{
		if (states->has_nulls && states->nulls[row])
		{
			waiting[input.count++] = (uint16) row;
			continue;
		}
		if (!aggregates->are_bounded)
		{
			add_to_calls(aggregates, input);
			input.count = 0;
		}
		merge_states(aggregates, state_of_row(&input, row),
					 states->values[row]);
	}
	add_to_calls(aggregates, input);
}

void
aggregates_add(Aggregates *aggregates, const BatchView *rows,
			   const uint32 *groups, const BatchColumn *states)
{
	GroupedRows input = {
		rows->count,   aggregates->all_rows, groups,
		rows->columns, aggregates->states,	 aggregates->stride};
	MemoryContext caller =
		MemoryContextSwitchTo(aggregates->scratch->ecxt_per_tuple_memory);

	CHECK_FOR_INTERRUPTS();
	if (states != NULL &&
		(!states->has_nulls || memchr(states->nulls, false, rows->count)))
		add_mixed(aggregates, input, states);
	else
		add_to_calls(aggregates, input);
	MemoryContextSwitchTo(caller);
	ResetExprContext(aggregates->scratch);
}

void
aggregates_add_listed(Aggregates *aggregates, const BatchView *rows,
					  const uint32 *groups, const uint16 *listed, int count)
{
	GroupedRows input = {count,
						 listed,
						 groups,
						 rows->columns,
						 aggregates->states,
						 aggregates->stride};
	MemoryContext caller =
		MemoryContextSwitchTo(aggregates->scratch->ecxt_per_tuple_memory);

	CHECK_FOR_INTERRUPTS();
	add_to_calls(aggregates, input);
	MemoryContextSwitchTo(caller);
	ResetExprContext(aggregates->scratch);
}

void
aggregates_merge(Aggregates *aggregates, int group, Datum exported)
{
	MemoryContext caller =
		MemoryContextSwitchTo(aggregates->scratch->ecxt_per_tuple_memory);

	CHECK_FOR_INTERRUPTS();
	merge_states(aggregates, group_states(aggregates, group), exported);
	MemoryContextSwitchTo(caller);
	ResetExprContext(aggregates->scratch);
}

void
state_write_datum(StringInfo out, Datum value, bool isnull, bool by_value,
				  int length)
{
	int size = (int) datumEstimateSpace(value, isnull, by_value, length);
	char *end;

	enlargeStringInfo(out, size);
	end = out->data + out->len;
	datumSerialize(value, isnull, by_value, length, &end);
	out->len += size;
}

/* The states as they lie in memory, and then their extra parts. */
Datum
aggregates_export(Aggregates *aggregates, int group, Arena *arena)
{
	char *states = group_states(aggregates, group);
	StringInfo extra = &aggregates->exported;
	MemoryContext caller =
		MemoryContextSwitchTo(aggregates->scratch->ecxt_per_tuple_memory);
	Size size;
	char *result;

	extra->len = 0;
	for (int i = 0; i < aggregates->ncalls; i++)
	{
		Call *call = &aggregates->calls[i];
		Accumulator *self = &call->accumulator;

		if (call->owns_state && self->methods->write_extra != NULL)
			self->methods->write_extra(self, states + call->offset, extra);
	}
	MemoryContextSwitchTo(caller);
	if (extra->len > 0)
		ResetExprContext(aggregates->scratch);

	size = VARHDRSZ + aggregates->stride + extra->len;
	result = arena_alloc(arena, size);
	memset(result + MAXALIGN(size) - MAXIMUM_ALIGNOF, 0, MAXIMUM_ALIGNOF);
	SET_VARSIZE(result, size);
	memcpy(VARDATA(result), states, aggregates->stride);
	memcpy(VARDATA(result) + aggregates->stride, extra->data, extra->len);
	return PointerGetDatum(result);
}

void
aggregates_finish(Aggregates *aggregates, int first, int count,
				  BatchColumn *results)
{
	MemoryContext caller =
		MemoryContextSwitchTo(aggregates->scratch->ecxt_per_tuple_memory);

	for (int c = 0; c < aggregates->ncalls; c++)
	{
		Call *call = &aggregates->calls[c];
		Accumulator *self = &call->accumulator;
		BatchColumn *column = &results[c];

		memset(column->nulls, false, count);
		for (int i = 0; i < count; i++)
		{
			CHECK_FOR_INTERRUPTS();
			column->values[i] = self->methods->finish(
				self, group_states(aggregates, first + i) + call->offset,
				&aggregates->results, &column->nulls[i]);
			ResetExprContext(aggregates->scratch);
		}
		column_find_nulls(column, count);
	}
	MemoryContextSwitchTo(caller);
}
