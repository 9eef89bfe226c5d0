/*
 * Reading and writing the dates of a series that has them as text.
 *
 * Text with no offset is local time already, and no zone moves it.  Text with
 * offsets is ordered by the instant.  Its periods are cut in time_zone if that
 * is given, and otherwise by each value's own offset.
 */
#include "postgres.h"

#include "utils/builtins.h"

#include "sqlgen/text/series_text.h"
#include "sqlgen/write/sql_text.h"
#include "sqlgen/text/text_reading.h"

/* For a column that showed no dates: ISO 8601, with or without offsets. */
static const TextVerdict any_iso_date = {.type = TIMESTAMPTZOID,
										 .format = KNOWN_DATE_ISO};

static char *
reader_sql(const Series *series, Oid type)
{
	return text_reading_call(type, series->text->format,
							 sql_name(series->date->name), series->date->name,
							 series->ids);
}

/* The offset of the column's example, as a zone's name. */
static char *
example_zone(const TextVerdict *text)
{
	DateText example;

	if (text == &any_iso_date)
		return "UTC";
	date_spelling_example(&text->spelling, &example);
	return text_to_cstring(
		date_spelling_apply("TZH:TZM", example.local, example.offset));
}

static void
cut_in_given_zone(Series *series)
{
	const char *name = series->date->name;

	series->period_zone = series->time_zone;
	series->order = series->time =
		text_reading_instant(series->text->format, sql_name(name), name,
							 series->ids, series->time_zone);
}

/*
 * Hours count elapsed time, so for them the offset only says where one starts.
 */
static void
cut_by_own_offsets(Series *series, const Grain *grain)
{
	const char *name = series->date->name;
	const char *format = series->text->format;

	series->own_zone = psprintf(
		"COALESCE(%s, %s)", text_reading_offset(format, sql_name(name), name),
		sql_literal(text_reading_lacks_offsets(format)
						? "UTC"
						: example_zone(series->text)));
	if (grain->unit == IN_MICROSECONDS)
		series->period_zone = example_zone(series->text);
	else
	{
		series->time = reader_sql(series, TIMESTAMPOID);
		series->time_type = TIMESTAMPOID;
	}
}

void
series_text_read(Series *series, const char *grain, bool has_time_zone)
{
	const TextVerdict *text =
		text_reading_find(series->source, series->date, USE_AS_DATE);
	const char *problem;
	const Grain *known_grain =
		grain ? periods_parse_grain(grain, &problem) : NULL;

	if (!text_reading_converts(text))
		text = &any_iso_date;
	else if (grain != NULL && !(text->date_fields & YEAR_FIELDS))
		ereport(
			ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
			errmsg("date column \"%s\" holds %s, so it has no periods",
				   series->date->name,
				   text_reading_is_date(text) ? "dates without a year"
											  : "numbers"),
			errhint(
				"Make whole dates of them in the source, as with make_date or to_date."));
	series->text = text;
	series->time_type = text->type;
	series->order = series->time = reader_sql(series, text->type);
	if (text->type != TIMESTAMPTZOID)
		return;
	if (has_time_zone)
		cut_in_given_zone(series);
	else if (known_grain != NULL)
		cut_by_own_offsets(series, known_grain);
}

/* The shortest period that a text with these fields can name. */
static const Grain *
finest_grain(uint32 fields)
{
	return grain_find(fields & FIELD_BIT(FIELD_FRACTION)  ? "microsecond"
					  : fields & FIELD_BIT(FIELD_SECOND)  ? "second"
					  : fields & FIELD_BIT(FIELD_MINUTE)  ? "minute"
					  : fields & FIELD_BIT(FIELD_HOUR)	  ? "hour"
					  : fields & DAY_FIELDS				  ? "day"
					  : fields & FIELD_BIT(FIELD_WEEK)	  ? "week"
					  : fields & MONTH_FIELDS			  ? "month"
					  : fields & FIELD_BIT(FIELD_QUARTER) ? "quarter"
														  : "year");
}

/* Weeks fit into no longer period, and days or less into all. */
static bool
is_made_of(const Grain *grain, const Grain *part)
{
	if (grain->unit == part->unit)
		return grain->size % part->size == 0;
	return part->unit == IN_MICROSECONDS ||
		   (part->unit == IN_DAYS && part->size == 1 &&
			grain->unit == IN_MONTHS);
}

static void
check_grain_can_be_spelled(const Series *series, const DateText *example)
{
	const Grain *finest = finest_grain(example->fields);

	if (!is_made_of(series->periods.grain, finest))
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg("date column \"%s\" cannot spell each %s",
				   series->date->name, series->periods.grain->name),
			errdetail("Its values, such as \"%s\", name no less than one %s.",
					  text_field_to_cstring(series->text->spelling.example),
					  finest->name),
			errhint(
				"Give grain => '%s', or read the source through wrangle.typed.",
				finest->name));
}

static char *
spell_sql(const char *time, const char *pattern, const char *zone)
{
	return psprintf("wrangle.spell_date(%s, %s, %s)", time,
					sql_literal(pattern), zone);
}

static char *
spell_as_iso(const Series *series, const char *time)
{
	const Grain *grain = series->periods.grain;

	if (grain->unit != IN_MICROSECONDS)
		return spell_sql(time, "YYYY-MM-DD", sql_literal(series->time_zone));
	return spell_sql(time,
					 grain->size < USECS_PER_SEC
						 ? "YYYY-MM-DD\"T\"HH24:MI:SS.US\"Z\""
						 : "YYYY-MM-DD\"T\"HH24:MI:SS\"Z\"",
					 "'UTC'");
}

char *
series_text_spell(const Series *series, const char *time)
{
	const TextVerdict *text = series->text;
	const char *zone = series->own_zone;
	char *pattern;
	DateText example;

	if (text == &any_iso_date)
		return spell_as_iso(series, time);
	date_spelling_example(&text->spelling, &example);
	check_grain_can_be_spelled(series, &example);
	pattern = date_spelling_pattern(&text->spelling);

	/* A name such as Z or GMT stays in the pattern, and so fixes the zone. */
	if (date_text_has_offset(&example) && strstr(pattern, "TZH") == NULL)
		zone = sql_literal(example_zone(text));
	else if (zone == NULL)
		zone = sql_literal(series->period_zone ? series->period_zone : "UTC");
	return spell_sql(time, pattern, zone);
}
