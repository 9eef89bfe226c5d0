/*
 * The keys of an as-of join.  Ids take their common type, as in JOIN USING.
 * Dates are read from text where they must be, and a date beside a timestamp
 * is its midnight.
 */
#include "postgres.h"

#include "catalog/pg_collation.h"
#include "catalog/pg_type.h"
#include "nodes/makefuncs.h"
#include "parser/parse_coerce.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"

#include "sqlgen/arguments/series.h"
#include "sqlgen/asof/join_keys.h"
#include "sqlgen/asof/name_pairs.h"
#include "sqlgen/text/text_reading.h"
#include "sqlgen/write/sql_text.h"
#include "values/measure.h"
#include "values/number.h"

static StepColumn *
find_key(StepSource *side, const char *side_name, const char *name,
		 const char *argument)
{
	char *bare = linitial(column_split_list(name, argument));
	char *nearest = column_nearest(side->columns, bare)->name;

	if (column_find(side->columns, bare, false) == NULL)
		ereport(
			ERROR, errcode(ERRCODE_UNDEFINED_COLUMN),
			errmsg("%s has no column \"%s\"", side_name, bare),
			errdetail("Its nearest name is \"%s\".", nearest),
			errhint(
				"Where the names differ, write %s => 'name in source = name in other'.%s",
				argument,
				strcmp(argument, "id") == 0
					? " Give id => NULL for one series."
					: ""));
	return column_named(side->columns, name, argument);
}

static List *
find_keys(StepSource *source, StepSource *other, const char *names,
		  const char *argument)
{
	List *keys = NIL;
	ListCell *cell;

	foreach(cell, name_pairs_split(names, "=", source->columns))
	{
		NamePair *pair = lfirst(cell);
		JoinKey *key = palloc0(sizeof(JoinKey));

		key->source.column = find_key(source, "source", pair->first, argument);
		key->other.column =
			find_key(other, "other", pair->second ? pair->second : pair->first,
					 argument);
		keys = lappend(keys, key);
		column_check_count(list_length(keys));
	}
	return keys;
}

static const char *
describe(const StepColumn *column, Oid type)
{
	return column_type_is_text(column->type) && !column_type_is_text(type)
			   ? psprintf("holds text that is read as %s",
						  format_type_be(type))
			   : psprintf("has type %s", format_type_be(column->type));
}

static void
refuse_types(const JoinKey *key, const char *argument, Oid source_type,
			 Oid other_type)
{
	ereport(
		ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
		errmsg("%s \"%s\" of source cannot be compared with \"%s\" of other",
			   argument, key->source.column->name, key->other.column->name),
		errdetail("The first %s, and the second %s.",
				  describe(key->source.column, source_type),
				  describe(key->other.column, other_type)),
		errhint("Cast one of them to the other's type, in a SELECT."));
}

/* The type that UNION would give the two, or InvalidOid. */
static Oid
common_type(Oid first, Oid second)
{
	List *values = list_make2(makeNullConst(first, -1, InvalidOid),
							  makeNullConst(second, -1, InvalidOid));
	Oid type = select_common_type(NULL, values, NULL, NULL);

	return OidIsValid(type) && verify_common_type(type, values) ? type
																: InvalidOid;
}

/* The SQL names the zone, so that all readers of a view get one answer. */
static char *
converted_sql(char *sql, Oid from, Oid to)
{
	if (from == to)
		return sql;
	if (to == TIMESTAMPTZOID && getBaseType(from) != to)
		return psprintf(
			"pg_catalog.timezone(%s, %s)",
			sql_literal(zone_name_for_core(zone_connection_name())),
			converted_sql(sql, from, TIMESTAMPOID));
	return psprintf("%s::%s", sql, sql_type(to, -1));
}

/* Does a value look the same in the wider type? */
static bool
widens_invisibly(Oid from, Oid to)
{
	bool is_integer = number_is_integer(from);

	return from == to || (from == VARCHAROID && to == TEXTOID) ||
		   (is_integer &&
			(to == INT4OID || to == INT8OID || to == NUMERICOID));
}

static bool
has_own_collation(const StepColumn *column)
{
	return OidIsValid(column->collation) &&
		   column->collation != DEFAULT_COLLATION_OID;
}

static void
unite_id(JoinKey *key)
{
	StepColumn *left = key->source.column, *right = key->other.column;
	Oid left_type = getBaseType(left->type);

	key->type = common_type(left_type, getBaseType(right->type));

	/*
	 * Padded to char(n), text would change, and compare otherwise than by =.
	 */
	if (column_type_is_text(left->type) && OidIsValid(key->type) &&
		left_type != getBaseType(right->type))
		key->type = TEXTOID;
	if (!OidIsValid(key->type))
		refuse_types(key, "id", left->type, right->type);
	if (has_own_collation(left) && has_own_collation(right) &&
		left->collation != right->collation)
		ereport(
			ERROR, errcode(ERRCODE_COLLATION_MISMATCH),
			errmsg(
				"id \"%s\" of source cannot be compared with \"%s\" of other",
				left->name, right->name),
			errdetail("They have the collations \"%s\" and \"%s\".",
					  get_collation_name(left->collation),
					  get_collation_name(right->collation)),
			errhint(
				"Give one of them the other's with COLLATE, in a SELECT."));
	column_check_sortable(key->type, psprintf("column \"%s\"", left->name));
	key->source.sql =
		converted_sql(sql_name(left->name), left->type, key->type);
	key->other.sql =
		converted_sql(sql_name(right->name), right->type, key->type);
	key->has_own_collation =
		has_own_collation(left) || has_own_collation(right);
	key->is_source_column = widens_invisibly(left_type, key->type);
}

List *
join_keys_read_ids(StepSource *source, StepSource *other, const char *id)
{
	List *keys = id ? find_keys(source, other, id, "id") : NIL;
	ListCell *cell;

	foreach(cell, keys)
		unite_id(lfirst(cell));
	return keys;
}

/*
 * Sets the side's SQL to its date as the other steps read it, and returns the
 * type.  Text beside a column of numbers is read as numbers.
 */
static Oid
read_date_side(StepSource *source, KeySide *side, const StepColumn *beside,
			   List *ids)
{
	StepColumn *column = side->column;
	Series series;

	if (column_type_is_text(column->type) &&
		column_type_is_number(beside->type))
	{
		const TextVerdict *text =
			text_reading_find(source, column, USE_AS_AMOUNT);

		side->sql = text_reading_sql(source, column, USE_AS_AMOUNT, ids);
		return text_reading_converts(text) ? text->type : NUMERICOID;
	}
	series =
		series_read(source, ids ? sql_join(sql_column_names(ids), ", ") : NULL,
					sql_name(column->name), NULL, zone_connection_name());
	side->sql = series.order;
	return series.time_type;
}

JoinKey *
join_keys_read_date(StepSource *source, StepSource *other, const char *date,
					List *ids)
{
	List *keys = find_keys(source, other, date, "date");
	JoinKey *key = linitial(keys);
	List *source_ids = NIL, *other_ids = NIL;
	Oid left, right;
	ListCell *cell;

	if (list_length(keys) != 1)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("date must name one column, not \"%s\"", date));
	foreach(cell, ids)
	{
		JoinKey *id = lfirst(cell);

		source_ids = lappend(source_ids, id->source.column);
		other_ids = lappend(other_ids, id->other.column);
	}
	left = read_date_side(source, &key->source, key->other.column, source_ids);
	right = read_date_side(other, &key->other, key->source.column, other_ids);

	key->type = common_type(left, right);
	if (!is_calendar_type(key->type) && !number_is_type(key->type))
		refuse_types(key, "date", left, right);
	key->source.sql = converted_sql(key->source.sql, left, key->type);
	key->other.sql = converted_sql(key->other.sql, right, key->type);
	key->is_source_column = getBaseType(key->source.column->type) == key->type;
	return key;
}
