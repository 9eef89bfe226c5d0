/*
 * Analyzing a maintained table's query, and refusing one whose result can
 * change without a write that we would see.
 */
#include "postgres.h"

#include "access/relation.h"
#include "catalog/namespace.h"
#include "catalog/pg_namespace.h"
#include "catalog/pg_proc.h"
#include "executor/spi.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "tcop/tcopprot.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/rel.h"

#include "compat.h"
#include "maintain/provenance.h"
#include "maintain/upkeep.h"
#include "reach/narrow.h"
#include "sqlgen/arguments/series.h"
#include "sqlgen/source/citus.h"
#include "sqlgen/source/timescale.h"
#include "sqlgen/views/row_security.h"
#include "values/function_name.h"

static _Noreturn void
refuse(const char *reason, const char *hint)
{
	ereport(ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
			errmsg("this query cannot be maintained"), errdetail("%s", reason),
			errhint("%s", hint));
}

/*
 * Most of PostgreSQL's stable functions follow only the settings that a
 * definition keeps.  The rest read the clock, the session or the catalog.
 */
static bool
reads_more_than_settings(Oid function)
{
	static const char *const beginnings[] = {"pg_", "has_", "to_reg", "txid_",
											 "current_"};
	static const char *const parts[] = {"_to_xml", "_description",
										"row_security"};
	const char *name = get_func_name(function);
	int arguments = get_func_nargs(function);

	if (function_is_ours(function))
		return false;
	if (get_func_namespace(function) != PG_CATALOG_NAMESPACE ||
		arguments == 0 || (strcmp(name, "age") == 0 && arguments == 1))
		return true;
	for (int i = 0; i < lengthof(beginnings); i++)
		if (strncmp(name, beginnings[i], strlen(beginnings[i])) == 0)
			return true;
	for (int i = 0; i < lengthof(parts); i++)
		if (strstr(name, parts[i]) != NULL)
			return true;
	return false;
}

static _Noreturn void
refuse_changing(const char *what)
{
	refuse(
		psprintf(
			"It uses %s, whose result can change while the tables do not.",
			what),
		"Apply that in a view over the maintained table. If a function reads nothing but its arguments, declare it IMMUTABLE.");
}

static bool
refuse_changing_function(Oid function, void *context)
{
	char volatility = func_volatile(function);

	if (volatility == PROVOLATILE_VOLATILE ||
		(volatility == PROVOLATILE_STABLE &&
		 reads_more_than_settings(function)))
		refuse_changing(psprintf("%s()", get_func_name(function)));
	return false;
}

static bool
refuse_changing_parts(Node *node, void *context)
{
	if (node == NULL)
		return false;
	if (IsA(node, Query))
		return query_tree_walker((Query *) node, refuse_changing_parts,
								 context, 0);
	if (IsA(node, SQLValueFunction))
		refuse_changing("the current date, time or role");
	if (IsA(node, TableSampleClause))
		refuse_changing("TABLESAMPLE");
	check_functions_in_node(node, refuse_changing_function, context);
	return expression_tree_walker(node, refuse_changing_parts, context);
}

static void
check_part(Oid part)
{
	char kind = get_rel_relkind(part);
	char *name = get_rel_name(part);

	if ((kind != RELKIND_RELATION && kind != RELKIND_PARTITIONED_TABLE) ||
		part < FirstNormalObjectId || citus_has_table(part) ||
		timescale_has_table(part))
		refuse(
			psprintf(
				"It reads \"%s\", which is not a plain local table, so no trigger would see its changes.",
				name),
			"Read a table or a plain view of one, or store it with wrangle.create_view and materialized => true.");
	if (get_rel_persistence(part) != RELPERSISTENCE_PERMANENT)
		refuse(
			psprintf(
				"It reads \"%s\", which is temporary or unlogged, and can lose its rows unseen.",
				name),
			"Read a permanent table.");
}

static void
check_source(const Watch *watch)
{
	Oid guarded;
	ListCell *cell;

	foreach(cell, watch_parts(watch))
		check_part(lfirst_oid(cell));
	SPI_connect();
	guarded = row_security_table(watch->source);
	SPI_finish();
	if (OidIsValid(guarded))
		refuse(
			psprintf(
				"Table \"%s\" has row security, and every reader would see the rows that the owner sees.",
				get_rel_name(guarded)),
			"Store it with wrangle.create_view, which applies each reader's policies.");
}

static List *
result_columns(const Query *query)
{
	List *columns = NIL;
	ListCell *cell;

	foreach(cell, query->targetList)
	{
		TargetEntry *target = lfirst(cell);
		Node *value = (Node *) target->expr;

		if (!target->resjunk)
			columns = lappend(
				columns, column_make(target->resname, exprType(value),
									 exprTypmod(value), exprCollation(value)));
	}
	return columns;
}

static Var *
result_var(const Upkeep *upkeep, const StepColumn *column)
{
	return makeVar(1, column_position(upkeep->columns, column) + 1,
				   column->type, column->typmod, column->collation, 0);
}

static List *
id_vars(const Upkeep *upkeep)
{
	List *ids = NIL;
	ListCell *cell;

	foreach(cell, upkeep->ids)
		ids = lappend(ids, result_var(upkeep, lfirst(cell)));
	return ids;
}

Chain *
upkeep_find_chain(const Upkeep *upkeep, Query *query)
{
	QueryLevel *top = level_make(query, NULL);
	Chain *chain = chain_find(
		top, level_expand(top, (Node *) result_var(upkeep, upkeep->date)),
		(List *) level_expand(top, (Node *) id_vars(upkeep)));

	return chain && !chain->mixes_ids && narrow_begin(chain) ? chain : NULL;
}

Upkeep *
upkeep_analyze(const Definition *definition)
{
	Upkeep *upkeep = palloc0(sizeof(Upkeep));
	List *statements = pg_parse_query(definition->query);
	Watch *first;
	ListCell *cell;

	if (list_length(statements) != 1 ||
		!IsA(linitial_node(RawStmt, statements)->stmt, SelectStmt))
		elog(ERROR, "the query of a maintained table is not one SELECT");
	upkeep->definition = definition;
	upkeep->query = linitial(pg_analyze_and_rewrite_fixedparams(
		linitial(statements), definition->query, NULL, 0, NULL));
	upkeep->columns = result_columns(upkeep->query);
	if (definition->id[0] != '\0')
		upkeep->ids = series_id_columns(upkeep->columns, definition->id,
										definition->date);
	if (definition->date[0] != '\0')
	{
		upkeep->date = series_date_column(upkeep->columns, definition->date);
		column_check_sortable(upkeep->date->type,
							  psprintf("column \"%s\"", upkeep->date->name));
	}

	upkeep->watches = provenance_find_watches(upkeep->query, id_vars(upkeep));
	foreach(cell, upkeep->watches)
		check_source(lfirst(cell));
	refuse_changing_parts((Node *) upkeep->query, NULL);
	first =
		list_length(upkeep->watches) == 1 ? linitial(upkeep->watches) : NULL;
	if (first != NULL && first->is_keyed && upkeep->date != NULL)
		upkeep->chain = upkeep_find_chain(upkeep, upkeep->query);
	if (upkeep->chain != NULL)
		first->columns = list_append_unique_int(first->columns,
												upkeep->chain->date->varattno);
	return upkeep;
}

void
upkeep_check_table(const Upkeep *upkeep)
{
	Relation table = relation_open(upkeep->definition->table, NoLock);
	TupleDesc stored = RelationGetDescr(table);
	const char *name = pstrdup(RelationGetRelationName(table));
	const char *other = NULL;
	ListCell *cell;

	foreach(cell, upkeep->columns)
	{
		StepColumn *column = lfirst(cell);
		int i = foreach_current_index(cell);
		Form_pg_attribute kept =
			i < stored->natts ? TupleDescAttr(stored, i) : NULL;

		if (kept == NULL || kept->attisdropped ||
			kept->atttypid != column->type ||
			kept->atttypmod != column->typmod ||
			kept->attcollation != column->collation ||
			strcmp(NameStr(kept->attname), column->name) != 0)
			other = column->name;
	}
	if (stored->natts > list_length(upkeep->columns))
		other = pstrdup(
			NameStr(TupleDescAttr(stored, stored->natts - 1)->attname));
	relation_close(table, NoLock);
	if (other != NULL)
		ereport(ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
				errmsg("column \"%s\" of \"%s\" no longer matches its query",
					   other, name),
				errdetail("The table or one of its sources was altered."),
				errhint("Drop table %s, and call wrangle.maintain again.",
						quote_identifier(name)));
}
