/*
 * The reach of each frame and window function.  Whatever is not named here, or
 * has an option that is no constant, is unlimited.
 */
#include "postgres.h"

#include "catalog/pg_namespace.h"
#include "catalog/pg_type.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"
#include "utils/timestamp.h"

#include "reach/reach.h"
#include "values/function_name.h"
#include "values/grain.h"

/* Longer reaches are no help, and could overflow. */
#define MOST_ROWS 1000000
#define MOST_DAYS 100000

#define NO_EXTENT ((Extent){0})

/* Where a function's reach on one side comes from. */
typedef enum ReachSource
{
	NO_REACH,
	NO_LIMIT,
	ONE_ROW,
	FROM_ROWS,	  /* its option at "position"; NULL or -1 is unlimited */
	FROM_TIME,	  /* likewise an interval, along the argument before it */
	FROM_PERIODS, /* the grain at "position", and the interval further on */
} ReachSource;

typedef struct FunctionReach
{
	const char *name;
	ReachSource back;
	ReachSource ahead;
	int position;
} FunctionReach;

static const FunctionReach core_functions[] = {
	{"lag", FROM_ROWS, NO_REACH, 1},	{"lead", NO_REACH, FROM_ROWS, 1},
	{"row_number", NO_LIMIT, NO_REACH}, {"rank", NO_LIMIT, NO_REACH},
	{"dense_rank", NO_LIMIT, NO_REACH}, {NULL},
};

/* The rolling statistics follow one pattern, and are not listed. */
static const FunctionReach our_functions[] = {
	{"prev", FROM_ROWS, NO_REACH, 1},
	{"prev_value", FROM_ROWS, NO_REACH, 1},
	{"delta", FROM_ROWS, NO_REACH, 1},
	{"pct_change", FROM_ROWS, NO_REACH, 1},
	{"fill_forward", FROM_ROWS, NO_REACH, 1},
	{"next", NO_REACH, FROM_ROWS, 1},
	{"next_value", NO_REACH, FROM_ROWS, 1},
	{"fill_backward", NO_REACH, FROM_ROWS, 1},
	{"delta_checked", ONE_ROW, NO_REACH},
	{"increase", ONE_ROW, NO_REACH},
	{"fill_forward_by", FROM_TIME, NO_REACH, 2},
	{"fill_backward_by", NO_REACH, FROM_TIME, 2},
	{"prev_period", FROM_PERIODS, NO_REACH, 2},
	{"delta_period", FROM_PERIODS, NO_REACH, 2},
	{"pct_change_period", FROM_PERIODS, NO_REACH, 2},
	{"delta_back", FROM_PERIODS, NO_REACH, 2},
	{"pct_change_back", FROM_PERIODS, NO_REACH, 2},
	{"ewma", NO_LIMIT, NO_REACH},
	{"ewma_by", NO_LIMIT, NO_REACH},
	{"session_id", NO_LIMIT, NO_REACH},
	{"run_id", NO_LIMIT, NO_REACH},
	{"streak", NO_LIMIT, NO_REACH},
	{NULL},
};

static Extent
extent_union(Extent a, Extent b)
{
	return (Extent){a.is_unlimited || b.is_unlimited, Max(a.rows, b.rows),
					Max(a.microseconds, b.microseconds)};
}

Reach
reach_union(Reach a, Reach b)
{
	return (Reach){extent_union(a.back, b.back),
				   extent_union(a.ahead, b.ahead)};
}

/* NULL unless the expression is a constant that is not NULL. */
static Const *
constant_of(Node *expression)
{
	Node *value = expression ? eval_const_expressions(NULL, expression) : NULL;

	return value && IsA(value, Const) && !((Const *) value)->constisnull
			   ? (Const *) value
			   : NULL;
}

static Extent
extent_of_rows(Node *count)
{
	Const *constant = constant_of(count);
	int64 rows = -1;

	if (constant != NULL && constant->consttype == INT8OID)
		rows = DatumGetInt64(constant->constvalue);
	else if (constant != NULL && constant->consttype == INT4OID)
		rows = DatumGetInt32(constant->constvalue);
	return rows < 0 || rows > MOST_ROWS ? EXTENT_UNLIMITED
										: (Extent){.rows = rows};
}

/* The most time that an interval can span, in any month and time zone. */
static Extent
extent_of_interval(Datum value)
{
	const Interval *interval = DatumGetIntervalP(value);
	int64 days = (int64) interval->month * 31 + interval->day;

	if (interval->month < 0 || interval->day < 0 || interval->time < 0 ||
		days + interval->time / USECS_PER_DAY > MOST_DAYS)
		return EXTENT_UNLIMITED;

	/* A clock change can lengthen a span of days, at worst by one. */
	return (Extent){.microseconds =
						(days + (days > 0)) * USECS_PER_DAY + interval->time};
}

static Extent
extent_of_time(Node *interval)
{
	Const *constant = constant_of(interval);

	return constant != NULL && constant->consttype == INTERVALOID
			   ? extent_of_interval(constant->constvalue)
			   : EXTENT_UNLIMITED;
}

Extent
extent_of_grain(Node *name)
{
	Const *constant = constant_of(name);
	const char *problem;
	const Grain *grain =
		constant && constant->consttype == TEXTOID
			? grain_parse(TextDatumGetCString(constant->constvalue), &problem)
			: NULL;
	Interval length;

	if (grain == NULL)
		return EXTENT_UNLIMITED;
	length = grain_interval(grain, 1);
	return extent_of_interval(IntervalPGetDatum(&length));
}

/* The earlier period, and the whole of the row's own. */
static Extent
extent_of_periods(Node *grain, Node *back)
{
	Extent period = extent_of_grain(grain);
	Node *given = eval_const_expressions(NULL, back);
	Extent distance = IsA(given, Const) && ((Const *) given)->constisnull
						  ? period
						  : extent_of_time(given);

	/* A year back by week can be 53 weeks, so one period is spare. */
	return (Extent){period.is_unlimited || distance.is_unlimited, 0,
					2 * period.microseconds + distance.microseconds};
}

static Extent
extent_of_bound(const WindowClause *window, Node *offset)
{
	if (window->frameOptions & FRAMEOPTION_ROWS)
		return extent_of_rows(offset);
	return window->frameOptions & FRAMEOPTION_RANGE ? extent_of_time(offset)
													: EXTENT_UNLIMITED;
}

/* From March 1, '1 month -29 days' PRECEDING is March 2. */
static bool
may_point_backwards(Node *offset)
{
	return exprType(offset) == INTERVALOID &&
		   extent_of_time(offset).is_unlimited;
}

static Reach
reach_of_frame(const WindowClause *window)
{
	int options = window->frameOptions;
	Reach reach = {0};

	if ((options & FRAMEOPTION_START_UNBOUNDED_PRECEDING) ||
		((options & FRAMEOPTION_START_OFFSET_FOLLOWING) &&
		 may_point_backwards(window->startOffset)))
		reach.back = EXTENT_UNLIMITED;
	else if (options & FRAMEOPTION_START_OFFSET_PRECEDING)
		reach.back = extent_of_bound(window, window->startOffset);
	if ((options & FRAMEOPTION_END_UNBOUNDED_FOLLOWING) ||
		((options & FRAMEOPTION_END_OFFSET_PRECEDING) &&
		 may_point_backwards(window->endOffset)))
		reach.ahead = EXTENT_UNLIMITED;
	else if (options & FRAMEOPTION_END_OFFSET_FOLLOWING)
		reach.ahead = extent_of_bound(window, window->endOffset);
	return reach;
}

List *
reach_all_arguments(Oid function, List *given, Oid result_type)
{
	HeapTuple tuple = SearchSysCache1(PROCOID, ObjectIdGetDatum(function));
	List *arguments;

	if (!HeapTupleIsValid(tuple))
		elog(ERROR, "cache lookup failed for function %u", function);
	arguments = expand_function_arguments(given, false, result_type, tuple);
	ReleaseSysCache(tuple);
	return arguments;
}

/* An interval counts only if "at", which comes before it, is the order key. */
static Extent
extent_of_side(ReachSource side, List *arguments, int position,
			   Node *order_key)
{
	if (side == NO_REACH)
		return NO_EXTENT;
	if (side == ONE_ROW ||
		(side == FROM_ROWS && position >= list_length(arguments)))
		return (Extent){.rows = 1};
	if (side == FROM_ROWS)
		return extent_of_rows(list_nth(arguments, position));
	if (side == NO_LIMIT ||
		!equal(list_nth(arguments, position - 1), order_key))
		return EXTENT_UNLIMITED;
	if (side == FROM_TIME)
		return extent_of_time(list_nth(arguments, position));
	for (int i = position + 1; i < list_length(arguments); i++)
		if (exprType(list_nth(arguments, i)) == INTERVALOID)
			return extent_of_periods(list_nth(arguments, position),
									 list_nth(arguments, i));
	return EXTENT_UNLIMITED;
}

/*
 * Their last arguments are preceding and following, or at and within, and
 * min_periods.
 */
static Reach
reach_of_rolling(const char *name, List *arguments, Node *order_key)
{
	int last = list_length(arguments) - 2;

	if (strcmp(name + strlen(name) - strlen("_by"), "_by") == 0)
		return (Reach){extent_of_side(FROM_TIME, arguments, last, order_key)};
	return (Reach){extent_of_rows(list_nth(arguments, last - 1)),
				   extent_of_rows(list_nth(arguments, last))};
}

static Reach
reach_of_listed(const FunctionReach *function, const char *name,
				List *arguments, Node *order_key)
{
	Reach reach;

	while (function->name != NULL && strcmp(function->name, name) != 0)
		function++;
	if (function->name == NULL)
		return REACH_UNLIMITED;
	reach = (Reach){extent_of_side(function->back, arguments,
								   function->position, order_key),
					extent_of_side(function->ahead, arguments,
								   function->position, order_key)};

	/* A count that we do not know may be negative, and look the other way. */
	if (reach.back.is_unlimited != reach.ahead.is_unlimited &&
		(strcmp(name, "lag") == 0 || strcmp(name, "lead") == 0))
		return REACH_UNLIMITED;
	return reach;
}

Reach
reach_of_call(WindowFunc *call, const WindowClause *window, Node *order_key)
{
	const char *name = get_func_name(call->winfnoid);
	Oid schema = get_func_namespace(call->winfnoid);
	List *arguments;

	if (call->winagg)
		return reach_of_frame(window);
	if (schema == PG_CATALOG_NAMESPACE)
		return strstr(name, "_value") != NULL
				   ? reach_of_frame(window)
				   : reach_of_listed(core_functions, name, call->args,
									 order_key);
	if (!function_is_ours(call->winfnoid))
		return REACH_UNLIMITED;
	arguments = reach_all_arguments(call->winfnoid, call->args, call->wintype);
	if (strncmp(name, "rolling_", strlen("rolling_")) == 0)
		return reach_of_rolling(name, arguments, order_key);
	return reach_of_listed(our_functions, name, arguments, order_key);
}
