/*
 * partition adds window calls as columns, and writes
 * their OVER clauses.
 *
 * The step partition(source, compute, partition_by, order_by, frame, ties).
 */
#include "postgres.h"

#include "sqlgen/arguments/compute.h"
#include "sqlgen/arguments/frame.h"
#include "sqlgen/arguments/order_keys.h"
#include "sqlgen/write/sql_text.h"
#include "runtime/step_call.h"

/* Each window's keys are a prefix of the next one's, so one sort serves all.
 */
typedef struct PartitionWindows
{
	List *partition_by; /* these three hold SQL */
	List *order_by;
	List *order_by_and_ties;
	StepFrame *frame;
	List *names; /* of the windows in use, as String nodes */
	List *definitions;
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

static char *
use_window(PartitionWindows *windows, char *name, List *order_by,
		   const char *frame)
{
	if (!list_member(windows->names, makeString(name)))
	{
		windows->names = lappend(windows->names, makeString(name));
		windows->definitions =
			lappend(windows->definitions,
					sql_window(name, windows->partition_by, order_by, frame));
	}
	return name;
}

static char *
window_for(PartitionWindows *windows, ComputedColumn *computed)
{
	StepFrame *frame = windows->frame;

	if (computed->kind == CALL_AGGREGATE && frame == NULL)
		return use_window(windows, "whole", NIL, NULL);
	if (computed->kind == CALL_AGGREGATE)
		return use_window(windows, "framed",
						  frame->uses_peers ? windows->order_by
											: windows->order_by_and_ties,
						  frame->sql);

	if (windows->order_by == NIL)
		ereport(
			ERROR, errcode(ERRCODE_WINDOWING_ERROR),
			errmsg("%s depends on the order of the rows", computed->function),
			errhint("Give order_by, such as order_by => 'date'."));
	if (frame != NULL &&
		strncmp(computed->function, "rolling_", strlen("rolling_")) == 0)
		ereport(
			ERROR, errcode(ERRCODE_WINDOWING_ERROR),
			errmsg("%s cannot be used with frame", computed->function),
			errhint(
				"It takes its width as an argument. Leave out frame, or compute it in a step of its own."));
	if (computed->kind == CALL_RANK)
		return use_window(windows, "ranked", windows->order_by, NULL);
	return use_window(windows, "ordered", windows->order_by_and_ties, NULL);
}

static List *
select_items(StepSource *source, List *calls, PartitionWindows *windows)
{
	List *items = sql_column_names(source->columns);
	ListCell *cell;

	foreach(cell, calls)
	{
		ComputedColumn *computed = lfirst(cell);
		char *item = sql_alias(psprintf("%s OVER %s", computed->call,
										window_for(windows, computed)),
							   computed->name);

		if (computed->replaces == NULL)
			items = lappend(items, item);
		else
			lfirst(list_nth_cell(
				items, column_position(source->columns, computed->replaces))) =
				item;
	}
	return items;
}

/* Whoever orders a plain sum expects a running total, as SQL would give. */
static void
refuse_unused_order(const PartitionWindows *windows)
{
	if (windows->order_by != NIL &&
		equal(windows->names, list_make1(makeString("whole"))))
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
	List *calls =
		compute_parse(source, step_required_text(fcinfo, 1, "compute"));
	PartitionWindows windows = read_windows(
		source, step_optional_text(fcinfo, 2), step_optional_text(fcinfo, 3),
		step_optional_text(fcinfo, 4), step_optional_text(fcinfo, 5));
	SqlSelect select = {.from = source->from};

	select.items = select_items(source, calls, &windows);
	refuse_unused_order(&windows);
	select.windows = windows.definitions;
	PG_RETURN_TEXT_P(sql_step_result("partition", sql_select(&select)));
}
