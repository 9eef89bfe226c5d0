/*
 * Looks up an aggregate's parts, and prepares calls of them.
 */
#include "postgres.h"

#include "catalog/pg_proc.h"
#include "parser/parse_agg.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"
#include "access/htup_details.h"

#include "kernels/tools/aggregate_parts.h"

/* The expression lets a polymorphic function find its arguments' types. */
static FunctionCallInfo
prepare_call(const AggregateUse *use, Expr *expression)
{
	FuncExpr *function = castNode(FuncExpr, expression);
	int nargs = list_length(function->args);
	FunctionCallInfo call = palloc0(SizeForFunctionCallInfo(nargs));
	FmgrInfo *info = palloc(sizeof(FmgrInfo));

	fmgr_info(function->funcid, info);
	fmgr_info_set_expr((Node *) function, info);
	InitFunctionCallInfoData(*call, info, nargs, function->inputcollid,
							 use->context, NULL);
	return call;
}

/* A call that takes the state and more arguments, and returns a new state. */
static FunctionCallInfo
advancing_call(const AggregateUse *use, Oid function, Oid *types, int ntypes)
{
	Expr *expression;

	if (!OidIsValid(function))
		return NULL;
	build_aggregate_transfn_expr(types, ntypes, 0, use->is_variadic,
								 use->state_type, use->collation, function,
								 InvalidOid, &expression, NULL);
	return prepare_call(use, expression);
}

/* This serves an inverse function too. */
FunctionCallInfo
aggregate_transition_call(AggregateUse *use, Oid function)
{
	return advancing_call(use, function, use->argument_types, use->narguments);
}

FunctionCallInfo
aggregate_combine_call(AggregateUse *use, Oid function)
{
	return advancing_call(use, function, &use->state_type, 1);
}

FunctionCallInfo
aggregate_serialize_call(AggregateUse *use, Oid function)
{
	Expr *expression;

	if (!OidIsValid(function))
		return NULL;
	build_aggregate_serialfn_expr(function, &expression);
	return prepare_call(use, expression);
}

FunctionCallInfo
aggregate_deserialize_call(AggregateUse *use, Oid function)
{
	Expr *expression;

	if (!OidIsValid(function))
		return NULL;
	build_aggregate_deserialfn_expr(function, &expression);
	return prepare_call(use, expression);
}

/* Arguments after the state only tell their types, and are always NULL. */
FunctionCallInfo
aggregate_final_call(AggregateUse *use, Oid function, bool takes_arguments)
{
	FunctionCallInfo call;
	Expr *expression;

	if (!OidIsValid(function))
		return NULL;
	build_aggregate_finalfn_expr(use->argument_types,
								 takes_arguments ? use->narguments + 1 : 1,
								 use->state_type, use->result_type,
								 use->collation, function, &expression);
	call = prepare_call(use, expression);
	for (int i = 1; i < call->nargs; i++)
		call->args[i].isnull = true;
	return call;
}

HeapTuple
aggregate_catalog_row(Oid aggregate)
{
	HeapTuple row = SearchSysCache1(AGGFNOID, ObjectIdGetDatum(aggregate));

	if (!HeapTupleIsValid(row))
		elog(ERROR, "cache lookup failed for aggregate %u", aggregate);
	return row;
}

FormData_pg_aggregate
aggregate_definition(Oid aggregate)
{
	HeapTuple row = aggregate_catalog_row(aggregate);
	FormData_pg_aggregate form = *(Form_pg_aggregate) GETSTRUCT(row);

	ReleaseSysCache(row);
	return form;
}

char *
aggregate_initial_text(HeapTuple row, AttrNumber column)
{
	bool isnull;
	Datum value = SysCacheGetAttr(AGGFNOID, row, column, &isnull);

	return isnull ? NULL : TextDatumGetCString(value);
}

NullableDatum
aggregate_initial_state(char *text, Oid state_type)
{
	Oid input, parameter;

	if (text == NULL)
		return (NullableDatum){0, true};
	getTypeInputInfo(state_type, &input, &parameter);
	return (NullableDatum){OidInputFunctionCall(input, text, parameter, -1),
						   false};
}

Oid
aggregate_owner(Oid aggregate)
{
	Oid owner = GetSysCacheOid1(PROCOID, Anum_pg_proc_proowner,
								ObjectIdGetDatum(aggregate));

	if (!OidIsValid(owner))
		elog(ERROR, "cache lookup failed for function %u", aggregate);
	return owner;
}

bool
aggregate_part_is(Oid function, const char *symbol)
{
	char *library, *found = NULL;

	if (OidIsValid(function))
		fmgr_symbol(function, &library, &found);
	return found != NULL && strcmp(found, symbol) == 0;
}
