/*
 * WranglePregroup: makes the rows fewer before they are sorted or gathered for
 * a WrangleAggregate.  Its scan list has its input's columns, and then a
 * column of states if there are any aggregates.
 *
 * It aggregates by hash.  Once its memory is full it takes no new groups, and
 * passes their rows on as they are, with NULL for states.  When the input
 * ends, or few rows still find their group, it returns a row with the states
 * of each group and starts afresh.  So a group may come out several times, and
 * nothing is ever spilled.  If a table did not make the rows much fewer, the
 * next rows are not hashed at all.  That suits few groups, many groups, and
 * groups that lie together in the input, without trusting any estimate.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "engine/group/exec/group_node.h"
#include "engine/group/exec/group_table.h"

/* With fewer rows for each group, hashing costs more than it saves. */
#define MIN_REDUCTION 2

/* A full table is kept while this share of each sample finds its group. */
#define MIN_FOUND_SHARE 0.35
#define SAMPLE_ROWS 8192

/* After a filling in vain, so many times its rows are passed on. */
#define PASSED_PER_HASHED 30

typedef enum Phase
{
	PHASE_FILLING,
	PHASE_FULL,
	PHASE_RETURNING, /* the groups */
	PHASE_PASSING,
	PHASE_DONE
} Phase;

typedef struct PregroupNode
{
	GroupNode base;
	GroupTable *table; /* NULL if there are no keys */
	Phase phase;
	int groups;
	int returned;	  /* of those */
	int64 aggregated; /* the rows in those groups */
	int sampled;
	int found; /* of the sampled rows */
	int64 rows_to_pass;

	BatchColumn *strays; /* rows that found no group in the full table */
	BatchColumn nulls;
	BatchColumn states;
	Arena exported;
} PregroupNode;

static void
begin_scan(PregroupNode *node)
{
	MemoryContext caller = MemoryContextSwitchTo(node->base.scan_memory);

	group_node_begin_scan(&node->base);
	node->table = NULL;
	if (node->base.spec.equality_operators != NIL)
		node->table =
			group_table_create(node->base.group_layout, node->base.keys);
	node->groups = node->returned = 0;
	node->phase = PHASE_FILLING;
	node->strays =
		columns_create(list_length(node->base.spec.columns), BATCH_STEP_ROWS);
	node->nulls = *columns_create(1, BATCH_STEP_ROWS);
	node->nulls.has_nulls = true;
	memset(node->nulls.values, 0, BATCH_STEP_ROWS * sizeof(Datum));
	memset(node->nulls.nulls, true, BATCH_STEP_ROWS);
	node->states = *columns_create(1, BATCH_STEP_ROWS);
	memset(node->states.nulls, false, BATCH_STEP_ROWS);
	arena_init(&node->exported);
	MemoryContextSwitchTo(caller);
}

static bool
is_full(const PregroupNode *node)
{
	return node->table != NULL &&
		   (node->groups >= GROUP_TABLE_MAX_GROUPS ||
			group_table_size(node->table) +
					aggregates_size(node->base.aggregates) >=
				get_hash_memory_limit());
}

/* Starts with no groups, and aggregates rows until they end or it is full. */
static void
fill_table(PregroupNode *node)
{
	Aggregates *aggregates = node->base.aggregates;
	uint32 groups[BATCH_STEP_ROWS];
	BatchView *rows;

	aggregates_reset(aggregates);
	if (node->table != NULL && node->groups > 0)
		group_table_clear(node->table);
	node->groups = node->returned = node->sampled = node->found = 0;
	node->aggregated = 0;
	while ((rows = reader_next(node->base.reader)) != NULL)
	{
		if (node->table != NULL)
			group_table_find(node->table, rows, groups);
		node->groups = node->table != NULL ? node->table->groups->count : 1;
		aggregates_extend(aggregates, node->groups);
		aggregates_add(aggregates, rows, node->groups > 1 ? groups : NULL,
					   NULL);
		node->aggregated += rows->count;
		if (is_full(node))
			break;
	}

	/*
	 * States that grow with their rows would take a full table past its limit.
	 */
	node->phase = rows != NULL && aggregates_are_bounded(aggregates)
					  ? PHASE_FULL
					  : PHASE_RETURNING;
}

/* Adds rows to the groups that the table has, and returns the other rows. */
static void
use_full_table(PregroupNode *node, BatchView *rows)
{
	const BatchView *input = reader_next(node->base.reader);
	uint32 groups[BATCH_STEP_ROWS], strays[BATCH_STEP_ROWS];
	uint16 members[BATCH_STEP_ROWS];
	int found = 0;

	if (input == NULL)
	{
		node->phase = PHASE_RETURNING;
		return;
	}
	group_table_look_up(node->table, input, groups);
	for (int row = 0; row < input->count; row++)
	{
		members[found] = (uint16) row;
		strays[row - found] = row;
		found += groups[row] != NO_GROUP;
	}
	aggregates_add_listed(node->base.aggregates, input, groups, members,
						  found);
	rows->count = input->count - found;
	for (int c = 0; c < rows->ncolumns; c++)
	{
		if (c < input->ncolumns)
			column_gather(&node->strays[c], input->columns[c], strays,
						  rows->count);
		rows->columns[c] = c < input->ncolumns ? node->strays[c] : node->nulls;
	}

	node->aggregated += found;
	node->found += found;
	node->sampled += input->count;
	if (node->sampled < SAMPLE_ROWS)
		return;
	if (node->found < MIN_FOUND_SHARE * node->sampled)
		node->phase = PHASE_RETURNING;
	node->sampled = node->found = 0;
}

static void
return_groups(PregroupNode *node, BatchView *rows)
{
	const GroupSpec *spec = &node->base.spec;
	int most = Min(node->groups - node->returned, BATCH_STEP_ROWS);
	Size room = batch_step_size((Size) work_mem * 1024);

	for (int c = 0; c < rows->ncolumns; c++)
		rows->columns[c] =
			c < spec->group_columns
				? column_from(node->table->groups->columns[c], node->returned)
				: node->nulls;
	rows->count = most;
	if (spec->calls != NIL)
	{
		arena_reset(&node->exported);
		for (rows->count = 0; rows->count < most && node->exported.size < room;
			 rows->count++)
			node->states.values[rows->count] = aggregates_export(
				node->base.aggregates, node->returned + rows->count,
				&node->exported);
		rows->columns[rows->ncolumns - 1] = node->states;
	}
	node->returned += rows->count;
}

static void
end_table(PregroupNode *node)
{
	node->rows_to_pass = PASSED_PER_HASHED * node->aggregated;
	if (node->base.reader->done)
		node->phase = PHASE_DONE;
	else if (node->aggregated < MIN_REDUCTION * (int64) node->groups)
		node->phase = PHASE_PASSING;
	else
		node->phase = PHASE_FILLING;
}

static void
pass_rows(PregroupNode *node, BatchView *rows)
{
	const BatchView *input = reader_next(node->base.reader);

	if (input == NULL)
	{
		node->phase = PHASE_DONE;
		return;
	}
	for (int c = 0; c < rows->ncolumns; c++)
		rows->columns[c] =
			c < input->ncolumns ? input->columns[c] : node->nulls;
	rows->count = input->count;
	node->rows_to_pass -= input->count;
	if (node->rows_to_pass <= 0)
		node->phase = PHASE_FILLING;
}

static bool
produce_rows(BatchNode *batch_node, BatchView *rows)
{
	PregroupNode *node = (PregroupNode *) batch_node;

	if (node->base.reader == NULL)
		begin_scan(node);
	for (rows->count = 0; rows->count == 0 && node->phase != PHASE_DONE;)
		if (node->phase == PHASE_FILLING)
			fill_table(node);
		else if (node->phase == PHASE_FULL)
			use_full_table(node, rows);
		else if (node->phase == PHASE_PASSING)
			pass_rows(node, rows);
		else if (node->returned < node->groups)
			return_groups(node, rows);
		else
			end_table(node);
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
		.CustomName = "WranglePregroup",
		.BeginCustomScan = begin_node,
		.ExecCustomScan = output_next_row,
		.EndCustomScan = group_node_end,
		.ReScanCustomScan = group_node_rescan,
		.ExplainCustomScan = group_node_explain};

	return group_node_create(sizeof(PregroupNode), &methods);
}

const CustomScanMethods engine_pregroup_methods = {"WranglePregroup",
												   create_state};
