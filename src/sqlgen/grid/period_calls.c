/*
 * Writes the calls in resample's "compute".
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "utils/lsyscache.h"

#include "sqlgen/arguments/fragment.h"
#include "sqlgen/arguments/order_keys.h"
#include "sqlgen/grid/period_calls.h"
#include "sqlgen/source/table_keys.h"
#include "sqlgen/write/sql_text.h"

#define EARLIER_PERIODS "earlier"

/* Most uuids are random, so their order need not be that of the rows. */
static bool
may_be_random(List *columns)
{
	ListCell *cell;

	foreach(cell, columns)
		if (getBaseType(((StepColumn *) lfirst(cell))->type) == UUIDOID)
			return true;
	return false;
}

/*
 * The columns of the source's key, or a counter in place of a uuid.  Physical
 * position will not do, since it would be the whole order of a day's rows.
 */
static List *
tie_columns(const Series *rows)
{
	List *columns = NIL;
	List *counter = NIL;
	ListCell *cell;

	foreach(cell, order_keys_tie_break(rows->source, NULL))
	{
		StepColumn *column = ((OrderKey *) lfirst(cell))->column;

		if (column != NULL && !series_is_key(rows, column))
			columns = lappend(columns, column);
	}
	if (may_be_random(columns) && OidIsValid(rows->source->table))
		counter = table_counter_column(rows->source);
	return counter != NIL ? counter : columns;
}

/*
 * The levels' names differ in their stems, so each need only avoid the
 * source's.
 */
PeriodCalls
period_calls_start(const Series *rows, const Series *periods)
{
	LiftedCalls level = {rows->source->columns, rows->source->alias};

	return (PeriodCalls){rows,	periods, tie_columns(rows),
						 level, level,	 level};
}

static bool
is_ours(const ComputedCall *call, const char *name)
{
	return call->is_ours && strcmp(call->function, name) == 0;
}

static Node *
column_reference(const Series *series, const StepColumn *column)
{
	ColumnRef *reference = makeNode(ColumnRef);

	reference->fields = list_make2(makeString(series->source->alias),
								   makeString(column->name));
	reference->location = -1;
	return (Node *) reference;
}

static Node *
date_reference(const Series *series)
{
	return column_reference(series, series->date);
}

/* The date and what breaks its ties.  The cast keeps a text key text. */
static List *
row_order(const PeriodCalls *calls)
{
	List *keys = list_make1(date_reference(calls->rows));
	ListCell *cell;

	foreach(cell, calls->ties)
	{
		StepColumn *column = lfirst(cell);
		Node *key = column_reference(calls->rows, column);

		keys = lappend(keys, column_type_is_text(column->type)
								 ? fragment_cast(key, "text")
								 : key);
	}
	return keys;
}

static void
sort_by_row_order(const PeriodCalls *calls, FuncCall *call)
{
	ListCell *cell;

	foreach(cell, row_order(calls))
	{
		SortBy *sort = makeNode(SortBy);

		sort->node = lfirst(cell);
		sort->location = -1;
		call->agg_order = lappend(call->agg_order, sort);
	}
}

/* The "at" of first and last. */
static Node *
row_time(const PeriodCalls *calls)
{
	RowExpr *row;

	if (calls->ties == NIL)
		return date_reference(calls->rows);
	row = makeNode(RowExpr);
	row->args = row_order(calls);
	row->row_format = COERCE_EXPLICIT_CALL;
	row->location = -1;
	return (Node *) row;
}

/* Is the call's "at" left out, or is it the date? */
static bool
runs_along_date(const Series *series, UserSql *sql, const FuncCall *call)
{
	return list_length(call->args) == 1 ||
		   (list_length(call->args) == 2 &&
			source_column_of(
				series->source,
				fragment_analyze(series->source, sql,
								 copyObject((Node *) lsecond(call->args)))) ==
				series->date);
}

/*
 * SQL for the value of time_avg or increase, which is NULL where FILTER leaves
 * the row out.  Also gives the call's type.
 */
static char *
value_sql(StepSource *source, UserSql *sql, ComputedCall *call, Oid *type)
{
	Node *filter = call->raw->agg_filter;
	WindowFunc *analyzed;
	Node *argument;
	char *value;

	call->raw->agg_filter = NULL;
	analyzed = computed_call_analyze(source, sql, call);
	*type = analyzed->wintype;
	argument = linitial(analyzed->args);
	if (IsA(argument, NamedArgExpr))
		argument = (Node *) ((NamedArgExpr *) argument)->arg;
	value = fragment_sql(source, strip_implicit_coercions(argument));
	if (filter == NULL)
		return value;
	return psprintf(
		"CASE WHEN %s THEN %s END",
		fragment_sql(source, fragment_analyze(source, sql, filter)), value);
}

/*
 * Blanks get a partition of their own, so that the rise across one is not
 * lost.  Tied rows that have no key, or a random one, go by their values, so
 * that none looks like a restart.
 */
static char *
lift_increase(PeriodCalls *calls, UserSql *sql, ComputedCall *call)
{
	const Series *rows = calls->rows;
	List *ties = may_be_random(calls->ties) ? NIL : calls->ties;
	Oid type;
	char *value, *window, *rise;

	call->raw->args = list_make1(linitial(call->raw->args));
	value = value_sql(rows->source, sql, call, &type);
	window = psprintf("counter_%d", list_length(calls->rise_windows) + 1);
	calls->rise_windows = lappend(
		calls->rise_windows,
		sql_window(window,
				   lappend(sql_column_names(rows->ids),
						   psprintf("%s IS NULL", value)),
				   lappend(lcons(rows->order, sql_column_names(ties)), value),
				   NULL));
	rise = psprintf("wrangle.increase(%s) OVER %s", value, window);
	return lifted_add(
		&calls->grouped, "increase",
		psprintf("pg_catalog.sum(%s) FILTER (WHERE %s IS NOT NULL)",
				 lifted_add(&calls->rises, "rise", rise), rows->time));
}

static char *
lift_edge(PeriodCalls *calls, const char *function, const char *value)
{
	return lifted_add(
		&calls->grouped, function,
		psprintf("pg_catalog.%s(%s) FILTER (WHERE %s IS NOT NULL)", function,
				 calls->rows->time, value));
}

/* Of rows at one time the last holds, so all of them get its value. */
static char *
lift_held_value(PeriodCalls *calls, char *value, Oid type)
{
	const Series *rows = calls->rows;
	char *keys =
		sql_join(lcons(rows->time, sql_column_names(calls->ties)), ", ");

	if (calls->ties == NIL)
		return value;
	return lifted_add(
		&calls->rises, "holding",
		psprintf(
			"(wrangle.last(%s, (%s)) OVER (PARTITION BY %s))::%s", value, keys,
			sql_join(lappend(sql_column_names(rows->ids), rows->time), ", "),
			sql_type(type, -1)));
}

/* runtime/period_average.c explains the parts. */
static char *
lift_time_avg(PeriodCalls *calls, UserSql *sql, ComputedCall *call)
{
	const char *time = calls->rows->time;
	const char *period = calls->periods->time;
	Oid type;
	char *value, *integral, *last, *first_at, *last_at;

	call->raw->args =
		list_make2(linitial(call->raw->args), date_reference(calls->rows));
	value = value_sql(calls->rows->source, sql, call, &type);
	if (type == INTERVALOID)
		ereport(
			ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
			errmsg("time_avg over periods needs a number, not an interval"),
			errhint("Take its seconds with extract(epoch FROM ...)."));
	value = lift_held_value(calls, value, type);
	integral =
		lifted_add(&calls->grouped, "integral",
				   psprintf("wrangle.time_integral(%s, %s)", value, time));
	last = lifted_add(
		&calls->grouped, "held",
		psprintf("wrangle.last(%s, %s)::%s", value, time, sql_type(type, -1)));
	first_at = lift_edge(calls, "min", value);
	last_at = lift_edge(calls, "max", value);
	return lifted_add(
		&calls->carried, "carried",
		psprintf("wrangle.period_average(\n"
				 "    wrangle.last(%s, %s) OVER " EARLIER_PERIODS ",\n"
				 "    %s, %s, %s, %s,\n"
				 "    %s, wrangle.period_end(%s, %s))",
				 last, period, integral, last, first_at, last_at, period,
				 period, series_periods_sql(calls->periods)));
}

static bool
is_count(const ComputedCall *call)
{
	return strcmp(call->function, "count") == 0 ||
		   strcmp(call->function, "regr_count") == 0 ||
		   is_ours(call, "count_distinct");
}

/* Where the order of a period's rows shows, it is that of date and key. */
static char *
lift_aggregate(PeriodCalls *calls, UserSql *sql, ComputedCall *call)
{
	const Series *rows = calls->rows;
	FuncCall *raw = call->raw;
	bool picks = (is_ours(call, "first") || is_ours(call, "last")) &&
				 runs_along_date(rows, sql, raw);
	char *value, *name;

	if (picks)
		raw->args = list_make2(linitial(raw->args), row_time(calls));
	if (call->kind == CALL_LIST && raw->agg_order == NIL && !raw->agg_distinct)
		sort_by_row_order(calls, raw);
	value = computed_call_aggregate_sql(rows->source, sql, call);

	/* Rows without a date have no first, although they have keys. */
	if (picks && calls->ties != NIL)
		value = psprintf(
			"CASE WHEN pg_catalog.count(%s)" SQL_OPERATOR(">") "0 THEN %s END",
			rows->time, value);
	name = lifted_add(&calls->grouped, call->function, value);
	if (is_count(call))
		calls->counts = lappend(calls->counts, makeString(name));
	return name;
}

static char *
lift_call(PeriodCalls *calls, UserSql *sql, ComputedCall *call)
{
	if (call->raw->over == NULL && is_ours(call, "increase") &&
		runs_along_date(calls->rows, sql, call->raw))
		return lift_increase(calls, sql, call);
	if (call->raw->over != NULL ||
		(call->kind != CALL_AGGREGATE && call->kind != CALL_LIST))
		ereport(
			ERROR, errcode(ERRCODE_WINDOWING_ERROR),
			errmsg("resample cannot compute %s over a window", call->function),
			errhint("Use wrangle.partition: as the source, for a window of "
					"rows, or on the result, for a window of periods."));
	if (is_ours(call, "time_avg") &&
		runs_along_date(calls->rows, sql, call->raw))
		return lift_time_avg(calls, sql, call);
	return lift_aggregate(calls, sql, call);
}

/*
 * The calls have been lifted out by now, and a subquery has its own columns.
 */
static bool
refuse_loose_columns(Node *node, const Series *rows)
{
	StepColumn *column = NULL;

	if (node == NULL || IsA(node, SubLink))
		return false;
	if (IsA(node, ColumnRef) &&
		IsA(llast(((ColumnRef *) node)->fields), String))
		column =
			column_find(rows->source->columns,
						strVal(llast(((ColumnRef *) node)->fields)), false);
	if (column != NULL && !series_is_key(rows, column))
		ereport(
			ERROR, errcode(ERRCODE_GROUPING_ERROR),
			errmsg("column \"%s\" can have several values in a period",
				   column->name),
			errhint(
				"Put it in an aggregate, such as last(%s), or add it to id.",
				sql_name(column->name)));
	return raw_expression_tree_walker(node, refuse_loose_columns,
									  (void *) rows);
}

void
period_calls_lift(PeriodCalls *calls, ComputedColumn *computed)
{
	UserSql sql;
	ListCell *cell;

	compute_begin(&sql, computed);
	foreach(cell, computed->calls)
	{
		ComputedCall *call = lfirst(cell);

		lifted_replace(&calls->grouped, call->raw,
					   lift_call(calls, &sql, call));
	}
	refuse_loose_columns(computed->raw, calls->rows);
	user_sql_end(&sql);
}

static char *
select_with(StepSource *source, const LiftedCalls *lifted, List *windows)
{
	return sql_select(&(SqlSelect){
		.items = list_concat(sql_column_names(source->columns),
							 lifted_items(lifted)),
		.from = source->from,
		.windows = windows,
	});
}

char *
period_calls_rows(const PeriodCalls *calls)
{
	StepSource *source = calls->rows->source;

	if (calls->rises.names == NIL)
		return source->from;
	return sql_subquery(
		select_with(source, &calls->rises, calls->rise_windows),
		source->alias);
}

StepSource *
period_calls_carry(const PeriodCalls *calls, StepSource *grouped)
{
	char *window =
		sql_window(EARLIER_PERIODS, sql_column_names(calls->periods->ids),
				   list_make1(calls->periods->order),
				   "ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING");

	if (calls->carried.names == NIL)
		return grouped;
	return source_above(
		grouped, select_with(grouped, &calls->carried, list_make1(window)));
}
