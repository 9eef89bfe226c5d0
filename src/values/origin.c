/*
 * Reads and writes the origin of periods.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "utils/builtins.h"
#include "utils/date.h"
#include "utils/lsyscache.h"
#include "utils/timestamp.h"

#include "values/origin.h"
#include "values/text/date_spelling.h"
#include "values/text/known_dates.h"
#include "values/value_type.h"

/*
 * Reads 'sunday', 'april', '06:00' or 'sunday 18:00', as the first such time
 * from 2000-01-01 on.  A time alone keeps the day that the grain starts on.
 */
static bool
read_recurring(const Grain *grain, const char *text, Timestamp *local)
{
	char buffer[MAXDATELEN + MAXDATEFIELDS];
	char *fields[MAXDATEFIELDS];
	int kinds[MAXDATEFIELDS];
	int count, number;
	int word = UNKNOWN_FIELD;
	int64 day = grain->unit == IN_MONTHS ? 0 : grain->origin;
	DateText clock = {0};

	if (ParseDateTime(text, buffer, sizeof(buffer), fields, kinds,
					  MAXDATEFIELDS, &count) != 0 ||
		count == 0)
		return false;
	if (kinds[0] == DTK_STRING)
		word = DecodeSpecial(0, fields[0], &number);
	if (word == MONTH)
		day = date2j(2000, number, 1) - POSTGRES_EPOCH_JDATE;
	else if (word == DOW && grain->unit == IN_MONTHS)
		ereport(
			ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
			errmsg(
				"origin \"%s\" is a weekday, on which not every %s can start",
				text, grain->name),
			errhint("Give a date, or use a grain of weeks."));
	else if (word == DOW)
		day = (number - j2day(POSTGRES_EPOCH_JDATE) + DAYS_PER_WEEK) %
			  DAYS_PER_WEEK;
	else if (kinds[0] != DTK_TIME)
		return false;

	if (word != UNKNOWN_FIELD)
		text = strcasestr(text, fields[0]) + strlen(fields[0]);
	if (!known_date_read(
			text_field_of_cstring(psprintf("2000-01-01 %s", text)), &clock) ||
		date_text_has_offset(&clock))
		return false;
	*local = day * USECS_PER_DAY + clock.local;
	return true;
}

static bool
read_value(const Grain *grain, Zone *zone, Oid type, Datum value,
		   Timestamp *local)
{
	bool is_instant = type == TIMESTAMPTZOID;
	DateText date;

	if (type == DATEOID)
		*local = DatumGetTimestamp(DirectFunctionCall1(date_timestamp, value));
	else if (type == TIMESTAMPOID || type == TIMESTAMPTZOID)
		*local = DatumGetTimestamp(value);
	else if (known_date_read(text_field_of_cstring(value_text(type, value)),
							 &date))
	{
		*local = date_text_instant(&date);
		is_instant = date_text_has_offset(&date);
	}
	else
		return read_recurring(grain, value_text(type, value), local);

	if (is_instant && !TIMESTAMP_NOT_FINITE(*local))
		*local = zone_local_time(zone, *local);
	return true;
}

static Timestamp
new_year(int year)
{
	return (date2j(year, 1, 1) - POSTGRES_EPOCH_JDATE) * USECS_PER_DAY;
}

Timestamp
origin_read(const Grain *grain, Zone *zone, Oid type, Datum value)
{
	Timestamp local;

	if (!read_value(grain, zone, getBaseType(type), value, &local) ||
		local < new_year(1) || local >= new_year(10000))
		ereport(
			ERROR, errcode(ERRCODE_INVALID_DATETIME_FORMAT),
			errmsg(
				"origin is no weekday or unambiguous date in the years 1 to 9999: \"%s\"",
				value_text(type, value)),
			errhint("Write it as in '2024-02-01', '2024-02-01 06:00', "
					"'06:00' or 'sunday'."));
	return local;
}

char *
origin_text(Timestamp local)
{
	const char *pattern = local % USECS_PER_DAY == 0 ? "YYYY-MM-DD"
						  : local % USECS_PER_SEC == 0
							  ? "YYYY-MM-DD HH24:MI:SS"
							  : "YYYY-MM-DD HH24:MI:SS.US";

	return text_to_cstring(date_spelling_apply(pattern, local, 0));
}
