/*
 * Writing the SQL for ranges of dates.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "datatype/timestamp.h"
#include "lib/stringinfo.h"
#include "nodes/nodeFuncs.h"
#include "parser/parse_coerce.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/typcache.h"

#include "reach/ranges.h"

/*
 * Each group costs a lookup or a pass, so past this many it is not worth it.
 */
static const int most_groups[] = {[COUNT_BY_INDEX] = 60, [COUNT_IN_PASS] = 3};

static const char *const beyond[2] = {"<", ">"};
static const char *const nearest_first[2] = {"DESC", "ASC"};
static const char *const signs[2] = {"-", ""};

char *
ranges_moved(char *bound, int side, int64 microseconds)
{
	int64 seconds = (microseconds + USECS_PER_SEC - 1) / USECS_PER_SEC;

	if (bound == NULL || microseconds <= PERIOD_OF_ONE_DATE)
		return bound;
	return psprintf("wrangle.widen_bound(%s, '%s" INT64_FORMAT
					" days %s" INT64_FORMAT " seconds')",
					bound, signs[side], seconds / SECS_PER_DAY, signs[side],
					seconds % SECS_PER_DAY);
}

char *
ranges_or_end(const Chain *chain, char *bound, int side)
{
	Oid type = getBaseType(chain->date->vartype);
	int64 most = type == INT2OID   ? PG_INT16_MAX
				 : type == INT4OID ? PG_INT32_MAX
								   : PG_INT64_MAX;

	if (bound != NULL)
		return bound;
	return psprintf("'%s'::%s",
					TypeCategory(type) == TYPCATEGORY_DATETIME
						? psprintf("%sinfinity", signs[side])
						: psprintf(INT64_FORMAT, side ? most : -most - 1),
					format_type_be_qualified(type));
}

char *
ranges_within(char *low, char *high)
{
	return psprintf("(%s AND %s)",
					low ? psprintf("wrangle_date >= %s", low) : "true",
					high ? psprintf("wrangle_date <= %s", high) : "true");
}

char *
ranges_equal(const char *left, const char *right, Oid type)
{
	StringInfoData out;

	initStringInfo(&out);
	generate_operator_clause(&out, left, type,
							 lookup_type_cache(type, TYPECACHE_EQ_OPR)->eq_opr,
							 right, type);
	return out.data;
}

static char *
with_ids_of_r(const Chain *chain, const char *condition)
{
	char *sql = pstrdup(condition);
	ListCell *cell;

	foreach(cell, chain->ids)
	{
		char *name = narrow_id_name(foreach_current_index(cell));

		sql = psprintf("%s AND %s", sql,
					   ranges_equal(name, psprintf("r.%s", name),
									exprType(lfirst(cell))));
	}
	return sql;
}

/*
 * OFFSET 0 keeps the planner from making a join of it, and reading all rows.
 */
char *
ranges_rows_of_id(const Narrowing *narrowing, const char *condition)
{
	return psprintf("SELECT %s FROM wrangle_rows WHERE %s OFFSET 0",
					narrow_columns_sql(narrowing),
					with_ids_of_r(narrowing->chain, condition));
}

/* The engine finds such first rows of each group without a sort. */
char *
ranges_nearest_rows(const Chain *chain, int link, char *bound, int side,
					int64 rows)
{
	char *ids = narrow_id_list(list_length(chain->ids));

	if (chain->ids != NIL)
		ids = psprintf("PARTITION BY %.*s", (int) strlen(ids) - 2, ids);
	return psprintf(
		"(SELECT *, rank() OVER (%s ORDER BY wrangle_date %s) AS place"
		" FROM wrangle_counted_%d WHERE wrangle_date %s %s) AS nearest"
		" WHERE place <= " INT64_FORMAT,
		ids, nearest_first[side], link, beyond[side], bound, rows);
}

static char *
moved_by_rows(const Chain *chain, int link, char *bound, int side, int64 rows,
			  Counting counting)
{
	char *lookup =
		counting == COUNT_IN_PASS
			? psprintf("SELECT %s(wrangle_date) FROM %s", side ? "max" : "min",
					   ranges_nearest_rows(chain, link, bound, side, rows))
			: psprintf("SELECT wrangle_date FROM wrangle_counted_%d WHERE %s"
					   " ORDER BY wrangle_date %s OFFSET " INT64_FORMAT
					   " LIMIT 1",
					   link,
					   with_ids_of_r(chain, psprintf("wrangle_date %s %s",
													 beyond[side], bound)),
					   nearest_first[side], rows - 1);

	return psprintf("COALESCE((%s), %s)", lookup,
					ranges_or_end(chain, NULL, side));
}

/*
 * Where the link's rows are groups, the bound first leaves its own group. Each
 * further one is then that of the next row, with all of its period.
 */
static char *
moved_by_extent(const Chain *chain, int link, char *bound, int side,
				Extent extent, Counting counting)
{
	int64 period = ((Link *) list_nth(chain->links, link))->period;

	if (bound == NULL || extent.is_unlimited ||
		(period > 0 && extent.rows > most_groups[counting]))
		return NULL;
	if (extent.rows > 0 && period == 0)
		bound = moved_by_rows(chain, link, bound, side, extent.rows, counting);
	else if (extent.rows > 0)
	{
		bound = ranges_moved(bound, side, period);
		for (int64 i = 0; i < extent.rows; i++)
			bound = ranges_moved(
				moved_by_rows(chain, link, bound, side, 1, counting), side,
				period);
	}
	return ranges_moved(bound, side, extent.microseconds);
}

char *
ranges_needed(const Chain *chain, char *bound, int side, Counting counting)
{
	for (int i = list_length(chain->links) - 1; i >= 0; i--)
		bound = moved_by_extent(chain, i, bound, side,
								link_extent(list_nth(chain->links, i), side),
								counting);
	return bound;
}

/*
 * A result is affected by the rows that it reaches, so the sides are swapped.
 */
char *
ranges_affected(const Chain *chain, char *bound, int side)
{
	for (int i = 0; i < list_length(chain->links); i++)
		bound = moved_by_extent(
			chain, i, bound, side,
			link_extent(list_nth(chain->links, i), 1 - side), COUNT_BY_INDEX);
	return bound;
}
