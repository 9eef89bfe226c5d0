/*
 * The step recipe(source, script, cells, ties).
 *
 *	syntax/	  reads the script into a tree
 *	verbs/	  apply each step to the list of columns
 *	formula/  turns formulas into typed pieces of SQL
 *	query/	  lays those out as one SELECT
 */
#include "postgres.h"

#include "access/detoast.h"
#include "catalog/namespace.h"
#include "mb/pg_wchar.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"

#include "recipe/errors.h"
#include "recipe/formula/cast.h"
#include "recipe/formula/keys.h"
#include "recipe/formula/text_value.h"
#include "recipe/query/writer.h"
#include "recipe/verbs/verb.h"
#include "sqlgen/arguments/order_keys.h"
#include "sqlgen/write/sql_text.h"
#include "runtime/step_call.h"

static char *
read_script(FunctionCallInfo fcinfo, int number)
{
	char *script;

	step_require(fcinfo, number, "script");
	if (toast_raw_datum_size(PG_GETARG_DATUM(number)) - VARHDRSZ >
		RECIPE_MAX_BYTES)
		ereport(
			ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
			errmsg("recipe is longer than %d kB", RECIPE_MAX_BYTES / 1024),
			errhint(
				"Store the first part's result in a table, and run the rest on that."));
	script = step_optional_text(fcinfo, number);
	return pg_server_to_any(script, strlen(script), PG_UTF8);
}

static Sql *
add_input(Compiler *compiler, const char *sql, Oid type, const char *name)
{
	return flow_add_slot(&compiler->flow, SLOT_INPUT, flow_text(sql, type),
						 name);
}

static bool
is_cell_type(Oid type)
{
	Oid relation = get_typ_typrelid(type);

	return OidIsValid(relation) &&
		   get_rel_namespace(relation) ==
			   get_namespace_oid("wrangle", false) &&
		   get_attnum(relation, "missing") != InvalidAttrNumber;
}

/* Cells in the source, as from a recipe before this one, keep their meaning.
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

/* Returns a slot for each column.  They come first, so they keep their names.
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
		Value value = is_cell_type(column->type)
						  ? unpack_cell(compiler, lfirst(input))
						  : (Value){.sql = lfirst(input)};

		if (column_type_is_text(column->type))
			value.origin = column;
		compiler->columns =
			lappend(compiler->columns,
					verb_make_column(compiler, column->name, value));
	}
	return inputs;
}

static SortKey *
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
	value.origin = key->column;
	value.is_plain_text = !key->is_read_by_column;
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

	/* It is added now so as to come before any filter. */
	number = value_compute(
		compiler, "pg_catalog.row_number() OVER $1",
		list_make1(keys_window(compiler, NIL, compiler->source_keys)));
	compiler->source_number = flow_add_slot(&compiler->flow, SLOT_WINDOW,
											number.sql, "source_row_number");
}

static Sql *
pack_cell(Compiler *compiler, Value value)
{
	Sql *missing = value_missing_test(value);
	Value cell = value_compute(compiler, "wrangle.prev($1) OVER ()",
							   list_make1(value.sql));
	Oid field = get_atttype(get_typ_typrelid(cell.sql->type), 1);

	return value_compute(
			   compiler,
			   "CASE WHEN $1 THEN ROW(NULL, true)::$4\n"
			   "     WHEN @2 IS NOT NULL THEN ROW($3, false)::$4 END",
			   list_make4(missing ? missing : flow_text("false", BOOLOID),
						  value.sql, cast_to_type(compiler, value, field).sql,
						  flow_text(sql_type(cell.sql->type, -1), InvalidOid)))
		.sql;
}

static void
add_outputs(Compiler *compiler, bool keep_cells)
{
	ListCell *cell;

	foreach(cell, compiler->columns)
	{
		Column *column = lfirst(cell);
		Value value = cast_settle(compiler, column->value);
		Output *output = palloc(sizeof(Output));

		output->name = column->step.name;
		output->sql = keep_cells && value.is_cell ? pack_cell(compiler, value)
												  : value.sql;
		compiler->flow.outputs = lappend(compiler->flow.outputs, output);
	}
	if (compiler->sort_keys != NIL)
		compiler->flow.order_by = keys_items(keys_with_ties(compiler, NIL));
}

typedef struct Job
{
	Compiler *compiler;
	const char *script;
} Job;

static void
check_verb(const Step *step, void *context)
{
	Compiler *compiler = context;

	compiler->blame = step->at;
	verb_check(step);
	compiler->blame = (Span){0};
}

static void
compile_steps(void *context)
{
	Job *job = context;
	Step *step = parser_read_recipe(job->script, check_verb, job->compiler);

	/* A failed export must not pass the source off as the result. */
	if (step == NULL)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("recipe has no steps"),
				errhint("It is empty, or holds only comments."));
	for (; step != NULL; step = step->next)
		verb_apply(job->compiler, step);
}

PG_FUNCTION_INFO_V1(wrangle_recipe);
Datum
wrangle_recipe(PG_FUNCTION_ARGS)
{
	MemoryContext work = AllocSetContextCreate(
		CurrentMemoryContext, "wrangle recipe", ALLOCSET_DEFAULT_SIZES);
	MemoryContext caller = MemoryContextSwitchTo(work);
	Compiler *compiler = palloc0(sizeof(Compiler));
	Job job = {compiler, read_script(fcinfo, 1)};
	StepSource *source =
		source_resolve(step_required_text(fcinfo, 0, "source"));
	char *query;
	text *result;

	compiler->scratch = AllocSetContextCreate(work, "wrangle recipe's typing",
											  ALLOCSET_DEFAULT_SIZES);
	compiler->source = source;
	compiler->flow.from = source->from;
	compiler->flow.alias = source->alias;
	add_source_order(compiler, source, add_source_columns(compiler, source),
					 step_optional_text(fcinfo, 3));
	errors_locate(compile_steps, &job, &compiler->blame);
	add_outputs(compiler, step_flag(fcinfo, 2));
	query = flow_write(&compiler->flow);

	MemoryContextSwitchTo(caller);
	result = sql_step_result("recipe", query);
	MemoryContextDelete(work);
	PG_RETURN_TEXT_P(result);
}
