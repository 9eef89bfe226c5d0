/*
 * Comparisons, and the functions that choose among values.  A choice keeps a
 * missing value missing.
 */
#include "postgres.h"

#include "parser/parse_oper.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"

#include "recipe/formula/function.h"
#include "recipe/formula/text_value.h"
#include "sqlgen/write/sql_text.h"

/*
 * Writes the operator qualified by the schema of the type's equality operator.
 * For an extension's type, such as citext, that is not pg_catalog.
 */
static Sql *
operator_for(Oid type, const char *symbol)
{
	Oid equality;

	get_sort_group_operators(type, false, true, false, NULL, &equality, NULL,
							 NULL);
	return flow_text(sql_operator_beside(equality, symbol), InvalidOid);
}

static bool
is_empty_string(Value value)
{
	return value_is_string_literal(value) && value.literal[0] == '\0';
}

/* COPY loads an empty cell as NULL, so any blank equals ''. */
Value
logic_compare(Call *call)
{
	const char *symbol = call->function->sql;
	Value *pair = call->values;
	bool tests_equality =
		strcmp(symbol, "=") == 0 || strcmp(symbol, "<>") == 0;
	Oid type;

	for (int i = 0; i < 2 && tests_equality; i++)
		if (is_empty_string(pair[i]))
			return (Value){.sql = value_condition(
							   strcmp(symbol, "=") == 0 ? "$1" : "NOT @1",
							   list_make1(value_blank_test(pair[1 - i])))};
	text_value_read_to_compare(call->compiler, pair, 2, tests_equality);
	type = cast_for_comparison(call->compiler, pair, 2);
	if (!tests_equality)
		text_value_guard_pair(pair);
	return value_compute(
		call->compiler, "@1 $2 @3",
		list_make3(pair[0].sql, operator_for(type, symbol), pair[1].sql));
}

Value
logic_in(Call *call)
{
	Value *values = call->values;
	Sql *is_blank = value_blank_test(values[0]);
	int count = 1;
	Oid type;
	Value found;

	for (int i = 1; i < call->count; i++)
		if (!is_empty_string(values[i]))
			values[count++] = values[i];
	if (count == 1)
		return (Value){.sql = is_blank};

	text_value_read_to_compare(call->compiler, values, count, true);
	type = cast_for_comparison(call->compiler, values, count);
	found = value_compute(
		call->compiler, "@1 $2 ANY (ARRAY[$3])",
		list_make3(values[0].sql, operator_for(type, call->function->sql),
				   flow_joined(function_parts(values + 1, count - 1), ", ")));
	if (count < call->count)
		found.sql =
			value_condition("@1 OR @2", list_make2(found.sql, is_blank));
	return found;
}

static Value
join_conditions(List *conditions, const char *connective)
{
	List *operands = NIL;
	ListCell *cell;

	if (list_length(conditions) == 1)
		return (Value){.sql = linitial(conditions)};
	foreach(cell, conditions)
		operands =
			lappend(operands, flow_template("@1", list_make1(lfirst(cell))));
	return (Value){.sql = value_condition(
					   "$1", list_make1(flow_joined(operands, connective)))};
}

Value
logic_connect(Call *call)
{
	return join_conditions(function_parts(call->values, call->count),
						   call->function->sql);
}

static const char case_template[] = "CASE $1 END";

/*
 * Returns what stands between CASE and END, for a result of this type.  If
 * there is one more result than there are conditions, it becomes the ELSE.
 */
static List *
case_parts(List *conditions, List *results, Oid type)
{
	List *branches = NIL;
	ListCell *condition;
	ListCell *result;

	forboth(condition, conditions, result, results)
		branches = lappend(
			branches,
			flow_template("WHEN $1 THEN $2",
						  list_make2(lfirst(condition), lfirst(result))));
	if (list_length(results) > list_length(conditions))
	{
		Sql *otherwise = llast(results);

		/* A chain of IFs reads best as one CASE. */
		if (otherwise->text == case_template && otherwise->type == type)
			branches = list_concat(
				branches, ((Sql *) linitial(otherwise->parts))->parts);
		else
			branches = lappend(
				branches, flow_template("ELSE $1", list_make1(otherwise)));
	}
	return list_make1(
		flow_joined(branches, list_length(branches) > 2 ? "\n" : " "));
}

/* Compiles CASE, and also IF, which is a CASE with one condition. */
Value
logic_case(Call *call)
{
	Value *results = palloc(call->count * sizeof(Value));
	List *conditions = NIL;
	List *missing = NIL;
	bool may_be_missing = false;
	int count = 0;
	Oid type;
	Value choice;

	if (call->count < 2)
		ereport(
			ERROR, errcode(ERRCODE_SYNTAX_ERROR),
			errmsg("CASE needs a condition and its value"),
			errhint(
				"Write CASE([condition, value, condition, value, default])."));
	for (int i = 0; i < call->count; i++)
	{
		if (i % 2 == 0 && i < call->count - 1)
			conditions =
				lappend(conditions,
						cast_to_boolean(call->compiler, call->values[i]).sql);
		else
			results[count++] = call->values[i];
	}
	type = cast_for_choice(call->compiler, results, count);
	choice = value_compute(
		call->compiler, case_template,
		case_parts(conditions, function_parts(results, count), type));

	for (int i = 0; i <= list_length(conditions); i++)
	{
		Sql *test = i < count ? results[i].missing : NULL;

		missing = lappend(missing, test ? test : flow_text("false", BOOLOID));
		may_be_missing |= test != NULL;
	}
	if (may_be_missing)
		choice.missing = value_condition(
			case_template, case_parts(conditions, missing, BOOLOID));
	return value_one_of(choice, results, count);
}

/* COALESCE gives the first value that is not blank, or else the last. */
Value
logic_coalesce(Call *call)
{
	Value *last = &call->values[call->count - 1];
	List *parts = NIL;
	Value choice;

	cast_for_choice(call->compiler, call->values, call->count);
	for (Value *value = call->values; value < last; value++)
		parts = lappend(parts, value_unless_blank(*value));
	choice = value_compute(
		call->compiler, "COALESCE($1)",
		list_make1(flow_joined(lappend(parts, last->sql), ", ")));
	if (last->missing != NULL)
		choice.missing = value_condition(
			"@1 IS NULL AND @2", list_make2(choice.sql, last->missing));
	choice.zone = value_one_of(choice, call->values, call->count).zone;
	choice.is_cell = last->is_cell;
	choice.is_plain_text = call->values[0].is_plain_text;
	return choice;
}

/* A missing value is not null, although its SQL gives NULL. */
static Sql *
null_test(Value value)
{
	if (value.missing == NULL)
		return value_condition("@1 IS NULL", list_make1(value.sql));
	return value_condition("@1 IS NULL AND NOT @2",
						   list_make2(value.sql, value.missing));
}

Value
logic_if_null(Call *call)
{
	Value *pair = call->values;

	cast_for_choice(call->compiler, pair, 2);
	if (pair[0].missing == NULL && pair[1].missing == NULL)
		return value_one_of(value_compute(call->compiler, "COALESCE($1, $2)",
										  function_parts(pair, 2)),
							pair, 2);
	return function_apply(
		call->scope, "IF",
		(Value[]){{.sql = null_test(pair[0])}, pair[1], pair[0]}, 3);
}

/* Returns the condition that at least one argument passes the test. */
static Value
any_passes(Call *call, Sql *(*test)(Value))
{
	List *tests = NIL;

	for (int i = 0; i < call->count; i++)
		tests = lappend(tests, test(call->values[i]));
	return join_conditions(tests, " OR ");
}

Value
logic_is_missing(Call *call)
{
	return any_passes(call, value_blank_test);
}

Value
logic_is_null(Call *call)
{
	return any_passes(call, null_test);
}
