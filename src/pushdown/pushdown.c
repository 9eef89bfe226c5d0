/*
 * Planning a subquery again, with its date filter taken down to its table.
 */
#include "postgres.h"

#include "access/sysattr.h"
#include "catalog/namespace.h"
#include "catalog/pg_type.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "optimizer/pathnode.h"
#include "optimizer/paths.h"
#include "optimizer/planner.h"
#include "rewrite/rewriteManip.h"
#include "utils/builtins.h"
#include "utils/syscache.h"

#include "compat.h"
#include "engine/plan/opt_in.h"
#include "engine/plan/subquery_plan.h"
#include "pushdown/filters.h"
#include "pushdown/guard.h"
#include "pushdown/pushdown.h"
#include "pushdown/reading.h"
#include "sqlgen/source/citus.h"

static set_rel_pathlist_hook_type previous_hook;

/*
 * The alias of the subquery in its wrapper, which must not be wrapped again.
 */
#define FILTERED "wrangle_filtered"

/*
 * The subquery's columns that the query reads, or NULL if it reads whole rows.
 */
static Bitmapset *
columns_in_use(RelOptInfo *rel, List *conditions)
{
	Bitmapset *used = NULL;
	ListCell *cell;

	pull_varattnos((Node *) rel->reltarget->exprs, rel->relid, &used);
	pull_varattnos((Node *) conditions, rel->relid, &used);
	foreach(cell, rel->baserestrictinfo)
		pull_varattnos((Node *) lfirst_node(RestrictInfo, cell)->clause,
					   rel->relid, &used);
	return bms_is_member(-FirstLowInvalidHeapAttributeNumber, used) ? NULL
																	: used;
}

/*
 * SELECT ... FROM a copy of the subquery WHERE the conditions hold.  A column
 * that is not in use becomes NULL, so that its reach does not count.
 */
static Query *
wrap(RelOptInfo *rel, RangeTblEntry *entry, List *conditions)
{
	Bitmapset *used = columns_in_use(rel, conditions);
	Query *wrapper = makeNode(Query);
	RangeTblEntry *inner = makeNode(RangeTblEntry);
	RangeTblRef *item = makeNode(RangeTblRef);
	ListCell *cell;

	inner->rtekind = RTE_SUBQUERY;
	inner->subquery = copyObject(entry->subquery);
	inner->security_barrier = entry->security_barrier;
	inner->eref = makeAlias(FILTERED, entry->eref->colnames);
	IncrementVarSublevelsUp((Node *) inner->subquery, 1, 1);
	item->rtindex = 1;
	wrapper->commandType = CMD_SELECT;
	wrapper->rtable = list_make1(inner);
	wrapper->jointree = makeFromExpr(
		list_make1(item),
		level_as_first_from_item((Node *) make_ands_explicit(conditions)));

	foreach(cell, inner->subquery->targetList)
	{
		TargetEntry *target = lfirst(cell);
		Var *column = makeVarFromTargetEntry(1, target);
		Expr *value = (Expr *) column;

		if (target->resjunk ||
			(used != NULL &&
			 !bms_is_member(target->resno - FirstLowInvalidHeapAttributeNumber,
							used)))
			value = (Expr *) makeNullConst(column->vartype, column->vartypmod,
										   column->varcollid);
		if (IsA(value, Const) && target->ressortgroupref == 0 &&
			!expression_returns_set((Node *) target->expr))
			target->expr = copyObject(value);
		wrapper->targetList =
			lappend(wrapper->targetList,
					makeTargetEntry(value, target->resno, target->resname,
									target->resjunk));
	}
	return wrapper;
}

/* Citus notes each table as it is planned, and would find it twice. */
static bool
reads_citus_table(Node *node, void *context)
{
	RangeTblEntry *entry = (RangeTblEntry *) node;

	if (node == NULL)
		return false;
	if (IsA(node, Query))
		return query_tree_walker((Query *) node, reads_citus_table, context,
								 QTW_EXAMINE_RTES_BEFORE);
	if (IsA(node, RangeTblEntry))
		return entry->rtekind == RTE_RELATION && citus_has_table(entry->relid);
	return expression_tree_walker(node, reads_citus_table, context);
}

/*
 * The library also serves a database that has 1.0, or no extension at all.
 * LookupFuncName would refuse a reader who has no right to our schema.
 */
static bool
has_helper(void)
{
	Oid types[] = {ANYELEMENTOID, INTERVALOID};

	return SearchSysCacheExists3(
		PROCNAMEARGSNSP, CStringGetDatum("widen_bound"),
		PointerGetDatum(buildoidvector(types, lengthof(types))),
		ObjectIdGetDatum(get_namespace_oid("wrangle", true)));
}

/* Where all links have no reach, core has taken the filter down itself. */
static bool
has_reach(const Chain *chain)
{
	ListCell *cell;

	foreach(cell, chain->links)
		for (int side = 0; side < 2; side++)
			if (extent_passes_gaps(link_extent(lfirst(cell), side)) ||
				link_extent(lfirst(cell), side).microseconds > 0)
				return true;
	return false;
}

/* The wrapped subquery, changed to read less for this filter; or NULL. */
static Query *
narrowed(PlannerInfo *root, RelOptInfo *rel, RangeTblEntry *entry,
		 const Filters *filters, const DateFilter *filter)
{
	Query *wrapper =
		wrap(rel, entry, list_union(filters->pushed, filter->conditions));
	Chain *chain = chain_find_with_ids(level_make(wrapper, NULL),
									   level_as_first_from_item(filter->date));
	Narrowing *narrowing;
	char *sql;

	if (chain == NULL || !has_reach(chain) ||
		!guard_against_errors(
			chain, level_as_first_from_item(
					   (Node *) make_ands_explicit(filter->conditions))) ||
		(narrowing = narrow_begin(chain)) == NULL)
		return NULL;
	memcpy(narrowing->bounds, filter->bounds, sizeof(filter->bounds));
	sql = reading_sql(root, narrowing);
	if (sql == NULL)
		return NULL;
	narrow_finish(narrowing, sql);
	return wrapper;
}

static void
drop_restrictions(RelOptInfo *rel, List *conditions)
{
	ListCell *cell;

	foreach(cell, rel->baserestrictinfo)
		if (list_member(conditions, lfirst_node(RestrictInfo, cell)->clause))
			rel->baserestrictinfo =
				foreach_delete_current(rel->baserestrictinfo, cell);
}

/*
 * The new plan's own estimate rests on guesses about its lookups.  The filter
 * keeps the same rows as before, so the joins above should expect as many.
 */
static void
replace_plan(PlannerInfo *root, RelOptInfo *rel, Query *wrapper)
{
	double rows = rel->rows;
	ListCell *cell;

	subquery_replace_plan(root, rel, plan_subquery(root, wrapper), NIL);
	if (rel->rows >= rows)
		return;
	rel->rows = rel->tuples = rows;
	foreach(cell, rel->pathlist)
		((Path *) lfirst(cell))->rows = rows;
}

static void
push_date_filter(PlannerInfo *root, RelOptInfo *rel, RangeTblEntry *entry)
{
	Filters filters = filters_of_subquery(root, rel);
	ListCell *cell;

	/* Core runs a volatile column for every row, even if nothing reads it. */
	if (filters.dates == NIL || !has_helper() ||
		contain_volatile_functions((Node *) entry->subquery) ||
		reads_citus_table((Node *) entry->subquery, NULL))
		return;
	foreach(cell, filters.dates)
	{
		const DateFilter *filter = lfirst(cell);
		Query *wrapper = narrowed(root, rel, entry, &filters, filter);

		if (wrapper == NULL)
			continue;
		drop_restrictions(rel, filter->conditions);
		replace_plan(root, rel, wrapper);
		return;
	}
}

static void
consider_relation(PlannerInfo *root, RelOptInfo *rel, Index index,
				  RangeTblEntry *entry)
{
	if (rel->subroot != NULL && rel->reloptkind == RELOPT_BASEREL &&
		!entry->lateral && !IS_DUMMY_REL(rel) && engine_is_invited(root) &&
		strcmp(entry->eref->aliasname, FILTERED) != 0)
		push_date_filter(root, rel, entry);
	if (previous_hook != NULL)
		previous_hook(root, rel, index, entry);
}

void
pushdown_install(void)
{
	previous_hook = set_rel_pathlist_hook;
	set_rel_pathlist_hook = consider_relation;
}
