/*
 * Finding columns by the names that users give them.
 */
#include "postgres.h"

#include "access/htup_details.h"
#include "catalog/pg_collation.h"
#include "catalog/pg_type.h"
#include "common/string.h"
#include "lib/stringinfo.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "parser/parse_coerce.h"
#include "parser/parse_type.h"
#include "parser/scansup.h"
#include "utils/builtins.h"
#include "utils/formatting.h"
#include "utils/lsyscache.h"
#include "utils/syscache.h"
#include "utils/typcache.h"
#include "utils/varlena.h"

#include "runtime/names.h"
#include "sqlgen/columns.h"
#include "values/number.h"
#include "values/text/text_field.h"

StepColumn *
column_make(const char *name, Oid type, int32 typmod, Oid collation)
{
	StepColumn *column = palloc0(sizeof(StepColumn));

	column->name = pstrdup(name);
	column->type = type;
	column->typmod = typmod;
	column->collation = collation;
	return column;
}

char *
column_trim_name(const char *name)
{
	return text_field_to_cstring(text_field_of_cstring(name));
}

static char *
trim_and_fold(const char *name)
{
	char *trimmed = column_trim_name(name);
	char *folded = name_fold_case(trimmed);

	pfree(trimmed);
	return folded;
}

/*
 * Returns the column whose name equals this one after "simplify" has been
 * applied to both, or NULL.  It is an error if several do.
 */
static StepColumn *
find_loosely(List *columns, const char *name, char *(*simplify)(const char *) )
{
	char *wanted = simplify(name);
	StepColumn *found = NULL;
	ListCell *cell;

	if (wanted[0] == '\0')
		return NULL;
	foreach(cell, columns)
	{
		StepColumn *column = lfirst(cell);
		char *simple = simplify(column->name);
		bool matches = strcmp(simple, wanted) == 0;

		pfree(simple);
		if (matches && found != NULL)
			ereport(
				ERROR, errcode(ERRCODE_AMBIGUOUS_COLUMN),
				errmsg("column name \"%s\" is ambiguous", name),
				errdetail("It matches both \"%s\" and \"%s\".", found->name,
						  column->name),
				simplify == name_fold_case
					? errhint("Write the name in its exact letter case.")
					: errhint(
						  "Write the name with its spaces, in double quotes or, in a recipe, in braces."));
		if (matches)
			found = column;
	}
	return found;
}

StepColumn *
column_find(List *columns, const char *name, bool quoted)
{
	StepColumn *found;
	ListCell *cell;

	CHECK_FOR_INTERRUPTS();
	foreach(cell, columns)
		if (strcmp(((StepColumn *) lfirst(cell))->name, name) == 0)
			return lfirst(cell);
	if (quoted)
		return NULL;
	found = find_loosely(columns, name, name_fold_case);
	if (found == NULL)
		found = find_loosely(columns, name, column_trim_name);
	return found ? found : find_loosely(columns, name, trim_and_fold);
}

StepColumn *
column_nearest(List *columns, const char *name)
{
	List *names = NIL;
	ListCell *cell;

	foreach(cell, columns)
		names = lappend(names, ((StepColumn *) lfirst(cell))->name);
	return names ? list_nth(columns, name_nearest(names, name)) : NULL;
}

StepColumn *
column_require(List *columns, const char *name, bool quoted)
{
	StepColumn *column = column_find(columns, name, quoted);

	if (column != NULL)
		return column;
	column = column_nearest(columns, name);
	ereport(ERROR, errcode(ERRCODE_UNDEFINED_COLUMN),
			errmsg("column \"%s\" does not exist", name),
			column ? errhint("Perhaps you meant \"%s\".", column->name) : 0);
}

static const char *
skip_spaces(const char *next)
{
	while (scanner_isspace(*next))
		next++;
	return next;
}

/*
 * Reads one name of a list.  Returns the comma or end that follows it, or
 * NULL if it is malformed.  Core's list readers refuse spaces in a name.
 */
static const char *
read_name(const char *next, StringInfo name, bool *quoted)
{
	next = skip_spaces(next);
	*quoted = *next == '"';
	if (*quoted)
	{
		for (next++; next[0] != '"' || next[1] == '"'; next++)
		{
			if (*next == '\0')
				return NULL;
			if (*next == '"')
				next++;
			appendStringInfoChar(name, *next);
		}
		next = skip_spaces(next + 1);
	}
	else
	{
		int length = strcspn(next, ",");

		appendBinaryStringInfo(name, next, length);
		while (name->len > 0 && scanner_isspace(name->data[name->len - 1]))
			name->data[--name->len] = '\0';
		next += length;
	}
	return name->len > 0 && (*next == ',' || *next == '\0') ? next : NULL;
}

/* Returns a list's items. *are_quoted says of each whether it had quotes. */
static List *
split_list(const char *list, const char *argument, const char *what,
		   List **are_quoted)
{
	List *items = NIL;
	const char *next = list;

	*are_quoted = NIL;
	do
	{
		StringInfoData item;
		bool quoted;

		initStringInfo(&item);
		next = read_name(next, &item, &quoted);
		if (next == NULL)
			ereport(
				ERROR, errcode(ERRCODE_SYNTAX_ERROR),
				errmsg("%s is not a list of %s: \"%s\"", argument, what, list),
				errhint(
					"Separate names with commas, and put one that holds a comma in double quotes."));
		items = lappend(items, repalloc(item.data, item.len + 1));
		*are_quoted = lappend_int(*are_quoted, quoted);
	} while (*next++ == ',');
	return items;
}

List *
column_split_list(const char *list, const char *argument)
{
	List *are_quoted;

	return split_list(list, argument, "values", &are_quoted);
}

List *
column_list(List *columns, const char *names, const char *argument)
{
	List *found = NIL;
	List *are_quoted;
	List *items = split_list(names, argument, "column names", &are_quoted);
	ListCell *name;
	ListCell *quoted;

	forboth(name, items, quoted, are_quoted)
	{
		StepColumn *column =
			column_require(columns, lfirst(name), lfirst_int(quoted));

		if (list_member_ptr(found, column))
			ereport(ERROR, errcode(ERRCODE_DUPLICATE_COLUMN),
					errmsg("%s names column \"%s\" twice", argument,
						   column->name));
		found = lappend(found, column);
	}
	return found;
}

StepColumn *
column_named(List *columns, const char *name, const char *argument)
{
	List *found = column_list(columns, name, argument);

	if (list_length(found) != 1)
		ereport(ERROR, errcode(ERRCODE_INVALID_PARAMETER_VALUE),
				errmsg("%s must name one column, not \"%s\"", argument, name));
	return linitial(found);
}

int
column_position(List *columns, const StepColumn *column)
{
	int position = 0;

	while (list_nth(columns, position) != column)
		position++;
	return position;
}

char *
column_unused_name(List *columns, char *stem)
{
	char *name = stem;

	for (int i = 1; column_find(columns, name, true) != NULL; i++)
		name = psprintf("%s_%d", stem, i);
	return name;
}

void
column_check_new_name(List *columns, const char *name)
{
	if (strlen(name) >= NAMEDATALEN)
		ereport(ERROR, errcode(ERRCODE_NAME_TOO_LONG),
				errmsg("column name \"%s\" is longer than %d bytes", name,
					   NAMEDATALEN - 1),
				errhint("Use a shorter name."));
	if (column_find(columns, name, true) != NULL)
		ereport(
			ERROR, errcode(ERRCODE_DUPLICATE_COLUMN),
			errmsg("column \"%s\" already exists", name),
			errhint("Rename one of the two, or leave it out of the source."));
}

void
column_check_count(int count)
{
	if (count > MaxHeapAttributeNumber)
		ereport(
			ERROR, errcode(ERRCODE_TOO_MANY_COLUMNS),
			errmsg("the result would have more than %d columns",
				   MaxHeapAttributeNumber),
			errhint("Select only the columns that you need in the source."));
}

bool
column_type_is_text(Oid type)
{
	return TypeCategory(type) == TYPCATEGORY_STRING;
}

bool
column_type_is_number(Oid type)
{
	type = getBaseType(type);
	return number_is_type(type) || type == MONEYOID;
}

/* PostGIS can sort geography values, but in an order that means nothing. */
static bool
is_geography(Oid type)
{
	Oid element = get_base_element_type(type);
	Type tuple = typeidType(getBaseType(OidIsValid(element) ? element : type));
	bool found = strcmp(typeTypeName(tuple), "geography") == 0;

	ReleaseSysCache(tuple);
	return found;
}

void
column_check_sortable(Oid type, const char *what)
{
	if (!OidIsValid(lookup_type_cache(type, TYPECACHE_LT_OPR)->lt_opr) ||
		is_geography(type))
		ereport(
			ERROR, errcode(ERRCODE_DATATYPE_MISMATCH),
			errmsg("cannot sort by %s of type %s", what, format_type_be(type)),
			errhint(
				"Use an expression that gives a sortable value, such as a number or text."));
}
