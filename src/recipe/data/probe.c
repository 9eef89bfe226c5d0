/*
 * Queries on the rows that a recipe has made so far, run while it is compiled.
 */
#include "postgres.h"

#include "utils/builtins.h"

#include "recipe/data/probe.h"
#include "recipe/query/writer.h"
#include "sqlgen/text/look_query.h"

Flow
probe_start(const Flow *flow, int length)
{
	return (Flow){flow->from, flow->alias,
				  list_truncate(list_copy(flow->slots), length)};
}

char *
probe_select(Flow flow, List *values)
{
	ListCell *cell;

	foreach(cell, values)
	{
		FlowOutput *output = palloc(sizeof(FlowOutput));

		output->name = psprintf("c%d", foreach_current_index(cell));
		output->sql = lfirst(cell);
		flow.outputs = lappend(flow.outputs, output);
	}
	return flow_write(&flow);
}

Sql *
probe_text(Sql *value)
{
	return flow_template("@1::pg_catalog.text", list_make1(value));
}

typedef struct RowReceiver
{
	DestReceiver receiver;
	MemoryContext kept;
	List *rows;
} RowReceiver;

static bool
receive_row(TupleTableSlot *slot, DestReceiver *receiver)
{
	RowReceiver *self = (RowReceiver *) receiver;
	MemoryContext executor = MemoryContextSwitchTo(self->kept);
	List *row = NIL;

	slot_getallattrs(slot);
	for (int i = 0; i < slot->tts_nvalid; i++)
		row = lappend(row, slot->tts_isnull[i]
							   ? pstrdup("")
							   : TextDatumGetCString(slot->tts_values[i]));
	self->rows = lappend(self->rows, row);
	MemoryContextSwitchTo(executor);
	return true;
}

List *
probe_rows(const char *select, ErrorData **error)
{
	RowReceiver self = {look_query_receiver(receive_row),
						CurrentMemoryContext};
	ErrorData *failure = look_query_run(select, NULL, &self.receiver);

	if (error != NULL)
		*error = failure;
	else if (failure != NULL)
	{
		/* The user did not write the query, so a place in it says nothing. */
		failure->internalquery = failure->context = NULL;
		failure->internalpos = failure->cursorpos = 0;
		ReThrowError(failure);
	}
	return failure ? NIL : self.rows;
}
