/*
 * Finds the operation for a function.
 */
#include "postgres.h"

#include "access/transam.h"
#include "utils/lsyscache.h"

#include "engine/expression/operations/operation.h"

static const OperationEntry *
find_entry(Oid function)
{
	static const OperationEntry *const tables[] = {
		integer_operations, float_operations, numeric_operations,
		time_operations, byte_operations};

	for (size_t t = 0; t < lengthof(tables); t++)
		for (const OperationEntry *entry = tables[t];
			 OidIsValid(entry->function); entry++)
			if (entry->function == function)
				return entry;
	return NULL;
}

OperationLoop
operation_prepare(Operation *operation, Oid function, Oid collation,
				  Term **arguments)
{
	const OperationEntry *entry = find_entry(function);
	Oid *types;
	int count;
	Oid result_type;

	if (entry == NULL)
		return NULL;
	result_type = get_func_signature(function, &types, &count);
	*operation = (Operation){
		.arguments = arguments,
		.second = count - 1,
		.types = {types[0], types[count - 1]},
		.result_type = result_type,
		.widths = {get_typlen(types[0]), get_typlen(types[count - 1])},
		.result_width = get_typlen(result_type),
		.collation = collation,
		.option = entry->option,
		.arena = &arguments[0]->evaluation->arena};
	if (types[0] == TIMESTAMPTZOID || types[count - 1] == TIMESTAMPTZOID ||
		result_type == TIMESTAMPTZOID)
		operation->zone = palloc0(sizeof(Zone));
	return entry->prepare == NULL || entry->prepare(operation) ? entry->loop
															   : NULL;
}
