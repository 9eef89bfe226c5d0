/*
 * WrangleFirstRows: drops rows that cannot be among their group's first k, so
 * that the sort above has little left to do.  It may keep others too, and
 * returns its rows in no order.
 *
 * It works in ROUNDS.  A round numbers the groups by hash, and notes as a
 * CANDIDATE each row that does not sort after its group's cutoff at the time.
 * When the input ends or the groups fill memory, it returns the candidates
 * that still pass the final cutoffs.  If a round kept most of its rows, the
 * next rows are passed on unexamined, so a wrong estimate costs little.
 */
#include "postgres.h"

#include "access/tableam.h"
#include "commands/explain.h"
#include "executor/executor.h"
#include "miscadmin.h"
#include "nodes/nodeFuncs.h"
#include "utils/array.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"
#include "utils/ruleutils.h"

#include "engine/exec/node.h"
#include "engine/first/cutoffs.h"
#include "engine/group/exec/group_table.h"
#include "engine/scan/source.h"
#include "values/number.h"

/* After a round that kept more than this share of its rows ... */
#define MAX_KEPT_SHARE 0.7

/* ... so many times its rows are passed on. */
#define PASSED_PER_EXAMINED 10

typedef struct FirstRowsNode
{
	BatchNode node;
	FirstRowsSpec spec;
	ExprState *limit;
	TupleTableSlot *table_row; /* NULL unless columns are fetched late */

	/* One scan's state lies in scan_memory.  "reader" is NULL before it. */
	MemoryContext scan_memory;
	PlanReader *reader;
	BatchView *unread;
	GroupTable *groups; /* NULL if there are no group keys */
	Cutoffs *cutoffs;	/* NULL if the limit is too large */
	int64 rows_to_pass;

	/* A candidate has the reader's columns, and then its group's number. */
	Batch *candidates;
	SpillFile *file;
	int64 position; /* of the next block to read */
	int64 examined; /* in this round */
	int64 kept;

	Batch *result;
	uint32 survivors[BATCH_STEP_ROWS]; /* rows of "candidates" */
	int nsurvivors;
	int returned; /* of those */

	EngineUsage usage;
} FirstRowsNode;

/* A NULL lets no row through the filter above, so any limit will do for it. */
static int64
evaluate_limit(const FirstRowsNode *node)
{
	Oid type = exprType((Node *) node->limit->expr);
	int64 limit = 0;
	bool isnull;
	Datum value = ExecEvalExprSwitchContext(
		node->limit, node->node.scan.ss.ps.ps_ExprContext, &isnull);

	if (!isnull && type_is_array(type))
	{
		ArrayType *array = DatumGetArrayTypeP(value);
		ArrayIterator elements = array_create_iterator(array, 0, NULL);

		while (array_iterate(elements, &value, &isnull))
			if (!isnull)
				limit =
					Max(limit, number_as_integer(ARR_ELEMTYPE(array), value));
	}
	else if (!isnull)
		limit = Max(number_as_integer(type, value), 0);
	return limit - node->spec.limit_is_excluded;
}

/*
 * The layout of the reader's first columns, with a number after them or not.
 */
static RowLayout *
leading_layout(const RowLayout *read, int ncolumns, bool is_numbered)
{
	Oid *types = palloc((ncolumns + 1) * sizeof(Oid));

	for (int c = 0; c < ncolumns; c++)
		types[c] = read->types[c].oid;
	types[ncolumns] = INT4OID;
	return row_layout_create(ncolumns + is_numbered, types);
}

static GroupTable *
create_group_table(const FirstRowsSpec *spec, const RowLayout *read)
{
	RowLayout *layout = leading_layout(read, spec->group_keys, false);
	List *operators = NIL, *collations = NIL;

	if (spec->group_keys == 0)
		return NULL;
	for (int i = 0; i < spec->group_keys; i++)
	{
		const KeySpec *key = list_nth(spec->keys, i);

		operators = lappend_oid(operators, key->equality_operator);
		collations = lappend_oid(collations, key->collation);
	}
	return group_table_create(
		layout, group_keys_create(layout, operators, collations));
}

/* Like core, it evaluates the limit only once there is a row. */
static void
begin_scan(FirstRowsNode *node)
{
	const FirstRowsSpec *spec = &node->spec;
	PlanState *child = linitial(node->node.scan.custom_ps);
	int nkeys = list_length(spec->keys);
	const RowLayout *read;

	if (node->table_row == NULL)
		node->reader = reader_create(child, spec->columns, -1);
	else
		node->reader = reader_create(
			child,
			lappend_int(list_truncate(list_copy(spec->columns), nkeys),
						SelfItemPointerAttributeNumber),
			nkeys);
	node->unread = reader_next(node->reader);
	if (node->unread == NULL)
		return;
	read = node->reader->layout;
	node->cutoffs = cutoffs_create(spec, leading_layout(read, nkeys, false),
								   evaluate_limit(node));
	node->groups = create_group_table(spec, read);
	node->candidates = batch_create(leading_layout(read, read->ncolumns, true),
									BATCH_STEP_ROWS);
	node->result = batch_create(slot_rows_layout(child, spec->columns, -1),
								BATCH_STEP_ROWS);
	node->file = spill_create(&node->usage);
	spill_hold(node->file, (Size) work_mem * 1024);
	node->rows_to_pass = node->cutoffs ? 0 : PG_INT64_MAX;
}

/* Takes at most so many of the input's next rows; false at its end. */
static bool
take_rows(FirstRowsNode *node, int most, BatchView *rows)
{
	CHECK_FOR_INTERRUPTS();
	if (node->unread == NULL || node->unread->count == 0)
		node->unread = reader_next(node->reader);
	if (node->unread == NULL)
		return false;
	rows->count = Min(most, node->unread->count);
	memcpy(rows->columns, node->unread->columns,
		   node->unread->ncolumns * sizeof(BatchColumn));
	view_skip(node->unread, rows->count);
	return true;
}

static void
write_candidates(FirstRowsNode *node)
{
	if (node->candidates->count > 0)
		spill_write_batch(node->file, node->candidates);
	batch_clear(node->candidates);
}

static void
add_candidates(FirstRowsNode *node, BatchView *rows, const uint32 *groups,
			   const uint32 *listed, int count)
{
	Datum numbers[BATCH_STEP_ROWS];

	for (int i = 0; i < count; i++)
		numbers[listed[i]] = UInt32GetDatum(groups[listed[i]]);
	rows->columns[rows->ncolumns - 1] = column_without_nulls(numbers);
	if (node->candidates->count + count > BATCH_STEP_ROWS ||
		batch_size(node->candidates) > batch_step_size((Size) work_mem * 1024))
		write_candidates(node);
	batch_append_listed(node->candidates, rows, listed, count);
}

/* Reads rows until they end or memory is full, and notes the candidates. */
static void
run_round(FirstRowsNode *node)
{
	Size memory = get_hash_memory_limit(), used = 0;
	BatchView rows = view_create(node->candidates->layout->ncolumns);
	uint32 groups[BATCH_STEP_ROWS] = {0}, listed[BATCH_STEP_ROWS];
	int ngroups = 1;

	/* Each row may start a group, whose heap has to fit. */
	int step =
		node->groups == NULL
			? BATCH_STEP_ROWS
			: (int) Min(memory / 4 / cutoffs_group_size(node->cutoffs) + 1,
						BATCH_STEP_ROWS);

	if (node->examined > 0 && node->groups != NULL)
		group_table_clear(node->groups);
	cutoffs_clear(node->cutoffs);
	spill_rewind(node->file);
	node->position = node->examined = node->kept = 0;
	while (used < memory && ngroups < GROUP_TABLE_MAX_GROUPS &&
		   take_rows(node, step, &rows))
	{
		if (node->groups != NULL)
		{
			group_table_find(node->groups, &rows, groups);
			ngroups = node->groups->groups->count;
		}
		add_candidates(
			node, &rows, groups, listed,
			cutoffs_offer(node->cutoffs, &rows, groups, ngroups, listed));
		node->examined += rows.count;
		used = cutoffs_size(node->cutoffs) +
			   (node->groups ? group_table_size(node->groups) : 0);
		node->usage.sort_memory = Max(node->usage.sort_memory, (int64) used);
	}
	write_candidates(node);
	pfree(rows.columns);
}

static BatchView
view_of_candidates(const FirstRowsNode *node)
{
	const Batch *batch = node->candidates;

	return (BatchView){batch->count, batch->layout->ncolumns, batch->columns};
}

/* Finds the survivors in the round's next block of candidates. */
static void
recheck_block(FirstRowsNode *node)
{
	uint32 groups[BATCH_STEP_ROWS];
	BatchView rows;

	batch_clear(node->candidates);
	node->position =
		spill_read_block(node->file, node->position, node->candidates).end;
	rows = view_of_candidates(node);
	for (int i = 0; i < rows.count; i++)
		groups[i] = DatumGetUInt32(rows.columns[rows.ncolumns - 1].values[i]);
	node->nsurvivors =
		cutoffs_recheck(node->cutoffs, &rows, groups, node->survivors);
	node->returned = 0;
	node->kept += node->nsurvivors;
	if (node->position == spill_end(node->file) &&
		(double) node->kept > MAX_KEPT_SHARE * (double) node->examined)
		node->rows_to_pass = PASSED_PER_EXAMINED * node->examined;
}

/* Adds a row of the scanned table to the result. */
static void
fetch_row(FirstRowsNode *node, Datum packed_tid)
{
	ScanState *scan = linitial(node->node.scan.custom_ps);
	TupleTableSlot *slot = node->table_row;
	Batch *result = node->result;
	ItemPointerData tid;
	ListCell *cell;

	tid_unpack(packed_tid, &tid);
	if (!table_tuple_fetch_row_version(scan->ss_currentRelation, &tid,
									   scan->ps.state->es_snapshot, slot))
		elog(ERROR, "a row that the scan returned is not visible");
	slot_getallattrs(slot);
	batch_reserve(result, 1);
	foreach(cell, node->spec.columns)
	{
		int c = foreach_current_index(cell);
		const TargetEntry *entry =
			list_nth(scan->ps.plan->targetlist, lfirst_int(cell) - 1);
		int attribute = castNode(Var, entry->expr)->varattno - 1;
		const ValueType *type = &result->layout->types[c];
		BatchColumn *column = &result->columns[c];
		bool isnull = slot->tts_isnull[attribute];

		column->nulls[result->count] = isnull;
		column->has_nulls |= isnull;
		column->values[result->count] =
			isnull || type->by_value
				? slot->tts_values[attribute]
				: batch_adopt(result, type, slot->tts_values[attribute]);
	}
	result->count++;
}

static void
return_survivors(FirstRowsNode *node, BatchView *rows)
{
	const Batch *candidates = node->candidates;
	Size room = batch_step_size((Size) work_mem * 1024);

	batch_clear(node->result);
	if (node->table_row == NULL)
		batch_append(node->result,
					 (RowList){candidates, node->survivors, node->nsurvivors});
	else
	{
		const Datum *tids =
			candidates->columns[list_length(node->spec.keys)].values;

		for (int i = node->returned;
			 i < node->nsurvivors &&
			 (i == node->returned || batch_size(node->result) < room);
			 i++)
			fetch_row(node, tids[node->survivors[i]]);
	}
	node->returned += node->result->count;
	rows->count = node->result->count;
	memcpy(rows->columns, node->result->columns,
		   rows->ncolumns * sizeof(BatchColumn));
}

/* Passes on the input's next rows.  Those to fetch late become survivors. */
static bool
pass_rows(FirstRowsNode *node, BatchView *rows)
{
	BatchView keys;

	if (node->table_row == NULL)
	{
		if (!take_rows(node, BATCH_STEP_ROWS, rows))
			return false;
		node->rows_to_pass -= rows->count;
		return true;
	}
	keys = view_create(node->candidates->layout->ncolumns);
	if (!take_rows(node, BATCH_STEP_ROWS, &keys))
		return false;
	for (int i = 0; i < keys.count; i++)
		node->survivors[i] = i;
	batch_clear(node->candidates);
	add_candidates(node, &keys, node->survivors, node->survivors, keys.count);
	node->nsurvivors = keys.count;
	node->returned = 0;
	node->rows_to_pass -= keys.count;
	pfree(keys.columns);
	return_survivors(node, rows);
	return true;
}

static bool
next_rows(FirstRowsNode *node, BatchView *rows)
{
	if (node->reader == NULL)
		begin_scan(node);
	if (node->file == NULL)
		return false;
	while (node->returned == node->nsurvivors)
	{
		CHECK_FOR_INTERRUPTS();
		if (node->position < spill_end(node->file))
			recheck_block(node);
		else if (node->reader->done)
			return false;
		else if (node->rows_to_pass > 0)
			return pass_rows(node, rows);
		else
		{
			batch_clear(node->candidates);
			run_round(node);
		}
	}
	return_survivors(node, rows);
	return true;
}

static bool
produce_rows(BatchNode *batch_node, BatchView *rows)
{
	FirstRowsNode *node = (FirstRowsNode *) batch_node;
	MemoryContext caller = MemoryContextSwitchTo(node->scan_memory);
	bool found = next_rows(node, rows);

	MemoryContextSwitchTo(caller);
	return found;
}

static void
begin_node(CustomScanState *scan, EState *estate, int eflags)
{
	FirstRowsNode *node = (FirstRowsNode *) scan;
	CustomScan *plan = (CustomScan *) scan->ss.ps.plan;
	PlanState *child;

	node->spec = first_rows_spec_from_nodes(plan->custom_private);
	node->limit = ExecInitExpr(linitial(plan->custom_exprs), &scan->ss.ps);
	node->scan_memory = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle first rows", ALLOCSET_DEFAULT_SIZES);
	output_init(&node->node, produce_rows);
	engine_make_plan_printable(plan, node->spec.columns, NIL);
	child = ExecInitNode(linitial(plan->custom_plans), estate, eflags);
	scan->custom_ps = list_make1(child);
	if (node->spec.fetches_late && source_avoids_slots(child))
		node->table_row = table_slot_create(
			((ScanState *) child)->ss_currentRelation, &estate->es_tupleTable);
}

static void
end_scan(FirstRowsNode *node)
{
	if (node->file != NULL)
		spill_close(node->file);
	if (node->table_row != NULL)
		ExecClearTuple(node->table_row);
	MemoryContextReset(node->scan_memory);
	node->reader = NULL;
	node->file = NULL;
	node->position = node->examined = node->nsurvivors = node->returned = 0;
	output_reset(&node->node);
}

static void
rescan_node(CustomScanState *scan)
{
	end_scan((FirstRowsNode *) scan);
	engine_rescan_child(scan);
}

static void
end_node(CustomScanState *scan)
{
	end_scan((FirstRowsNode *) scan);
	ExecEndNode(linitial(scan->custom_ps));
}

static void
explain_node(CustomScanState *scan, List *ancestors, ExplainState *es)
{
	static const char *const rankings[] = {"row_number", "rank", "dense_rank"};
	const FirstRowsNode *node = (FirstRowsNode *) scan;
	CustomScan *plan = (CustomScan *) scan->ss.ps.plan;
	Node *limit = linitial(plan->custom_exprs);
	List *context =
		set_deparse_context_plan(es->deparse_cxt, &plan->scan.plan, ancestors);

	ExplainPropertyText(
		"Keeps",
		psprintf("%s %s %s%s", rankings[node->spec.ranking],
				 node->spec.limit_is_excluded ? "<" : "<=",
				 type_is_array(exprType(limit)) ? "ANY " : "",
				 deparse_expression(limit, context, es->verbose, false)),
		es);
	if (node->table_row != NULL)
		ExplainPropertyBool("Fetches Late", true, es);
	if (es->analyze)
		engine_explain_usage(node->usage.sort_memory,
							 node->usage.bytes_written, es);
}

static Node *
create_state(CustomScan *plan)
{
	static const CustomExecMethods methods = {
		.CustomName = "WrangleFirstRows",
		.BeginCustomScan = begin_node,
		.ExecCustomScan = output_next_row,
		.EndCustomScan = end_node,
		.ReScanCustomScan = rescan_node,
		.ExplainCustomScan = explain_node};
	FirstRowsNode *node = palloc0(sizeof(FirstRowsNode));

	NodeSetTag(node, T_CustomScanState);
	node->node.scan.methods = &methods;
	return (Node *) node;
}

const CustomScanMethods engine_first_rows_methods = {"WrangleFirstRows",
													 create_state};
