/*
 * The step typed(source, types, blanks), which gives each text column the type
 * that its values have.
 */
#include "postgres.h"

#include "access/transam.h"
#include "catalog/pg_type.h"
#include "utils/lsyscache.h"

#include "runtime/step_call.h"
#include "sqlgen/source/table_keys.h"
#include "sqlgen/text/column_types.h"
#include "sqlgen/text/text_reading.h"
#include "sqlgen/write/sql_text.h"
#include "values/measure.h"
#include "values/number.h"
#include "values/text/number_text.h"
#include "values/time_zone.h"

typedef struct Typed
{
	StepSource *source;
	char *types; /* the two arguments, as given */
	char *blanks;
	List *given;	   /* of ColumnType */
	List *markers;	   /* of TextField */
	char *markers_sql; /* the same, as an array */
} Typed;

/* A list such as: ?, n.a., "no data, sorry". */
static void
read_markers(Typed *step)
{
	List *literals = NIL;
	ListCell *cell;

	step->markers_sql = "'{}'";
	if (step->blanks == NULL)
		return;
	foreach(cell, column_split_list(step->blanks, "blanks"))
	{
		TextField *marker = palloc(sizeof(TextField));

		*marker = text_field_of_cstring(lfirst(cell));
		step->markers = lappend(step->markers, marker);
		literals = lappend(literals, sql_literal(lfirst(cell)));
	}
	step->markers_sql = psprintf("ARRAY[%s]", sql_join(literals, ", "));
}

static char *
unless_marker_sql(const Typed *step, const StepColumn *column)
{
	return psprintf("wrangle.null_if_marker(%s, %s)", sql_name(column->name),
					step->markers_sql);
}

/* The readers know the standard markers by themselves. */
static char *
value_sql(const Typed *step, const StepColumn *column)
{
	return step->markers ? unless_marker_sql(step, column)
						 : sql_name(column->name);
}

static char *
reader_sql(const Typed *step, const StepColumn *column, Oid type,
		   const char *format)
{
	return text_reading_call(type, format, value_sql(step, column),
							 column->name, NIL);
}

static char *
clean_sql(const char *value)
{
	return psprintf("wrangle.clean_text(%s)", value);
}

static char *
cast_sql(char *value, Oid type, const ColumnType *wanted)
{
	return type == wanted->type && wanted->typmod < 0
			   ? value
			   : psprintf("(%s)::%s", value,
						  sql_type(wanted->type, wanted->typmod));
}

static const TextVerdict *
look(const Typed *step, StepColumn *column, TextUse use)
{
	look_at_columns(step->source, list_make1(column), use, step->markers);
	return look_at_column(step->source, column, use);
}

static const TextVerdict *
find_verdict(const Typed *step, StepColumn *column, TextUse use)
{
	const TextVerdict *verdict = look(step, column, use);

	/* The hint adds the column to types, where it must not be twice. */
	text_reading_refuse_ambiguous(
		step->source, column, verdict,
		column_types_find(step->given, column) ? NULL : step->types,
		step->blanks);
	return verdict;
}

/* A decimal mark that is given does not let currencies mix. */
static char *
with_currency(const Typed *step, StepColumn *column, const char *given)
{
	NumberFormat format = number_format_parse(given);
	const TextVerdict *verdict;

	if (!text_field_is_empty(format.currency))
		return pstrdup(given);
	verdict = look(step, column, USE_AS_AMOUNT);
	if (verdict->type == NUMERICOID)
		format.currency = number_format_parse(verdict->format).currency;
	return number_format_text(&format);
}

static char *
given_number_sql(const Typed *step, const ColumnType *wanted)
{
	Oid type = getBaseType(wanted->type);
	const char *format = wanted->format;

	if (format != NULL)
		format = with_currency(step, wanted->column, format);
	else
	{
		const TextVerdict *verdict =
			find_verdict(step, wanted->column, USE_AS_AMOUNT);

		format = verdict->type == NUMERICOID ? verdict->format : ".";
	}

	/* A cast from numeric would round 1.5 in silence. */
	type = number_is_integer(type) ? INT8OID : NUMERICOID;
	return cast_sql(reader_sql(step, wanted->column, type, format), type,
					wanted);
}

static char *
given_date_sql(const Typed *step, const ColumnType *wanted)
{
	Oid type = getBaseType(wanted->type);
	const char *format = wanted->format;

	if (format != NULL && strcmp(format, KNOWN_DATE_ISO) != 0)
		date_format_require_date(format);
	else if (format == NULL)
	{
		const TextVerdict *verdict =
			find_verdict(step, wanted->column, USE_AS_DATE);

		format = verdict->date_fields & YEAR_FIELDS ? verdict->format
													: KNOWN_DATE_ISO;
	}
	if (type != TIMESTAMPTZOID)
		return cast_sql(reader_sql(step, wanted->column, TIMESTAMPOID, format),
						TIMESTAMPOID, wanted);
	return cast_sql(text_reading_instant(
						format, value_sql(step, wanted->column),
						wanted->column->name, NIL, zone_connection_name()),
					TIMESTAMPTZOID, wanted);
}

/* A column whose type is in "types". */
static char *
given_sql(const Typed *step, const ColumnType *wanted)
{
	StepColumn *column = wanted->column;
	Oid type = getBaseType(wanted->type);
	bool is_date = is_calendar_type(type);

	if (wanted->format != NULL && !(column_type_is_text(column->type) &&
									(is_date || column_type_is_number(type))))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("column \"%s\" cannot have a format", column->name),
				errhint("Only text that becomes a number or a date has one."));
	if (column_type_is_text(type) && wanted->typmod >= 0)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("type %s would cut the values of column \"%s\" short",
					   format_type_with_typemod(wanted->type, wanted->typmod),
					   column->name),
				errhint("Use text."));
	if (!column_type_is_text(column->type))
		return cast_sql(sql_name(column->name), column->type, wanted);
	if (column_type_is_text(type))
		return cast_sql(
			psprintf("wrangle.as_text(%s)", sql_name(column->name)), TEXTOID,
			wanted);
	if (column_type_is_number(type))
		return given_number_sql(step, wanted);
	if (is_date)
		return given_date_sql(step, wanted);
	if (type == BOOLOID)
		return cast_sql(reader_sql(step, column, BOOLOID, NULL), BOOLOID,
						wanted);
	return cast_sql(clean_sql(unless_marker_sql(step, column)), TEXTOID,
					wanted);
}

/*
 * An extension's type, such as citext, compares in its own way, and is kept.
 */
static Oid
text_type_for(const StepColumn *column)
{
	Oid type = getBaseType(column->type);

	return type < FirstNormalObjectId ? TEXTOID : type;
}

/* One code would have kept the column text, so a later one must not pass. */
static char *
without_codes(const char *found)
{
	NumberFormat format = number_format_parse(found);

	format.refuses_codes = true;
	return number_format_text(&format);
}

/* Sets *is_text if it stays text, in which N/A is no blank. */
static char *
column_sql(const Typed *step, StepColumn *column, bool *is_text)
{
	const ColumnType *wanted = column_types_find(step->given, column);
	const TextVerdict *verdict;

	*is_text = wanted != NULL && column_type_is_text(wanted->type);
	if (wanted != NULL)
		return given_sql(step, wanted);
	if (!column_type_is_text(column->type))
		return sql_name(column->name);
	verdict = find_verdict(step, column, USE_AS_TYPE);
	if (verdict->type == INT8OID || verdict->type == NUMERICOID)
		return reader_sql(step, column, verdict->type,
						  without_codes(verdict->format));
	if (text_reading_converts(verdict))
		return reader_sql(step, column, verdict->type, verdict->format);

	*is_text = true;
	return cast_sql(clean_sql(sql_name(column->name)), TEXTOID,
					&(ColumnType){column, text_type_for(column), -1});
}

/* IS NOT NULL would pass over a composite that has one NULL field. */
static char *
has_value_sql(const Typed *step, const StepColumn *column, bool is_text)
{
	char *name = sql_name(column->name);

	if (!column_type_is_text(column->type))
		return psprintf("NOT (%s IS NULL)", name);
	return psprintf("%s IS NOT NULL", is_text
										  ? clean_sql(name)
										  : unless_marker_sql(step, column));
}

static char *
result_name(List **names, const StepColumn *column)
{
	char *name = column_trim_name(column->name);

	if (name[0] == '\0')
		name = column->name;
	if (column_find(*names, name, true) != NULL)
		ereport(
			ERROR, errcode(ERRCODE_DUPLICATE_COLUMN),
			errmsg("source has two columns named \"%s\" but for spaces", name),
			errhint("Give each its own name with AS."));
	*names = lappend(*names, column_make(name, InvalidOid, -1, InvalidOid));
	return name;
}

static void
look_at_the_rest(const Typed *step)
{
	List *columns = NIL;
	ListCell *cell;

	foreach(cell, step->source->columns)
		if (column_types_find(step->given, lfirst(cell)) == NULL)
			columns = lappend(columns, lfirst(cell));
	look_at_columns(step->source, columns, USE_AS_TYPE, step->markers);
}

PG_FUNCTION_INFO_V1(wrangle_typed);
Datum
wrangle_typed(PG_FUNCTION_ARGS)
{
	StepSource *source =
		source_resolve(step_required_text(fcinfo, 0, "source"));
	Typed step = {source, step_optional_text(fcinfo, 1),
				  step_optional_text(fcinfo, 2)};
	SqlSelect select = {.from = source->from};
	List *names = NIL;
	List *signs_of_a_row = NIL;
	ListCell *cell;

	step.given = column_types_parse(source, step.types);
	read_markers(&step);
	look_at_the_rest(&step);
	foreach(cell, source->columns)
	{
		StepColumn *column = lfirst(cell);
		char *name = result_name(&names, column);
		bool is_text;
		char *sql = column_sql(&step, column, &is_text);

		select.items = lappend(select.items, strcmp(sql, sql_name(name)) == 0
												 ? sql
												 : sql_alias(sql, name));

		/*
		 * An identity or serial column has a value even for a file's empty
		 * line, so it says nothing of whether a row is empty.
		 */
		if (!table_numbers_rows(source, column))
			signs_of_a_row =
				lappend(signs_of_a_row, has_value_sql(&step, column, is_text));
	}
	if (signs_of_a_row != NIL)
		select.where = sql_join(signs_of_a_row, "\nOR ");
	PG_RETURN_TEXT_P(sql_step_result("typed", sql_select(&select)));
}
