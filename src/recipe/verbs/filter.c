/*
 * The verb filter.  Each kind of test has its own parameter, such as
 * "exactly:".  Exported recipes also name the kind in "type:".
 */
#include "postgres.h"

#include "recipe/formula/data_type.h"
#include "recipe/formula/function.h"
#include "recipe/verbs/verb.h"
#include "runtime/names.h"

typedef struct FilterType
{
	const char *name;
	const char *parameter;
	Value (*test)(Action *action, Scope *scope);
} FilterType;

/* Compiles FUNCTION(first, second) as if the recipe said so. */
static Value
call_with(Scope *scope, const char *function, Term *first, Term *second)
{
	Term argument = *first;
	Term call = {.kind = TERM_CALL,
				 .at = (second ? second : first)->at,
				 .text_at = first->at,
				 .text = function,
				 .parts = &argument,
				 .part_count = second ? 2 : 1};

	argument.next = second;
	return formula_compile(scope, &call);
}

static Term *
tested_column(Action *action)
{
	Term *name = verb_value(action, "col");
	Term *braced = palloc(sizeof(Term));

	term_column(action->compiler, name);
	*braced = *name;
	braced->kind = TERM_BRACED;
	return braced;
}

static Value
test_formula(Action *action, Scope *scope)
{
	verb_choice(action, "rowType", WORDS("single", "multiple"));
	return formula_condition(scope, verb_value(action, "row"));
}

static Value
test_missing(Action *action, Scope *scope)
{
	List *columns =
		term_columns(action->compiler, verb_list(action, "missing"));
	Value *values = palloc(list_length(columns) * sizeof(Value));
	ListCell *cell;

	value_count_operations(action->compiler, list_length(columns));
	foreach(cell, columns)
		values[foreach_current_index(cell)] =
			formula_read(scope, lfirst(cell));
	return function_apply(scope, "ISMISSING", values, list_length(columns));
}

static Value
test_mismatched(Action *action, Scope *scope)
{
	Value value = formula_compile(scope, tested_column(action));
	Term *format = verb_optional_value(action, "format");

	return data_type_mismatch_test(
		action->compiler,
		data_type_read(action->compiler, verb_list(action, "mismatched"),
					   format),
		value);
}

static Value
test_exactly(Action *action, Scope *scope)
{
	Term *column = tested_column(action);

	return call_with(scope, "EQUAL", column, verb_value(action, "exactly"));
}

static Value
test_one_of(Action *action, Scope *scope)
{
	Term *column = tested_column(action);

	return call_with(scope, "IN", column, verb_list(action, "oneOf"));
}

static Value
test_pattern(Action *action, Scope *scope, const char *function,
			 const char *parameter)
{
	Term *column = tested_column(action);

	return call_with(scope, function, column, verb_list(action, parameter));
}

static Value
test_start(Action *action, Scope *scope)
{
	return test_pattern(action, scope, "STARTSWITH", "startsWith");
}

static Value
test_end(Action *action, Scope *scope)
{
	return test_pattern(action, scope, "ENDSWITH", "endsWith");
}

static Value
test_contains(Action *action, Scope *scope)
{
	return test_pattern(action, scope, "MATCHES", "contains");
}

/*
 * Sets *test to the test of the lower or upper bound, and returns 1, or
 * returns 0 if the step has no such bound.  "lessThanEqual: 5" gives a bound,
 * but in "lessThan: 5 lessThanEqual: true" it is a flag.  Each parameter has
 * the name of the function that tests it.
 */
static int
add_bound(Action *action, Scope *scope, Term *column, const char *exclusive,
		  const char *inclusive, Value *test)
{
	Term *bound = verb_optional_value(action, exclusive);
	bool is_inclusive = bound == NULL || verb_flag(action, inclusive);

	if (bound == NULL)
		bound = verb_optional_value(action, inclusive);
	if (bound == NULL)
		return 0;
	*test =
		call_with(scope, is_inclusive ? inclusive : exclusive, column, bound);
	return 1;
}

static Value
test_bounds(Action *action, Scope *scope)
{
	Term *column = tested_column(action);
	Value tests[2];
	int count = add_bound(action, scope, column, "greaterThan",
						  "greaterThanEqual", tests);

	count += add_bound(action, scope, column, "lessThan", "lessThanEqual",
					   tests + count);
	return function_apply(scope, "AND", tests, count);
}

static const FilterType types[] = {
	{"custom", "row", test_formula},
	{"missing", "missing", test_missing},
	{"mismatched", "mismatched", test_mismatched},
	{"exactly", "exactly", test_exactly},
	{"oneOf", "oneOf", test_one_of},
	{"contains", "contains", test_contains},
	{"startsWith", "startsWith", test_start},
	{"endsWith", "endsWith", test_end},
	{"lessThan", "lessThan", test_bounds},
	{"lessThanEqual", "lessThanEqual", test_bounds},
	{"greaterThan", "greaterThan", test_bounds},
	{"greaterThanEqual", "greaterThanEqual", test_bounds},
	{NULL},
};

static const FilterType *
read_type(Action *action)
{
	const FilterType *type = types;

	if (verb_has(action, "type"))
	{
		type += VERB_LOOK_UP(action, "type", types);

		/* If the type's parameter is absent, verb_list() raises the error. */
		if (!verb_has(action, type->parameter) &&
			!verb_has(action, psprintf("%sEqual", type->parameter)))
			verb_list(action, type->parameter);
		return type;
	}
	while (type->name != NULL && !verb_has(action, type->parameter))
		type++;
	if (type->name == NULL)
		ereport(
			ERROR, errcode(ERRCODE_SYNTAX_ERROR),
			errmsg("this filter step has no test"),
			errhint(
				"Give one, such as row:, missing:, or col: with exactly:."));
	return type;
}

void
verb_filter(Action *action)
{
	const FilterType *type = read_type(action);
	Scope scope = verb_scope(action);
	bool nulls_misfits = action->compiler->nulls_misfits;
	Value condition;
	int choice;

	/*
	 * A filter is the way to be rid of bad values, so it never fails on one.
	 */
	action->compiler->nulls_misfits = true;
	condition = type->test(action, &scope);
	action->compiler->nulls_misfits = nulls_misfits;

	choice = verb_choice(action, "action", WORDS("Keep", "Delete", "Drop"));
	action->compiler->blame = action->step->at;
	if (choice < 0)
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("this filter step needs the parameter \"action\""),
				errhint("Add action: Keep or action: Delete."));
	verb_keep_rows(action->compiler, condition, choice == 0);
}
