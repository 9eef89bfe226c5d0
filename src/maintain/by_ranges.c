/*
 * Refreshing a chain by ranges of dates.  A relation of ranges has the ids,
 * wrangle_low and wrangle_high.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "parser/parse_coerce.h"
#include "utils/guc.h"
#include "utils/lsyscache.h"

#include "maintain/rewrite.h"
#include "reach/indexes.h"
#include "reach/ranges.h"
#include "sqlgen/write/sql_text.h"

/* Joins the ranges of an id that overlap, so that no row is met twice. */
static char *
merged_sql(const Chain *chain, const char *input, char *low, char *high)
{
	const char *ids = narrow_id_list(list_length(chain->ids));
	Oid type = getBaseType(chain->date->vartype);
	const char *name = sql_type(type, -1);
	const char *range = type == TIMESTAMPTZOID ? "tstzrange"
						: TypeCategory(type) == TYPCATEGORY_DATETIME
							? "tsrange"
							: "numrange";

	return psprintf(
		"SELECT %slower(span)::%s AS wrangle_low, upper(span)::%s AS wrangle_high"
		" FROM (SELECT %sunnest(range_agg(%s(%s, %s, '[]'))) AS span"
		" FROM %s AS r GROUP BY %s()) AS merged",
		ids, name, name, ids, range, ranges_or_end(chain, low, 0),
		ranges_or_end(chain, high, 1), input, ids);
}

/* The condition that the table's row "t" lies in the range "r". */
static char *
is_affected_sql(const Upkeep *upkeep)
{
	List *conditions =
		list_make1(psprintf("t.%s BETWEEN r.wrangle_low AND r.wrangle_high",
							sql_name(upkeep->date->name)));
	ListCell *cell;

	foreach(cell, upkeep->ids)
	{
		const StepColumn *id = lfirst(cell);

		conditions = lappend(
			conditions,
			ranges_equal(
				psprintf("t.%s", sql_name(id->name)),
				psprintf("r.%s", narrow_id_name(foreach_current_index(cell))),
				id->type));
	}
	return sql_join(conditions, " AND ");
}

static void
delete_affected(Workspace *workspace)
{
	const Upkeep *upkeep = workspace->upkeep;
	List *ids = NIL;
	int level = NewGUCNestLevel();
	ListCell *cell;

	foreach(cell, upkeep->ids)
		ids = lappend_int(ids,
						  column_position(upkeep->columns, lfirst(cell)) + 1);
	if (index_on_ids_and_date(
			upkeep->definition->table, ids,
			column_position(upkeep->columns, upkeep->date) + 1, NULL))
		workspace_prefer_indexes();
	workspace_run(
		workspace,
		psprintf(
			"DELETE FROM ONLY %s AS t USING wrangle_affected AS r WHERE %s",
			workspace->table, is_affected_sql(upkeep)));
	AtEOXact_GUC(true, level);
}

static int64
keep(Workspace *workspace, const Narrowing *narrowing, char *name,
	 const char *sql)
{
	return workspace_keep(workspace, name, narrow_analyze(narrowing, sql));
}

/*
 * Keeps the results that the dates can have altered as wrangle_affected, and
 * the rows of a query that covers them as wrangle_fresh.  Rows without a date
 * lie in no range, so the ids that have or had one are kept as
 * wrangle_undated. Returns how many those are.
 */
static int64
recompute(Workspace *workspace, const char *dates)
{
	Query *query = copyObject(workspace->upkeep->query);
	Chain *chain = upkeep_find_chain(workspace->upkeep, query);
	Narrowing *narrowing = narrow_begin(chain);
	int64 undated;

	narrowing->relations = workspace->relations;
	undated = keep(
		workspace, narrowing, "wrangle_undated",
		psprintf(
			"SELECT * FROM %s AS r WHERE wrangle_date IS NULL OR EXISTS (%s)",
			dates, ranges_rows_of_id(narrowing, "wrangle_date IS NULL")));
	if (undated > 0)
		dates = psprintf("(TABLE %s EXCEPT TABLE wrangle_undated)", dates);
	keep(workspace, narrowing, "wrangle_affected",
		 merged_sql(chain, dates, ranges_affected(chain, "r.wrangle_date", 0),
					ranges_affected(chain, "r.wrangle_date", 1)));
	keep(
		workspace, narrowing, "wrangle_needed",
		merged_sql(chain, "wrangle_affected",
				   ranges_needed(chain, "r.wrangle_low", 0, COUNT_BY_INDEX),
				   ranges_needed(chain, "r.wrangle_high", 1, COUNT_BY_INDEX)));
	narrow_finish(
		narrowing,
		psprintf(
			"SELECT t.* FROM wrangle_needed AS r, LATERAL (%s) AS t",
			ranges_rows_of_id(
				narrowing, ranges_within("r.wrangle_low", "r.wrangle_high"))));
	workspace_keep(workspace, "wrangle_fresh", query);
	return undated;
}

int64
rewrite_by_ranges(Workspace *workspace, const char *dates)
{
	const Upkeep *upkeep = workspace->upkeep;
	int level = NewGUCNestLevel();
	int64 undated;
	int64 rows;

	workspace_prefer_indexes();
	undated = recompute(workspace, dates);
	AtEOXact_GUC(true, level);
	if (undated > 0 && upkeep->ids == NIL)
		return -1;

	delete_affected(workspace);
	rows = workspace_run(
		workspace,
		psprintf(
			"INSERT INTO %s SELECT t.* FROM wrangle_fresh AS t, wrangle_affected AS r WHERE %s",
			workspace->table, is_affected_sql(upkeep)));
	return undated > 0 ? rows + rewrite_by_ids(workspace, "wrangle_undated")
					   : rows;
}
