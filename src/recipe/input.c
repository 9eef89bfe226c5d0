/*
 * Gives the compiler its starting state: the source's columns and the order of
 * its rows.
 */
#include "postgres.h"

#include "utils/lsyscache.h"

#include "recipe/formula/keys.h"
#include "recipe/formula/text_value.h"
#include "recipe/input.h"
#include "recipe/verbs/verb.h"
#include "sqlgen/arguments/order_keys.h"
#include "sqlgen/write/sql_text.h"
#include "values/cell.h"

static Sql *
add_input(Compiler *compiler, const char *sql, Oid type, const char *name)
{
	return flow_add_slot(&compiler->flow, SLOT_INPUT, flow_text(sql, type),
						 name);
}

static Origin *
make_origin(StepSource *source, StepColumn *column, Sql *input)
{
	Origin *origin = palloc(sizeof(Origin));

	*origin = (Origin){source, column, input->slot};
	return origin;
}

/*
 * A cell column, as an earlier recipe writes, is split into its value
 * and whether it is missing.
 */
static Value
unpack_cell(Compiler *compiler, Sql *cell)
{
	List *parts = list_make1(cell);
	Value value = value_compute(compiler, "($1).value", parts);

	if (value_is_text(value))
		value = value_compute(
			compiler, "CASE WHEN ($1).missing THEN '' ELSE ($1).value END",
			parts);
	else
		value.missing = value_condition("($1).missing IS TRUE", parts);
	value.is_cell = true;
	return value;
}

/*
 * Returns a slot for each column.  The writer hands out names in the order of
 * the slots, so these, which come first, keep their own.
 */
static List *
add_source_columns(Compiler *compiler, StepSource *source)
{
	List *inputs = NIL;
	ListCell *cell;
	ListCell *input;

	foreach(cell, source->columns)
	{
		StepColumn *column = lfirst(cell);

		inputs = lappend(inputs, add_input(compiler, sql_name(column->name),
										   column->type, column->name));
		compiler->has_loose_collation |=
			OidIsValid(column->collation) &&
			!get_collation_isdeterministic(column->collation);
	}
	forboth(cell, source->columns, input, inputs)
	{
		StepColumn *column = lfirst(cell);
		Value value = cell_is_type(column->type)
						  ? unpack_cell(compiler, lfirst(input))
						  : (Value){.sql = lfirst(input)};
		RecipeColumn *added = palloc0(sizeof(RecipeColumn));

		if (!value.is_cell)
			value.origin = make_origin(source, column, lfirst(input));
		added->base.name = column->name;
		verb_set_column(compiler, added, value);
		compiler->columns = lappend(compiler->columns, added);
	}
	return inputs;
}

/* A key that is not one of the source's columns gets an input of its own. */
static RecipeKey *
make_source_key(Compiler *compiler, StepSource *source, List *inputs,
				OrderKey *key)
{
	Value value = {0};
	ListCell *cell;

	foreach(cell, source->columns)
		if (lfirst(cell) == key->column)
			value.sql = list_nth(inputs, foreach_current_index(cell));
	if (value.sql == NULL)
		value.sql =
			add_input(compiler, key->expression, key->type, "tie_break");

	value.name = value.sql->slot->name;
	value.origin =
		key->text ? make_origin(source, key->text, value.sql) : NULL;
	value.is_plain_text = key->text == NULL;
	return keys_make_directed(
		value.sql,
		text_value_guarded(text_value_read(compiler, value, USE_AS_ORDER)),
		key->direction);
}

static void
add_source_order(Compiler *compiler, StepSource *source, List *inputs,
				 const char *ties)
{
	Value number;
	ListCell *cell;

	foreach(cell, order_keys_tie_break(source, ties))
		compiler->source_keys =
			lappend(compiler->source_keys,
					make_source_key(compiler, source, inputs, lfirst(cell)));

	if (!order_keys_ties_give_order(source, ties))
		return;

	/* Number the rows now, before any filter removes some. */
	number = value_compute(
		compiler, "pg_catalog.row_number() OVER $1",
		list_make1(keys_window(compiler, NIL, compiler->source_keys)));
	compiler->source_number = flow_add_slot(&compiler->flow, SLOT_WINDOW,
											number.sql, "source_row_number");
}

void
input_start(Compiler *compiler, StepSource *source, const char *ties)
{
	compiler->flow = (Flow){source->from, source->alias};
	add_source_order(compiler, source, add_source_columns(compiler, source),
					 ties);
}
