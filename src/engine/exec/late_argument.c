/*
 * Computes late arguments.
 *
 * When a cursor comes to a row that has no value, we gather it and the chunk's
 * later rows that the kernel is sure to read, and run a projector over them.
 * Each unbroken run of those rows then serves as one of the cursor's blocks.
 * An expression that no projector takes, such as a subquery, is left to core's
 * executor, a row at a time.
 */
#include "postgres.h"

#include "executor/executor.h"
#include "nodes/nodeFuncs.h"
#include "utils/memutils.h"

#include "engine/exec/late_argument.h"
#include "engine/expression/projector.h"
#include "engine/packed_tid.h"

struct LateArgument
{
	Expr *expression;
	ValueType type;
	CustomScanState *node;
	const EngineSpec *spec;
	Bitmapset *attributes; /* of the scan list that it reads, from zero */

	/* Only where core's executor is used */
	ExprState *state;
	ExprContext *econtext;
};

struct LateValues
{
	LateArgument *argument;
	Projector *projector;
	BatchView input;	/* has a column for each entry of the scan list */
	BatchView gathered; /* the arrays that "input" starts out with */
	TidBuffer *tids;
	int capacity;

	/* The rows that have values, by their indexes in the chunk, ascending */
	int count;
	int16 *rows;
	BatchColumn output;
	int next; /* where in "rows" the last block ended */

	/* Core's one result */
	NullableDatum single;
	Arena single_memory;
};

static bool
collect_attributes(Node *node, Bitmapset **attributes)
{
	if (node != NULL && IsA(node, Var))
		*attributes =
			bms_add_member(*attributes, ((Var *) node)->varattno - 1);
	return expression_tree_walker(node, collect_attributes, attributes);
}

LateArgument *
late_argument_create(Expr *expression, CustomScanState *node,
					 const EngineSpec *spec)
{
	LateArgument *argument = palloc0(sizeof(LateArgument));
	EState *estate = node->ss.ps.state;

	argument->expression = expression;
	argument->type = value_type_lookup(exprType((Node *) expression));
	argument->node = node;
	argument->spec = spec;
	collect_attributes((Node *) expression, &argument->attributes);
	if (argument->attributes != NULL &&
		projector_accepts(list_make1(expression)))
		return argument;

	argument->state = ExecInitExpr(expression, &node->ss.ps);
	argument->econtext = CreateExprContext(estate);
	argument->econtext->ecxt_scantuple = ExecInitExtraTupleSlot(
		estate, node->ss.ss_ScanTupleSlot->tts_tupleDescriptor,
		&TTSOpsVirtual);
	return argument;
}

bool
late_argument_varies(const LateArgument *argument)
{
	return argument->attributes != NULL;
}

/* The result lasts until the next call. */
static NullableDatum
evaluate(LateArgument *argument)
{
	NullableDatum result;

	ResetExprContext(argument->econtext);
	result.value = ExecEvalExprSwitchContext(
		argument->state, argument->econtext, &result.isnull);
	return result;
}

NullableDatum
late_argument_constant(LateArgument *argument)
{
	NullableDatum result = evaluate(argument);

	if (!result.isnull)
		result.value = datumCopy(result.value, argument->type.by_value,
								 argument->type.length);
	return result;
}

/* The values live in the current memory context, for one scan. */
LateValues *
late_values_create(LateArgument *argument)
{
	LateValues *values = palloc0(sizeof(LateValues));
	int ncolumns = list_length(argument->spec->outputs);

	values->argument = argument;
	values->input = view_create(ncolumns);
	values->gathered = view_create(ncolumns);
	values->rows = palloc(0);
	for (int a = -1; (a = bms_next_member(argument->attributes, a)) >= 0;)
	{
		values->gathered.columns[a] = (BatchColumn){palloc(0), palloc(0)};
		if (list_nth_int(argument->spec->outputs, a) ==
			argument->spec->packed_tid)
			values->tids = palloc(sizeof(TidBuffer));
	}
	if (argument->state != NULL)
		arena_init(&values->single_memory);
	else
		values->projector =
			projector_create(NIL, list_make1(argument->expression),
							 argument->node->ss.ps.state);
	return values;
}

void
late_values_forget(LateValues *values)
{
	values->count = values->next = 0;
}

static void
reserve_rows(LateValues *values, int count)
{
	const Bitmapset *attributes = values->argument->attributes;

	if (count <= values->capacity)
		return;
	values->capacity = count;
	values->rows = repalloc(values->rows, count * sizeof(int16));
	for (int a = -1; (a = bms_next_member(attributes, a)) >= 0;)
	{
		BatchColumn *column = &values->gathered.columns[a];

		column->values = repalloc(column->values, count * sizeof(Datum));
		column->nulls = repalloc(column->nulls, count);
	}
}

/* Lists the rows from "row" to before "until", and the expected ones after. */
static void
choose_rows(LateValues *values, const Chunk *chunk, const RowRanges *expected,
			int64 row, int64 until)
{
	int64 first = chunk->first_row, end = first + chunk->rows->count;
	int16 *rows = values->rows;
	int count = 0;

	for (; row < Min(until, end); row++)
		rows[count++] = (int16) (row - first);
	for (int i = 0; expected != NULL && i < expected->count; i++)
		for (int64 next = Max(row, expected->first[i]);
			 next < Min(expected->end[i], end); row = ++next)
			rows[count++] = (int16) (next - first);
	values->count = count;
}

static void
gather_input(LateValues *values, const Batch *batch)
{
	const LateArgument *argument = values->argument;
	const int16 *rows = values->rows;
	int count = values->input.count = values->count;

	for (int a = -1; (a = bms_next_member(argument->attributes, a)) >= 0;)
	{
		int source = list_nth_int(argument->spec->outputs, a);
		BatchColumn from = batch->columns[source];
		BatchColumn to = values->gathered.columns[a];

		for (int i = 0; i < count; i++)
		{
			to.values[i] = from.values[rows[i]];
			to.nulls[i] = from.nulls[rows[i]];
		}
		to.has_nulls = from.has_nulls;
		values->input.columns[a] = source == argument->spec->packed_tid
									   ? tids_unpack(to, count, values->tids)
									   : to;
	}
}

static void
compute_with_core(LateValues *values)
{
	LateArgument *argument = values->argument;
	TupleTableSlot *slot = argument->econtext->ecxt_scantuple;
	NullableDatum *result = &values->single;

	ExecStoreAllNullTuple(slot);
	for (int a = -1; (a = bms_next_member(argument->attributes, a)) >= 0;)
	{
		slot->tts_values[a] = values->input.columns[a].values[0];
		slot->tts_isnull[a] = values->input.columns[a].nulls[0];
	}
	*result = evaluate(argument);

	/* Another cursor on this argument may evaluate it next. */
	arena_reset(&values->single_memory);
	if (!result->isnull && !argument->type.by_value)
		result->value =
			arena_copy(&values->single_memory, &argument->type, result->value);
	values->output = (BatchColumn){&result->value, &result->isnull};
}

static void
compute(LateValues *values, const Chunk *chunk, const RowCursor *cursor,
		int64 row, int64 until)
{
	MemoryContext caller =
		MemoryContextSwitchTo(GetMemoryChunkContext(values));
	bool by_row = values->projector == NULL;

	reserve_rows(values, chunk->rows->count);
	choose_rows(values, chunk, by_row ? NULL : cursor->expected, row,
				by_row ? row + 1 : until);
	gather_input(values, chunk->rows);
	if (by_row)
		compute_with_core(values);
	else
	{
		const BatchView *output =
			projector_run(values->projector, &values->input);

		values->count = output->count;
		values->output = output->columns[0];
	}
	MemoryContextSwitchTo(caller);
}

/* Where the row is in the list, or -1.  It is usually near the last block. */
static int
find_row(const LateValues *values, int index)
{
	int place = Min(values->next, values->count - 1);

	while (place >= 0 && values->rows[place] > index)
		place--;
	while (place + 1 < values->count && values->rows[place + 1] <= index)
		place++;
	return place >= 0 && values->rows[place] == index ? place : -1;
}

void
late_values_load(LateValues *values, const Chunk *chunk, RowCursor *cursor,
				 int64 row, int64 until)
{
	int place = find_row(values, (int) (row - chunk->first_row));
	const int16 *rows;
	int length, left;

	if (place < 0)
	{
		compute(values, chunk, cursor, row, until);
		place = 0;
	}
	rows = values->rows + place;
	left = values->count - place;
	length = rows[left - 1] - rows[0] == left - 1 ? left : 1;
	while (length < left && rows[length] - rows[0] == length)
		length++;
	values->next = place + length;

	cursor->first = row;
	cursor->count = length;
	cursor->datums = values->output.values + place;
	cursor->nulls = values->output.nulls + place;
	cursor->lasts = false;
}
