/*
 * Arranges a query level's windows into the steps of a plan.
 *
 * Windows that one order of the rows can serve form a group, and the groups
 * are stacked in core's order.  A group becomes a stage with the engine's
 * calls, and above that a WindowAgg for each window with calls that stay with
 * core.
 */
#include "postgres.h"

#include "nodes/nodeFuncs.h"
#include "optimizer/cost.h"
#include "optimizer/optimizer.h"
#include "optimizer/tlist.h"

#include "engine/group/plan/grouping.h"
#include "engine/plan/key_order.h"
#include "engine/plan/windows.h"

typedef struct WindowGroup
{
	KeyOrder *order;
	List *windows;
} WindowGroup;

/*
 * A lazy window must get its rows in core's order, and have no sort above
 * it.  Returns NIL if it would have one.
 */
static List *
group_windows(const QueryWindows *query)
{
	List *groups = NIL;
	bool is_lazy = false;
	ListCell *cell;

	foreach(cell, query->windows)
	{
		PlannedWindow *window = lfirst(cell);
		bool keeps_order = query->needs_core && window->reaches_output;
		KeyOrder *order =
			keeps_order
				? key_order_create(
					  NIL, list_concat_copy(window->partition, window->order))
				: key_order_create(window->partition, window->order);
		int lowest = query->needs_core ? Max(list_length(groups) - 1, 0) : 0;
		WindowGroup *group = NULL;

		for (int i = list_length(groups) - 1; i >= lowest && !group; i--)
			if (key_order_merge(&((WindowGroup *) list_nth(groups, i))->order,
								order))
				group = list_nth(groups, i);
		if (group == NULL)
		{
			if (is_lazy)
			{
				engine_decline(
					"a further sort would read rows that core never reaches");
				return NIL;
			}
			group = palloc0(sizeof(WindowGroup));
			group->order = order;
			groups = lappend(groups, group);
		}
		group->windows = lappend(group->windows, window);
		is_lazy = window->is_lazy;
	}
	return groups;
}

/*
 * Makes the last group deliver the wanted order.  Returns NIL if no group can,
 * or if the last one does so anyway.
 */
static List *
end_in_order(PlannerInfo *root, const QueryWindows *query, List *groups,
			 List *wanted)
{
	List *usual = key_order_clauses(((WindowGroup *) llast(groups))->order);

	wanted = without_redundant_keys(root, NIL, wanted);
	if (query->needs_core ||
		equal(wanted, list_truncate(usual, list_length(wanted))) ||
		list_difference(get_sortgrouplist_exprs(wanted, root->processed_tlist),
						query->input->exprs) != NIL)
		return NIL;
	for (int i = list_length(groups) - 1; i >= 0; i--)
	{
		WindowGroup *group = list_nth(groups, i);

		if (key_order_merge(&group->order, key_order_create(NIL, wanted)))
			return lappend(list_delete_nth_cell(groups, i), group);
	}
	return NIL;
}

/* The arguments that a stage reads from its rows and its input lacks. */
static List *
computed_arguments(const Stage *stage, const PathTarget *input)
{
	List *arguments = NIL;
	ListCell *call_cell, *cell;

	foreach(call_cell, stage->calls)
	{
		const PlannedCall *call = lfirst(call_cell);

		foreach(cell, call->spec.arguments)
			if (bms_is_member(foreach_current_index(cell),
							  call->column_arguments) &&
				!list_member(input->exprs, lfirst(cell)))
				arguments = list_append_unique(arguments, lfirst(cell));
	}
	return arguments;
}

static List *
add_step(List *steps, Stage *stage, const PlannedWindow *window,
		 List *computed)
{
	WindowStep *step = palloc(sizeof(WindowStep));

	*step =
		(WindowStep){.stage = stage, .window = window, .computed = computed};
	return lappend(steps, step);
}

static List *
add_group_steps(PlannerInfo *root, const QueryWindows *query,
				const WindowGroup *group, List *steps)
{
	Stage *stage = stage_create(root, key_order_clauses(group->order));
	ListCell *cell;

	stage->common_partition_keys = list_length(stage->keys);
	foreach(cell, group->windows)
	{
		const PlannedWindow *window = lfirst(cell);

		stage->calls = list_concat(stage->calls, window->calls);
		stage->is_paced |= window->is_paced;
		stage->common_partition_keys =
			Min(stage->common_partition_keys, list_length(window->partition));
	}
	steps =
		add_step(steps, stage, NULL, computed_arguments(stage, query->input));
	foreach(cell, group->windows)
		if (((PlannedWindow *) lfirst(cell))->core_functions != NIL)
			steps = add_step(steps, NULL, lfirst(cell), NIL);
	return steps;
}

static bool
has_same_partitions(const PlannedWindow *a, const PlannedWindow *b)
{
	ListCell *cell;

	foreach(cell, a->partition)
		if (!get_sortgroupref_clause_noerr(
				lfirst_node(SortGroupClause, cell)->tleSortGroupRef,
				b->partition))
			return false;
	return list_length(a->partition) == list_length(b->partition);
}

/* The windows that need no sort, and whose partitions no other one sorts. */
static List *
hashed_windows(const QueryWindows *query)
{
	List *hashed = NIL, *sorted = NIL;
	ListCell *cell, *other;

	foreach(cell, query->windows)
	{
		PlannedWindow *window = lfirst(cell);

		if (query->needs_core || window->is_paced)
			return NIL;
		if (totals_can_serve(window->clause, window->calls))
			hashed = lappend(hashed, window);
		else
			sorted = lappend(sorted, window);
	}
	foreach(other, sorted)
		foreach(cell, hashed)
			if (has_same_partitions(lfirst(cell), lfirst(other)))
				hashed = foreach_delete_current(hashed, cell);
	return hashed;
}

/* A step for each way in which the windows partition the rows */
static List *
hashed_steps(PlannerInfo *root, const QueryWindows *query, List *windows)
{
	List *steps = NIL;
	ListCell *cell, *call;

	for (windows = list_copy(windows); windows != NIL;)
	{
		const PlannedWindow *first = linitial(windows);
		Stage *stage = stage_create(root, first->partition);

		foreach(cell, windows)
		{
			if (!has_same_partitions(first, lfirst(cell)))
				continue;
			foreach(call, ((PlannedWindow *) lfirst(cell))->calls)
				stage->calls = lappend(stage->calls,
									   totals_plan_call(root, lfirst(call)));
			windows = foreach_delete_current(windows, cell);
		}
		steps = add_step(steps, stage, NULL,
						 computed_arguments(stage, query->input));
		((WindowStep *) llast(steps))->is_hashed = true;
	}
	return steps;
}

static List *
step_results(const WindowStep *step)
{
	List *results = NIL;
	ListCell *cell;

	if (step->stage == NULL)
		return step->window->core_functions;
	foreach(cell, step->stage->calls)
		results = lappend(results, ((PlannedCall *) lfirst(cell))->output);
	return results;
}

/* What a step reads itself, other than what is computed for it. */
static List *
step_reads(PlannerInfo *root, const WindowStep *step)
{
	List *reads;
	ListCell *cell;

	if (step->stage == NULL)
	{
		const WindowClause *clause = step->window->clause;

		reads = get_sortgrouplist_exprs(
			list_concat_copy(clause->partitionClause, clause->orderClause),
			root->processed_tlist);
		foreach(cell, step->window->core_functions)
			reads = lappend(
				reads, list_make2(lfirst_node(WindowFunc, cell)->args,
								  lfirst_node(WindowFunc, cell)->aggfilter));
		return reads;
	}
	reads = list_copy(step->stage->keys);
	foreach(cell, step->stage->calls)
	{
		const PlannedCall *call = lfirst(cell);

		reads = lappend(list_concat(reads, call->spec.arguments),
						call->expressions);
	}
	return list_difference(reads, step->computed);
}

typedef struct ColumnUse
{
	List *columns;
	List *used;
} ColumnUse;

static bool
note_used_columns(Node *node, ColumnUse *use)
{
	if (node == NULL)
		return false;
	if (!list_member(use->columns, node))
		return expression_tree_walker(node, note_used_columns, use);
	use->used = lappend(use->used, node);
	return false;
}

/* The columns among the first "count" that are used.  They cost nothing. */
static PathTarget *
used_columns(PlannerInfo *root, const PathTarget *all, int count, List *used,
			 List *more)
{
	PathTarget *target = create_empty_pathtarget();

	for (int i = 0; i < count; i++)
		if (list_member(used, list_nth(all->exprs, i)))
			add_column_to_pathtarget(target, list_nth(all->exprs, i),
									 get_pathtarget_sortgroupref(all, i));
	add_new_columns_to_pathtarget(target, more);
	set_pathtarget_cost_width(root, target);
	target->cost = (QualCost){0, 0};
	return target;
}

/*
 * Gives each step, from the top down, just the columns that are still needed.
 */
static void
connect_steps(PlannerInfo *root, const QueryWindows *query, List *steps)
{
	PathTarget *all = copy_pathtarget(query->input);
	ColumnUse use = {NIL, NIL};
	int count;
	ListCell *step_cell, *cell;

	foreach(step_cell, steps)
		foreach(cell, step_results(lfirst(step_cell)))
			add_column_to_pathtarget(all, lfirst(cell), 0);
	use.columns = all->exprs;
	count = list_length(all->exprs);
	note_used_columns((Node *) list_make2(query->output->exprs, query->quals),
					  &use);

	for (int i = list_length(steps) - 1; i >= 0; i--)
	{
		WindowStep *step = list_nth(steps, i);
		bool is_top = i == list_length(steps) - 1;

		step->output = is_top ? query->output
							  : used_columns(root, all, count, use.used, NIL);
		count -= list_length(step_results(step));

		note_used_columns((Node *) step_reads(root, step), &use);
		step->input = used_columns(root, all, count, use.used, step->computed);

		/* The columns that its arguments are made of end below it. */
		note_used_columns((Node *) step->computed, &use);
		if (step->stage == NULL)
			continue;
		step->stage->input = step->input;
		step->stage->output = step->output;
		step->stage->quals = is_top ? query->quals : NIL;
	}
}

/*
 * Returns WindowSteps from the bottom up, or NIL.  With a wanted order, given
 * as SortGroupClauses, it returns only an arrangement that ends in that order
 * where the usual one does not.
 * With "by_hash", it returns only one that starts with hashed steps.
 */
List *
windows_arrange(PlannerInfo *root, const QueryWindows *query,
				List *wanted_order, bool by_hash)
{
	List *hashed = by_hash ? hashed_windows(query) : NIL;
	QueryWindows sorted = *query;
	List *groups, *steps;
	ListCell *cell;

	if (by_hash && hashed == NIL)
		return NIL;
	sorted.windows = list_difference_ptr(query->windows, hashed);
	groups = group_windows(&sorted);
	if (groups != NIL && wanted_order != NIL)
		groups = end_in_order(root, query, groups, wanted_order);
	if (groups == NIL && wanted_order != NIL)
		return NIL;
	steps = hashed_steps(root, query, hashed);
	foreach(cell, groups)
		steps = add_group_steps(root, query, lfirst(cell), steps);
	if (steps != NIL)
		connect_steps(root, query, steps);
	return steps;
}
