/*
 * Time zones: finding one by the name that a user wrote, and converting
 * between an instant and its local time.
 */
#include "postgres.h"

#include <ctype.h>

#include "parser/scansup.h"
#include "utils/builtins.h"
#include "utils/timestamp.h"

#include "values/time_zone.h"

/* No zone's name holds a space, and "UTC +3" is common. */
static char *
without_spaces(const char *name)
{
	char *copy = palloc0(strlen(name) + 1);

	for (char *end = copy; *name != '\0'; name++)
		if (!scanner_isspace(*name))
			*end++ = *name;
	return copy;
}

/*
 * The part of the name that is meant as an offset, or NULL if it is the name
 * of a zone or a POSIX rule, such as Etc/GMT+5 or <+03>-03.
 */
static const char *
offset_part(const char *name)
{
	size_t letters = strcspn(name, "+-");

	if (name[letters] != '\0' && strchr(name, ',') == NULL && letters >= 2 &&
		(pg_strncasecmp(name, "UTC", letters) == 0 ||
		 pg_strncasecmp(name, "GMT", letters) == 0))
		return name + letters;
	return isalpha((unsigned char) *name) || *name == '<' || *name == ':'
			   ? NULL
			   : name;
}

/*
 * NULL if it is no offset.  One without a sign is east, as in SET TIME ZONE.
 */
static pg_tz *
rules_of_offset(const char *offset)
{
	const char *sign = isdigit((unsigned char) *offset) ? "+" : "";
	int seconds_west;

	if (strpbrk(offset, "0123456789") == NULL ||
		DecodeTimezone(psprintf("%s%s", sign, offset), &seconds_west) != 0)
		return NULL;
	return pg_tzset_offset(seconds_west);
}

static bool
is_abbreviation(const char *name)
{
	const char *end = name;

	while (isalpha((unsigned char) *end))
		end++;
	return *end == '\0' && end > name && end - name <= TOKMAXLEN;
}

static void
suggest_zones(void *unused)
{
	errhint("Use a name from pg_timezone_names, such as 'Europe/Berlin', or "
			"an offset, such as '+05:30'.");
}

Zone
zone_find(const char *name)
{
	ErrorContextCallback hint = {error_context_stack, suggest_zones};
	Zone zone = {0};
	const char *bare;
	const char *offset;

	if (name == NULL)
		return zone;
	bare = without_spaces(name);
	offset = offset_part(bare);
	zone.rules = offset != NULL ? rules_of_offset(offset) : pg_tzset(bare);
	if (zone.rules != NULL)
		return zone;

	/* Core refuses an unknown abbreviation at its first use. */
	error_context_stack = &hint;
	if (!is_abbreviation(bare))
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("time zone \"%s\" not recognized", name));
	strlcpy(zone.abbreviation, bare, sizeof(zone.abbreviation));
	zone_look_up(&zone, 0);
	error_context_stack = hint.previous;
	return zone;
}

/*
 * To SET TIME ZONE, 'UTC+3' is a POSIX rule for three hours west.  Brackets
 * around its letters keep it one.
 */
const char *
zone_connection_name(void)
{
	const char *name = pg_get_timezone_name(session_timezone);

	if (offset_part(without_spaces(name)) == NULL)
		return name;
	return psprintf("<UTC>%s", name + strcspn(name, "+-0123456789"));
}

/*
 * CET, EET, MET and WET are zones with summer time, and also abbreviations
 * without.  A colon tells core to take the zone.
 */
const char *
zone_name_for_core(const char *name)
{
	Zone zone = zone_find(name);

	if (zone.abbreviation[0] != '\0')
		return pstrdup(zone.abbreviation);
	name = pg_get_timezone_name(zone.rules ? zone.rules : session_timezone);
	return strcmp(name + 1, "ET") == 0 ? psprintf(":%s", name) : name;
}

/*
 * Some abbreviations have changed their meaning, and core does not say when.
 */
static void
look_up_abbreviation(Zone *zone, TimestampTz time)
{
	TimestampTz valid = Max(Min(time, END_TIMESTAMP - USECS_PER_DAY),
							MIN_TIMESTAMP + USECS_PER_DAY);
	text *name = cstring_to_text(zone->abbreviation);
	Datum local = DirectFunctionCall2(timestamptz_zone, PointerGetDatum(name),
									  TimestampTzGetDatum(valid));

	zone->offset = DatumGetTimestamp(local) - valid;
	zone->from = time;
	zone->until = time + 1;
	pfree(name);
}

static void
look_up_rules(Zone *zone, TimestampTz time)
{
	/* Before 2000 the conversion would round towards the next second. */
	pg_time_t second =
		timestamptz_to_time_t(time) - (time % USECS_PER_SEC < 0);
	pg_time_t change;
	long offset, next_offset;
	int is_dst, next_is_dst;
	int found = pg_next_dst_boundary(
		&second, &offset, &is_dst, &change, &next_offset, &next_is_dst,
		zone->rules != NULL ? zone->rules : session_timezone);

	if (found < 0)
		ereport(ERROR, (errcode(ERRCODE_DATETIME_VALUE_OUT_OF_RANGE),
						errmsg("timestamp out of range")));
	zone->from = time;
	zone->offset = offset * USECS_PER_SEC;
	zone->until = found && change < timestamptz_to_time_t(END_TIMESTAMP)
					  ? time_t_to_timestamptz(change)
					  : END_TIMESTAMP;
}

void
zone_look_up(Zone *zone, TimestampTz time)
{
	if (zone->abbreviation[0] != '\0')
		look_up_abbreviation(zone, time);
	else
		look_up_rules(zone, time);
}

/*
 * The local time as an instant, by the offset that holds a day before it and
 * by the one a day after.  They differ only near a clock change.
 */
static void
read_both_ways(Zone *zone, Timestamp local, TimestampTz *by_old,
			   TimestampTz *by_new)
{
	*by_old = local - zone_offset(zone, local - USECS_PER_DAY);
	*by_new = local - zone_offset(zone, local + USECS_PER_DAY);
}

TimestampTz
zone_instant(Zone *zone, Timestamp local)
{
	TimestampTz by_old, by_new;

	read_both_ways(zone, local, &by_old, &by_new);
	return zone_local_time(zone, by_new) == local ? by_new : by_old;
}

TimestampTz
zone_first_instant(Zone *zone, Timestamp local)
{
	TimestampTz by_old, by_new;

	read_both_ways(zone, local, &by_old, &by_new);
	if (zone_local_time(zone, by_old) == local)
		return by_old;
	if (zone_local_time(zone, by_new) == local)
		return by_new;

	/* The time was skipped, and the clocks jumped between the two readings. */
	while (by_new < by_old)
	{
		TimestampTz middle = by_new + (by_old - by_new) / 2;

		if (zone_local_time(zone, middle) < local)
			by_new = middle + 1;
		else
			by_old = middle;
	}
	return by_old;
}
