/*
 * The arguments start and stop.
 *
 * Each is first made an expression of type date, timestamp or timestamptz, and
 * is then cast to the type of the series.  The first two are local time.
 *
 * The two are declared anycompatible, so the parser has given them one type
 * before the step sees them.  Beside a date, 'today' has become the date of
 * the call; beside a timestamptz, a local time has been read in the
 * connection's zone.  Much of this file gets back to what the user wrote.
 */
#include "postgres.h"

#include "nodes/makefuncs.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "parser/parse_collate.h"
#include "parser/scansup.h"
#include "tcop/pquery.h"
#include "utils/date.h"
#include "utils/datum.h"
#include "utils/lsyscache.h"

#include "runtime/row_label.h"
#include "sqlgen/arguments/bound.h"
#include "sqlgen/arguments/clock.h"
#include "sqlgen/arguments/fragment.h"
#include "values/measure.h"
#include "values/text/known_dates.h"
#include "values/value_type.h"

static Expr *
constant(Oid type, Datum value)
{
	return (Expr *) makeConst(type, -1, InvalidOid, get_typlen(type), value,
							  false, get_typbyval(type));
}

/* A text column's own format comes first, so that 1/4/16 means what it does
 * there. */
static bool
read_date(const Series *series, const char *text, DateText *date)
{
	TextField field = text_field_of_cstring(text);

	return (series->text != NULL &&
			date_text_read(field,
						   known_date_compile_list(series->text->format), true,
						   date)) ||
		   known_date_read(field, date);
}

static Expr *
date_constant(const DateText *date)
{
	return constant(date_text_has_offset(date) ? TIMESTAMPTZOID : TIMESTAMPOID,
					TimestampGetDatum(date_text_instant(date)));
}

/* NULL if the text is no date.  As the stop, 2024-02 means all of February. */
static Expr *
read_text(const Series *series, const char *text, bool is_stop)
{
	DateText date;

	if (!read_date(series, text, &date))
		return clock_word(text, series->time_zone);
	if (is_stop && !(date.fields & DAY_FIELDS))
		date.local = date_text_period_end(&date) - 1;
	if (series->own_zone != NULL && series->time_type == TIMESTAMPOID)
		return constant(TIMESTAMPOID, TimestampGetDatum(date.local));
	return date_constant(&date);
}

static Const *
value_as(Expr *time, Oid type, const char *zone)
{
	return (Const *) evaluate_expr(clock_cast(time, type, zone), type, -1,
								   InvalidOid);
}

/*
 * The text of a literal in the client's statement, or NULL.  "is_bare" says
 * that it is a whole argument, with no type before it and no cast after.
 */
static char *
literal_text(const Const *literal, bool *is_bare)
{
	const char *statement = ActivePortal ? ActivePortal->sourceText : NULL;
	const char *open, *close, *before, *after;

	if (statement == NULL || literal->location <= 0 ||
		(size_t) literal->location >= strlen(statement))
		return NULL;
	open = statement + literal->location;
	if (*open != '\'' || (close = strchr(open + 1, '\'')) == NULL)
		return NULL;
	for (before = open - 1; before > statement && scanner_isspace(*before);)
		before--;
	for (after = close + 1; scanner_isspace(*after);)
		after++;
	*is_bare = strchr("(,>=", *before) && (*after == ',' || *after == ')');
	return pnstrdup(open + 1, close - open - 1);
}

/*
 * Reads again a literal that the parser has converted, or returns NULL.  A
 * call within a function is not in the client's statement, so the text counts
 * only if it gives the parser's value.
 */
static Expr *
reread_literal(const Series *series, const Const *literal, Oid type)
{
	bool is_bare;
	char *text = literal_text(literal, &is_bare);
	DateText date;
	Expr *as_parsed;

	if (text == NULL)
		return NULL;
	as_parsed = known_date_read_iso(text_field_of_cstring(text), &date)
					? date_constant(&date)
					: clock_word(text, NULL);
	if (as_parsed == NULL || (!is_bare && IsA(as_parsed, Const)) ||
		!datumIsEqual(value_as(as_parsed, type, NULL)->constvalue,
					  literal->constvalue, literal->constbyval,
					  literal->constlen))
		return NULL;
	return read_text(series, text, false);
}

/* NULL if the argument is no date. */
static Expr *
read_argument(const Series *series, FunctionCallInfo fcinfo, int number,
			  bool is_stop)
{
	Node *written =
		list_nth(castNode(FuncExpr, fcinfo->flinfo->fn_expr)->args, number);
	Oid type = getBaseType(exprType(written));
	Oid uncast_type = getBaseType(exprType(strip_implicit_coercions(written)));
	Datum value = PG_GETARG_DATUM(number);
	Expr *time = clock_argument(written, series->time_zone);

	if (time != NULL)
		return time;
	if (!is_calendar_type(type))
		return read_text(series, value_text(type, value), is_stop);
	if (IsA(written, Const) &&
		(time = reread_literal(series, (Const *) written, type)) != NULL)
		return time;
	if (type == TIMESTAMPTZOID &&
		(uncast_type == DATEOID || uncast_type == TIMESTAMPOID))
		return (Expr *) value_as(constant(type, value), TIMESTAMPOID, NULL);
	return constant(type, value);
}

/* A period that reaches past the calendar has an infinite edge. */
static char *
time_sql(const Series *series, int64 time)
{
	bool is_date = series->time_type == DATEOID;

	if (is_date ? !IS_VALID_DATE(time) : !IS_VALID_TIMESTAMP(time))
		return time < 0 ? "'-infinity'" : "'infinity'";
	return fragment_constant_sql(series->source, series->time_type,
								 periods_datum(&series->periods, time));
}

static void
write_fixed(Series *series, Bound *bound, int64 time, bool is_stop)
{
	bound->sql = time_sql(series, time);
	bound->edge =
		time_sql(series, is_stop ? period_end(&series->periods, time)
								 : period_truncate(&series->periods, time));
}

/* As a subquery, an expression is computed once and not for each row. */
static void
write_moving(const Series *series, Bound *bound, Expr *time, bool is_stop)
{
	Series in_one_zone = *series;
	char *sql;

	in_one_zone.own_zone = NULL;
	assign_expr_collations(NULL, (Node *) time);
	sql = fragment_sql(series->source, (Node *) time);
	bound->sql = psprintf("(SELECT %s)", sql);
	bound->edge = is_stop
					  ? psprintf("(SELECT wrangle.period_end(%s, %s))", sql,
								 series_periods_sql(&in_one_zone))
					  : psprintf("(SELECT %s)",
								 series_period_start_sql(&in_one_zone, sql));
}

Bound
bound_read(Series *series, FunctionCallInfo fcinfo, int number,
		   const char *argument)
{
	const char *zone =
		series->period_zone ? series->period_zone : series->time_zone;
	Expr *given;
	Const *value = NULL;
	int64 time;
	bool is_stop = strcmp(argument, "stop") == 0;
	Bound bound = {.is_given = true};

	if (PG_ARGISNULL(number))
		return (Bound){.sql = "NULL"};
	given = read_argument(series, fcinfo, number, is_stop);
	if (given != NULL)
		value = value_as(given, series->time_type, zone);
	if (value == NULL || value->constisnull ||
		!periods_read_time(&series->periods, value->constvalue, &time))
		ereport(ERROR, errcode(ERRCODE_INVALID_DATETIME_FORMAT),
				errmsg("%s is not a finite, unambiguous date: \"%s\"",
					   argument, row_label_argument(fcinfo, number)),
				errhint("Write it as in '2016-01-04', or as 'today'."));

	bound.period = period_of_time(&series->periods, time);
	if (IsA(given, Const))
		write_fixed(series, &bound, time, is_stop);
	else
		write_moving(series, &bound,
					 clock_cast(given, series->time_type, zone), is_stop);
	return bound;
}
