/*
 * The argument "fill" of fill_gaps and resample.
 */
#include "postgres.h"

#include "catalog/pg_type.h"
#include "nodes/nodeFuncs.h"
#include "optimizer/optimizer.h"
#include "parser/parse_coerce.h"
#include "utils/builtins.h"
#include "utils/lsyscache.h"

#include "sqlgen/arguments/clock.h"
#include "sqlgen/arguments/fill.h"
#include "sqlgen/arguments/fragment.h"

/* The length of the column's name, which ends at an unquoted "=". */
static int
name_length(const char *assignment)
{
	bool quoted = false;

	for (const char *next = assignment; *next != '\0'; next++)
	{
		if (*next == '"')
			quoted = !quoted;
		else if (*next == '=' && !quoted)
			return next - assignment;
	}
	ereport(ERROR, errcode(ERRCODE_SYNTAX_ERROR),
			errmsg("\"%s\" in fill is not an assignment", assignment),
			errhint("Write assignments such as 'revenue = 0, visits = 0'."));
}

/* "level" has the source's columns first, and then those of the neighbours. */
static bool
may_read(const Series *series, StepSource *level, Node *variable)
{
	StepColumn *column = source_column_of(level, variable);
	StepColumn *own =
		column ? column_find(series->source->columns, column->name, true)
			   : NULL;

	return column != NULL && (own == NULL || series_is_key(series, own));
}

/*
 * Converts a fill to its column's type, as an UPDATE would.  The
 * column's length limit is left out, since a cast to it would cut text
 * in silence.
 */
static Node *
convert_for(StepColumn *column, Node *value)
{
	int32 typmod = column->typmod;
	Oid type = getBaseTypeAndTypmod(column->type, &typmod);
	char category = TypeCategory(type);
	bool rounds = category == TYPCATEGORY_NUMERIC ||
				  category == TYPCATEGORY_DATETIME ||
				  category == TYPCATEGORY_TIMESPAN;
	Node *converted = coerce_to_target_type(
		NULL, value, exprType(value), type, rounds ? typmod : -1,
		COERCION_ASSIGNMENT, COERCE_EXPLICIT_CAST, -1);

	if (converted == NULL)
		ereport(ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
				errmsg("column \"%s\" has type %s, but its fill has type %s",
					   column->name, format_type_be(column->type),
					   format_type_be(exprType(value))),
				errhint("Give a value of the column's type."));
	return converted;
}

static char *
value_sql(Neighbours *neighbours, StepColumn *column, const char *text)
{
	const Series *series = neighbours->series;
	UserSql sql;
	StepSource *level;
	Node *value;
	ListCell *cell;

	user_sql_begin(&sql, "fill", "SELECT WHERE ", text, "");
	value = user_sql_parse_clause(&sql, offsetof(SelectStmt, whereClause));
	level = neighbours_lift(neighbours, &sql, column, value);
	value = fragment_analyze(level, &sql, value);
	foreach(cell, pull_vars_of_level(value, 0))
		if (!may_read(series, level, lfirst(cell)))
			ereport(
				ERROR, errcode(ERRCODE_INVALID_COLUMN_REFERENCE),
				errmsg(
					"the fill of \"%s\" reads %s, which an added row does not have",
					column->name, fragment_sql(level, lfirst(cell))),
				errhint(
					"It may read the id and the date. To carry a value forward, write previous(%s).",
					fragment_sql(level, lfirst(cell))));
	value = clock_restore_words(convert_for(column, value), sql.statement);
	user_sql_end(&sql);
	return fragment_sql(level, value);
}

Fills
fill_parse(const Series *series, List *columns, const char *added,
		   const char *fill)
{
	UserList list = {.argument = "fill"};
	Fills fills = {.neighbours = neighbours_start(series, columns, added)};

	while (list_length(fills.values) < list_length(columns))
		fills.values = lappend(fills.values, NULL);
	if (fill == NULL)
		return fills;
	do
	{
		int length = name_length(fill);
		StepColumn *column = column_named(columns, pnstrdup(fill, length),
										  "an assignment in fill");
		ListCell *place =
			list_nth_cell(fills.values, column_position(columns, column));

		if (series_is_key(series, column) || lfirst(place) != NULL)
			ereport(
				ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("fill cannot set column \"%s\"", column->name),
				errdetail("It is the id or the date, or it is set already."));
		fill += length + 1;
		length = user_sql_item_length(&list, fill, NULL);
		lfirst(place) =
			value_sql(&fills.neighbours, column, pnstrdup(fill, length));
		fill += length;
	} while (*fill++ == ',');
	return fills;
}
