/*
 * The date functions of a formula.
 */
#include "postgres.h"

#include "recipe/formula/formula.h"
#include "recipe/formula/java_format.h"
#include "recipe/formula/text_value.h"
#include "runtime/names.h"
#include "sqlgen/write/sql_text.h"
#include "values/text/date_format.h"
#include "values/time_zone.h"

/* Does a date that is written by this pattern show a change of one unit? */
static bool
shows_unit(const char *spelling, const DateUnit *unit)
{
	static const struct
	{
		const char *unit;
		const char *field;
	} fields[] = {{"year", "yy"},	{"month", "mm"}, {"month", "mon"},
				  {"week", "dd"},	{"day", "dd"},	 {"hour", "hh"},
				  {"minute", "mi"}, {"second", "ss"}};
	char *pattern = name_fold_case(spelling);

	for (int i = 0; i < lengthof(fields); i++)
		if (strcmp(fields[i].unit, unit->name) == 0 &&
			strstr(pattern, fields[i].field) != NULL)
			return true;
	return false;
}

/*
 * A date stays a date when whole days are added to it.  One that was read from
 * text keeps its spelling, unless that would hide the change.
 */
static Value
date_add(Call *call)
{
	Compiler *compiler = call->compiler;
	bool moves_clock = value_type(call->values[0]) == TIMESTAMPTZOID &&
					   date_unit_is_whole_days(call->unit);
	Value date = moves_clock ? cast_to_clock_time(compiler, call->values[0])
							 : call->values[0];
	Value count = cast_to_number(
		compiler, text_value_read_count(compiler, call->values[1]));
	Value shifted = value_compute(
		compiler,
		"@1" SQL_OPERATOR("+") "(@2" SQL_OPERATOR("*") "INTERVAL $3)",
		list_make3(date.sql, count.sql,
				   value_string(psprintf("1 %s", call->unit->name)).sql));

	shifted.zone = date.zone;
	if (moves_clock)
		return cast_to_type(compiler, shifted, TIMESTAMPTZOID);
	if (!value_is_integer(count))
		return shifted;
	if (date.spelling != NULL && shows_unit(date.spelling, call->unit))
		shifted.spelling = date.spelling;
	if (value_type(date) == DATEOID && date_unit_is_whole_days(call->unit))
		return cast_to_type(compiler, shifted, DATEOID);
	return shifted;
}

static Value
date_difference(Call *call)
{
	Value *values = call->values;
	bool has_instant = value_type(values[0]) == TIMESTAMPTZOID ||
					   value_type(values[1]) == TIMESTAMPTZOID;
	List *parts;

	for (int i = 0; i < 2; i++)
		values[i] = cast_to_type(call->compiler, values[i],
								 has_instant ? TIMESTAMPTZOID : TIMESTAMPOID);
	parts = function_parts(values, 3);
	if (has_instant)
		parts = lappend(parts, value_string(zone_connection_name()).sql);
	return value_compute(call->compiler, "wrangle.date_difference($1)",
						 list_make1(flow_joined(parts, ", ")));
}

static const char *
require_literal(Value value, const char *example)
{
	if (!value_is_string_literal(value))
		ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("expected a string such as '%s'", example));
	return value.literal;
}

/* The text remembers its format, so that it is read back without a look. */
static Value
date_to_text(Call *call)
{
	JavaFormat format =
		java_format_translate(require_literal(call->values[1], "yyyy-MM-dd"));
	Value date = format.shows_zone
					 ? cast_to_datetime(call->compiler, call->values[0])
					 : cast_to_clock_time(call->compiler, call->values[0]);
	Value text;

	date.spelling = format.for_writing;
	text = cast_to_text(call->compiler, date);
	if (format.for_reading != NULL)
	{
		text.date_format = format.for_reading;
		text.spelling = format.for_writing;
	}
	return text;
}

#define UNIX_EPOCH "'1970-01-01'::pg_catalog.timestamp"

static Value
unix_time_to_text(Call *call)
{
	Value milliseconds = call->values[0];

	call->values[0] = function_fallible(call);
	call->values[0].missing = milliseconds.missing;
	return date_to_text(call);
}

/* The formats are tried in order. */
static Value
date_parse(Call *call)
{
	List *formats = NIL;
	char *format;

	if (call->count == 1 || value_is_datetime(call->values[0]))
		return cast_to_datetime(call->compiler, call->values[0]);
	for (int i = 1; i < call->count; i++)
	{
		const char *java = require_literal(call->values[i], "yyyy-MM-dd");
		const char *read = java_format_translate(java).for_reading;

		if (read == NULL)
			ereport(
				ERROR, errcode(ERRCODE_INVALID_DATETIME_FORMAT),
				errmsg("date format \"%s\" does not give a date", java),
				errhint(
					"It needs a year and a month, each once. MM is the month, and mm the minutes."));
		formats = lappend(formats, pstrdup(read));
	}
	format = sql_join(formats, DATE_FORMAT_OR);
	return reader_apply(call->compiler, reader_for_given_dates(format),
						call->values[0]);
}

/*
 * The arguments from "first" on are time zones.  One that is absent is UTC.
 * The result is on the clocks of the last.
 */
static Value
with_zones(Call *call, int first)
{
	Value result;

	if (call->count == first)
		call->values[call->count++] = value_string("UTC");
	for (int i = first; i < call->count; i++)
		call->values[i] = value_string(zone_name_for_core(
			require_literal(call->values[i], "Europe/Paris")));
	result = function_plain(call);
	result.zone = call->values[call->count - 1].literal;
	return result;
}

static Value
date_now(Call *call)
{
	return with_zones(call, 0);
}

/* A timestamptz counts as its time in UTC, whatever the connection's zone. */
static Value
in_utc(Compiler *compiler, Value date)
{
	if (value_type(date) != TIMESTAMPTZOID)
		return cast_to_type(compiler, date, TIMESTAMPOID);
	return value_compute(compiler, "pg_catalog.timezone('UTC', $1)",
						 list_make1(date.sql));
}

static Value
date_convert_zone(Call *call)
{
	call->values[0] = in_utc(call->compiler, call->values[0]);
	return with_zones(call, 1);
}

static Value
date_convert_to_utc(Call *call)
{
	Value result = date_convert_zone(call);

	result.zone = "UTC";
	return result;
}

#define PART(field) "EXTRACT(" field " FROM $1)::integer"
#define LOCAL_NOW "pg_catalog.timezone($1, pg_catalog.now())"
#define PLUS SQL_OPERATOR("+")
#define MINUS SQL_OPERATOR("-")

/* clang-format off */
const Function date_functions[] = {
	{"YEAR", "w", function_plain, PART("year")},
	{"MONTH", "w", function_plain, PART("month")},
	{"DAY", "w", function_plain, PART("day")},
	{"HOUR", "w", function_plain, PART("hour")},
	{"MINUTE", "w", function_plain, PART("minute")},
	{"SECOND", "w", function_plain, "pg_catalog.floor(EXTRACT(second FROM $1))::integer"},
	{"WEEKDAY", "w", function_plain, PART("isodow")},
	{"WEEKNUM", "w", function_plain,
	 "(" PART("doy") MINUS PART("dow") PLUS "12)" SQL_OPERATOR("/") "7"},
	{"MONTHNAME", "w", function_plain, "pg_catalog.to_char($1, 'FMMonth')"},
	{"WEEKDAYNAME", "w", function_plain, "pg_catalog.to_char($1, 'FMDay')"},

	{"DATE", "iii", function_fallible, "pg_catalog.make_date($1, $2, $3)"},
	{"TIME", "iin", function_fallible, "pg_catalog.make_time($1, $2, $3)"},
	{"DATETIME", "iiiiin", function_fallible, "pg_catalog.make_timestamp($1, $2, $3, $4, $5, $6)"},
	{"DATEADD", "dvu", date_add},
	{"DATEDIF", "ddu", date_difference},
	{"EOMONTH", "wi", function_plain,
	 "(pg_catalog.date_trunc('month', $1)" PLUS "pg_catalog.make_interval(0, @2" PLUS "1, 0, -1))::pg_catalog.date"},

	{"DATEFORMAT", "vv", date_to_text},
	{"PARSEDATE", "v?l", date_parse},
	{"UNIXTIME", "d", function_plain,
	 "pg_catalog.floor(EXTRACT(epoch FROM $1)" SQL_OPERATOR("*") "1000)::bigint"},
	{"UNIXTIMEFORMAT", "nv", unix_time_to_text,
	 UNIX_EPOCH PLUS "(@1" SQL_OPERATOR("*") "INTERVAL '1 millisecond')"},

	{"NOW", "?v", date_now, "pg_catalog.date_trunc('second', " LOCAL_NOW ")"},
	{"TODAY", "?v", date_now, LOCAL_NOW "::pg_catalog.date"},
	{"CONVERTFROMUTC", "dv", date_convert_zone, "pg_catalog.timezone($2, pg_catalog.timezone('UTC', $1))"},
	{"CONVERTTOUTC", "dv", date_convert_to_utc, "pg_catalog.timezone('UTC', pg_catalog.timezone($2, $1))"},
	{"CONVERTTIMEZONE", "dvv", date_convert_zone, "pg_catalog.timezone($3, pg_catalog.timezone($2, $1))"},
	{NULL},
};
/* clang-format on */
