/*
 * The SQL function recipe, which compiles a recipe into one SELECT.  README
 * follows a recipe through the compiler.
 */
#include "postgres.h"

#include "access/detoast.h"
#include "mb/pg_wchar.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"

#include "recipe/data/preview.h"
#include "recipe/errors.h"
#include "recipe/formula/cast.h"
#include "recipe/formula/keys.h"
#include "recipe/input.h"
#include "recipe/query/short_names.h"
#include "recipe/query/writer.h"
#include "recipe/verbs/verb.h"
#include "runtime/step_call.h"
#include "sqlgen/write/sql_text.h"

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

/*
 * Returns the value as a cell (values/cell.h).  The call of prev() is only
 * analyzed, to learn which type of cell holds such a value.
 */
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

/* A date that came as text leaves as such text, unless that is ISO 8601. */
static Value
result_value(Compiler *compiler, Value value)
{
	if (value.spelling != NULL &&
		strncmp(value.spelling, "YYYY-MM-DD", strlen("YYYY-MM-DD")) != 0)
		return cast_to_text(compiler, value);
	return cast_settle(compiler, value);
}

/* The names that fit are taken first, so that only long ones ever change. */
static void
add_outputs(Compiler *compiler, bool keep_cells)
{
	HTAB *names = short_names_start();
	ListCell *cell;

	foreach(cell, compiler->columns)
		if (strlen(((RecipeColumn *) lfirst(cell))->base.name) < NAMEDATALEN)
			short_names_claim(names,
							  ((RecipeColumn *) lfirst(cell))->base.name);
	foreach(cell, compiler->columns)
	{
		RecipeColumn *column = lfirst(cell);
		Value value = result_value(compiler, column->value);
		FlowOutput *output = palloc(sizeof(FlowOutput));

		output->name = strlen(column->base.name) < NAMEDATALEN
						   ? column->base.name
						   : short_names_claim(names, column->base.name);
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

	/*
	 * An empty script is probably a failed export, so do not return the source
	 * as if it had been cleaned.
	 */
	if (step == NULL)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("recipe has no steps"),
				errhint("It is empty, or holds only comments."));
	for (; step != NULL; step = step->next)
		verb_apply(job->compiler, step);
	preview_end(job->compiler);
}

static bool
read_mismatched(FunctionCallInfo fcinfo, int number)
{
	const char *rule = step_optional_text(fcinfo, number);

	if (rule == NULL || pg_strcasecmp(rule, "error") == 0)
		return false;
	if (pg_strcasecmp(rule, "null") != 0)
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("mismatched must be 'error' or 'null', not \"%s\"", rule));
	return true;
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
	compiler->nulls_misfits = read_mismatched(fcinfo, 5);
	if (step_is_given(fcinfo, 4))
	{
		compiler->datasets = PG_GETARG_JSONB_P(4);
		input_check_datasets(compiler->datasets);
	}
	input_start(compiler, source, step_optional_text(fcinfo, 3));
	errors_locate(compile_steps, &job, &compiler->blame);
	add_outputs(compiler, step_flag(fcinfo, 2));
	query = flow_write(&compiler->flow);

	MemoryContextSwitchTo(caller);
	result = sql_step_result("recipe", query);
	MemoryContextDelete(work);
	PG_RETURN_TEXT_P(result);
}
