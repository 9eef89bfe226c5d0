/*
 * The verb settype.  A value that does not have the type yet is cast to text
 * and read from that.  So one stored helper for each type decides what fits,
 * and its errors name the column and the value.
 */
#include "postgres.h"

#include "utils/lsyscache.h"

#include "recipe/formula/text_value.h"
#include "recipe/verbs/verb.h"
#include "runtime/names.h"
#include "values/text/date_format.h"
#include "values/text/number_text.h"

typedef struct RecipeType
{
	const char *name;
	bool (*holds)(Value value);
	TextReader reader;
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
	{"Integer", value_is_integer, PLAIN_READER("integer", "Integer")},
	{"Float", value_is_number, PLAIN_READER("number", "Float")},
	{"Decimal", value_is_number, PLAIN_READER("number", "Float")},
	{"Bool", is_boolean, PLAIN_READER("boolean", "Bool")},
	{"Boolean", is_boolean, PLAIN_READER("boolean", "Bool")},
	{"Datetime", value_is_datetime, PLAIN_READER("datetime", "Datetime")},
	{"Array", is_array, PLAIN_READER("array", "Array")},
	{"Object", NULL, PLAIN_READER("object", "Object")},
	{"Map", NULL, PLAIN_READER("object", "Object")},
	{"Zipcode", NULL, PLAIN_READER("zipcode", "Zipcode")},
	{NULL},
};
/* clang-format on */

typedef struct Target
{
	const RecipeType *type;
	TextReader reader; /* the type's own, unless the step gives a format */
} Target;

static bool
is_numeric(const RecipeType *type)
{
	return type->holds == value_is_integer || type->holds == value_is_number;
}

static TextReader
number_reader(const RecipeType *type, const char *format)
{
	return reader_for_format(
		type->holds == value_is_integer ? INT8OID : NUMERICOID, format);
}

static TextReader
reader_for_given_format(const RecipeType *type, const char *format)
{
	if (is_numeric(type) && strpbrk(format, ".,") != NULL)
	{
		number_format_parse(format);
		return number_reader(type, format);
	}
	if (type->holds != value_is_datetime)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("only a Datetime takes a format"),
				errhint("A number can take its decimal mark, '.' or ','."));
	date_format_require_date(format);
	return (TextReader){date_format_fields(date_format_compile_list(format)) &
								CLOCK_FIELDS
							? "wrangle.read_datetime($1, $2, $3)"
							: "wrangle.read_datetime($1, $2, $3)::date",
						"wrangle.is_mismatched($1, 'Datetime', $3)", format};
}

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
	target.reader =
		format == NULL
			? target.type->reader
			: reader_for_given_format(
				  target.type, term_keyword(compiler, format,
											"a format, such as 'mm/dd/yy'"));
	return target;
}

/* Does one of the formats, which " or " joins, start with a day or month? */
static bool
has_year_last(const char *formats)
{
	ListCell *cell;

	foreach(cell, known_date_compile_list(formats))
		if (((DateFormat *) lfirst(cell))->items[0].field != FIELD_YEAR)
			return true;
	return false;
}

/* Returns the reader of dates that are not ISO 8601, if the text holds any. */
static TextReader
reader_by_look_at_dates(Compiler *compiler, const Target *target, Value value)
{
	const TextVerdict *verdict = text_value_find(compiler, value, USE_AS_DATE);
	DateText example;

	if ((verdict->date_fields & YEAR_FIELDS) &&
		(value.date_format != NULL || verdict->is_decorated ||
		 has_year_last(verdict->format) ||
		 !known_date_read_iso(verdict->spelling.example, &example)))
		return text_value_date_reader(verdict);
	return target->reader;
}

/*
 * Without a format, the type's own reader serves unless a look shows that the
 * text is spelled otherwise, as 13/1/2024, $5 and N/A are.
 */
static TextReader
choose_reader(Compiler *compiler, const Target *target, Value value)
{
	const TextVerdict *verdict;

	if (target->reader.format != NULL || !column_type_is_text(value.sql->type))
		return target->reader;
	if (target->type->holds == value_is_datetime)
		return reader_by_look_at_dates(compiler, target, value);
	if (!is_numeric(target->type))
		return target->reader;
	verdict = text_value_look(compiler, value, USE_AS_AMOUNT);
	if (verdict->type != NUMERICOID || !verdict->is_decorated)
		return target->reader;
	return number_reader(
		target->type, text_value_find(compiler, value, USE_AS_AMOUNT)->format);
}

static bool
needs_reading(const Target *target, Value value)
{
	const RecipeType *type = target->type;

	return type->reader.read != NULL && !(type->holds && type->holds(value));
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
	if (target->type->reader.read == NULL)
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
	return reader_apply(compiler, choose_reader(compiler, target, value),
						value);
}

void
verb_settype(Action *action)
{
	Compiler *compiler = action->compiler;
	Target target = read_target(action, verb_list(action, "type"));
	ListCell *cell;

	/* Some exports give the type again, with its format. */
	if (verb_has(action, "datetimeType"))
		target = read_target(action, verb_list(action, "datetimeType"));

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

	value = without_currency(action->compiler, value);
	if (!needs_reading(&target, value))
		return (Value){.sql = flow_text("false", BOOLOID)};

	/* Among numbers, N/A and $5 are what people want a filter to find. */
	return reader_misfit_test(
		action->compiler,
		is_numeric(target.type)
			? target.reader
			: choose_reader(action->compiler, &target, value),
		value);
}
