/*
 * Converts an EngineSpec to and from lists of core's nodes, the only form in
 * which a plan can be copied or sent to a worker.
 */
#include "postgres.h"

#include "engine/spec.h"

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

List *
spec_keys_to_nodes(List *keys)
{
	List *nodes = NIL;
	ListCell *cell;

	foreach(cell, keys)
		nodes = lappend(nodes, key_to_nodes(lfirst(cell)));
	return nodes;
}

List *
spec_keys_from_nodes(List *nodes)
{
	List *keys = NIL;
	ListCell *cell;

	foreach(cell, nodes)
		keys = lappend(keys, key_from_nodes(lfirst(cell)));
	return keys;
}

List *
spec_to_nodes(const EngineSpec *spec)
{
	List *keys = spec_keys_to_nodes(spec->keys), *functions = NIL;
	ListCell *cell;

	foreach(cell, spec->functions)
		functions = lappend(functions, function_spec_to_nodes(lfirst(cell)));
	return list_make5(list_make5_int(spec->strategy, spec->hashed_keys,
									 spec->buckets, spec->packed_tid,
									 spec->is_paced),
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
						 .is_paced = llast_int(numbers),
						 .keys = spec_keys_from_nodes(lthird(nodes)),
						 .columns = lsecond(nodes),
						 .outputs = llast(nodes)};
	foreach(cell, (List *) lfourth(nodes))
		spec->functions =
			lappend(spec->functions, function_spec_from_nodes(lfirst(cell)));
	return spec;
}
