/*
 * Converts an EngineSpec to and from lists of core's nodes, the only form in
 * which a plan can be copied or sent to a worker.  Also finds the kernel for
 * each of its functions.
 */
#include "postgres.h"

#include "access/transam.h"
#include "nodes/primnodes.h"
#include "nodes/value.h"
#include "utils/lsyscache.h"

#include "engine/spec.h"
#include "kernels/driver.h"
#include "kernels/registry.h"

static List *
key_to_nodes(const KeySpec *key)
{
	return list_make2(list_make2_int(key->column, key->nulls_first),
					  list_make3_oid(key->sort_operator,
									 key->equality_operator, key->collation));
}

static KeySpec *
key_from_nodes(List *nodes)
{
	KeySpec *key = palloc(sizeof(KeySpec));
	List *numbers = linitial(nodes), *oids = lsecond(nodes);

	*key = (KeySpec){.column = linitial_int(numbers),
					 .nulls_first = lsecond_int(numbers),
					 .sort_operator = linitial_oid(oids),
					 .equality_operator = lsecond_oid(oids),
					 .collation = lthird_oid(oids)};
	return key;
}

static List *
function_to_nodes(const FunctionSpec *function)
{
	return list_make5(
		list_make3_oid(function->function, function->result_type,
					   function->collation),
		list_make3_int(function->partition_keys, function->peer_keys,
					   function->value_only),
		function->window, function->argument_types, function->arguments);
}

static FunctionSpec *
function_from_nodes(List *nodes)
{
	FunctionSpec *function = palloc(sizeof(FunctionSpec));
	List *oids = linitial(nodes), *numbers = lsecond(nodes);

	*function = (FunctionSpec){.function = linitial_oid(oids),
							   .result_type = lsecond_oid(oids),
							   .collation = lthird_oid(oids),
							   .partition_keys = linitial_int(numbers),
							   .peer_keys = lsecond_int(numbers),
							   .value_only = lthird_int(numbers),
							   .window = lthird(nodes),
							   .argument_types = lfourth(nodes),
							   .arguments = llast(nodes)};
	return function;
}

List *
spec_to_nodes(const EngineSpec *spec)
{
	List *keys = NIL, *functions = NIL;
	ListCell *cell;

	foreach(cell, spec->keys)
		keys = lappend(keys, key_to_nodes(lfirst(cell)));
	foreach(cell, spec->functions)
		functions = lappend(functions, function_to_nodes(lfirst(cell)));
	return list_make5(list_make4_int(spec->strategy, spec->hashed_keys,
									 spec->buckets, spec->packed_tid),
					  spec->columns, keys, functions, spec->outputs);
}

EngineSpec *
spec_from_nodes(List *nodes)
{
	EngineSpec *spec = palloc(sizeof(EngineSpec));
	List *numbers = linitial(nodes);
	ListCell *cell;

	*spec = (EngineSpec){.strategy = linitial_int(numbers),
						 .hashed_keys = lsecond_int(numbers),
						 .buckets = lthird_int(numbers),
						 .packed_tid = lfourth_int(numbers),
						 .columns = lsecond(nodes),
						 .outputs = llast(nodes)};
	foreach(cell, (List *) lthird(nodes))
		spec->keys = lappend(spec->keys, key_from_nodes(lfirst(cell)));
	foreach(cell, (List *) lfourth(nodes))
		spec->functions =
			lappend(spec->functions, function_from_nodes(lfirst(cell)));
	return spec;
}

/* The allow-list: NULL for a window function that has no kernel. */
const KernelDef *
spec_find_kernel(Oid function)
{
	char *library, *symbol;

	if (function < FirstUnpinnedObjectId)
		return kernel_find_core(get_func_name(function));

	fmgr_symbol(function, &library, &symbol);
	if (symbol == NULL || strcmp(symbol, "wrangle_window_function") != 0)
		return NULL;
	return kernel_find(get_func_name(function));
}

/* Options that come from a column are left for the caller to fill in. */
KernelCall *
spec_describe_call(const FunctionSpec *function)
{
	KernelCall *call = kernel_describe_call(
		spec_find_kernel(function->function), function->function,
		function->argument_types, function->result_type, function->collation);

	call->frame = frame_describe(function->window);
	for (int i = 0; i < call->noptions; i++)
	{
		KernelOption *option = &call->options[i];
		Node *argument = list_nth(function->arguments, option->position);

		if (IsA(argument, Const))
		{
			option->value = ((Const *) argument)->constvalue;
			option->isnull = ((Const *) argument)->constisnull;
		}
	}
	return call;
}
