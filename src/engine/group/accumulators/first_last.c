/*
 * The accumulators of wrangle's first(value, at) and last(value, at).
 *
 * "at" is a number, a date or the like, or a row that starts with one, as in
 * (day, trade_id).  Such a row is never built: its fields arrive as further
 * arguments.  The state is a Pick for each argument, all from the best row.
 */
#include "postgres.h"

#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "utils/lsyscache.h"

#include "engine/group/accumulators/aggregates.h"
#include "engine/group/accumulators/pick.h"
#include "kernels/tools/aggregate_parts.h"
#include "values/total_order.h"

#define VALUE 0
#define AT 1
#define MAX_ARGUMENTS 8

typedef struct FirstLast
{
	AccumulatorMethods methods; /* the state's size depends on the call */
	int end;
	TotalOrder orders[MAX_ARGUMENTS];
} FirstLast;

/* As core compares rows, with NULL fields last.  The value breaks a tie. */
static int
compare_with_best(const Accumulator *self, const NullableDatum *row,
				  const Pick *best)
{
	TotalOrder *orders = ((FirstLast *) self->private_data)->orders;

	for (int i = AT; i < self->narguments; i++)
	{
		bool best_is_null = best[i].form == PICK_NONE;
		int order = row[i].isnull || best_is_null
						? row[i].isnull - best_is_null
						: total_order_compare_by_type(&orders[i], row[i].value,
													  pick_value(&best[i]));

		if (order != 0)
			return order;
	}
	return total_order_compare(&orders[VALUE], row[VALUE].value,
							   pick_value(&best[VALUE]));
}

static void
offer_row(const Accumulator *self, const NullableDatum *row, Pick *best)
{
	const FirstLast *call = self->private_data;

	if (best[VALUE].form != PICK_NONE)
	{
		int order = compare_with_best(self, row, best);

		if (call->end == LEAST ? order >= 0 : order <= 0)
			return;
	}
	for (int i = 0; i < self->narguments; i++)
		if (row[i].isnull)
			pick_clear(&best[i]);
		else
			pick_set(self, &call->orders[i].type, &best[i], row[i].value);
}

static void
offer_input_row(const Accumulator *self, const GroupedRows *input, int row,
				Pick *best)
{
	NullableDatum arguments[MAX_ARGUMENTS] = {0};

	for (int a = 0; a < self->narguments; a++)
	{
		const BatchColumn *column = &input->columns[self->arguments[a]];

		arguments[a].value = column->values[row];
		arguments[a].isnull = column->has_nulls && column->nulls[row];
	}
	if (!value_is_blank(&self->type, arguments[VALUE].value,
						arguments[VALUE].isnull))
		offer_row(self, arguments, best);
}

/* Most rows win or lose by their times alone, which is settled inline. */
static pg_attribute_always_inline void
add_rows(Accumulator *self, GroupedRows input, int end)
{
	const FirstLast *call = self->private_data;
	const Datum *values[MAX_ARGUMENTS] = {
		argument_values(self, &input, VALUE)};
	const Datum *times = argument_values(self, &input, AT);
	OrdinalKind kind = call->orders[AT].ordinals;
	int narguments = self->narguments;
	bool has_nulls = false;

	for (int a = 0; a < narguments; a++)
	{
		values[a] = argument_values(self, &input, a);
		has_nulls |= call->methods.takes_nulls &&
					 input.columns[self->arguments[a]].has_nulls;
	}
	for (int i = 0; i < input.count; i++)
	{
		int row = input.rows[i];
		Pick *best = state_of_row(&input, row);
		uint64 offered = ordinal_of(kind, times[row]);
		uint64 held = ordinal_of(kind, best[AT].datum);

		if (has_nulls || offered == held || best[AT].form == PICK_NONE)
			offer_input_row(self, &input, row, best);
		else if ((end == LEAST ? offered < held : offered > held) &&
				 !value_is_blank(&self->type, values[VALUE][row], false))
			for (int a = 0; a < narguments; a++)
				pick_set(self, &call->orders[a].type, &best[a],
						 values[a][row]);
	}
}

static void
add_first(Accumulator *self, GroupedRows input)
{
	add_rows(self, input, LEAST);
}

static void
add_last(Accumulator *self, GroupedRows input)
{
	add_rows(self, input, GREATEST);
}

static void
write_best(Accumulator *self, void *state, StringInfo out)
{
	const FirstLast *call = self->private_data;

	for (int i = 0; i < self->narguments; i++)
		pick_write(&call->orders[i].type, (Pick *) state + i, out);
}

static void
merge_best(Accumulator *self, void *state, const void *other, char **extra)
{
	const Pick *picks = other;
	NullableDatum row[MAX_ARGUMENTS] = {0};

	if (picks[VALUE].form == PICK_NONE)
		return;
	for (int i = 0; i < self->narguments; i++)
		row[i] = (NullableDatum){pick_read(&picks[i], extra),
								 picks[i].form == PICK_NONE};
	offer_row(self, row, state);
}

const AccumulatorMethods *
first_last_accumulator(Accumulator *self, Oid transition)
{
	bool is_first = aggregate_part_is(transition, "wrangle_first_add");
	bool has_fields = self->narguments > AT + 1;
	FirstLast *call;
	ListCell *cell;

	if (!(is_first || aggregate_part_is(transition, "wrangle_last_add")) ||
		!aggregate_part_is(self->final_function,
						   "wrangle_first_last_result") ||
		self->narguments > MAX_ARGUMENTS)
		return NULL;
	self->private_data = call = palloc(sizeof(FirstLast));
	foreach(cell, self->call->args)
	{
		int i = foreach_current_index(cell);
		Node *argument = (Node *) lfirst_node(TargetEntry, cell)->expr;
		Oid collation =
			i == VALUE ? self->call->inputcollid : exprCollation(argument);

		total_order_init(&call->orders[i], exprType(argument), collation);

		/* Core has an error for a field that it cannot compare. */
		if (i != VALUE && (!call->orders[i].is_sortable ||
						   (type_is_collatable(exprType(argument)) &&
							!OidIsValid(collation))))
			return NULL;
	}
	call->end = is_first ? LEAST : GREATEST;
	call->methods =
		(AccumulatorMethods){.state_size = self->narguments * sizeof(Pick),
							 .takes_nulls = has_fields,
							 .add = is_first ? add_first : add_last,
							 .write_extra = write_best,
							 .merge = merge_best,
							 .finish = pick_finish};
	return call->orders[AT].ordinals != ORDINAL_NONE ? &call->methods : NULL;
}

/* Of the accumulators, only these two take a row as its fields. */
Aggref *
aggregate_spread_row(Aggref *call)
{
	RowExpr *row = list_length(call->args) == AT + 1
					   ? (RowExpr *) llast_node(TargetEntry, call->args)->expr
					   : NULL;
	Aggref *spread;
	ListCell *cell;

	if (row == NULL || !IsA(row, RowExpr) || row->row_typeid != RECORDOID ||
		list_length(row->args) < 2)
		return call;
	spread = copyObject(call);
	spread->args = list_truncate(spread->args, AT);
	foreach(cell, row->args)
		spread->args = lappend(spread->args,
							   makeTargetEntry(lfirst(cell),
											   list_length(spread->args) + 1,
											   NULL, false));
	return aggregate_has_accumulator(spread) ? spread : call;
}
