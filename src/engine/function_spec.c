/*
 * Converts a FunctionSpec to and from lists of core's nodes, and describes it
 * for its kernel.
 */
#include "postgres.h"

#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "parser/parse_agg.h"

#include "engine/function_spec.h"
#include "kernels/driver.h"
#include "kernels/registry.h"
#include "kernels/tools/aggregate_parts.h"

List *
function_spec_to_nodes(const FunctionSpec *spec)
{
	return list_make5(
		list_make3_oid(spec->function, spec->result_type, spec->collation),
		list_make3_int(spec->partition_keys, spec->peer_keys,
					   spec->expressions),
		list_make4_int(spec->value_only, spec->has_filter, spec->has_subplans,
					   spec->through_catalog),
		list_make3(spec->argument_types, spec->arguments,
				   spec->fixed_arguments),
		spec->window);
}

FunctionSpec *
function_spec_from_nodes(List *nodes)
{
	FunctionSpec *spec = palloc(sizeof(FunctionSpec));
	List *oids = linitial(nodes), *numbers = lsecond(nodes);
	List *flags = lthird(nodes), *lists = lfourth(nodes);

	*spec = (FunctionSpec){.function = linitial_oid(oids),
						   .result_type = lsecond_oid(oids),
						   .collation = lthird_oid(oids),
						   .partition_keys = linitial_int(numbers),
						   .peer_keys = lsecond_int(numbers),
						   .expressions = lthird_int(numbers),
						   .value_only = linitial_int(flags),
						   .has_filter = lsecond_int(flags),
						   .has_subplans = lthird_int(flags),
						   .through_catalog = lfourth_int(flags),
						   .argument_types = linitial(lists),
						   .arguments = lsecond(lists),
						   .fixed_arguments = lthird(lists),
						   .window = llast(nodes)};
	return spec;
}

/* NULL for another extension's window function. */
const KernelDef *
function_spec_kernel(const FunctionSpec *spec)
{
	if (spec->through_catalog)
		return &catalog_aggregate_kernel;
	return kernel_for_call(spec->function, spec->argument_types,
						   spec->collation);
}

/* The caller fills in the options, the frame's offsets and the store. */
KernelCall *
function_spec_describe(const FunctionSpec *spec)
{
	KernelCall *call = kernel_describe_call(
		function_spec_kernel(spec), spec->function, spec->argument_types,
		spec->result_type, spec->collation);
	ListCell *cell;

	call->frame = frame_describe(spec->window);
	call->has_subplans = spec->has_subplans;
	if (spec->has_filter)
		call->filter = list_length(spec->arguments) - 1;
	foreach(cell, spec->fixed_arguments)
		call->fixed_arguments =
			bms_add_member(call->fixed_arguments, lfirst_int(cell));
	foreach(cell, spec->arguments)
		if (lfirst(cell) == NULL)
			call->computed_arguments = bms_add_member(
				call->computed_arguments, foreach_current_index(cell));
	return call;
}

/* A call of an aggregate under a window, as that of a plain aggregate */
Aggref *
window_call_as_aggregate(const WindowFunc *function)
{
	Aggref *call = makeNode(Aggref);
	Oid types[FUNC_MAX_ARGS];
	ListCell *cell;

	call->aggfnoid = function->winfnoid;
	call->aggtype = function->wintype;
	call->aggcollid = function->wincollid;
	call->inputcollid = function->inputcollid;
	call->aggfilter = function->aggfilter;
	call->aggstar = function->winstar;
	call->aggkind = AGGKIND_NORMAL;
	call->location = -1;
	foreach(cell, function->args)
	{
		call->aggargtypes =
			lappend_oid(call->aggargtypes, exprType(lfirst(cell)));
		call->args = lappend(
			call->args,
			makeTargetEntry(lfirst(cell),
							(AttrNumber) list_length(call->aggargtypes), NULL,
							false));
	}
	call->aggtranstype = resolve_aggregate_transtype(
		call->aggfnoid, aggregate_definition(call->aggfnoid).aggtranstype,
		types, get_aggregate_argtypes(call, types));
	return call;
}
