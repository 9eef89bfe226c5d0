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
#include "utils/builtins.h"
#include "utils/fmgroids.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"
#include "utils/regproc.h"
#include "utils/syscache.h"

#include "kernels/catalog/reducer.h"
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

static char *
initial_text(HeapTuple tuple, AttrNumber column)
{
	bool isnull;
	Datum value = SysCacheGetAttr(AGGFNOID, tuple, column, &isnull);

	return isnull ? NULL : TextDatumGetCString(value);
}

static Definition
read_definition(Oid aggregate, bool moving)
{
	HeapTuple tuple = SearchSysCache1(AGGFNOID, ObjectIdGetDatum(aggregate));
	Form_pg_aggregate row;
	Definition definition;

	if (!HeapTupleIsValid(tuple))
		elog(ERROR, "cache lookup failed for aggregate %u", aggregate);
	row = (Form_pg_aggregate) GETSTRUCT(tuple);
	if (moving)
		definition = (Definition){
			.transition = row->aggmtransfn,
			.inverse = row->aggminvtransfn,
			.final = row->aggmfinalfn,
			.final_takes_arguments = row->aggmfinalextra,
			.final_is_read_only = row->aggmfinalmodify == AGGMODIFY_READ_ONLY,
			.state_type = row->aggmtranstype,
			.initial = initial_text(tuple, Anum_pg_aggregate_aggminitval)};
	else
		definition = (Definition){
			.transition = row->aggtransfn,
			.combine = row->aggcombinefn,
			.final = row->aggfinalfn,
			.final_takes_arguments = row->aggfinalextra,
			.final_is_read_only = row->aggfinalmodify == AGGMODIFY_READ_ONLY,
			.state_type = row->aggtranstype,
			.initial = initial_text(tuple, Anum_pg_aggregate_agginitval)};
	ReleaseSysCache(tuple);
	return definition;
}

static Oid
owner_of(Oid function)
{
	HeapTuple tuple = SearchSysCache1(PROCOID, ObjectIdGetDatum(function));
	Oid owner;

	if (!HeapTupleIsValid(tuple))
		elog(ERROR, "cache lookup failed for function %u", function);
	owner = ((Form_pg_proc) GETSTRUCT(tuple))->proowner;
	ReleaseSysCache(tuple);
	return owner;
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
	Oid owner = owner_of(aggregate);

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

/* The expression lets a polymorphic function find its arguments' types. */
static FunctionCallInfo
prepare_call(const Reducer *reducer, Oid function, Expr *expression,
			 int narguments)
{
	FunctionCallInfo call = palloc0(SizeForFunctionCallInfo(narguments));

	InitFunctionCallInfoData(*call, palloc(sizeof(FmgrInfo)), narguments,
							 reducer->call->collation,
							 (Node *) reducer->context, NULL);
	fmgr_info(function, call->flinfo);
	fmgr_info_set_expr((Node *) expression, call->flinfo);
	for (int i = 0; i < narguments; i++)
		call->args[i].isnull = true;
	return call;
}

static NullableDatum
read_initial(char *string, Oid type)
{
	Oid input, parameter;

	if (string == NULL)
		return (NullableDatum){0, true};
	getTypeInputInfo(type, &input, &parameter);
	return (NullableDatum){OidInputFunctionCall(input, string, parameter, -1),
						   false};
}

static bool
has_symbol(Oid function, const char *wanted)
{
	char *library, *symbol = NULL;

	if (OidIsValid(function))
		fmgr_symbol(function, &library, &symbol);
	return symbol != NULL && strcmp(symbol, wanted) == 0;
}

/* Our time_avg finds the row that leaves by its arguments. */
static bool
removes_any_row(const Definition *definition)
{
	return has_symbol(definition->inverse, "wrangle_time_avg_leave");
}

static Reducer *
create_reducer(const KernelCall *call, const Definition *definition)
{
	Reducer *reducer = palloc0(sizeof(Reducer));
	int count = list_length(call->argument_types) - (call->filter >= 0);
	int final_count = definition->final_takes_arguments ? count + 1 : 1;
	Oid types[FUNC_MAX_ARGS], state_type;
	Expr *expression, *inverse;

	for (int i = 0; i < count; i++)
		types[i] = list_nth_oid(call->argument_types, i);
	state_type = resolve_aggregate_transtype(
		call->function, definition->state_type, types, count);
	reducer->call = call;
	reducer->removes_any_row = removes_any_row(definition);
	reducer->state_type = value_type_lookup(state_type);
	reducer->initial = read_initial(definition->initial, state_type);
	reducer->context = makeNode(WindowAggState);
	reducer->scratch = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle transition", ALLOCSET_DEFAULT_SIZES);

	build_aggregate_transfn_expr(types, count, 0, false, state_type,
								 call->collation, definition->transition,
								 definition->inverse, &expression, &inverse);
	reducer->transition =
		prepare_call(reducer, definition->transition, expression, count + 1);
	if (OidIsValid(definition->inverse))
		reducer->inverse =
			prepare_call(reducer, definition->inverse, inverse, count + 1);
	if (OidIsValid(definition->combine))
	{
		build_aggregate_transfn_expr(&state_type, 1, 0, false, state_type,
									 call->collation, definition->combine,
									 InvalidOid, &expression, NULL);
		reducer->combine =
			prepare_call(reducer, definition->combine, expression, 2);
	}
	if (OidIsValid(definition->final))
	{
		build_aggregate_finalfn_expr(
			types, final_count, state_type, call->declared_result_type,
			call->collation, definition->final, &expression);
		reducer->final =
			prepare_call(reducer, definition->final, expression, final_count);
	}

	/* With these, the first value becomes the state. */
	if (reducer->transition->flinfo->fn_strict && reducer->initial.isnull &&
		(count == 0 || !IsBinaryCoercible(types[0], state_type)))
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
		   has_symbol(combine, "wrangle_first_combine") ||
		   has_symbol(combine, "wrangle_last_combine");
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
