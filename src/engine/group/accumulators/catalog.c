/*
 * The accumulator for any aggregate: it calls the functions that the catalog
 * names, by the rules of core's Agg node.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "catalog/pg_aggregate.h"
#include "executor/nodeAgg.h"
#include "miscadmin.h"
#include "parser/parse_agg.h"
#include "utils/expandeddatum.h"
#include "utils/memutils.h"
#include "utils/syscache.h"

#include "engine/group/accumulators/accumulator.h"
#include "engine/privileges.h"
#include "kernels/tools/aggregate_parts.h"

typedef struct CatalogState
{
	Datum value;
	bool isnull;
	bool is_started;  /* it has been given the initial value */
	bool takes_first; /* a strict function's first input becomes the value */
} CatalogState;

/* A call is NULL if the aggregate has no such function. */
typedef struct CatalogAggregate
{
	ValueType state_type;
	ValueType result_type;
	NullableDatum initial;
	FunctionCallInfo transition;
	FunctionCallInfo combine;
	FunctionCallInfo serialize;
	FunctionCallInfo deserialize;
	FunctionCallInfo final;
} CatalogAggregate;

static Datum
copy_value(const Accumulator *self, Datum value)
{
	const ValueType *type =
		&((CatalogAggregate *) self->private_data)->state_type;
	MemoryContext caller = MemoryContextSwitchTo(self->memory);

	value = datumCopy(value, type->by_value, type->length);
	MemoryContextSwitchTo(caller);
	return value;
}

static inline CatalogState *
started(const Accumulator *self, CatalogState *state)
{
	NullableDatum initial = ((CatalogAggregate *) self->private_data)->initial;

	if (unlikely(!state->is_started))
		*state = (CatalogState){
			.value = initial.isnull ? 0 : copy_value(self, initial.value),
			.isnull = initial.isnull,
			.is_started = true,
			.takes_first = initial.isnull};
	return state;
}

/* Keeps a new by-reference value in place of the state's, which it frees. */
static Datum
replace_value(const Accumulator *self, CatalogState *state, Datum value,
			  bool isnull)
{
	int length = ((CatalogAggregate *) self->private_data)->state_type.length;

	if (!isnull && !(DatumIsReadWriteExpandedObject(value, false, length) &&
					 MemoryContextGetParent(
						 DatumGetEOHP(value)->eoh_context) == self->memory))
		value = copy_value(self, value);
	if (DatumIsReadWriteExpandedObject(state->value, state->isnull, length))
		DeleteExpandedObject(state->value);
	else if (!state->isnull)
		pfree(DatumGetPointer(state->value));
	return isnull ? 0 : value;
}

/* Makes a call whose arguments after the first are set. */
static void
advance(const Accumulator *self, CatalogState *state, FunctionCallInfo call)
{
	const CatalogAggregate *aggregate = self->private_data;
	Datum value;

	if (call->flinfo->fn_strict)
	{
		for (int i = 1; i < call->nargs; i++)
			if (call->args[i].isnull)
				return;
		if (state->takes_first)
		{
			*state =
				(CatalogState){.value = copy_value(self, call->args[1].value),
							   .is_started = true};
			return;
		}
		if (state->isnull)
			return;
	}
	call->args[0] = (NullableDatum){state->value, state->isnull};
	call->isnull = false;
	value = FunctionCallInvoke(call);
	if (!aggregate->state_type.by_value &&
		(call->isnull || state->isnull || value != state->value))
		value = replace_value(self, state, value, call->isnull);
	state->value = value;
	state->isnull = call->isnull;
	state->takes_first &= call->isnull;
}

static void
add_rows(Accumulator *self, GroupedRows input)
{
	FunctionCallInfo call =
		((CatalogAggregate *) self->private_data)->transition;

	for (int i = 0; i < input.count; i++)
	{
		int row = input.rows[i];

		for (int a = 0; a < self->narguments; a++)
		{
			const BatchColumn *column = &input.columns[self->arguments[a]];

			call->args[a + 1] = (NullableDatum){
				column->values[row], column->has_nulls && column->nulls[row]};
		}
		CHECK_FOR_INTERRUPTS();
		advance(self, started(self, state_of_row(&input, row)), call);

		/* Each call may leave a copy of a large state behind. */
		if (!CurrentMemoryContext->isReset)
			MemoryContextReset(CurrentMemoryContext);
	}
}

/* Calls a function of the state, which must not change it in place. */
static NullableDatum
convert(FunctionCallInfo call, NullableDatum state, int length)
{
	bool has_nulls = state.isnull;

	for (int i = 1; i < call->nargs; i++)
		has_nulls |= call->args[i].isnull;
	if (has_nulls && call->flinfo->fn_strict)
		return (NullableDatum){0, true};
	call->args[0] = (NullableDatum){
		MakeExpandedObjectReadOnly(state.value, state.isnull, length),
		state.isnull};
	call->isnull = false;
	state.value = FunctionCallInvoke(call);
	state.isnull = call->isnull;
	return state;
}

static void
write_state(Accumulator *self, void *state, StringInfo out)
{
	const CatalogAggregate *aggregate = self->private_data;
	const CatalogState *own = started(self, state);
	NullableDatum value = {own->value, own->isnull};
	ValueType type = aggregate->state_type;

	if (aggregate->serialize != NULL)
	{
		value = convert(aggregate->serialize, value, type.length);
		type = (ValueType){.length = -1};
	}
	state_write_datum(out, value.value, value.isnull, type.by_value,
					  type.length);
}

static void
merge_state(Accumulator *self, void *state, const void *other, char **extra)
{
	const CatalogAggregate *aggregate = self->private_data;
	CatalogState *own = state;
	NullableDatum value;

	value.value = datumRestore(extra, &value.isnull);
	if (aggregate->deserialize != NULL)
		value = convert(aggregate->deserialize, value, -1);
	else if (!own->is_started)
	{
		/* Combining would count the initial value once more. */
		*own = *(const CatalogState *) other;
		own->value = value.isnull ? 0 : copy_value(self, value.value);
		return;
	}
	aggregate->combine->args[1] = value;
	advance(self, started(self, own), aggregate->combine);
}

static Datum
finish_state(Accumulator *self, void *state, Arena *arena, bool *isnull)
{
	const CatalogAggregate *aggregate = self->private_data;
	const CatalogState *own = started(self, state);
	NullableDatum result = {own->value, own->isnull};

	if (aggregate->final != NULL)
		result =
			convert(aggregate->final, result, aggregate->state_type.length);
	*isnull = result.isnull;
	return result.isnull || aggregate->result_type.by_value
			   ? result.value
			   : arena_copy(arena, &aggregate->result_type, result.value);
}

/* What AggCheckCallContext() and its relatives read of an Agg node */
static Node *
imitate_agg_node(Accumulator *self, ExprContext *scratch)
{
	AggState *node = makeNode(AggState);

	node->curaggcontext = self->extras;
	node->tmpcontext = scratch;
	node->curpertrans = palloc0(sizeof(AggStatePerTransData));
	node->curpertrans->aggref = self->call;
	return (Node *) node;
}

/* It is the aggregate's owner who must have the right to run its parts. */
static void
check_privileges(Form_pg_aggregate form)
{
	Oid parts[] = {form->aggtransfn, form->aggfinalfn, form->aggcombinefn,
				   form->aggserialfn, form->aggdeserialfn};
	Oid owner = aggregate_owner(form->aggfnoid);

	for (int i = 0; i < (int) lengthof(parts); i++)
		if (OidIsValid(parts[i]))
			check_role_may_execute(owner, parts[i], OBJECT_FUNCTION);
}

static void
prepare_calls(Accumulator *self, Form_pg_aggregate form, Node *context)
{
	CatalogAggregate *aggregate = self->private_data;
	Aggref *call = self->call;
	AggregateUse use = {.is_variadic = call->aggvariadic,
						.state_type = call->aggtranstype,
						.result_type = call->aggtype,
						.collation = call->inputcollid,
						.context = context};

	check_privileges(form);
	use.narguments = get_aggregate_argtypes(call, use.argument_types);
	aggregate->transition = aggregate_transition_call(&use, form->aggtransfn);
	aggregate->final =
		aggregate_final_call(&use, form->aggfinalfn, form->aggfinalextra);
	aggregate->combine = aggregate_combine_call(&use, form->aggcombinefn);
	aggregate->serialize = aggregate_serialize_call(&use, form->aggserialfn);
	aggregate->deserialize =
		aggregate_deserialize_call(&use, form->aggdeserialfn);
}

const AccumulatorMethods *
catalog_accumulator(Accumulator *self, ExprContext *scratch)
{
	static const AccumulatorMethods methods = {.state_size =
												   sizeof(CatalogState),
											   .takes_nulls = true,
											   .add = add_rows,
											   .write_extra = write_state,
											   .merge = merge_state,
											   .finish = finish_state};
	CatalogAggregate *aggregate = palloc0(sizeof(CatalogAggregate));
	const Aggref *call = self->call;
	HeapTuple tuple = aggregate_catalog_row(call->aggfnoid);

	self->private_data = aggregate;
	aggregate->state_type = value_type_lookup(call->aggtranstype);
	aggregate->result_type = value_type_lookup(call->aggtype);
	aggregate->initial = aggregate_initial_state(
		aggregate_initial_text(tuple, Anum_pg_aggregate_agginitval),
		call->aggtranstype);
	prepare_calls(self, (Form_pg_aggregate) GETSTRUCT(tuple),
				  imitate_agg_node(self, scratch));
	ReleaseSysCache(tuple);
	return &methods;
}
