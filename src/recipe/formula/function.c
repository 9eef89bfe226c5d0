/*
 * Finds the functions that a formula can call, and holds the table of those
 * for logic, arithmetic and windows.
 */
#include "postgres.h"

#include "recipe/formula/function.h"
#include "recipe/formula/keys.h"
#include "runtime/names.h"
#include "sqlgen/write/sql_text.h"

List *
function_parts(const Value *values, int count)
{
	List *parts = NIL;

	for (int i = 0; i < count; i++)
		parts = lappend(parts, values[i].sql);
	return parts;
}

Value
function_plain(Call *call)
{
	return value_compute(call->compiler, call->function->sql,
						 function_parts(call->values, call->count));
}

Value
function_fallible(Call *call)
{
	Value result = function_plain(call);

	result.sql->can_fail |= result.sql->reads_rows;
	return result;
}

Term *
function_term(const Call *call, int index)
{
	Term *term = call->term ? call->term->parts : NULL;

	while (term != NULL && index-- > 0)
		term = term->next;
	return term;
}

static Value
compile_null(Call *call)
{
	return value_null();
}

/* Older recipes write this for $sourcerownumber. */
static Value
compile_source_number(Call *call)
{
	return (Value){.sql = keys_source_number(call->compiler)};
}

#define ROLLING(name) "wrangle.rolling_" name "($1, $2, $3) OVER $4"
#define ROLLING_KTH(name) "wrangle.rolling_" name "($1, $2, $3, $4) OVER $5"

/* clang-format off */
static const Function functions[] = {
	{"EQUAL", "vv", logic_compare, "="},
	{"NOTEQUAL", "vv", logic_compare, "<>"},
	{"LESSTHAN", "vv", logic_compare, "<"},
	{"LESSTHANEQUAL", "vv", logic_compare, "<="},
	{"GREATERTHAN", "vv", logic_compare, ">"},
	{"GREATERTHANEQUAL", "vv", logic_compare, ">="},
	{"IN", "vl", logic_in, "="},
	{"AND", "bb+", logic_connect, " AND "},
	{"OR", "bb+", logic_connect, " OR "},
	{"NOT", "b", function_plain, "NOT @1"},
	{"IF", "bv?v", logic_case},
	{"CASE", "l+", logic_case},
	{"COALESCE", "l+", logic_coalesce},
	{"IFMISSING", "vv", logic_coalesce},
	{"IFNULL", "vv", logic_if_null},
	{"ISMISSING", "l", logic_is_missing},
	{"ISNULL", "l", logic_is_null},
	{"NULL", "", compile_null},

	{"ADD", "vv", arithmetic_operator, "@1" SQL_OPERATOR("+") "@2"},
	{"SUBTRACT", "vv", arithmetic_operator, "@1" SQL_OPERATOR("-") "@2"},
	{"MULTIPLY", "vv", arithmetic_operator, "@1" SQL_OPERATOR("*") "@2"},
	{"DIVIDE", "vn", arithmetic_divide, "wrangle.safe_divide($1, $2)"},
	{"NEGATE", "v", arithmetic_negate, "OPERATOR(pg_catalog.-) @1"},
	{"MOD", "nn", arithmetic_mod, "wrangle.safe_mod($1, $2)"},
	{"POW", "nn", arithmetic_exact_or_float, "wrangle.safe_power($1, $2)"},
	{"SQRT", "n", arithmetic_exact_or_float, "wrangle.safe_sqrt($1)"},
	{"ABS", "n", arithmetic_abs, "pg_catalog.abs($1)"},
	{"FLOOR", "n", arithmetic_to_whole, "pg_catalog.floor($1)"},
	{"CEILING", "n", arithmetic_to_whole, "pg_catalog.ceil($1)"},
	{"ROUND", "n?n", arithmetic_round, "pg_catalog.round($1)"},
	{"TRUNC", "n?n", arithmetic_round, "pg_catalog.trunc($1)"},
	{"SIGN", "n", function_plain, "pg_catalog.sign($1)::integer"},
	{"EXP", "n", function_fallible, "pg_catalog.exp($1)"},
	{"LN", "n", function_plain, "CASE WHEN @1" SQL_OPERATOR(">") "0 THEN pg_catalog.ln($1) END"},
	{"LOG", "n?n", arithmetic_log},
	{"PI", "", function_plain, "pg_catalog.pi()"},
	{"RADIANS", "n", function_plain, "pg_catalog.radians($1)"},
	{"DEGREES", "n", function_plain, "pg_catalog.degrees($1)"},
	{"SIN", "n", function_plain, "pg_catalog.sin($1)"},
	{"COS", "n", function_plain, "pg_catalog.cos($1)"},
	{"TAN", "n", function_plain, "pg_catalog.tan($1)"},
	{"ATAN", "n", function_plain, "pg_catalog.atan($1)"},

	{"SOURCEROWNUMBER", "", compile_source_number},
	{"PREV", "ak", window_neighbor, "prev"},
	{"NEXT", "ak", window_neighbor, "next"},
	{"FILL", "a?BA", window_fill},
	{"RANK", "", window_ranking, "pg_catalog.rank() OVER $1"},
	{"DENSERANK", "", window_ranking, "pg_catalog.dense_rank() OVER $1"},
	{"ROWNUMBER", "", window_ordered, "pg_catalog.row_number() OVER $1"},
	{"SESSION", "dku", window_session},
	{"ROLLINGSUM", "n?BA", window_ordered, ROLLING("sum")},
	{"ROLLINGAVERAGE", "n?BA", window_ordered, ROLLING("avg")},
	{"ROLLINGMIN", "a?BA", window_rolling_extreme, ROLLING("min")},
	{"ROLLINGMAX", "a?BA", window_rolling_extreme, ROLLING("max")},
	{"ROLLINGMODE", "a?BA", window_ordered, ROLLING("mode")},
	{"ROLLINGMINDATE", "d?BA", window_ordered, ROLLING("min")},
	{"ROLLINGMAXDATE", "d?BA", window_ordered, ROLLING("max")},
	{"ROLLINGMODEDATE", "d?BA", window_ordered, ROLLING("mode")},
	{"ROLLINGSTDEV", "n?BA", window_ordered, ROLLING("stddev_pop")},
	{"ROLLINGSTDEVSAMP", "n?BA", window_ordered, ROLLING("stddev_samp")},
	{"ROLLINGVAR", "n?BA", window_ordered, ROLLING("var_pop")},
	{"ROLLINGVARSAMP", "n?BA", window_ordered, ROLLING("var_samp")},
	{"ROLLINGCOUNTA", "a?BA", window_ordered, ROLLING("count")},
	{"ROLLINGKTHLARGEST", "aK?BA", window_rolling_extreme, ROLLING_KTH("kth_largest")},
	{"ROLLINGKTHLARGESTUNIQUE", "aK?BA", window_rolling_extreme, ROLLING_KTH("kth_largest_unique")},
	{"ROLLINGLIST", "a?KBA", window_list},
	{NULL},
};
/* clang-format on */

static const Function *const tables[] = {functions, text_functions,
										 date_functions, array_functions,
										 type_functions};

const Function *
function_look_up(const char *name)
{
	const Function *aggregate = aggregate_find(name);
	List *names = NIL;

	if (aggregate != NULL)
		return aggregate;
	for (int i = 0; i < lengthof(tables); i++)
		for (const Function *row = tables[i]; row->name != NULL; row++)
			if (pg_strcasecmp(row->name, name) == 0)
				return row;

	for (int i = 0; i < lengthof(tables); i++)
		for (const Function *row = tables[i]; row->name != NULL; row++)
			names = lappend(names, pstrdup(row->name));
	names = list_concat(names, aggregate_names());
	ereport(ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
			errmsg("function \"%s\" is not supported", name),
			errhint("The nearest is \"%s\".",
					(char *) list_nth(names, name_nearest(names, name))));
}

Value
function_apply(Scope *scope, const char *name, Value *values, int count)
{
	Call call = {.compiler = scope->compiler,
				 .scope = scope,
				 .function = function_look_up(name),
				 .values = values,
				 .count = count};

	return call.function->compile(&call);
}
