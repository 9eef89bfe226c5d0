/*
 * The types that a recipe can name, and the functions that take one.
 *
 * A value that does not have the type yet is cast to text
 * and read from that.  So one stored helper for each type decides what fits,
 * and its errors name the column and the value.
 */
#include "postgres.h"

#include "utils/lsyscache.h"

#include "recipe/formula/data_type.h"
#include "recipe/formula/formula.h"
#include "recipe/formula/search.h"
#include "recipe/formula/text_value.h"
#include "runtime/names.h"
#include "sqlgen/write/sql_text.h"
#include "values/text/date_format.h"
#include "values/text/number_text.h"

typedef struct RecipeType
{
	const char *name;
	bool (*holds)(Value value);
	TextReader reader;
	const char *pattern; /* what fits a type that is only a label for text */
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
	{"Phone", .pattern = "{phone}( ?(x|ext.? ?)#+)?"},
	{"Emailaddress", .pattern = "{email}"},
	{"Email", .pattern = "{email}"},
	{"Url", .pattern = "{url}"},
	{"Ipaddress", .pattern = "{ip-address}"},
	{"SSN", .pattern = "#{3}{[- ]}?#{2}{[- ]}?#{4}"},
	{"Creditcard", .pattern = "(#{[- ]}?){12,18}#"},
	{"Gender", .pattern = "m|f|male|female"},
	{"Httpcodes", .pattern = "{[1-5]}##"},
	{NULL},
};
/* clang-format on */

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
	return reader_for_given_dates(format);
}

/*
 * Reads the type and its format.  An exported recipe lists a family of formats
 * and then the one in use, so we take the last.
 */
DataType
data_type_read(Compiler *compiler, Term *list, Term *format)
{
	DataType target = {0};
	Term *name;

	if (list->part_count == 1 && list->parts->kind == TERM_LIST &&
		list->parts->part_count > 0)
		list = list->parts;
	name = list->kind == TERM_LIST && list->parts ? list->parts : list;
	target.type = &types[LOOK_UP(
		"type", term_keyword(compiler, name, "a type, such as Integer"),
		types)];

	for (Term *item = name == list ? NULL : name->next; item;
		 item = item->next)
		format = item;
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
reader_by_look_at_dates(Compiler *compiler, const DataType *target,
						Value value)
{
	const TextVerdict *verdict = text_value_find(compiler, value, USE_AS_DATE);
	TextReader reader = target->reader;
	DateText example;

	if ((verdict->date_fields & YEAR_FIELDS) &&
		(value.date_format != NULL || verdict->is_decorated ||
		 has_year_last(verdict->format) ||
		 !known_date_read_iso(verdict->spelling.example, &example)))
		return text_value_date_reader(verdict);
	if (verdict->type == TIMESTAMPTZOID)
		reader.zone = "UTC";
	return reader;
}

/*
 * Without a format, the type's own reader serves unless a look shows that the
 * text is spelled otherwise, as 13/1/2024, $5 and N/A are.
 */
static TextReader
choose_reader(Compiler *compiler, const DataType *target, Value value)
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
needs_reading(const DataType *target, Value value)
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

Value
data_type_convert(Compiler *compiler, DataType type, Value value)
{
	const DataType *target = &type;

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

static Value
pattern_misfit_test(Compiler *compiler, const char *pattern, Value value)
{
	PatternRequest request = {
		{TERM_PATTERN, psprintf("{start}(\\s*(%s)\\s*)?{end}", pattern),
		 compiler->blame},
		.ignores_case = true,
		.only_tests = true};

	return value_compute(
		compiler, "@1" SQL_OPERATOR("!~") "$2",
		list_make2(
			search_subject_or_empty(compiler, value),
			value_string(search_translate(compiler, &request).regex).sql));
}

Value
data_type_mismatch_test(Compiler *compiler, DataType target, Value value)
{
	if (target.type->pattern != NULL)
		return pattern_misfit_test(compiler, target.type->pattern, value);
	value = without_currency(compiler, value);
	if (!needs_reading(&target, value))
		return (Value){.sql = flow_text("false", BOOLOID)};

	/* Among numbers, N/A and $5 are what people want a filter to find. */
	return reader_misfit_test(compiler,
							  is_numeric(target.type)
								  ? target.reader
								  : choose_reader(compiler, &target, value),
							  value);
}

/* The value is compiled here, so that reading it cannot fail. */
static Value
compile_tested(Call *call, Value *is_mismatched)
{
	Compiler *compiler = call->compiler;
	bool nulls_misfits = compiler->nulls_misfits;
	Value value;

	compiler->nulls_misfits = true;
	value = formula_compile(call->scope, function_term(call, 0));
	compiler->nulls_misfits = nulls_misfits;
	*is_mismatched = data_type_mismatch_test(
		compiler, data_type_read(compiler, function_term(call, 1), NULL),
		value);
	return value;
}

/*
 * In the function's template, $1 says that the value is mismatched and $2 that
 * it is blank.  A third argument takes its place where the template is true.
 */
static Value
compile_type_test(Call *call)
{
	Value is_mismatched;
	Value value = compile_tested(call, &is_mismatched);
	Value test =
		value_compute(call->compiler, call->function->sql,
					  list_make2(is_mismatched.sql, value_blank_test(value)));

	if (call->count < 3)
		return test;
	return function_apply(call->scope, "IF",
						  (Value[]){test, call->values[2], value}, 3);
}

/* The function's "sql" is the name of a type. */
static Value
compile_conversion(Call *call)
{
	const RecipeType *type =
		&types[LOOK_UP("type", call->function->sql, types)];

	return data_type_convert(call->compiler, (DataType){type, type->reader},
							 call->values[0]);
}

#define MISMATCHED "@1 IS TRUE"
#define VALID "NOT (@1 IS TRUE OR @2)"

const Function type_functions[] = {
	{"ISMISMATCHED", "rr", compile_type_test, MISMATCHED},
	{"IFMISMATCHED", "rrv", compile_type_test, MISMATCHED},
	{"ISVALID", "rr", compile_type_test, VALID},
	{"VALID", "rr", compile_type_test, VALID},
	{"IFVALID", "rrv", compile_type_test, VALID},
	{"PARSEINT", "v", compile_conversion, "Integer"},
	{"PARSEFLOAT", "v", compile_conversion, "Float"},
	{"PARSEBOOL", "v", compile_conversion, "Bool"},
	{"PARSESTRING", "v", compile_conversion, "String"},
	{"PARSEARRAY", "v", compile_conversion, "Array"},
	{"PARSEOBJECT", "v", compile_conversion, "Object"},
	{NULL},
};
