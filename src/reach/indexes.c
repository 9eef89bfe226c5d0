/*
 * Looking through a table's indexes for one on its ids and date.
 */
#include "postgres.h"

#include "access/genam.h"
#include "access/relation.h"
#include "catalog/pg_am.h"
#include "catalog/pg_inherits.h"
#include "utils/rel.h"
#include "utils/typcache.h"

#include "reach/indexes.h"

/* Does the index order this column as the column itself is ordered? */
static bool
has_usual_order(Relation table, Relation index, int position)
{
	Form_pg_attribute column = TupleDescAttr(
		RelationGetDescr(table), index->rd_index->indkey.values[position] - 1);

	return index->rd_indcollation[position] == column->attcollation &&
		   index->rd_opfamily[position] ==
			   lookup_type_cache(column->atttypid, TYPECACHE_BTREE_OPFAMILY)
				   ->btree_opf;
}

static bool
index_serves(Relation table, Relation index, List *ids, AttrNumber date,
			 List **order)
{
	int count = list_length(ids);
	Form_pg_index form = index->rd_index;
	ListCell *cell;

	if (index->rd_rel->relam != BTREE_AM_OID || !form->indisvalid ||
		form->indcheckxmin || form->indnkeyatts <= count ||
		form->indkey.values[count] != date ||
		!has_usual_order(table, index, count) ||
		RelationGetIndexPredicate(index) != NIL ||
		(index->rd_indoption[count] != 0 &&
		 index->rd_indoption[count] !=
			 (INDOPTION_DESC | INDOPTION_NULLS_FIRST)))
		return false;
	*order = NIL;
	for (int i = 0; i < count; i++)
		foreach(cell, ids)
			if (lfirst_int(cell) == form->indkey.values[i] &&
				lfirst_int(cell) > 0 && index->rd_indoption[i] == 0 &&
				has_usual_order(table, index, i))
				*order = list_append_unique_int(*order,
												foreach_current_index(cell));
	return list_length(*order) == count;
}

bool
index_on_ids_and_date(Oid table, List *ids, AttrNumber date, List **order)
{
	Relation relation = relation_open(table, AccessShareLock);
	List *unwanted;
	bool found = false;
	ListCell *cell;

	foreach(cell, RelationGetIndexList(relation))
	{
		Relation index = index_open(lfirst_oid(cell), AccessShareLock);

		found = found || index_serves(relation, index, ids, date,
									  order ? order : &unwanted);
		index_close(index, NoLock);
	}
	relation_close(relation, NoLock);
	return found;
}

bool
index_could_serve(const Chain *chain)
{
	const RangeTblEntry *table = chain->table;
	ListCell *cell;

	foreach(cell, chain->ids)
		if (!IsA(lfirst(cell), Var))
			return false;

	/* Only a partitioned table's index covers its children. */
	return table->relkind == RELKIND_PARTITIONED_TABLE || !table->inh ||
		   !has_subclass(table->relid);
}

bool
index_of_chain(const Chain *chain, List **order)
{
	List *ids = NIL;
	ListCell *cell;

	if (!index_could_serve(chain))
		return false;
	foreach(cell, chain->ids)
		ids = lappend_int(ids, lfirst_node(Var, cell)->varattno);
	return index_on_ids_and_date(chain->table->relid, ids,
								 chain->date->varattno, order);
}
