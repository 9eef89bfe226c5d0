/*
 * The functions of a formula on arrays and objects.  They work on jsonb.
 */
#include "postgres.h"

#include "recipe/formula/function.h"
#include "sqlgen/write/sql_text.h"

static Value
compile_range(Call *call)
{
	if (call->count < 3)
		call->values[2] = value_number(call->compiler, "1");
	call->count = 3;
	for (int i = 0; i < call->count; i++)
		call->values[i] =
			cast_to_type(call->compiler, call->values[i], INT8OID);
	return function_fallible(call);
}

/* Joins the arrays two at a time, by the function's template. */
static Value
compile_fold(Call *call)
{
	Value result = cast_to_array(call->compiler, call->values[0]);

	for (int i = 1; i < call->count; i++)
		result = value_compute(
			call->compiler, call->function->sql,
			list_make2(result.sql,
					   cast_to_array(call->compiler, call->values[i]).sql));
	return result;
}

static Value
compile_unique(Call *call)
{
	Value all = compile_fold(call);

	return function_apply(call->scope, "ARRAYINTERSECT", (Value[]){all, all},
						  2);
}

/* The last argument is text, and empty if it is left out. */
static Value
compile_with_optional_text(Call *call)
{
	if (call->count < (int) strlen(call->function->arguments) - 1)
		call->values[call->count++] = value_string("");
	return function_plain(call);
}

/* The indexes go into a JSON path, which the template cannot hold. */
static Value
compile_slice(Call *call)
{
	Compiler *compiler = call->compiler;
	Value end = call->count > 2 ? call->values[2]
								: value_number(compiler, "2147483647");

	return value_compute(
		compiler,
		"pg_catalog.jsonb_path_query_array($1, $2, pg_catalog.jsonb_build_object('a', $3, 'b', $4), true)",
		list_make4(call->values[0].sql, value_string("$[$a to $b - 1]").sql,
				   call->values[1].sql, end.sql));
}

/* The function's "sql" is a JSON path. */
static Value
compile_object_path(Call *call)
{
	return value_compute(
		call->compiler, "pg_catalog.jsonb_path_query_array($1, $2)",
		list_make2(cast_to_object(call->compiler, call->values[0]).sql,
				   value_string(call->function->sql).sql));
}

#define CONCATENATION                                                         \
	"COALESCE($1, '[]')" SQL_OPERATOR("||") "COALESCE($2, '[]')"
#define JOINED_TEXTS                                                          \
	"pg_catalog.array_to_string(wrangle.array_texts($1), $2, '')"

/* clang-format off */
const Function array_functions[] = {
	{"RANGE", "nn?n", compile_range, "wrangle.array_range($1, $2, $3)"},
	{"ARRAYLEN", "j", function_plain, "pg_catalog.jsonb_array_length($1)"},
	{"ARRAYELEMENTAT", "ji", function_plain, "@1" SQL_OPERATOR("->>") "@2"},
	{"ARRAYINDEXOF", "jt", function_plain,
	 "pg_catalog.array_position(wrangle.array_texts($1), @2::pg_catalog.text)" SQL_OPERATOR("-") "1"},
	{"ARRAYSLICE", "jc?c", compile_slice},
	{"ARRAYCONCAT", "l+", compile_fold, CONCATENATION},
	{"ARRAYUNIQUE", "l+", compile_unique, CONCATENATION},
	{"ARRAYINTERSECT", "l+", compile_fold, "wrangle.array_intersect($1, $2)"},
	{"ARRAYMERGE", "j?t", compile_with_optional_text, JOINED_TEXTS},
	{"ARRAYMERGEELEMENTS", "j?t", compile_with_optional_text, JOINED_TEXTS},
	{"ARRAYSTOMAP", "jj?t", compile_with_optional_text, "wrangle.arrays_to_map($1, $2, $3)"},
	{"KEYS", "v", compile_object_path, "$.keyvalue().key"},
	{NULL},
};
/* clang-format on */
