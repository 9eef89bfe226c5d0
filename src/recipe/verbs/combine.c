/*
 * The verbs that stand for a derive step with one kind of formula: merge, case
 * and bin.
 */
#include "postgres.h"

#include "recipe/verbs/verb.h"
#include "sqlgen/write/sql_text.h"

/* col: may hold strings among its columns. */
void
verb_merge(Action *action)
{
	Scope scope = {action->compiler};
	Term texts = *verb_list(action, "col");
	Term call = {TERM_CALL, texts.at, "MERGE", texts.at, &texts};
	Value result;

	texts.next = verb_optional_value(action, "with");
	call.part_count = texts.next ? 2 : 1;
	result = formula_compile(&scope, &call);
	verb_add_column(action, scope.read, result);
}

void
verb_case(Action *action)
{
	Scope scope = verb_scope(action);
	bool has_if = verb_has(action, "if");
	bool has_column = !has_if && verb_has(action, "col");
	List *pairs = NIL;
	Value *values;
	Term *otherwise;
	Value column = {0};
	Value result;
	int count = 0;
	ListCell *cell;

	/* The other parameters show the kind of condition. */
	verb_optional_value(action, "condition");
	if (has_column)
		column = formula_read(
			&scope, term_column(scope.compiler, verb_value(action, "col")));
	if (!has_if)
		pairs = verb_pairs(action, has_column ? "colCases" : "cases",
						   "a case and its value");
	values = palloc((2 * list_length(pairs) + 3) * sizeof(Value));
	if (has_if)
	{
		values[count++] = formula_condition(&scope, verb_value(action, "if"));
		values[count++] = formula_compile(&scope, verb_value(action, "then"));
	}
	foreach(cell, pairs)
	{
		Term *first = lfirst(cell);
		Value test = formula_compile(&scope, first);

		values[count++] =
			has_column
				? function_apply(&scope, "EQUAL", (Value[]){column, test}, 2)
				: cast_to_boolean(scope.compiler, test);
		values[count++] = formula_compile(&scope, first->next);
	}
	otherwise = verb_optional_value(action, has_if ? "else" : "default");
	if (otherwise != NULL)
		values[count++] = formula_compile(&scope, otherwise);
	result = function_apply(&scope, "CASE", values, count);
	verb_add_column(action, scope.read, result);
}

/* The bins share the range from the least value to the greatest equally. */
static Value
equal_bin(Action *action, Scope *scope, Value number)
{
	Compiler *compiler = action->compiler;
	int bins = term_count(compiler, verb_value(action, "bins"));

	number = value_store_once(compiler, number, "binned");
	return value_compute(
		compiler,
		"CASE WHEN @1" SQL_OPERATOR(
			"=") "@2 THEN 0\n"
				 "     WHEN @1" SQL_OPERATOR("=") "@3 THEN $4" SQL_OPERATOR(
					 "-") "1\n"
						  "     ELSE pg_catalog.width_bucket($1, $2, $3, $4)" SQL_OPERATOR(
							  "-") "1 END",
		list_make4(number.sql,
				   function_apply(scope, "MIN", &(Value){number.sql}, 1).sql,
				   function_apply(scope, "MAX", &(Value){number.sql}, 1).sql,
				   flow_integer(bins)));
}

/* A value's bin is the number of bounds that it has reached. */
static Value
custom_bin(Action *action, Scope *scope, Value number)
{
	Compiler *compiler = action->compiler;
	List *bounds = NIL;
	double previous = 0;

	/* Exports keep the count from before the user chose bounds. */
	verb_optional_value(action, "bins");
	for (Term *term = verb_list(action, "binValues")->parts; term;
		 term = term->next)
	{
		Value bound = cast_to_number(compiler, formula_compile(scope, term));

		if (bound.literal == NULL ||
			(bounds != NIL && strtod(bound.literal, NULL) <= previous))
			ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
					errmsg("the bounds of bins must be numbers that rise"));
		previous = strtod(bound.literal, NULL);
		bounds = lappend(bounds, bound.sql);
	}
	return value_compute(
		compiler,
		"pg_catalog.width_bucket($1, ARRAY[$2]::pg_catalog.numeric[])",
		list_make2(number.sql, flow_joined(bounds, ", ")));
}

void
verb_bin(Action *action)
{
	Compiler *compiler = action->compiler;
	Scope scope = verb_scope(action);
	RecipeColumn *source = term_column(compiler, verb_value(action, "col"));
	Value number = cast_to_type(
		compiler, cast_to_number(compiler, formula_read(&scope, source)),
		NUMERICOID);
	int option =
		verb_choice(action, "options", WORDS("equalBins", "customBins"));
	Value bin = option == 1 || (option < 0 && verb_has(action, "binValues"))
					? custom_bin(action, &scope, number)
					: equal_bin(action, &scope, number);

	if (verb_has(action, "default"))
		bin = function_apply(
			&scope, "IFNULL",
			(Value[]){bin,
					  formula_compile(&scope, verb_value(action, "default"))},
			2);
	verb_add_column(action, scope.read, bin);
}
