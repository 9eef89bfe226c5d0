/*
 * The verb settype.  A value that does not have the type yet is cast to text
 * and read from that.  So one stored helper for each type decides what fits,
 * and its errors name the column and the value.
 */
#include "postgres.h"

#include "utils/lsyscache.h"

#include "recipe/verbs/verb.h"
#include "runtime/names.h"
#include "values/text/date_format.h"

typedef struct RecipeType
{
	const char *name;
	const char *read_as; /* its name for wrangle.is_mismatched */
	bool (*holds)(Value value);
	const char *reader;
} RecipeType;

static bool
is_boolean(Value value)
{
	return value_type(value) == BOOLOID;
}

static bool
is_array(Value value)
{
	return type_is_array(value_type(value));
}

/* clang-format off */
static const RecipeType types[] = {
	{"String"},
	{"Integer", "Integer", value_is_integer, "wrangle.read_integer($1, $2)"},
	{"Float", "Float", value_is_number, "wrangle.read_number($1, $2)"},
	{"Decimal", "Float", value_is_number, "wrangle.read_number($1, $2)"},
	{"Bool", "Bool", is_boolean, "wrangle.read_boolean($1, $2)"},
	{"Boolean", "Bool", is_boolean, "wrangle.read_boolean($1, $2)"},
	{"Datetime", "Datetime", value_is_datetime, "wrangle.read_datetime($1, $2)"},
	{"Array", "Array", is_array, "wrangle.read_array($1, $2)"},
	{"Zipcode", "Zipcode", NULL, "wrangle.read_zipcode($1, $2)"},
	{NULL},
};
/* clang-format on */

typedef struct Target
{
	const RecipeType *type;
	Sql *format; /* of a Datetime; NULL for ISO 8601 */
	bool has_time;
} Target;

/*
 * Reads the type and its format.  An exported recipe lists a family of formats
 * and then the one in use, so we take the last.
 */
static Target
read_target(Action *action, Term *list)
{
	Compiler *compiler = action->compiler;
	Target target = {0};
	Term *format = NULL;

	if (list->part_count == 1 && list->parts->kind == TERM_LIST &&
		list->parts->part_count > 0)
		list = list->parts;
	target.type = &types[LOOK_UP(
		"type", term_keyword(compiler, list->parts, "a type, such as Integer"),
		types)];

	for (Term *item = list->parts->next; item; item = item->next)
		format = item;
	if (format == NULL)
		format = verb_optional_value(action, "format");
	if (format == NULL)
		return target;

	term_keyword(compiler, format, "a format, such as 'mm/dd/yy'");
	if (target.type->holds != value_is_datetime)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("only a Datetime takes a format"));
	date_format_require_date(format->text);
	target.has_time =
		date_format_fields(date_format_compile_list(format->text)) &
		CLOCK_FIELDS;
	target.format = value_string(format->text).sql;
	return target;
}

static bool
needs_reading(const Target *target, Value value)
{
	const RecipeType *type = target->type;

	return type->reader != NULL && !(type->holds && type->holds(value));
}

/* The text of money has a symbol and separators, which no reader takes. */
static Value
without_currency(Compiler *compiler, Value value)
{
	return value_type(value) == MONEYOID ? cast_to_number(compiler, value)
										 : value;
}

static Value
convert(Compiler *compiler, const Target *target, Value value)
{
	if (target->type->reader == NULL)
	{
		value = cast_to_text(compiler, value);
		value.is_plain_text = true;
		return value;
	}
	if (target->type->holds == value_is_number && value_is_integer(value))
		return cast_to_type(compiler, value, NUMERICOID);
	value = without_currency(compiler, value);
	if (!needs_reading(target, value))
		return value;
	if (target->format == NULL)
		return cast_by_reading(compiler, value, target->type->reader, NULL);
	return cast_by_reading(compiler, value,
						   target->has_time
							   ? "wrangle.read_datetime($1, $2, $3)"
							   : "wrangle.read_datetime($1, $2, $3)::date",
						   target->format);
}

void
verb_settype(Action *action)
{
	Compiler *compiler = action->compiler;
	Target target = read_target(action, verb_list(action, "type"));
	ListCell *cell;

	/* Accept and ignore this: a column's type never changes by itself here. */
	verb_flag(action, "lockDataType");
	foreach(cell, term_columns(compiler, verb_list(action, "col")))
	{
		RecipeColumn *column = lfirst(cell);

		verb_set_column(compiler, column,
						convert(compiler, &target, column->value));
	}
}

Value
verb_mismatch_test(Action *action, Term *type, Value value)
{
	Target target = read_target(action, type);
	List *parts;

	value = without_currency(action->compiler, value);
	if (!needs_reading(&target, value))
		return (Value){.sql = flow_text("false", BOOLOID)};
	parts = list_make2(cast_to_text(action->compiler, value).sql,
					   value_string(target.type->read_as).sql);
	if (target.format == NULL)
		return value_compute(action->compiler, "wrangle.is_mismatched($1, $2)",
							 parts);
	return value_compute(action->compiler, "wrangle.is_mismatched($1, $2, $3)",
						 lappend(parts, target.format));
}
