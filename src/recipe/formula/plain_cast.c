/*
 * Casts that depend only on a value's type.  Those in cast.h build on these,
 * and also consider what a text column holds.
 */
#include "postgres.h"

#include "utils/lsyscache.h"

#include "recipe/formula/plain_cast.h"
#include "sqlgen/write/sql_text.h"
#include "values/time_zone.h"

/*
 * Between an instant and a local time.  The SQL names the time's own zone, or
 * else the caller's, so that all readers of a view get one answer.
 */
static Value
cast_in_zone(Compiler *compiler, Value value)
{
	Value zone = value_string(
		value.zone ? value.zone : zone_name_for_core(zone_connection_name()));

	value.zone = NULL;
	if (value_type(value) == DATEOID)
		value = cast_to_type(compiler, value, TIMESTAMPOID);
	value.sql = value_compute(compiler, "pg_catalog.timezone($1, $2)",
							  list_make2(zone.sql, value.sql))
					.sql;
	return value;
}

/*
 * A float widens to the number that it prints as.  SQL's own casts would make
 * the real 12345.67 into 12345.7 or 12345.669921875.
 */
Value
cast_to_type(Compiler *compiler, Value value, Oid type)
{
	bool widens_float = (value_is_float(value) && type == NUMERICOID) ||
						(value_type(value) == FLOAT4OID && type == FLOAT8OID);
	Sql *before = value.sql;

	if (value_is_datetime(value) && value_type_is_datetime(type) &&
		(value_type(value) == TIMESTAMPTZOID) != (type == TIMESTAMPTZOID))
		value = cast_in_zone(compiler, value);
	if (value.sql->type == type)
		return value;
	value.sql =
		value_compute(
			compiler, widens_float ? "@1::pg_catalog.text::$2" : "@1::$2",
			list_make2(value.sql, flow_text(sql_type(type, -1), InvalidOid)))
			.sql;
	value.literal = NULL;
	if (!value_is_datetime(value) && value_is_datetime((Value){.sql = before}))
		value.spelling = NULL;
	return value;
}

Value
cast_settle(Compiler *compiler, Value value)
{
	return value.sql->type == UNKNOWNOID
			   ? cast_to_type(compiler, value, TEXTOID)
			   : value;
}

Value
cast_to_text(Compiler *compiler, Value value)
{
	Value text;

	if (value_is_text(value))
		return value;

	/* JSON spells any other date in ISO 8601, whatever DateStyle says. */
	if (value.spelling != NULL)
		text = value_compute(
			compiler, "wrangle.spell_date($1, $2, 'UTC')",
			list_make2(value.sql, value_string(value.spelling).sql));
	else if (value_is_datetime(value) || type_is_array(value_type(value)))
		text = value_compute(
			compiler, "pg_catalog.to_jsonb($1)" SQL_OPERATOR("#>>") "'{}'",
			list_make1(value.sql));
	else
		text = cast_to_type(compiler, value, TEXTOID);

	if (value.missing != NULL)
		text = value_compute(compiler, "CASE WHEN $1 THEN '' ELSE $2 END",
							 list_make2(value.missing, text.sql));
	return (Value){
		.sql = text.sql, .name = value.name, .is_cell = value.is_cell};
}
