/*
 * Serves a kernel's cursors from the backlog.  A block is a whole chunk's
 * column, some copies of a constant, or a run of late values.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "nodes/value.h"

#include "engine/exec/call_store.h"

/* The rows in a block of a constant */
#define CONSTANT_ROWS 128

#define NO_COLUMN (-1)

typedef struct CursorState
{
	struct CursorState *next;
	RowCursor *cursor;
	Chunk *pinned;
	int column;
	LateValues *late;
	bool is_constant; /* the cursor's arrays are then set for good */
} CursorState;

static void
fill_with_constant(CursorState *state, NullableDatum constant)
{
	Datum *datums = palloc(CONSTANT_ROWS * sizeof(Datum));

	for (int i = 0; i < CONSTANT_ROWS; i++)
		datums[i] = constant.value;
	state->is_constant = true;
	state->cursor->datums = datums;
	state->cursor->nulls =
		memset(palloc(CONSTANT_ROWS), constant.isnull, CONSTANT_ROWS);
	state->cursor->lasts = true;
}

static void
connect_to_argument(CallStore *store, CursorState *state, int position)
{
	Node *argument = list_nth(store->spec->arguments, position);
	LateArgument *late = store->late[position];

	if (late != NULL && late_argument_varies(late))
		state->late = late_values_create(late);
	else if (late != NULL)
		fill_with_constant(state, late_argument_constant(late));
	else if (IsA(argument, Const))
		fill_with_constant(state,
						   (NullableDatum){((Const *) argument)->constvalue,
										   ((Const *) argument)->constisnull});
	else
		state->column = intVal(argument);
}

static CursorState *
open_cursor(CallStore *store, RowCursor *cursor)
{
	MemoryContext caller = MemoryContextSwitchTo(store->memory);
	CursorState *state = palloc(sizeof(CursorState));

	*state = (CursorState){
		.next = store->cursors, .cursor = cursor, .column = NO_COLUMN};
	store->cursors = cursor->store_state = state;
	if (cursor->argument == READ_ORDER_KEY)
		state->column = store->order_column;
	else if (cursor->argument != READ_NO_VALUES)
		connect_to_argument(store, state, cursor->argument);
	MemoryContextSwitchTo(caller);
	return state;
}

static void
leave_chunk(CallStore *store, CursorState *state)
{
	if (state->pinned == NULL)
		return;
	backlog_unpin(store->backlog, state->pinned);
	state->pinned = NULL;
	state->cursor->count = 0;
	if (state->late != NULL)
		late_values_forget(state->late);
}

static void
show_chunk(const CallStore *store, RowCursor *cursor, const Chunk *chunk,
		   int column)
{
	cursor->first = chunk->first_row;
	cursor->count = chunk->rows->count;
	for (int kind = 0; kind < GROUP_KINDS; kind++)
		cursor->starts[kind] = chunk_starts(chunk, store->group_keys[kind]);
	if (column == NO_COLUMN)
		return;
	cursor->datums = chunk->rows->columns[column].values;
	cursor->nulls = chunk->rows->columns[column].nulls;
	cursor->lasts = chunk == store->returning;
}

static bool
load_row(RowCursor *cursor, int64 row, int64 until)
{
	CallStore *store = (CallStore *) cursor->store;
	CursorState *state =
		cursor->store_state ? cursor->store_state : open_cursor(store, cursor);
	const Chunk *chunk = state->pinned;

	CHECK_FOR_INTERRUPTS();
	if (state->is_constant)
	{
		cursor->first = row;
		cursor->count = CONSTANT_ROWS;
		return true;
	}
	if (chunk == NULL || row < chunk->first_row ||
		row >= chunk->first_row + chunk->rows->count)
	{
		leave_chunk(store, state);
		chunk = state->pinned = backlog_pin(store->backlog, row);
		if (chunk == NULL)
			return false;
	}
	if (state->late != NULL)
		late_values_load(state->late, chunk, cursor, row, until);
	else
		show_chunk(store, cursor, chunk, state->column);
	return true;
}

static int64
next_start(RowStore *row_store, GroupKind kind, int64 row, int64 limit)
{
	CallStore *store = (CallStore *) row_store;

	return backlog_next_start(store->backlog, store->group_keys[kind], row,
							  limit);
}

/* Peers are told apart by so many keys. */
void
call_store_init(CallStore *store, const FunctionSpec *function,
				int grouping_keys, const EngineSpec *spec,
				CustomScanState *node)
{
	List *expressions =
		list_nth(((CustomScan *) node->ss.ps.plan)->custom_exprs,
				 function->expressions);
	int count = list_length(function->arguments);

	*store =
		(CallStore){.store = {load_row, next_start},
					.spec = function,
					.late = palloc0(count * sizeof(LateArgument *)),
					.group_keys = {function->partition_keys, grouping_keys},
					.order_column = NO_COLUMN};
	if (function->peer_keys > 0)
		store->order_column =
			((KeySpec *) list_nth(spec->keys, function->peer_keys - 1))
				->column;
	for (int i = 0; i < count; i++)
		if (list_nth(function->arguments, i) == NULL)
			store->late[i] = late_argument_create(
				list_nth(expressions, EXPRESSION_ARGUMENTS + i), node, spec);
}

/* The scan's state goes in the current memory context. */
void
call_store_begin_scan(CallStore *store)
{
	store->memory = CurrentMemoryContext;
	store->cursors = NULL;
}

/* Unpins every chunk, so that a call at rest holds no memory. */
void
call_store_release(CallStore *store)
{
	for (CursorState *state = store->cursors; state; state = state->next)
		leave_chunk(store, state);
}
