/*
 * Decides which column of a node, if any, is carried as a packed tid.
 * packed_tid.h says why.
 */
#include "postgres.h"

#include "catalog/pg_operator.h"
#include "nodes/nodeFuncs.h"
#include "nodes/value.h"
#include "utils/lsyscache.h"

#include "engine/packed_tid.h"

static bool
can_pack(const EngineSpec *spec, int column)
{
	ListCell *cell;

	foreach(cell, spec->functions)
		if (list_member(((FunctionSpec *) lfirst(cell))->arguments,
						makeInteger(column)))
			return false;
	foreach(cell, spec->keys)
	{
		const KeySpec *key = lfirst(cell);

		if (key->column == column && key->sort_operator != TIDLessOperator &&
			key->sort_operator != TIDGreaterOperator)
			return false;
	}
	return true;
}

/*
 * Given the columns' expressions, returns the first tid that no function reads
 * and no odd operator sorts, or -1.
 */
int
find_packed_tid(const EngineSpec *spec, List *columns)
{
	for (int column = 0; column < list_length(columns); column++)
		if (exprType(list_nth(columns, column)) == TIDOID &&
			can_pack(spec, column))
			return column;
	return -1;
}

/* The keys, with int8's operators for those on the column. */
List *
keys_for_packed_tid(List *keys, int column)
{
	List *result = NIL;
	ListCell *cell;

	foreach(cell, keys)
	{
		KeySpec *key = palloc(sizeof(KeySpec));

		*key = *(KeySpec *) lfirst(cell);
		if (key->column == column)
			key->sort_operator = key->sort_operator == TIDLessOperator
									 ? Int8LessOperator
									 : get_commutator(Int8LessOperator);
		result = lappend(result, key);
	}
	return result;
}

/* The column as packed tids, which lie in the buffer. */
BatchColumn
tids_pack(BatchColumn tids, int count, Datum *buffer)
{
	for (int i = 0; i < count; i++)
		buffer[i] =
			tids.nulls[i]
				? 0
				: tid_pack((ItemPointer) DatumGetPointer(tids.values[i]));
	tids.values = buffer;
	return tids;
}

/* The column as ordinary tids, which lie in the buffer. */
BatchColumn
tids_unpack(BatchColumn packed, int count, TidBuffer *buffer)
{
	for (int i = 0; i < count; i++)
		buffer->values[i] = tid_unpack(packed.values[i], &buffer->tids[i]);
	packed.values = buffer->values;
	return packed;
}
