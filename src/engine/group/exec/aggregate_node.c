/*
 * WrangleAggregate: returns a row for each run of rows with equal keys, or
 * with no keys one row for the whole input.  Its scan list has the group's
 * columns, and then the aggregates.
 *
 * It works in steps.  A step takes rows up to the start of some group, and
 * returns the groups before it.  So no state outlives a step.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "engine/group/exec/group_node.h"

/* The groups in a step, where each may need kilobytes for its states */
#define UNBOUNDED_STEP_GROUPS 64

typedef struct AggregateNode
{
	GroupNode base;
	Batch *groups; /* the first row of each group of this step */
	BatchColumn *results;

	BatchView *input;	/* the rows not yet taken, or NULL */
	const bool *starts; /* for each of those, whether it starts a group */
	bool start_flags[BATCH_STEP_ROWS];
	uint32 row_numbers[BATCH_STEP_ROWS];
} AggregateNode;

static void
begin_scan(AggregateNode *node)
{
	MemoryContext caller = MemoryContextSwitchTo(node->base.scan_memory);

	group_node_begin_scan(&node->base);
	node->groups = batch_create(node->base.group_layout, BATCH_STEP_ROWS);
	node->results =
		columns_create(list_length(node->base.spec.calls), BATCH_STEP_ROWS);
	node->input = NULL;
	for (int row = 0; row < BATCH_STEP_ROWS; row++)
		node->row_numbers[row] = row;
	MemoryContextSwitchTo(caller);
}

static void
add_rows(AggregateNode *node, const BatchView *rows, const uint32 *groups)
{
	aggregates_add(node->base.aggregates, rows, groups,
				   node->base.spec.has_states
					   ? &rows->columns[rows->ncolumns - 1]
					   : NULL);
}

/* Makes sure that some rows wait, and finds where groups start among them. */
static bool
read_rows(AggregateNode *node)
{
	BatchView *input = node->input;
	uint32 last_group = node->groups->count - 1;

	if (input != NULL && input->count > 0)
		return true;
	input = node->input = reader_next(node->base.reader);
	if (input == NULL)
		return false;

	node->starts = node->start_flags;
	node->start_flags[0] = true;
	if (node->groups->count > 0)
		group_keys_differ(node->base.keys,
						  (RowPairs){1, input->columns, 0,
									 node->groups->columns, &last_group},
						  node->start_flags);
	group_keys_differ(node->base.keys,
					  (RowPairs){input->count - 1, input->columns, 1,
								 input->columns, node->row_numbers},
					  node->start_flags + 1);
	return true;
}

/* Takes waiting rows.  Returns whether it stopped before a group's start. */
static bool
take_rows(AggregateNode *node)
{
	BatchView taken = *node->input;
	uint32 groups[BATCH_STEP_ROWS], first_rows[BATCH_STEP_ROWS + 1];
	int known = node->groups->count, added = 0;
	int most = aggregates_are_bounded(node->base.aggregates)
				   ? BATCH_STEP_ROWS
				   : UNBOUNDED_STEP_GROUPS;
	bool stops;

	for (int row = 0; row < taken.count && known + added <= most; row++)
	{
		first_rows[added] = row;
		added += node->starts[row];
		groups[row] = known + added - 1;
	}

	/* The last group that starts here may go on, so it is the next step's. */
	stops = added > 0 && known + added > 1;
	if (stops)
		taken.count = (int) first_rows[--added];
	batch_append_listed(node->groups, &taken, first_rows, added);
	aggregates_extend(node->base.aggregates, known + added);
	add_rows(node, &taken, known + added == 1 ? NULL : groups);
	node->starts += taken.count;
	view_skip(node->input, taken.count);
	return stops;
}

/* Returns the number of groups that it completed. */
static int
take_step(AggregateNode *node)
{
	PlanReader *reader = node->base.reader;
	BatchView *rows;

	if (node->base.spec.equality_operators != NIL)
	{
		while (read_rows(node) && !take_rows(node))
			CHECK_FOR_INTERRUPTS();
		return node->groups->count;
	}

	if (reader->done)
		return 0;
	aggregates_extend(node->base.aggregates, 1);
	while ((rows = reader_next(reader)) != NULL)
		add_rows(node, rows, NULL);
	return 1;
}

static bool
produce_rows(BatchNode *batch_node, BatchView *rows)
{
	AggregateNode *node = (AggregateNode *) batch_node;
	int ngrouped = node->base.spec.group_columns;

	if (node->base.reader == NULL)
		begin_scan(node);
	aggregates_reset(node->base.aggregates);
	batch_clear(node->groups);
	rows->count = take_step(node);
	aggregates_finish(node->base.aggregates, 0, rows->count, node->results);
	for (int c = 0; c < rows->ncolumns; c++)
		rows->columns[c] = c < ngrouped ? node->groups->columns[c]
										: node->results[c - ngrouped];
	return rows->count > 0;
}

static void
begin_node(CustomScanState *scan, EState *estate, int eflags)
{
	group_node_begin(scan, eflags, produce_rows);
}

static Node *
create_state(CustomScan *plan)
{
	static const CustomExecMethods methods = {
		.CustomName = "WrangleAggregate",
		.BeginCustomScan = begin_node,
		.ExecCustomScan = output_next_row,
		.EndCustomScan = group_node_end,
		.ReScanCustomScan = group_node_rescan,
		.ExplainCustomScan = group_node_explain};

	return group_node_create(sizeof(AggregateNode), &methods);
}

const CustomScanMethods engine_aggregate_methods = {"WrangleAggregate",
													create_state};
