/*
 * Builds the values of formulas, and finds their types.
 *
 * PostgreSQL's analyzer finds the type of one operation at a time, with
 * parameters standing for its operands.  So the time is linear in the size of
 * a formula, however deeply it nests.
 */
#include "postgres.h"

#include "miscadmin.h"
#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "parser/parse_expr.h"
#include "parser/parser.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"

#include "recipe/formula/value.h"
#include "sqlgen/write/sql_text.h"
#include "values/number.h"

void
value_count_operations(Compiler *compiler, int count)
{
	CHECK_FOR_INTERRUPTS();
	compiler->operations += count;
	if (compiler->operations > RECIPE_MAX_OPERATIONS)
		ereport(
			ERROR, errcode(ERRCODE_PROGRAM_LIMIT_EXCEEDED),
			errmsg("recipe has more than %d operations",
				   RECIPE_MAX_OPERATIONS),
			errhint(
				"A formula counts once for each column that its step sets."));
}

/*
 * Literals stay as they are written, since that decides their type.  A piece
 * that occurs twice in a row is one parameter, as DISTINCT with ORDER BY
 * requires.
 */
static Sql *
replace_with_parameter(Sql *piece, void *context)
{
	List **operands = context;

	if (piece->kind == SQL_WINDOW)
		return flow_text("()", InvalidOid);
	if (piece->kind == SQL_TEXT || !OidIsValid(piece->type))
		return piece;
	if (*operands == NIL || llast(*operands) != piece)
		*operands = lappend(*operands, piece);
	return flow_text(psprintf("($%d)", list_length(*operands)), InvalidOid);
}

static Node *
make_parameter(ParseState *state, ParamRef *reference)
{
	Param *parameter = makeNode(Param);

	parameter->paramkind = PARAM_EXTERN;
	parameter->paramid = reference->number;
	parameter->paramtype =
		((Sql *) list_nth(state->p_ref_hook_state, reference->number - 1))
			->type;
	parameter->paramtypmod = -1;
	parameter->location = -1;
	return (Node *) parameter;
}

static Oid
analyze_type(Compiler *compiler, Sql *sql)
{
	MemoryContext caller = MemoryContextSwitchTo(compiler->scratch);
	ParseState *state = make_parsestate(NULL);
	List *operands = NIL;
	StringInfoData text;
	RawStmt *statement;
	ResTarget *target;
	Oid type;

	initStringInfo(&text);
	flow_append_sql(&text, sql, replace_with_parameter, &operands);
	statement = linitial(raw_parser(text.data, RAW_PARSE_PLPGSQL_EXPR));
	target = linitial(castNode(SelectStmt, statement->stmt)->targetList);

	state->p_paramref_hook = make_parameter;
	state->p_ref_hook_state = operands;
	type =
		exprType(transformExpr(state, target->val, EXPR_KIND_SELECT_TARGET));

	MemoryContextSwitchTo(caller);
	MemoryContextReset(compiler->scratch);
	return type;
}

Value
value_compute(Compiler *compiler, const char *template, List *parts)
{
	Sql *sql = flow_template(template, parts);

	value_count_operations(compiler, 1);
	sql->type = analyze_type(compiler, sql);
	return (Value){.sql = sql};
}

Sql *
value_condition(const char *template, List *parts)
{
	Sql *sql = flow_template(template, parts);

	sql->type = BOOLOID;
	return sql;
}

Value
value_null(void)
{
	return (Value){.sql = flow_text("NULL", UNKNOWNOID),
				   .is_only_blank = true};
}

Value
value_string(const char *text)
{
	return (Value){.sql = flow_text(sql_literal(text), UNKNOWNOID),
				   .literal = text,
				   .is_only_blank = text[0] == '\0'};
}

Value
value_number(Compiler *compiler, const char *text)
{
	Sql *sql = flow_text(text, InvalidOid);

	sql->type = analyze_type(compiler, sql);
	return (Value){.sql = sql, .literal = text};
}

Oid
value_type(Value value)
{
	return getBaseType(value.sql->type);
}

bool
value_is_null(Value value)
{
	return value.sql->type == UNKNOWNOID && value.literal == NULL;
}

bool
value_is_string_literal(Value value)
{
	return value.sql->type == UNKNOWNOID && value.literal != NULL;
}

bool
value_is_text(Value value)
{
	return column_type_is_text(value.sql->type) ||
		   value_is_string_literal(value);
}

bool
value_is_integer(Value value)
{
	Oid type = value_type(value);

	return number_is_integer(type);
}

bool
value_is_float(Value value)
{
	return number_is_float(value_type(value));
}

bool
value_is_number(Value value)
{
	return number_is_type(value_type(value));
}

bool
value_type_is_datetime(Oid type)
{
	return type == DATEOID || type == TIMESTAMPOID || type == TIMESTAMPTZOID;
}

bool
value_is_datetime(Value value)
{
	return value_type_is_datetime(value_type(value));
}

Sql *
value_blank_test(Value value)
{
	if (value_is_string_literal(value))
		return flow_text(value.literal[0] == '\0' ? "true" : "false", BOOLOID);
	return value_condition(value_is_text(value) ? "wrangle.is_missing($1)"
												: "@1 IS NULL",
						   list_make1(value.sql));
}

Sql *
value_missing_test(Value value)
{
	if (!value_is_text(value))
		return value.missing;
	return value_condition(
		"(@1::pg_catalog.text" SQL_OPERATOR("=") "'') IS TRUE",
		list_make1(value.sql));
}

/* Fills a template that gives the type of its first part. */
static Sql *
same_type(const char *template, List *parts)
{
	Sql *sql = flow_template(template, parts);

	sql->type = ((Sql *) linitial(parts))->type;
	return sql;
}

Sql *
value_unless_blank(Value value)
{
	if (value_is_string_literal(value))
		return value.literal[0] == '\0' ? value_null().sql : value.sql;
	if (!value_is_text(value))
		return value.sql;
	return same_type("wrangle.null_if_blank($1)", list_make1(value.sql));
}

static Sql *
store_sql(Compiler *compiler, Sql *sql)
{
	if (sql == NULL || sql->kind == SQL_SLOT)
		return sql;
	return flow_add_slot(&compiler->flow, SLOT_SCALAR, sql, NULL);
}

Value
value_store(Compiler *compiler, Value value, const char *name)
{
	/* A column of nulls takes its type from whatever is done with it. */
	if (value_is_null(value))
		return value;
	if (value_is_string_literal(value))
		value.sql = value_compute(compiler, "@1::pg_catalog.text",
								  list_make1(value.sql))
						.sql;
	value.literal = NULL;
	value.sql = store_sql(compiler, value.sql);
	value.missing = store_sql(compiler, value.missing);
	if (value.sql->slot->name == NULL)
		value.sql->slot->name = name;
	if (value.missing != NULL && value.missing->slot->name == NULL)
		value.missing->slot->name = psprintf("%s_is_missing", name);
	return value;
}

Value
value_store_once(Compiler *compiler, Value value, const char *name)
{
	value = value_store(compiler, value, name);
	if (value.sql->slot != NULL && value.sql->slot->kind == SLOT_SCALAR)
		value.sql->slot->is_costly = true;
	return value;
}

Value
value_drawn_from(Value value, Value source)
{
	value.origin = source.origin;
	value.spelling = source.spelling;
	value.date_format = source.date_format;
	value.zone = source.zone;
	value.is_plain_text = source.is_plain_text;
	return value;
}

static bool
is_same_text(const char *a, const char *b)
{
	return a != NULL && b != NULL && strcmp(a, b) == 0;
}

/* Where values come from and how they are spelled must hold of them all. */
Value
value_one_of(Value choice, const Value *values, int count)
{
	choice.is_only_blank = true;
	for (const Value *value = values; value < values + count; value++)
	{
		choice.is_cell |= value->is_cell;
		choice.is_plain_text |= value->is_plain_text;
		if (value->is_only_blank)
			continue;
		if (choice.is_only_blank)
		{
			choice.origin = value->origin;
			choice.spelling = value->spelling;
			choice.date_format = value->date_format;
			choice.zone = value->zone;
		}
		choice.is_only_blank = false;
		if (choice.origin != value->origin)
			choice.origin = NULL;
		if (!is_same_text(choice.date_format, value->date_format))
			choice.date_format = NULL;
		if (!is_same_text(choice.spelling, value->spelling))
			choice.spelling = NULL;
		if (!is_same_text(choice.zone, value->zone))
			choice.zone = NULL;
	}
	return choice;
}

void
value_name_slots(Value value, const char *name)
{
	if (value.sql->slot != NULL && value.sql->slot->kind != SLOT_INPUT)
		value.sql->slot->name = name;
	if (value.missing != NULL)
		value.missing->slot->name = psprintf("%s_is_missing", name);
}
