/*
 * Analyzing SQL over stand-ins for a chain's table, and putting the result in
 * the table's place.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "executor/executor.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "parser/analyze.h"
#include "rewrite/rewriteManip.h"
#include "tcop/tcopprot.h"
#include "utils/builtins.h"
#include "utils/guc.h"
#include "utils/lsyscache.h"

#include "compat.h"
#include "reach/narrow.h"

#define ALL_ROWS "wrangle_rows"
#define COUNTED_ROWS "wrangle_counted_"

typedef struct UseSearch
{
	int from_item;
	Index depth;
	List *uses;
} UseSearch;

static bool
find_uses(Node *node, UseSearch *search)
{
	Var *column = (Var *) node;

	if (node == NULL)
		return false;
	if (IsA(node, Query))
	{
		search->depth++;
		query_tree_walker((Query *) node, find_uses, search, 0);
		search->depth--;
		return false;
	}
	if (IsA(node, Var) && column->varno == search->from_item &&
		column->varlevelsup == search->depth)
		search->uses = list_append_unique_ptr(search->uses, column);
	return expression_tree_walker(node, find_uses, search);
}

/* From 1, or 0 if the column is not among them. */
static int
position_of(List *columns, const Var *column)
{
	ListCell *cell;

	foreach(cell, columns)
		if (lfirst_node(Var, cell)->varattno == column->varattno)
			return foreach_current_index(cell) + 1;
	return 0;
}

Narrowing *
narrow_begin(Chain *chain)
{
	const Passage *bottom = linitial(chain->passages);
	Narrowing *narrowing = palloc0(sizeof(Narrowing));
	UseSearch search = {bottom->from_item};
	List *policies = chain->table->securityQuals;
	ListCell *cell;

	/* The policies go with the table, and so keep its column numbers. */
	chain->table->securityQuals = NIL;
	query_tree_walker(bottom->level->original, find_uses, &search, 0);
	chain->table->securityQuals = policies;

	*narrowing = (Narrowing){chain, search.uses};
	foreach(cell, search.uses)
	{
		if (lfirst_node(Var, cell)->varattno == InvalidAttrNumber)
			return NULL;
		if (position_of(narrowing->columns, lfirst(cell)) == 0)
			narrowing->columns = lappend(
				narrowing->columns, level_as_first_from_item(lfirst(cell)));
	}
	return narrowing;
}

static char *
column_name(int number)
{
	return psprintf("wrangle_column_%d", number);
}

char *
narrow_columns_sql(const Narrowing *narrowing)
{
	char *list = column_name(0);

	for (int i = 1; i < list_length(narrowing->columns); i++)
		list = psprintf("%s, %s", list, column_name(i));
	return list;
}

char *
narrow_id_name(int number)
{
	return psprintf("wrangle_id_%d", number);
}

char *
narrow_id_list(int count)
{
	char *list = "";

	for (int i = 0; i < count; i++)
		list = psprintf("%s%s, ", list, narrow_id_name(i));
	return list;
}

static void
add_result(Query *query, Node *value, char *name)
{
	query->targetList = lappend(
		query->targetList,
		makeTargetEntry((Expr *) level_as_first_from_item(value),
						list_length(query->targetList) + 1, name, false));
}

/* SELECT ... FROM the table WHERE the conditions hold */
static Query *
table_query(const Narrowing *narrowing, List *conditions)
{
	const Chain *chain = narrowing->chain;
	const Passage *bottom = linitial(chain->passages);
	Query *query = makeNode(Query);
	RangeTblEntry *table = copyObject(chain->table);
	RangeTblRef *item = makeNode(RangeTblRef);
	Oid date_type = getBaseType(chain->date->vartype);
	ListCell *cell;

	ChangeVarNodes((Node *) table->securityQuals, bottom->from_item, 1, 0);
	item->rtindex = 1;
	query->commandType = CMD_SELECT;
	query->canSetTag = true;
	query->rtable = list_make1(table);
	query_copy_permissions(query, table, bottom->level->original);
	query->hasSubLinks = checkExprHasSubLink((Node *) table->securityQuals);
	query->jointree = makeFromExpr(
		list_make1(item),
		level_as_first_from_item((Node *) make_ands_explicit(conditions)));
	foreach(cell, narrowing->columns)
		add_result(query, lfirst(cell),
				   column_name(foreach_current_index(cell)));
	foreach(cell, chain->ids)
		add_result(query, lfirst(cell),
				   narrow_id_name(foreach_current_index(cell)));
	add_result(query,
			   applyRelabelType((Node *) chain->date, date_type, -1,
								InvalidOid, COERCE_IMPLICIT_CAST, -1, false),
			   "wrangle_date");
	return query;
}

static void
become_subquery(RangeTblEntry *entry, Query *subquery)
{
	*entry = (RangeTblEntry){.type = T_RangeTblEntry,
							 .rtekind = RTE_SUBQUERY,
							 .subquery = subquery,
							 .alias = entry->alias,
							 .eref = entry->eref,
							 .inFromCl = true};
}

static bool
replace_stand_ins(Node *node, const Narrowing *narrowing)
{
	RangeTblEntry *entry = (RangeTblEntry *) node;
	List *conditions = NIL;

	if (node == NULL)
		return false;
	if (IsA(node, Query))
		return query_tree_walker((Query *) node, replace_stand_ins,
								 (void *) narrowing, QTW_EXAMINE_RTES_AFTER);
	if (!IsA(node, RangeTblEntry))
		return expression_tree_walker(node, replace_stand_ins,
									  (void *) narrowing);
	if (entry->rtekind != RTE_NAMEDTUPLESTORE)
		return false;
	if (strncmp(entry->enrname, COUNTED_ROWS, strlen(COUNTED_ROWS)) == 0)
		conditions = ((Link *) list_nth(narrowing->chain->links,
										pg_strtoint32(entry->enrname +
													  strlen(COUNTED_ROWS))))
						 ->conditions;
	else if (strcmp(entry->enrname, ALL_ROWS) != 0)
		return false;
	become_subquery(entry, table_query(narrowing, conditions));
	return false;
}

static Node *
replace_parameters(Node *node, Node *const *bounds)
{
	if (node == NULL)
		return NULL;
	if (IsA(node, Param) && ((Param *) node)->paramkind == PARAM_EXTERN)
		return copyObject(bounds[((Param *) node)->paramid - 1]);
	if (IsA(node, Query))
		return (Node *) query_tree_mutator((Query *) node, replace_parameters,
										   (void *) bounds, 0);
	return expression_tree_mutator(node, replace_parameters, (void *) bounds);
}

/*
 * The analyzer takes each for a relation of the kind that triggers are given.
 */
static void
add_stand_in(QueryEnvironment *relations, char *name, TupleDesc columns)
{
	EphemeralNamedRelation relation =
		palloc0(sizeof(EphemeralNamedRelationData));

	relation->md = (EphemeralNamedRelationMetadataData){
		.name = name, .tupdesc = columns, .enrtype = ENR_NAMED_TUPLESTORE};
	unregister_ENR(relations, name);
	register_ENR(relations, relation);
}

Query *
narrow_analyze(const Narrowing *narrowing, const char *sql)
{
	QueryEnvironment *relations =
		narrowing->relations ? narrowing->relations : create_queryEnv();
	TupleDesc columns =
		ExecTypeFromTL(table_query(narrowing, NIL)->targetList);
	Oid types[2];
	int settings = NewGUCNestLevel();
	Node *query;

	for (int side = 0; side < 2; side++)
		types[side] = narrowing->bounds[side]
						  ? exprType(narrowing->bounds[side])
						  : VOIDOID;
	add_stand_in(relations, ALL_ROWS, columns);
	for (int i = 0; i < list_length(narrowing->chain->links); i++)
		add_stand_in(relations, psprintf(COUNTED_ROWS "%d", i), columns);
	set_config_option("search_path", "pg_catalog, pg_temp", PGC_USERSET,
					  PGC_S_SESSION, GUC_ACTION_SAVE, true, 0, false);
	query = (Node *) parse_analyze_fixedparams(linitial(pg_parse_query(sql)),
											   sql, types, 2, relations);
	AtEOXact_GUC(true, settings);

	query = replace_parameters(query, narrowing->bounds);
	replace_stand_ins(query, narrowing);
	return (Query *) query;
}

void
narrow_finish(Narrowing *narrowing, const char *sql)
{
	RangeTblEntry *table = narrowing->chain->table;
	Query *rows = narrow_analyze(narrowing, sql);
	List *names = NIL;
	ListCell *cell;

	foreach(cell, narrowing->columns)
		names = lappend(names, makeString(get_attname(
								   table->relid,
								   lfirst_node(Var, cell)->varattno, false)));
	foreach(cell, narrowing->uses)
	{
		Var *use = lfirst(cell);

		use->varattno = position_of(narrowing->columns, use);
		use->varnosyn = use->varno;
		use->varattnosyn = use->varattno;
	}
	table->eref = makeAlias(table->eref->aliasname, names);
	table->alias = NULL;
	become_subquery(table, rows);
}
