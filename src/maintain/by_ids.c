/*
 * Refreshing whole ids.  The planner takes a filter on the id down through the
 * windows and groupings, but only if its values are constants.
 */
#include "postgres.h"

#include "executor/tuptable.h"
#include "nodes/nodeFuncs.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/typcache.h"

#include "maintain/rewrite.h"
#include "reach/narrow.h"
#include "sqlgen/write/sql_text.h"

/* Puts an array of ids in the place of each NULL array that stands for one. */
static bool
fill_in_arrays(Node *node, List **arrays)
{
	Const *array = (Const *) node;

	if (node == NULL)
		return false;
	if (!IsA(node, Const))
		return expression_tree_walker(node, fill_in_arrays, arrays);
	array->constvalue = PointerGetDatum(linitial(*arrays));
	array->constisnull = false;
	*arrays = list_delete_first(*arrays);
	return false;
}

static List *
arrays_of_ids(Workspace *workspace, const char *ids)
{
	EphemeralNamedRelation relation;
	List *items = NIL;
	List *arrays = NIL;
	TupleTableSlot *row;

	for (int i = 0; i < list_length(workspace->upkeep->ids); i++)
		items = lappend(items,
						psprintf("array_agg(DISTINCT %s)", narrow_id_name(i)));
	workspace_keep(
		workspace, "wrangle_arrays",
		workspace_analyze(workspace, psprintf("SELECT %s FROM %s",
											  sql_join(items, ", "), ids)));
	relation = get_ENR(workspace->relations, "wrangle_arrays");
	row = MakeSingleTupleTableSlot(relation->md.tupdesc, &TTSOpsMinimalTuple);
	tuplestore_gettupleslot(relation->reldata, true, true, row);
	slot_getallattrs(row);
	for (int i = 0; i < list_length(items); i++)
		arrays = lappend(arrays, PG_DETOAST_DATUM_COPY(row->tts_values[i]));
	ExecDropSingleTupleTableSlot(row);
	return arrays;
}

static char *
equality_sql(Oid type)
{
	Oid equality = lookup_type_cache(type, TYPECACHE_EQ_OPR)->eq_opr;

	return sql_operator_beside(equality, get_opname(equality));
}

/*
 * With several id columns it takes every pairing of their values, which is
 * more.
 */
static char *
filter_sql(const Upkeep *upkeep)
{
	List *conditions = NIL;
	ListCell *cell;

	foreach(cell, upkeep->ids)
	{
		StepColumn *id = lfirst(cell);

		conditions = lappend(
			conditions, psprintf("t.%s %s ANY (NULL::%s)", sql_name(id->name),
								 equality_sql(id->type),
								 sql_type(get_array_type(id->type), -1)));
	}
	return sql_join(conditions, " AND ");
}

static Query *
with_ids(Workspace *workspace, const char *statement, List *arrays)
{
	Query *query =
		workspace_analyze(workspace, psprintf("%s AS t WHERE %s", statement,
											  filter_sql(workspace->upkeep)));

	arrays = list_copy(arrays);
	fill_in_arrays(query->jointree->quals, &arrays);
	return query;
}

int64
rewrite_by_ids(Workspace *workspace, const char *ids)
{
	List *arrays = arrays_of_ids(workspace, ids);

	workspace_keep(workspace, "wrangle_whole_ids",
				   with_ids(workspace,
							psprintf("SELECT * FROM (%s)",
									 workspace->upkeep->definition->query),
							arrays));
	workspace_run_query(
		workspace,
		with_ids(workspace, psprintf("DELETE FROM ONLY %s", workspace->table),
				 arrays),
		None_Receiver);
	return workspace_run(
		workspace, psprintf("INSERT INTO %s SELECT * FROM wrangle_whole_ids",
							workspace->table));
}
