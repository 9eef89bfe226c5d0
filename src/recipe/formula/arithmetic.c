/*
 * The arithmetic functions of a formula.  Integers are computed in 64 bits,
 * decimals stay exact, and an undefined result, such as 1 / 0, is null.
 */
#include "postgres.h"

#include "recipe/formula/function.h"
#include "recipe/formula/text_value.h"
#include "sqlgen/write/sql_text.h"

static bool
is_interval(Value value)
{
	return value_type(value) == INTERVALOID;
}

/* One bigint operand is enough to make SQL compute in 64 bits. */
static void
widen_first(Call *call)
{
	if (value_is_integer(call->values[0]))
		call->values[0] =
			cast_to_type(call->compiler, call->values[0], INT8OID);
}

static void
cast_all(Call *call, Oid type)
{
	for (int i = 0; i < call->count; i++)
		call->values[i] = cast_to_type(call->compiler, call->values[i], type);
}

static bool
has_float(const Call *call)
{
	return value_is_float(call->values[0]) ||
		   value_is_float(call->values[call->count - 1]);
}

/* Subtracting two dates gives milliseconds, as in the vendor's recipes. */
static Value
subtract_dates(Call *call)
{
	if (strcmp(call->function->name, "SUBTRACT") != 0 ||
		value_is_number(call->values[0]) || value_is_number(call->values[1]))
		ereport(
			ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
			errmsg("cannot do this arithmetic on a date"),
			errhint("Use DATEADD(date, 1, day) or DATEDIF(from, to, day)."));
	return function_apply(
		call->scope, "DATEDIF",
		(Value[]){cast_to_datetime(call->compiler, call->values[1]),
				  cast_to_datetime(call->compiler, call->values[0]),
				  value_string("millisecond")},
		3);
}

Value
arithmetic_operator(Call *call)
{
	Value *pair = call->values;
	bool has_interval = is_interval(pair[0]) || is_interval(pair[1]);

	/* Text beside a date is a date, even with no rows to show it. */
	for (int i = 0; i < 2; i++)
		pair[i] = text_value_read(
			call->compiler, pair[i],
			value_is_datetime(pair[1 - i]) ? USE_AS_DATE : USE_AS_AMOUNT);
	if (!has_interval &&
		(value_is_datetime(pair[0]) || value_is_datetime(pair[1])))
		return subtract_dates(call);
	for (int i = 0; i < 2; i++)
		if (!has_interval || value_is_string_literal(pair[i]))
			pair[i] = cast_to_number(call->compiler, pair[i]);
	if (value_is_integer(pair[1]) && value_type(pair[1]) != INT8OID)
		widen_first(call);
	return function_plain(call);
}

Value
arithmetic_negate(Call *call)
{
	Value *value = call->values;

	if (!is_interval(*value))
		*value = cast_to_number(call->compiler, *value);
	if (value->literal != NULL)
		return value_number(call->compiler,
							value->literal[0] == '-'
								? value->literal + 1
								: psprintf("-%s", value->literal));
	widen_first(call);
	return function_plain(call);
}

/*
 * Calls the float8 form of the function if an argument is a float, and else
 * the numeric one.  Casting the first argument is enough to choose.
 */
Value
arithmetic_exact_or_float(Call *call)
{
	call->values[0] = cast_to_type(call->compiler, call->values[0],
								   has_float(call) ? FLOAT8OID : NUMERICOID);
	return function_plain(call);
}

Value
arithmetic_divide(Call *call)
{
	if (is_interval(call->values[0]))
		return function_plain(call);
	call->values[0] = cast_to_number(call->compiler, call->values[0]);
	return arithmetic_exact_or_float(call);
}

/* PostgreSQL has no remainder of floats, so they go through numeric. */
Value
arithmetic_mod(Call *call)
{
	bool is_float = has_float(call);
	Value remainder;

	if (value_is_integer(call->values[0]) && value_is_integer(call->values[1]))
		widen_first(call);
	else
		cast_all(call, NUMERICOID);
	remainder = function_plain(call);
	return is_float ? cast_to_type(call->compiler, remainder, FLOAT8OID)
					: remainder;
}

Value
arithmetic_abs(Call *call)
{
	widen_first(call);
	return function_plain(call);
}

Value
arithmetic_to_whole(Call *call)
{
	if (value_is_integer(call->values[0]))
		return (Value){.sql = call->values[0].sql};
	return function_plain(call);
}

/*
 * ROUND goes through numeric, so that halves round away from zero in any type.
 */
Value
arithmetic_round(Call *call)
{
	Compiler *compiler = call->compiler;
	Value number = call->values[0];
	Value rounded;

	call->values[0] = cast_to_type(compiler, number, NUMERICOID);
	if (call->count == 1)
		rounded = function_plain(call);
	else
		rounded = value_compute(
			compiler,
			strcmp(call->function->name, "TRUNC") == 0
				? "pg_catalog.trunc($1, $2)"
				: "pg_catalog.round($1, $2)",
			list_make2(call->values[0].sql,
					   cast_to_type(compiler, call->values[1], INT4OID).sql));
	return cast_to_type(compiler, rounded,
						value_is_integer(number) ? INT8OID
						: value_is_float(number) ? FLOAT8OID
												 : NUMERICOID);
}

/* The base is 10 unless it is given. */
Value
arithmetic_log(Call *call)
{
	if (call->count == 1)
		call->values[call->count++] = value_number(call->compiler, "10");
	cast_all(call, NUMERICOID);
	return value_compute(
		call->compiler,
		"CASE WHEN @1" SQL_OPERATOR(">") "0 AND @2" SQL_OPERATOR(">") "0 AND @2" SQL_OPERATOR(
			"<>") "1\n"
				  "     THEN pg_catalog.trim_scale(pg_catalog.log($2, $1)) END",
		function_parts(call->values, 2));
}
