/*
 * The table of aggregate functions.  In groupby and pivot they give a row for
 * each group, and in any other step each row gets its group's result.
 *
 * Each skips blanks, and has a twin such as SUMIF whose last
 * argument is a condition on the rows.
 */
#include "postgres.h"

#include "utils/lsyscache.h"

#include "recipe/formula/function.h"
#include "recipe/formula/keys.h"
#include "recipe/formula/text_value.h"
#include "sqlgen/write/sql_text.h"

/* What an aggregate does with its values. */
typedef enum Treatment
{
	COMPUTES,
	PICKS, /* gives one of them, and any will do */
	RANKS, /* gives one by their order, so text is read as what it holds */
	LISTS, /* gives an array of them, in the order of the rows */
	LISTS_UNIQUE /* gives each once, in their own order */
} Treatment;

/*
 * In the function's template, $1 and $2 are the arguments, $3 is for FILTER
 * and OVER, and $4 is for ORDER BY.  An aggregate that SQL cannot use with
 * OVER has a rolling function in its place, whose window is $3.
 */
typedef struct Aggregate
{
	Function function;
	Treatment treatment;
	const char *rolling;
} Aggregate;

static Value compile_over_group(Call *call);

/* Makes the rows of an aggregate and of its twin. */
#define BOTH(name, arguments, all_arguments, treatment, sql, rolling)         \
	{{name, arguments, compile_over_group, sql}, treatment, rolling},         \
	{                                                                         \
		{name "IF", all_arguments "b", compile_over_group, sql}, treatment,   \
			rolling                                                           \
	}

#define CORE(name) "pg_catalog." name "($1)$3"
#define PAIRED(name) "pg_catalog." name "($1, $2)$3"
#define OURS(name) "wrangle." name "($1)$3"
#define KTH(distinct)                                                         \
	"(pg_catalog.array_agg(" distinct "$1 ORDER BY $1 DESC NULLS LAST)$3)[$2]"
#define LISTED                                                                \
	"COALESCE(pg_catalog.to_jsonb((pg_catalog.array_agg($4)$3)[1:$2]), '[]')"
#define ROLLING(name, more)                                                   \
	"wrangle.rolling_" name "($1, " more "-1, -1) OVER $3"
#define QUANTILE(whole)                                                       \
	"wrangle.quantile($1, @2::pg_catalog.float8" SQL_OPERATOR("/") whole ")$3"

/* clang-format off */
static const Aggregate aggregates[] = {
	BOTH("COUNT", "?a", "", COMPUTES, CORE("count"), NULL),
	BOTH("COUNTA", "a", "a", COMPUTES, CORE("count"), NULL),
	BOTH("COUNTDISTINCT", "a", "a", COMPUTES, OURS("count_distinct"), NULL),
	BOTH("SUM", "n", "n", COMPUTES, CORE("sum"), NULL),
	BOTH("AVERAGE", "n", "n", COMPUTES, CORE("avg"), NULL),
	BOTH("STDEV", "n", "n", COMPUTES, CORE("stddev_pop"), NULL),
	BOTH("STDEVSAMP", "n", "n", COMPUTES, CORE("stddev_samp"), NULL),
	BOTH("VAR", "n", "n", COMPUTES, CORE("var_pop"), NULL),
	BOTH("VARSAMP", "n", "n", COMPUTES, CORE("var_samp"), NULL),
	BOTH("CORREL", "nn", "nn", COMPUTES, PAIRED("corr"), NULL),
	BOTH("COVAR", "nn", "nn", COMPUTES, PAIRED("covar_pop"), NULL),
	BOTH("COVARSAMP", "nn", "nn", COMPUTES, PAIRED("covar_samp"), NULL),
	BOTH("MEDIAN", "n", "n", COMPUTES, OURS("median"), NULL),
	BOTH("PERCENTILE", "nk", "nk", COMPUTES, QUANTILE("100"), NULL),
	BOTH("QUARTILE", "nk", "nk", COMPUTES, QUANTILE("4"), NULL),

	BOTH("ANY", "a", "a", PICKS, CORE("min"), NULL),
	BOTH("MODE", "a", "a", PICKS, OURS("mode"), NULL),
	BOTH("MIN", "a", "a", RANKS, CORE("min"), NULL),
	BOTH("MAX", "a", "a", RANKS, CORE("max"), NULL),
	BOTH("MINDATE", "d", "d", RANKS, CORE("min"), NULL),
	BOTH("MAXDATE", "d", "d", RANKS, CORE("max"), NULL),
	BOTH("MODEDATE", "d", "d", RANKS, OURS("mode"), NULL),
	BOTH("KTHLARGEST", "aK", "aK", RANKS, KTH(""), ROLLING("kth_largest", "$2, ")),
	BOTH("KTHLARGESTUNIQUE", "aK", "aK", RANKS, KTH("DISTINCT "), ROLLING("kth_largest_unique", "$2, ")),

	BOTH("LIST", "a?L", "aL", LISTS, LISTED, NULL),
	BOTH("UNIQUE", "a?L", "aL", LISTS_UNIQUE, LISTED, NULL),
};

/* PostgreSQL's min and max take few types.  These serve for the others. */
static const Aggregate least = {{.sql = "wrangle.first($1, $1)$3"}, RANKS, ROLLING("min", "")};
static const Aggregate greatest = {{.sql = "wrangle.last($1, $1)$3"}, RANKS, ROLLING("max", "")};
/* clang-format on */

const Function *
aggregate_find(const char *name)
{
	for (int i = 0; i < lengthof(aggregates); i++)
		if (pg_strcasecmp(aggregates[i].function.name, name) == 0)
			return &aggregates[i].function;
	return NULL;
}

List *
aggregate_names(void)
{
	List *names = NIL;

	for (int i = 0; i < lengthof(aggregates); i++)
		names = lappend(names, pstrdup(aggregates[i].function.name));
	return names;
}

/* Returns the condition of a twin such as SUMIF, and otherwise NULL. */
static Sql *
own_condition(const Call *call)
{
	return strchr(call->function->arguments, 'b')
			   ? call->values[call->count - 1].sql
			   : NULL;
}

static int
argument_count(const Call *call)
{
	return call->count - (own_condition(call) != NULL);
}

static bool
makes_list(const Aggregate *aggregate)
{
	return aggregate->treatment == LISTS ||
		   aggregate->treatment == LISTS_UNIQUE;
}

/* Returns the row whose SQL takes the call's type. */
static const Aggregate *
choose_row(const Call *call)
{
	const Aggregate *aggregate = (const Aggregate *) call->function;
	const char *sql = call->function->sql;
	bool is_min = strcmp(sql, CORE("min")) == 0;

	if ((!is_min && strcmp(sql, CORE("max")) != 0) ||
		value_is_number(call->values[0]) ||
		value_is_datetime(call->values[0]) ||
		call->values[0].sql->type == TEXTOID)
		return aggregate;
	return is_min ? &least : &greatest;
}

static void
check_share(const Call *call, const char *name, int whole)
{
	if (strncmp(call->function->name, name, strlen(name)) == 0 &&
		atoi(call->values[1].literal) > whole)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("%s takes a whole number from 1 to %d", name, whole));
}

void
aggregate_prepare(Call *call)
{
	const Aggregate *aggregate = (const Aggregate *) call->function;
	Compiler *compiler = call->compiler;
	Value *value = call->values;

	if (argument_count(call) == 0)
		return;
	check_share(call, "PERCENTILE", 100);
	check_share(call, "QUARTILE", 4);
	if (aggregate->treatment == RANKS)
		*value =
			value_drawn_from(text_value_to_sort(compiler, *value), (Value){0});

	/* SQL has no array of arrays that differ in length. */
	if (makes_list(aggregate) && type_is_array(value_type(*value)))
		*value = cast_to_array(compiler, *value);
	if (aggregate->treatment == PICKS || aggregate->treatment == LISTS_UNIQUE)
		column_check_sortable(value->sql->type, "a value");
	value->sql = value_unless_blank(*value);
}

static Sql *
both(Sql *first, Sql *second)
{
	if (first == NULL || second == NULL)
		return first ? first : second;
	return value_condition("@1 AND @2", list_make2(first, second));
}

/* Returns the FILTER clause, which may be empty. */
static Sql *
filter_clause(const Call *call, Sql *filter)
{
	filter = both(filter, own_condition(call));
	if (makes_list((const Aggregate *) call->function))
		filter =
			both(filter, value_condition("@1 IS NOT NULL",
										 list_make1(call->values[0].sql)));
	return filter ? flow_template(" FILTER (WHERE $1)", list_make1(filter))
				  : flow_text("", InvalidOid);
}

static List *
template_parts(const Call *call, Sql *value, Sql *tail, Sql *listed)
{
	return list_make4(value,
					  argument_count(call) > 1 ? call->values[1].sql : value,
					  tail, listed ? listed : value);
}

static Sql *
first_argument(const Call *call)
{
	return argument_count(call) > 0 ? call->values[0].sql
									: flow_text("*", InvalidOid);
}

static Value
with_facts(const Call *call, Value result)
{
	return ((const Aggregate *) call->function)->treatment == PICKS
			   ? value_drawn_from(result, call->values[0])
			   : result;
}

Value
aggregate_in_group(Call *call, Sql *filter)
{
	const Aggregate *aggregate = choose_row(call);
	Sql *value = first_argument(call);
	Sql *listed = NULL;

	if (aggregate->treatment == LISTS_UNIQUE)
		listed = flow_template("DISTINCT $1 ORDER BY $1", list_make1(value));
	else if (aggregate->treatment == LISTS)
	{
		List *order =
			keys_items(keys_with_ties(call->compiler, call->scope->order));

		if (order != NIL)
			listed = flow_template(
				"$1 ORDER BY $2", list_make2(value, flow_joined(order, ", ")));
	}
	return with_facts(
		call,
		value_compute(
			call->compiler, aggregate->function.sql,
			template_parts(call, value, filter_clause(call, filter), listed)));
}

/* Returns the value, or NULL where the call's own condition fails. */
static Sql *
value_if_wanted(Call *call)
{
	if (own_condition(call) == NULL)
		return call->values[0].sql;
	return value_compute(call->compiler, "CASE WHEN $1 THEN $2 END",
						 list_make2(own_condition(call), call->values[0].sql))
		.sql;
}

/* A window cannot have DISTINCT, so UNIQUE takes the first of equal values. */
static Value
compile_over_group(Call *call)
{
	Compiler *compiler = call->compiler;
	List *group = call->scope->group;
	const Aggregate *aggregate;
	List *order = NIL;
	Sql *filter = NULL;
	List *parts;

	window_check_allowed(call);
	aggregate_prepare(call);
	aggregate = choose_row(call);
	if (aggregate->treatment == LISTS)
		order = keys_with_ties(compiler, call->scope->order);
	if (aggregate->treatment == LISTS_UNIQUE)
	{
		Sql *wanted =
			value_store(compiler, (Value){.sql = value_if_wanted(call)},
						"listed")
				.sql;

		order = list_make1(keys_make_directed(wanted, wanted, ""));
		filter =
			value_condition("@1" SQL_OPERATOR("=") "1",
							list_make1(keys_add_row_number(
								compiler, lappend(list_copy(group), wanted),
								NIL, "copy_number")));
	}

	if (aggregate->rolling != NULL)
		parts = template_parts(call, value_if_wanted(call),
							   keys_window(compiler, group, NIL), NULL);
	else
		parts = template_parts(
			call, first_argument(call),
			flow_template(
				"$1 OVER $2",
				list_make2(filter_clause(call, filter),
						   keys_whole_window(compiler, group, order))),
			NULL);
	return with_facts(call, window_add_slot(call,
											aggregate->rolling
												? aggregate->rolling
												: aggregate->function.sql,
											parts));
}
