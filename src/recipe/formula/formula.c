/*
 * Compiling a formula's tree of terms into a typed piece of SQL.
 *
 * A call's arguments are formulas too.  They are compiled here, as the
 * function's row in function.c describes them, so that its handler sees only
 * finished values.
 */
#include "postgres.h"

#include "miscadmin.h"

#include "recipe/formula/formula.h"
#include "recipe/formula/function.h"
#include "recipe/formula/keys.h"

Value
formula_read(Scope *scope, RecipeColumn *column)
{
	scope->read = lappend(scope->read, column);
	return column->value;
}

static Value
compile_variable(Scope *scope, Term *term)
{
	if (term_is_source_number(term))
		return (Value){.sql = keys_source_number(scope->compiler)};
	if (pg_strcasecmp(term->text, "$col") != 0)
		ereport(
			ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
			errmsg("variable \"%s\" is not supported", term->text),
			pg_strcasecmp(term->text, "$filepath") == 0
				? errhint(
					  "A table does not know its file. Load the file's name into a column, and use that.")
				: errhint(
					  "The variables are $col and $sourcerownumber. In place of a flow's parameter, write its value."));
	if (scope->target == NULL)
		ereport(
			ERROR, errcode(ERRCODE_UNDEFINED_COLUMN),
			errmsg("$col means nothing here"),
			errhint("In a set step's formulas, it is each column in turn."));
	return formula_read(scope, scope->target);
}

/*
 * A value that may be missing repeats its conditions in its "missing" test, so
 * the SQL would double with each level of nesting.  So it would for a function
 * that repeats an argument.  Past this many pieces, the
 * value is stored in slots and referred to by name.
 */
#define MAX_REPEATED_SIZE 200

static void
add_argument(Call *call, Value value)
{
	if (call->count == call->capacity)
	{
		call->capacity *= 2;
		call->values = repalloc(call->values, call->capacity * sizeof(Value));
	}
	call->values[call->count++] = value;
}

/* Adds a list's items, or each column of a range, or else the one value. */
static void
add_list(Call *call, Term *term)
{
	ListCell *cell;

	if (term->kind == TERM_LIST)
		for (Term *item = term->parts; item; item = item->next)
			add_list(call, item);
	else if (term->kind == TERM_RANGE || term->kind == TERM_STAR)
		foreach(cell, term_columns(call->compiler, term))
		{
			value_count_operations(call->compiler, 1);
			add_argument(call, formula_read(call->scope, lfirst(cell)));
		}
	else
		add_argument(call, formula_compile(call->scope, term));
}

/* Compiles an argument that must be a literal integer in this range. */
static Value
compile_whole_number(Scope *scope, Term *term, int least, int most)
{
	Value value = formula_compile(scope, term);

	if (value.literal == NULL || value.sql->type != INT4OID ||
		atoi(value.literal) < least || atoi(value.literal) > most)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("expected a whole number from %d to %d", least, most),
				least < 0 ? errhint("-1 means no limit.") : 0);
	value.literal = psprintf("%d", atoi(value.literal));
	return value;
}

/* Compiles a number of characters.  A negative one counts as zero. */
static Value
compile_length(Scope *scope, Term *term)
{
	Compiler *compiler = scope->compiler;
	Value value = cast_to_number(compiler, formula_compile(scope, term));
	bool is_safe = value.literal != NULL && value.literal[0] != '-';

	value = cast_to_type(compiler, value, INT4OID);
	return is_safe ? value
				   : value_compute(compiler, "pg_catalog.int4larger($1, 0)",
								   list_make1(value.sql));
}

/* A list, as in [a, 'b'], gives an array of its values. */
static Value
compile_array(Scope *scope, Term *term)
{
	Call items = {.compiler = scope->compiler,
				  .scope = scope,
				  .values = palloc(sizeof(Value)),
				  .capacity = 1};

	if (term->kind != TERM_LIST)
		return cast_to_array(scope->compiler, formula_compile(scope, term));
	add_list(&items, term);
	if (items.count > 0)
		cast_for_choice(scope->compiler, items.values, items.count);
	return value_compute(
		scope->compiler,
		items.count > 0 ? "pg_catalog.to_jsonb(ARRAY[$1])"
						: "'[]'::pg_catalog.jsonb",
		list_make1(
			flow_joined(function_parts(items.values, items.count), ", ")));
}

/* The comment on Function, in function.h, explains the letters. */
static Value
compile_argument(Call *call, char letter, Term *term)
{
	Compiler *compiler = call->compiler;
	Scope *scope = call->scope;

	switch (letter)
	{
		case 'a':
			return cast_settle(compiler, formula_compile(scope, term));
		case 'b':
			return formula_condition(scope, term);
		case 'c':
			return compile_length(scope, term);
		case 'd':
			return cast_to_datetime(compiler, formula_compile(scope, term));
		case 'i':
			return cast_to_type(
				compiler,
				cast_to_number(compiler, formula_compile(scope, term)),
				INT4OID);
		case 'j':
			return compile_array(scope, term);
		case 'r':
			return value_null();
		case 'n':
			return cast_to_number(compiler, formula_compile(scope, term));
		case 't':
			return cast_to_text(compiler, formula_compile(scope, term));
		case 'w':
			return cast_to_clock_time(compiler, formula_compile(scope, term));
		case 'u':
			call->unit = date_unit_look_up(
				term_keyword(compiler, term, "a unit, such as day"));
			return value_string(call->unit->name);
		case 'k':
		case 'L':
			return compile_whole_number(scope, term, 1, PG_INT32_MAX);
		case 'K':
			return compile_whole_number(scope, term, 1, FUNCTION_MAX_K);
		case 'B':
		case 'A':
			return compile_whole_number(scope, term, -1, PG_INT32_MAX);
		default:
			return formula_compile(scope, term);
	}
}

static void
check_argument_count(const Function *function, int count)
{
	const char *letters = function->arguments;
	int least = strcspn(letters, "?+");
	int most = strlen(letters) - (letters[least] != '\0');
	bool is_open = letters[least] == '+';

	if (count < least || (count > most && !is_open))
		ereport(ERROR, errcode(ERRCODE_UNDEFINED_FUNCTION),
				errmsg("%s takes %s argument%s, not %d", function->name,
					   is_open		  ? psprintf("%d or more", least)
					   : least < most ? psprintf("%d to %d", least, most)
									  : psprintf("%d", least),
					   most == 1 && least == 1 && !is_open ? "" : "s", count));
}

static void
compile_arguments(Call *call, Term *term)
{
	const char *letter = call->function->arguments;

	for (Term *part = term->parts; part; part = part->next, letter++)
	{
		/* Step over a "?", or go back to the letter that a "+" repeats. */
		letter += (*letter == '?') - (*letter == '+');
		if (*letter == 'l')
		{
			int before = call->count;

			add_list(call, part);
			call->list_length += call->count - before;
			call->compiler->blame = part->at;
			if (call->count == before)
				ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
						errmsg("list is empty"));
		}
		else
			add_argument(call, compile_argument(call, *letter, part));
	}

	/* Fill in the defaults of the arguments that were left out. */
	for (; *letter != '\0'; letter++)
		if (*letter == 'B' || *letter == 'A' || *letter == 'K' ||
			*letter == 'L')
			add_argument(call,
						 value_number(call->compiler,
									  *letter == 'B' ? "-1"
									  : *letter == 'A'
										  ? "0"
										  : CppAsString2(FUNCTION_MAX_K)));
}

Call
formula_start_call(Scope *scope, Term *term)
{
	Call call = {.compiler = scope->compiler,
				 .scope = scope,
				 .term = term,
				 .values = palloc(4 * sizeof(Value)),
				 .capacity = 4};

	call.compiler->blame = term->text_at;
	call.function = function_look_up(term->text);
	check_argument_count(call.function, term->part_count);
	compile_arguments(&call, term);
	call.compiler->blame = term->at;
	return call;
}

static Value
compile_call(Scope *scope, Term *term)
{
	Call call;
	Value result;
	int64 argument_size = 0;
	ListCell *cell;

	foreach(cell, scope->known)
		if (((KnownCall *) lfirst(cell))->term == term)
			return ((KnownCall *) lfirst(cell))->value;
	call = formula_start_call(scope, term);
	for (int i = 0; i < call.count; i++)
		argument_size += call.values[i].sql->size;
	result = call.function->compile(&call);
	if (result.sql->size > Max(MAX_REPEATED_SIZE, 2 * argument_size))
		return value_store_once(call.compiler, result, "part");
	if (result.missing != NULL && result.missing->size > MAX_REPEATED_SIZE)
		result = value_store(call.compiler, result, "part");
	return result;
}

Value
formula_compile(Scope *scope, Term *term)
{
	Compiler *compiler = scope->compiler;

	check_stack_depth();
	compiler->blame = term->at;
	value_count_operations(compiler, term->kind != TERM_CALL);
	switch (term->kind)
	{
		case TERM_WORD:
		case TERM_BRACED:
			if (term_is_word(term, "true"))
				return (Value){.sql = flow_text("true", BOOLOID)};
			if (term_is_word(term, "false"))
				return (Value){.sql = flow_text("false", BOOLOID)};
			if (term_is_word(term, "null") &&
				column_find(compiler->columns, term->text, false) == NULL)
				return value_null();
			if (scope->known != NIL &&
				column_find(compiler->columns, term->text, false) == NULL)
				ereport(
					ERROR, errcode(ERRCODE_GROUPING_ERROR),
					errmsg(
						"column \"%s\" must be in the step's group, or inside an aggregate",
						term->text));
			return formula_read(scope, term_column(compiler, term));
		case TERM_DATASET:
			return formula_read(scope, term_dataset_column(scope, term));
		case TERM_VARIABLE:
			return compile_variable(scope, term);
		case TERM_NUMBER:
			return value_number(compiler, term->text);
		case TERM_STRING:
			return value_string(term->text);
		case TERM_CALL:
			return compile_call(scope, term);
		case TERM_REGEX:
		case TERM_PATTERN:
			ereport(
				ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
				errmsg("expected a value, not a pattern"),
				errhint(
					"Test for a pattern with MATCHES. Put plain text in straight quotes, and a column name in braces."));
		case TERM_STAR:
		case TERM_RANGE:
		case TERM_LIST:
		case TERM_MAP:
		case TERM_ALIAS:
			break;
	}
	ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
			errmsg("expected one value, not %s",
				   term->kind == TERM_ALIAS ? "a name for one" : "a list"),
			term->kind == TERM_ALIAS ? errhint("Compare with ==.") : 0);
}

Value
formula_condition(Scope *scope, Term *term)
{
	return cast_to_boolean(scope->compiler, formula_compile(scope, term));
}
