/*
 * Finds an aggregate's functions in the catalog, and makes the checks that
 * WindowAgg makes when it starts.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "access/transam.h"
#include "catalog/objectaccess.h"
#include "catalog/pg_aggregate.h"
#include "catalog/pg_proc.h"
#include "catalog/pg_type.h"
#include "parser/parse_agg.h"
#include "parser/parse_coerce.h"
#include "utils/acl.h"
#include "utils/fmgroids.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"
#include "utils/regproc.h"
#include "utils/syscache.h"

#include "kernels/catalog/reducer.h"
#include "kernels/tools/aggregate_parts.h"
#include "values/number.h"

/* The columns of pg_aggregate that make up one reducer */
typedef struct Definition
{
	Oid transition, inverse, combine, final;
	bool final_takes_arguments;
	bool final_is_read_only;
	Oid state_type;
	char *initial; /* as text, or NULL */
} Definition;

static Definition
read_definition(Oid aggregate, bool moving)
{
	HeapTuple tuple = aggregate_catalog_row(aggregate);
	Form_pg_aggregate row = (Form_pg_aggregate) GETSTRUCT(tuple);
	Definition definition;

	if (moving)
		definition = (Definition){
			.transition = row->aggmtransfn,
			.inverse = row->aggminvtransfn,
			.final = row->aggmfinalfn,
			.final_takes_arguments = row->aggmfinalextra,
			.final_is_read_only = row->aggmfinalmodify == AGGMODIFY_READ_ONLY,
			.state_type = row->aggmtranstype,
			.initial =
				aggregate_initial_text(tuple, Anum_pg_aggregate_aggminitval)};
	else
		definition = (Definition){
			.transition = row->aggtransfn,
			.combine = row->aggcombinefn,
			.final = row->aggfinalfn,
			.final_takes_arguments = row->aggfinalextra,
			.final_is_read_only = row->aggfinalmodify == AGGMODIFY_READ_ONLY,
			.state_type = row->aggtranstype,
			.initial =
				aggregate_initial_text(tuple, Anum_pg_aggregate_agginitval)};
	ReleaseSysCache(tuple);
	return definition;
}

/*
 * The aggregate's owner must be allowed to call its functions.  Returns the
 * first that it may not, or InvalidOid.
 */
static Oid
forbidden_function(Oid aggregate, const Definition *definition)
{
	Oid functions[] = {definition->transition, definition->inverse,
					   definition->combine, definition->final};
	Oid owner = aggregate_owner(aggregate);

	for (int i = 0; i < (int) lengthof(functions); i++)
	{
		if (!OidIsValid(functions[i]))
			continue;
		if (object_aclcheck(ProcedureRelationId, functions[i], owner,
							ACL_EXECUTE) != ACLCHECK_OK)
			return functions[i];
		InvokeFunctionExecuteHook(functions[i]);
	}
	return InvalidOid;
}

/* Our time_avg finds the row that leaves by its arguments. */
static bool
removes_any_row(const Definition *definition)
{
	return aggregate_part_is(definition->inverse, "wrangle_time_avg_leave");
}

static Reducer *
create_reducer(const KernelCall *call, const Definition *definition)
{
	Reducer *reducer = palloc0(sizeof(Reducer));
	int count = list_length(call->argument_types) - (call->filter >= 0);
	AggregateUse use = {.narguments = count,
						.result_type = call->declared_result_type,
						.collation = call->collation};

	for (int i = 0; i < count; i++)
		use.argument_types[i] = list_nth_oid(call->argument_types, i);
	use.state_type = resolve_aggregate_transtype(
		call->function, definition->state_type, use.argument_types, count);
	reducer->call = call;
	reducer->removes_any_row = removes_any_row(definition);
	reducer->state_type = value_type_lookup(use.state_type);
	reducer->initial =
		aggregate_initial_state(definition->initial, use.state_type);
	reducer->context = makeNode(WindowAggState);
	reducer->scratch = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle transition", ALLOCSET_DEFAULT_SIZES);

	use.context = (Node *) reducer->context;
	reducer->transition =
		aggregate_transition_call(&use, definition->transition);
	reducer->inverse = aggregate_transition_call(&use, definition->inverse);
	reducer->combine = aggregate_combine_call(&use, definition->combine);
	reducer->final = aggregate_final_call(&use, definition->final,
										  definition->final_takes_arguments);

	/* With these, the first value becomes the state. */
	if (reducer->transition->flinfo->fn_strict && reducer->initial.isnull &&
		(count == 0 ||
		 !IsBinaryCoercible(use.argument_types[0], use.state_type)))
		ereport(ERROR, (errcode(ERRCODE_INVALID_FUNCTION_DEFINITION),
						errmsg("aggregate %u needs to have compatible input "
							   "type and transition type",
							   call->function)));
	return reducer;
}

/* WindowAgg does not trust a subquery to give the same value twice. */
static Definition
choose_as_core(const KernelCall *call)
{
	Definition plain = read_definition(call->function, false);
	Definition moving = read_definition(call->function, true);

	plain.combine = InvalidOid;
	if (!OidIsValid(moving.inverse))
		return plain;
	if (removes_any_row(&moving) && !call->has_subplans)
		return moving;
	if (moving.final_is_read_only && !plain.final_is_read_only)
		return moving;
	return call->frame.start.kind == BOUND_UNBOUNDED || call->has_subplans
			   ? plain
			   : moving;
}

Reducer *
reducer_as_core(const KernelCall *call)
{
	Definition definition = choose_as_core(call);
	Oid forbidden = forbidden_function(call->function, &definition);
	Reducer *reducer;

	if (OidIsValid(forbidden))
		aclcheck_error(ACLCHECK_NO_PRIV, OBJECT_FUNCTION,
					   get_func_name(forbidden));
	if (!definition.final_is_read_only)
		ereport(ERROR, (errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
						errmsg("aggregate function %s does not support use as "
							   "a window function",
							   format_procedure(call->function))));
	reducer = create_reducer(call, &definition);
	if (reducer->inverse != NULL && reducer->inverse->flinfo->fn_strict !=
										reducer->transition->flinfo->fn_strict)
		ereport(ERROR, (errcode(ERRCODE_INVALID_FUNCTION_DEFINITION),
						errmsg("strictness of aggregate's forward and inverse "
							   "transition functions must match")));
	return reducer;
}

/*
 * Arithmetic on floats rounds differently in another order.  And core combines
 * each state only once, so another extension's combine function may well take
 * apart the private state that is its second argument.
 */
static bool
can_trust_combine(const Definition *definition)
{
	Oid combine = definition->combine;
	Oid element = get_element_type(definition->state_type);

	if (number_is_float(OidIsValid(element) ? element
											: definition->state_type))
		return combine == F_FLOAT4LARGER || combine == F_FLOAT4SMALLER ||
			   combine == F_FLOAT8LARGER || combine == F_FLOAT8SMALLER;
	return definition->state_type != INTERNALOID ||
		   combine < FirstUnpinnedObjectId ||
		   aggregate_part_is(combine, "wrangle_first_combine") ||
		   aggregate_part_is(combine, "wrangle_last_combine");
}

Reducer *
reducer_with_combine(const KernelCall *call)
{
	Definition plain = read_definition(call->function, false);

	if (!OidIsValid(plain.combine) || !plain.final_is_read_only ||
		!can_trust_combine(&plain) ||
		OidIsValid(forbidden_function(call->function, &plain)))
		return NULL;
	return create_reducer(call, &plain);
}
