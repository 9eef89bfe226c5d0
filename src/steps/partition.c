/*
 * partition adds expressions over aggregates and window functions as columns,
 * and writes their OVER clauses.
 *
 * The step partition(source, compute, partition_by, order_by, frame, ties).
 *
 * Where each expression is one call, its SQL is one SELECT.  Otherwise that
 * computes the calls, and a second one above it the expressions.
 */
#include "postgres.h"

#include "sqlgen/arguments/compute.h"
#include "sqlgen/arguments/frame.h"
#include "sqlgen/arguments/lifted_calls.h"
#include "sqlgen/arguments/order_keys.h"
#include "sqlgen/write/sql_text.h"
#include "runtime/step_call.h"

#define WHOLE_FRAME "ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING"

/* Each window's keys are a prefix of the next's, so one sort serves all. */
typedef struct PartitionWindows
{
	List *partition_by; /* these three hold SQL */
	List *order_by;
	List *order_by_and_ties;
	StepFrame *frame;
	List *names; /* of the windows in use */
	List *definitions;
	bool uses_order;
} PartitionWindows;

static List *
partition_keys(StepSource *source, const char *text)
{
	List *keys = order_keys_parse(source, text, "partition_by");
	ListCell *cell;

	foreach(cell, keys)
	{
		OrderKey *key = lfirst(cell);

		/* Groups are told apart by their text, as in GROUP BY. */
		key->text = NULL;
		if (key->direction[0] != '\0')
			ereport(
				ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("partition_by cannot have a direction: \"%s\"", text),
				errhint("Give the order in order_by."));
	}
	return keys;
}

static PartitionWindows
read_windows(StepSource *source, const char *partition_by,
			 const char *order_by, const char *frame, const char *ties)
{
	List *groups = partition_keys(source, partition_by);
	List *keys = order_keys_parse(source, order_by, "order_by");
	List *all_keys = order_keys_with_ties(list_concat_copy(groups, keys),
										  order_keys_tie_break(source, ties));
	PartitionWindows windows = {
		.partition_by = order_keys_sql(source, groups),
		.order_by = order_keys_sql(source, keys),
		.order_by_and_ties = order_keys_sql(
			source, list_copy_tail(all_keys, list_length(groups))),
	};

	if (frame != NULL)
		windows.frame = frame_parse(source, frame, windows.order_by);
	return windows;
}

/* Returns the window's name.  Those of a kind that differ get numbers. */
static char *
use_window(PartitionWindows *windows, char *kind, List *order_by,
		   const char *frame)
{
	char *name = kind;
	ListCell *name_cell;
	ListCell *definition;

	forboth(name_cell, windows->names, definition, windows->definitions)
	{
		char *used = lfirst(name_cell);

		if (strncmp(used, kind, strlen(kind)) != 0)
			continue;
		if (strcmp(lfirst(definition), sql_window(used, windows->partition_by,
												  order_by, frame)) == 0)
			return used;
		name = psprintf("%s_%d", kind, list_length(windows->names) + 1);
	}
	windows->names = lappend(windows->names, name);
	windows->definitions =
		lappend(windows->definitions,
				sql_window(name, windows->partition_by, order_by, frame));
	windows->uses_order |= order_by != NIL;
	return name;
}

/* The call's own frame, or else the step's, or NULL. */
static StepFrame *
frame_for(StepSource *source, UserSql *sql, const PartitionWindows *windows,
		  const ComputedCall *call)
{
	WindowDef *over = call->raw->over;

	if (over == NULL)
		return windows->frame;
	if (call->kind == CALL_RANK || call->kind == CALL_SEQUENCE)
		ereport(ERROR, errcode(ERRCODE_WINDOWING_ERROR),
				errmsg("%s takes no frame, so it cannot have OVER",
					   call->function),
				errhint("Give the window in partition_by and order_by."));

	/* Among groups, OVER () could mean one of them or all. */
	if (windows->partition_by == NIL && over->name == NULL &&
		over->refname == NULL && over->partitionClause == NIL &&
		over->orderClause == NIL &&
		!(over->frameOptions & FRAMEOPTION_NONDEFAULT))
		return NULL;
	if (over->name != NULL || !frame_is_alone(over))
		ereport(
			ERROR, errcode(ERRCODE_SYNTAX_ERROR),
			errmsg("the OVER of %s must hold a frame and nothing else",
				   call->function),
			errhint(
				"Write one such as 'over (rows 6 preceding)', or leave OVER out. The rest of the window comes from partition_by and order_by."));
	return frame_read(source, sql, over, windows->order_by);
}

static char *
window_for(PartitionWindows *windows, const ComputedCall *call,
		   const StepFrame *frame)
{
	bool is_aggregate =
		call->kind == CALL_AGGREGATE || call->kind == CALL_LIST;

	if (windows->order_by == NIL && !is_aggregate)
		ereport(ERROR, errcode(ERRCODE_WINDOWING_ERROR),
				errmsg("%s depends on the order of the rows", call->function),
				errhint("Give order_by, such as order_by => 'date'."));
	if (frame != NULL && call->is_ours &&
		strncmp(call->function, "rolling_", strlen("rolling_")) == 0)
		ereport(
			ERROR, errcode(ERRCODE_WINDOWING_ERROR),
			errmsg("%s cannot be used with frame", call->function),
			errhint(
				"It takes its width as an argument. Leave out frame, and give the other calls their own, as in 'avg(x) over (rows 6 preceding)'."));

	if (call->kind == CALL_RANK)
		return use_window(windows, "ranked", windows->order_by, NULL);
	if (call->kind == CALL_SEQUENCE)
		return use_window(windows, "ordered", windows->order_by_and_ties,
						  NULL);
	if (frame != NULL)
		return use_window(windows, "framed",
						  frame->uses_peers ? windows->order_by
											: windows->order_by_and_ties,
						  frame->sql);
	if (call->kind == CALL_AGGREGATE || windows->order_by == NIL)
		return use_window(windows, "whole", NIL, NULL);
	return use_window(windows, "framed", windows->order_by_and_ties,
					  WHOLE_FRAME);
}

static char *
call_sql(StepSource *source, PartitionWindows *windows,
		 const ComputedColumn *computed, const ComputedCall *call)
{
	UserSql sql;
	StepFrame *frame;
	char *written;

	compute_begin(&sql, computed);
	if (call->raw->agg_distinct && strcmp(call->function, "count") == 0)
		ereport(ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				errmsg("PostgreSQL cannot count DISTINCT over a window"),
				errhint("Write count_distinct(x) for count(DISTINCT x)."));
	if (call->is_ours && list_length(call->raw->args) == 1 &&
		(strcmp(call->function, "first") == 0 ||
		 strcmp(call->function, "last") == 0 ||
		 strcmp(call->function, "time_avg") == 0))
		ereport(
			ERROR, errcode(ERRCODE_UNDEFINED_FUNCTION),
			errmsg("%s needs a time as its second argument", call->function),
			errhint("Write it as in %s(price, date).", call->function));
	frame = frame_for(source, &sql, windows, call);
	written = computed_call_window_sql(source, &sql, call);
	user_sql_end(&sql);
	return psprintf("%s OVER %s", written, window_for(windows, call, frame));
}

/* Puts the column in place of its namesake, or else at the end. */
static List *
add_item(StepSource *source, List *items, const ComputedColumn *computed,
		 const char *sql)
{
	char *item = sql_alias(sql, computed->name);

	if (computed->namesake != NULL)
	{
		lfirst(list_nth_cell(
			items, column_position(source->columns, computed->namesake))) =
			item;
		return items;
	}
	column_check_new_name(source->columns, computed->name);
	column_check_count(list_length(items) + 1);
	return lappend(items, item);
}

static SqlSelect
select_calls(StepSource *source, List *columns, PartitionWindows *windows)
{
	SqlSelect select = {sql_column_names(source->columns), source->from};
	ListCell *cell;

	foreach(cell, columns)
	{
		ComputedColumn *computed = lfirst(cell);

		select.items = add_item(
			source, select.items, computed,
			call_sql(source, windows, computed, linitial(computed->calls)));
	}
	select.windows = windows->definitions;
	return select;
}

/* Returns the level that has the source's columns, and one for each call. */
static StepSource *
lift_calls(StepSource *source, List *columns, PartitionWindows *windows)
{
	LiftedCalls lifted = {source->columns, source->alias};
	SqlSelect select = {.from = source->from};
	ListCell *column_cell;
	ListCell *call_cell;

	foreach(column_cell, columns)
	{
		ComputedColumn *computed = lfirst(column_cell);

		foreach(call_cell, computed->calls)
		{
			ComputedCall *call = lfirst(call_cell);

			lifted_replace(
				&lifted, call->raw,
				lifted_add(&lifted, call->function,
						   call_sql(source, windows, computed, call)));
		}
	}
	select.items =
		list_concat(sql_column_names(source->columns), lifted_items(&lifted));
	select.windows = windows->definitions;
	return source_above(source, sql_select(&select));
}

static SqlSelect
select_expressions(StepSource *source, List *columns,
				   PartitionWindows *windows)
{
	StepSource *level = lift_calls(source, columns, windows);
	SqlSelect select = {sql_column_names(source->columns), level->from};
	ListCell *cell;

	foreach(cell, columns)
		select.items = add_item(source, select.items, lfirst(cell),
								compute_expression_sql(level, lfirst(cell)));
	return select;
}

static bool
are_all_calls(List *columns)
{
	ListCell *cell;

	foreach(cell, columns)
		if (!compute_is_one_call(lfirst(cell)))
			return false;
	return true;
}

/* Whoever orders a plain sum expects a running total, as SQL would give. */
static void
refuse_unused_order(const PartitionWindows *windows)
{
	if (windows->order_by != NIL && !windows->uses_order)
		ereport(
			ERROR, errcode(ERRCODE_WINDOWING_ERROR),
			errmsg("no call in compute uses order_by"),
			errdetail(
				"Without a frame, an aggregate covers its whole partition."),
			errhint(
				"For a running total, add frame => 'rows between unbounded preceding and current row'. For the whole partition's, leave out order_by."));
}

PG_FUNCTION_INFO_V1(wrangle_partition);
Datum
wrangle_partition(PG_FUNCTION_ARGS)
{
	StepSource *source =
		source_resolve(step_required_text(fcinfo, 0, "source"));
	List *columns =
		compute_parse(source, step_required_text(fcinfo, 1, "compute"));
	PartitionWindows windows = read_windows(
		source, step_optional_text(fcinfo, 2), step_optional_text(fcinfo, 3),
		step_optional_text(fcinfo, 4), step_optional_text(fcinfo, 5));
	SqlSelect select = are_all_calls(columns)
						   ? select_calls(source, columns, &windows)
						   : select_expressions(source, columns, &windows);

	refuse_unused_order(&windows);
	PG_RETURN_TEXT_P(sql_step_result("partition", sql_select(&select)));
}
