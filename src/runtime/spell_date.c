/*
 * The stored helper spell_date(at, pattern, time_zone).  When a step adds a
 * row and the date column is text, this writes the new date as the column
 * spells its others.
 *
 * It is to_char for any zone: a timestamptz is shown as the zone's clocks show
 * it, and TZH and TZM write that zone's offset.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "utils/builtins.h"
#include "utils/date.h"
#include "utils/lsyscache.h"
#include "utils/timestamp.h"

#include "compat.h"
#include "runtime/call_cache.h"
#include "values/text/date_spelling.h"
#include "values/time_zone.h"

PG_FUNCTION_INFO_V1(wrangle_spell_date);
Datum
wrangle_spell_date(PG_FUNCTION_ARGS)
{
	Oid type = getBaseType(get_fn_expr_argtype(fcinfo->flinfo, 0));
	Zone *zone = call_cache_zone(fcinfo, 2);
	Datum value = PG_GETARG_DATUM(0);
	Timestamp time;
	int64 offset;

	if (type == DATEOID)
		value = DirectFunctionCall1(date_timestamp, value);
	else if (type != TIMESTAMPOID && type != TIMESTAMPTZOID)
		ereport(ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
				errmsg("cannot spell type %s as a date", format_type_be(type)),
				errhint("Use a date, timestamp or timestamptz."));
	time = DatumGetTimestamp(value);
	if (TIMESTAMP_NOT_FINITE(time))
		PG_RETURN_NULL();
	offset = zone_offset(
		zone, type == TIMESTAMPTZOID ? time : zone_instant(zone, time));
	PG_RETURN_TEXT_P(
		date_spelling_apply(text_to_cstring(PG_GETARG_TEXT_PP(1)),
							type == TIMESTAMPTZOID ? time + offset : time,
							offset / USECS_PER_SEC));
}
