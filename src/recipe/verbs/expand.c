/*
 * The verbs that make several rows of one: unpivot, flatten and splitrows.
 * Each is a LATERAL join, whose ordinal keeps the new rows in order.
 */
#include "postgres.h"

#include "utils/lsyscache.h"

#include "recipe/data/probe.h"
#include "recipe/formula/keys.h"
#include "recipe/verbs/stack.h"
#include "recipe/verbs/verb.h"

/*
 * Adds a key and a value to the stack.  They take the columns from "first" on,
 * "stride" apart.  Returns the two in "pair".
 */
static void
stack_columns(Stack *stack, List *columns, int first, int stride, Value *pair)
{
	Value *names = palloc(stack->height * sizeof(Value));
	Value *values = palloc(stack->height * sizeof(Value));

	for (int i = 0; i < stack->height; i++)
	{
		int place = first + i * stride;
		RecipeColumn *column =
			place < list_length(columns) ? list_nth(columns, place) : NULL;

		names[i] = column ? value_string(column->base.name) : value_null();
		values[i] = column ? column->value : value_null();
	}
	pair[0] = stack_add(stack, names, "key");
	pair[1] = stack_add(stack, values, "value");
}

/* With groupEvery: n, each new row has n pairs of a key and a value. */
void
verb_unpivot(Action *action)
{
	Compiler *compiler = action->compiler;
	List *columns = term_columns(compiler, verb_list(action, "col"));
	int pairs = verb_count(action, "groupEvery", 1);
	List *rows = NIL;
	Value *values;
	Stack stack;

	pairs = Min(pairs, list_length(columns));
	values = palloc(pairs * 2 * sizeof(Value));
	stack = stack_start(compiler, (list_length(columns) + pairs - 1) / pairs);
	keys_add_last(compiler, stack_add_numbers(&stack, "key_number"));
	for (int i = 0; i < pairs; i++)
		stack_columns(&stack, columns, i, pairs, values + 2 * i);
	for (int i = 0; i < stack.height; i++)
		rows = lappend(
			rows, flow_template(
					  "($1)", list_make1(flow_joined(stack.layers[i], ", "))));
	flow_add_from(
		&compiler->flow,
		flow_template(
			"$1\nCROSS JOIN LATERAL (\n    VALUES $2\n) AS unpivoted ($3)",
			list_make3(flow_below(), flow_joined(rows, ",\n"),
					   flow_joined(stack.columns, ", "))),
		false);

	compiler->columns = list_difference_ptr(compiler->columns, columns);
	for (int i = 0; i < 2 * pairs; i++)
	{
		const char *stem = i % 2 == 0 ? "key" : "value";

		new_column_append(
			compiler, pairs > 1 ? new_column_numbered(compiler, stem) : stem,
			values[i]);
	}
}

/*
 * Puts each value that a call of a set-returning function gives in the
 * column's place.  A row for which it gives none may stay, with a null.
 */
static void
expand_column(Compiler *compiler, RecipeColumn *column, Value call,
			  bool keeps_empty)
{
	Flow *flow = &compiler->flow;
	Sql *element = flow_new_column(flow, call.sql->type, column->base.name);
	Sql *number = flow_new_column(flow, INT8OID, "element_number");

	flow_add_from(
		flow,
		flow_template(
			keeps_empty
				? "$1\nLEFT JOIN LATERAL $2\n    WITH ORDINALITY AS elements ($3, $4) ON true"
				: "$1\nCROSS JOIN LATERAL $2\n    WITH ORDINALITY AS elements ($3, $4)",
			list_make4(flow_below(), call.sql, element, number)),
		!keeps_empty);
	keys_add_last(compiler, number);
	verb_set_column(compiler, column, (Value){.sql = element});
}

/* The elements of an SQL array keep their type, and those of JSON are text. */
void
verb_flatten(Action *action)
{
	Compiler *compiler = action->compiler;
	RecipeColumn *column = term_column(compiler, verb_value(action, "col"));
	Oid element = get_element_type(value_type(column->value));

	expand_column(
		compiler, column,
		OidIsValid(element) && !type_is_rowtype(element)
			? value_compute(compiler, "pg_catalog.unnest($1)",
							list_make1(column->value.sql))
			: value_compute(
				  compiler, "pg_catalog.jsonb_array_elements_text($1)",
				  list_make1(cast_to_array(compiler, column->value).sql)),
		true);
}

static bool
has_several_rows(Compiler *compiler)
{
	Flow *flow = &compiler->flow;
	char *select = probe_select(probe_start(flow, list_length(flow->slots)),
								list_make1(probe_text(value_null().sql)));
	ErrorData *error;

	return list_length(probe_rows(psprintf("%s\nLIMIT 2", select), &error)) >
		   1;
}

/*
 * The pieces are the lines of a file, so they are what $sourcerownumber counts
 * from here on.  One file needs no key to be in order.
 */
void
verb_splitrows(Action *action)
{
	Compiler *compiler = action->compiler;
	RecipeColumn *column = term_column(compiler, verb_value(action, "col"));
	const char *delimiter = term_string(compiler, verb_value(action, "on"));
	bool has_order = compiler->has_order || !has_several_rows(compiler);
	List *arguments = list_make2(cast_to_text(compiler, column->value).sql,
								 value_string(delimiter).sql);

	if (delimiter[0] == '\0')
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("the delimiter must not be empty"));
	arguments =
		lappend(arguments, value_string(verb_string(action, "quote", "")).sql);
	arguments =
		lappend(arguments,
				value_string(verb_string(action, "quoteEscapeChar", "")).sql);
	expand_column(compiler, column,
				  value_compute(compiler, "wrangle.split_rows($1, $2, $3, $4)",
								arguments),
				  false);
	keys_restart(compiler, keys_with_ties(compiler, NIL), has_order);
}
