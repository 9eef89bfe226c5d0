/*
 * The three ways to read the rows within reach of a range of dates:
 *
 * - One range for the whole table.  A reach in time needs no more.
 * - Id by id through an index, each with a range of its own.
 * - The range itself, and each id's nearest rows outside it, in one pass.
 *
 * Reading more rows than are needed is always safe.
 */
#include "postgres.h"

#include "access/relation.h"
#include "access/transam.h"
#include "catalog/pg_class.h"
#include "catalog/pg_inherits.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/cost.h"
#include "optimizer/optimizer.h"
#include "optimizer/planner.h"
#include "utils/lsyscache.h"
#include "utils/rel.h"
#include "utils/selfuncs.h"
#include "utils/typcache.h"

#include "compat.h"
#include "pushdown/reading.h"
#include "reach/indexes.h"
#include "reach/ranges.h"
#include "sqlgen/write/sql_text.h"

/* What reading through an index costs, in rows that the windows could take. */
#define ROWS_FOR_EACH_ID 40
#define ROWS_FOR_EACH_FETCH 2

typedef struct Reading
{
	const Narrowing *narrowing;
	const Chain *chain;
	char *columns;
	char *bounds[2]; /* NULL on a side that is not narrowed */
	int64 rows[2];	 /* the rows that the links count on each side */
	bool needs_undated;
} Reading;

static bool
may_be_null(const Chain *chain, const Var *column)
{
	Relation table = relation_open(chain->table->relid, NoLock);
	bool is_required =
		column->varattno > 0 &&
		column_has_no_nulls(RelationGetDescr(table), column->varattno - 1);

	relation_close(table, NoLock);

	/* A plain child can drop the constraint. */
	return !is_required ||
		   (chain->table->inh && chain->table->relkind == RELKIND_RELATION &&
			has_subclass(chain->table->relid));
}

static Reading
describe(const Narrowing *narrowing)
{
	const Chain *chain = narrowing->chain;
	Reading reading = {narrowing, chain, narrow_columns_sql(narrowing)};
	char kind = chain->table->relkind;
	ListCell *cell;

	for (int side = 0; side < 2; side++)
	{
		bool is_bounded = narrowing->bounds[side] != NULL;

		foreach(cell, chain->links)
		{
			Extent extent = link_extent(lfirst(cell), side);

			is_bounded &= !extent.is_unlimited &&
						  (extent.rows == 0 || kind != RELKIND_FOREIGN_TABLE);
			reading.rows[side] += extent.rows;
			reading.needs_undated |= side == 1 && extent_passes_gaps(extent);
		}
		reading.bounds[side] = is_bounded ? psprintf("$%d", side + 1) : NULL;
		reading.rows[side] *= is_bounded;
	}
	reading.needs_undated &= may_be_null(chain, chain->date);
	return reading;
}

static char *
between_sql(const Reading *reading, char *low, char *high)
{
	return psprintf("SELECT %s FROM wrangle_rows WHERE %s%s", reading->columns,
					ranges_within(low, high),
					reading->needs_undated ? " OR wrangle_date IS NULL" : "");
}

/* The bound, moved by the time that all links reach. */
static char *
moved_by_time(const Reading *reading, int side)
{
	int64 time = 0;
	ListCell *cell;

	foreach(cell, reading->chain->links)
		time += link_extent(lfirst(cell), side).microseconds;
	return ranges_moved(reading->bounds[side], side, time);
}

/*
 * If the lowest link alone counts rows, and no time lies beyond them, they are
 * simply added to the range.  Otherwise the furthest of them widens it.
 */
static char *
in_passes_sql(const Reading *reading)
{
	const Chain *chain = reading->chain;
	char *bounds[2];
	char *beyond = "";

	for (int side = 0; side < 2; side++)
	{
		Extent lowest = link_extent(linitial(chain->links), side);
		bool is_added = lowest.rows == reading->rows[side] &&
						lowest.microseconds == 0 &&
						((Link *) linitial(chain->links))->period == 0;

		bounds[side] = is_added || reading->rows[side] == 0
						   ? moved_by_time(reading, side)
						   : ranges_needed(chain, reading->bounds[side], side,
										   COUNT_IN_PASS);
		if (is_added && lowest.rows > 0)
			beyond = psprintf("%s UNION ALL SELECT %s FROM %s", beyond,
							  reading->columns,
							  ranges_nearest_rows(chain, 0, bounds[side], side,
												  lowest.rows));
	}
	if (bounds[0] == NULL && bounds[1] == NULL)
		return NULL;
	return psprintf("SELECT * FROM (%s%s) AS needed",
					between_sql(reading, bounds[0], bounds[1]), beyond);
}

static char *
id_names(List *order, const char *before, const char *after,
		 const char *separator)
{
	List *names = NIL;
	ListCell *cell;

	foreach(cell, order)
		names =
			lappend(names, psprintf("%s%s%s", before,
									narrow_id_name(lfirst_int(cell)), after));
	return sql_join(names, separator);
}

/*
 * A WITH query of the ids, which jumps from each to the next in the index.  An
 * id with no row near the range has no result in it, unless rows are added for
 * gaps.  To leave those out spares a visit to every old partition.
 */
static char *
ids_sql(const Reading *reading, List *order)
{
	char *ids = id_names(order, "", "", ", ");
	bool prunes =
		reading->chain->table->relkind == RELKIND_PARTITIONED_TABLE &&
		!reading->chain->adds_rows;
	char *first = psprintf("SELECT %s FROM wrangle_counted_0 WHERE %s AND %s",
						   ids, id_names(order, "", " IS NOT NULL", " AND "),
						   prunes ? ranges_within(moved_by_time(reading, 0),
												  moved_by_time(reading, 1))
								  : "true");

	return psprintf(
		"WITH RECURSIVE ids AS ((%s ORDER BY %s LIMIT 1) UNION ALL"
		" SELECT following.* FROM ids AS r,"
		" LATERAL (%s AND (%s) > (%s) ORDER BY %s LIMIT 1) AS following)",
		first, ids, first, ids, id_names(order, "r.", "", ", "), ids);
}

static char *
by_index_sql(const Reading *reading, List *order)
{
	const Chain *chain = reading->chain;
	char *low = ranges_needed(chain, reading->bounds[0], 0, COUNT_BY_INDEX);
	char *high = ranges_needed(chain, reading->bounds[1], 1, COUNT_BY_INDEX);
	char *rows;
	List *nullable = NIL;
	ListCell *cell;

	if (low == NULL && high == NULL)
		return NULL;
	if (chain->ids == NIL)
		return between_sql(reading, low, high);

	/*
	 * With one unknown bound the planner would expect a third of the table,
	 * and spend longer on JIT than the query takes.
	 */
	rows = ranges_rows_of_id(reading->narrowing,
							 ranges_within(ranges_or_end(chain, low, 0),
										   ranges_or_end(chain, high, 1)));
	if (reading->needs_undated)
		rows = psprintf(
			"(%s) UNION ALL (%s)", rows,
			ranges_rows_of_id(reading->narrowing, "wrangle_date IS NULL"));
	rows = psprintf("%s SELECT t.* FROM ids AS r, LATERAL (%s) AS t",
					ids_sql(reading, order), rows);

	/* The rows of an id that is NULL are all read. */
	foreach(cell, chain->ids)
		if (may_be_null(chain, lfirst(cell)))
			nullable = lappend_int(nullable, foreach_current_index(cell));
	if (nullable != NIL)
		rows = psprintf("(%s) UNION ALL SELECT %s FROM wrangle_rows WHERE %s",
						rows, reading->columns,
						id_names(nullable, "", " IS NULL", " OR "));
	return psprintf("SELECT * FROM (%s) AS needed", rows);
}

/*
 * The SQL that jumps through the index names ">", which must be the type's
 * own.
 */
static bool
can_use_index(const Chain *chain, List **order)
{
	ListCell *cell;

	foreach(cell, chain->ids)
		if (lookup_type_cache(exprType(lfirst(cell)), TYPECACHE_GT_OPR)
				->gt_opr >= FirstNormalObjectId)
			return false;
	return enable_indexscan && index_of_chain(chain, order);
}

static double
estimate_rows(const Narrowing *narrowing, const char *sql)
{
	return standard_planner(narrow_analyze(narrowing, sql), sql, 0, NULL)
		->planTree->plan_rows;
}

/* The planner's own guess serves for a bound that is not known yet. */
static double
estimate_rows_in_range(PlannerInfo *root, const Reading *reading, double all)
{
	Narrowing known = *reading->narrowing;

	for (int side = 0; side < 2; side++)
	{
		known.bounds[side] =
			estimate_expression_value(root, known.bounds[side]);
		if (known.bounds[side] != NULL && !IsA(known.bounds[side], Const))
			return all * DEFAULT_INEQ_SEL;
	}
	return estimate_rows(
		&known,
		psprintf("SELECT FROM wrangle_counted_0 WHERE %s",
				 ranges_within(reading->bounds[0], reading->bounds[1])));
}

char *
reading_sql(PlannerInfo *root, const Narrowing *narrowing)
{
	Reading reading = describe(narrowing);
	const Chain *chain = narrowing->chain;
	double counted = (double) (reading.rows[0] + reading.rows[1]);
	double all, ids, needed;
	List *order;

	if (counted == 0)
		return in_passes_sql(&reading);
	all = estimate_rows(narrowing, "SELECT FROM wrangle_counted_0");
	ids = estimate_rows(narrowing,
						psprintf("SELECT FROM wrangle_counted_0 GROUP BY %s()",
								 narrow_id_list(list_length(chain->ids))));
	needed = estimate_rows_in_range(root, &reading, all) + ids * counted;
	if (can_use_index(chain, &order) &&
		ids * ROWS_FOR_EACH_ID + needed * ROWS_FOR_EACH_FETCH < all)
		return by_index_sql(&reading, order);
	return needed < all / 2 ? in_passes_sql(&reading) : NULL;
}
