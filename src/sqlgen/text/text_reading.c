/*
 * Writing the reader of a text column into a step's SQL.
 */
#include "postgres.h"

#include "catalog/pg_type.h"

#include "sqlgen/write/sql_text.h"
#include "sqlgen/text/text_reading.h"
#include "values/time_zone.h"

/* A longer source would bury the hint, so that says just "source". */
#define MAX_SHOWN_SOURCE 200

/* In dollar quotes where it can be, which are easier to read. */
static char *
hint_literal(const char *text)
{
	return strchr(text, '\'') && !strstr(text, "$$") &&
				   text[strlen(text) - 1] != '$'
			   ? psprintf("$$%s$$", text)
			   : sql_literal(text);
}

static char *
typed_call(StepSource *source, StepColumn *column, Oid type,
		   const char *format, const char *types, const char *blanks)
{
	char *choice = psprintf("%s %s %s", sql_name(column->name),
							type == NUMERICOID	   ? "numeric"
							: type == DATEOID	   ? "date"
							: type == TIMESTAMPOID ? "timestamp"
												   : "timestamptz",
							sql_literal(format));

	return psprintf(
		"wrangle.typed(%s, types => %s%s)",
		strlen(source->text) > MAX_SHOWN_SOURCE ? "source"
												: hint_literal(source->text),
		hint_literal(types ? psprintf("%s, %s", types, choice) : choice),
		blanks ? psprintf(", blanks => %s", hint_literal(blanks)) : "");
}

static bool
lacks_year(const char *format)
{
	return !(date_format_fields(date_format_compile_list(format)) &
			 YEAR_FIELDS);
}

void
text_reading_report_ambiguous(const char *column, const TextVerdict *verdict,
							  const char *hint)
{
	const TextChoice *choices = verdict->choices;
	bool is_date = text_reading_is_date(verdict);

	ereport(ERROR,
			errcode(is_date ? ERRCODE_INVALID_DATETIME_FORMAT
							: ERRCODE_INVALID_TEXT_REPRESENTATION),
			errmsg("the %s in text column \"%s\" are ambiguous",
				   is_date ? "dates" : "numbers", column),
			errdetail("\"%s\" is %s with the %s '%s', and %s with '%s'.",
					  verdict->ambiguous_value, choices[0].meaning,
					  is_date ? "format" : "decimal mark", choices[0].format,
					  choices[1].meaning, choices[1].format),
			errhint("%s", hint));
}

void
text_reading_refuse_ambiguous(StepSource *source, StepColumn *column,
							  const TextVerdict *verdict, const char *types,
							  const char *blanks)
{
	const TextChoice *choices = verdict->choices;

	if (verdict->ambiguous_value == NULL)
		return;
	text_reading_report_ambiguous(
		column->name, verdict,
		text_reading_is_date(verdict) && lacks_year(choices[0].format)
			? psprintf(
				  "Read the source through %s or, if these dates have no year, add it in the source.",
				  typed_call(source, column, verdict->type, choices[1].format,
							 types, blanks))
			: psprintf("Pick one, by reading the source through %s or %s.",
					   typed_call(source, column, verdict->type,
								  choices[0].format, types, blanks),
					   typed_call(source, column, verdict->type,
								  choices[1].format, types, blanks)));
}

const TextVerdict *
text_reading_find(StepSource *source, StepColumn *column, TextUse use)
{
	const TextVerdict *verdict = look_at_column(source, column, use);

	text_reading_refuse_ambiguous(source, column, verdict, NULL, NULL);
	return verdict;
}

bool
text_reading_converts(const TextVerdict *verdict)
{
	return OidIsValid(verdict->type) && verdict->type != TEXTOID;
}

bool
text_reading_is_date(const TextVerdict *verdict)
{
	return verdict->date_fields != 0;
}

const char *
text_reading_function(Oid type)
{
	switch (type)
	{
		case NUMERICOID:
			return "wrangle.text_to_numeric";
		case INT8OID:
			return "wrangle.text_to_bigint";
		case BOOLOID:
			return "wrangle.text_to_boolean";
		case DATEOID:
			return "wrangle.text_to_date";
		case TIMESTAMPOID:
			return "wrangle.text_to_timestamp";
		case TIMESTAMPTZOID:
			return "wrangle.text_to_timestamptz";
	}
	elog(ERROR, "there is no reader of type %u", type);
}

char *
text_reading_call(Oid type, const char *format, const char *value,
				  const char *column, List *ids)
{
	return psprintf("%s(%s, %s%s%s)", text_reading_function(type), value,
					format ? psprintf("%s, ", sql_literal(format)) : "",
					sql_literal(column), sql_named_values(ids));
}

bool
text_reading_lacks_offsets(const char *format)
{
	ListCell *cell;

	foreach(cell, known_date_compile_list(format))
		if (!(((DateFormat *) lfirst(cell))->fields & FIELD_BIT(FIELD_OFFSET)))
			return true;
	return false;
}

char *
text_reading_offset(const char *format, const char *value, const char *column)
{
	return psprintf("wrangle.text_to_zone(%s, %s, %s)", value,
					sql_literal(format), sql_literal(column));
}

char *
text_reading_instant(const char *format, const char *value, const char *column,
					 List *ids, const char *zone)
{
	char *by_offset =
		text_reading_call(TIMESTAMPTZOID, format, value, column, ids);
	char *by_zone = psprintf(
		"pg_catalog.timezone(%s, %s)", sql_literal(zone_name_for_core(zone)),
		text_reading_call(TIMESTAMPOID, format, value, column, ids));

	if (!text_reading_lacks_offsets(format))
		return by_offset;
	if (!(date_format_fields(known_date_compile_list(format)) &
		  FIELD_BIT(FIELD_OFFSET)))
		return by_zone;
	return psprintf("CASE WHEN %s IS NULL\n     THEN %s\n     ELSE %s END",
					text_reading_offset(format, value, column), by_zone,
					by_offset);
}

char *
text_reading_of(StepSource *source, StepColumn *column, char *value,
				TextUse use, List *ids)
{
	const TextVerdict *verdict = text_reading_find(source, column, use);
	char *name = sql_literal(column->name);

	if (text_reading_converts(verdict))
		return text_reading_call(verdict->type, verdict->format, value,
								 column->name, ids);
	if (use == USE_AS_AMOUNT)
		return psprintf("wrangle.read_number(%s, %s%s)", value, name,
						sql_named_values(ids));
	if (use == USE_AS_DATE)
		return psprintf("wrangle.read_datetime(%s, %s)", value, name);
	if (verdict->type == TEXTOID)
		return value;
	return psprintf("wrangle.check_text_key(%s, %s)", value, name);
}

char *
text_reading_sql(StepSource *source, StepColumn *column, TextUse use,
				 List *ids)
{
	return text_reading_of(source, column, look_column_sql(column), use, ids);
}
