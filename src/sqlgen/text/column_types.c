/*
 * Parsing the argument "types" of typed.
 *
 * A name may have spaces without quotes, so we find where it ends by trying
 * the source's names.  PostgreSQL's parser reads the type and format after it.
 */
#include "postgres.h"

#include "parser/parse_type.h"
#include "parser/scansup.h"

#include "sqlgen/text/column_types.h"
#include "sqlgen/user_sql.h"

static _Noreturn void
reject_item(const char *item)
{
	ereport(
		ERROR, errcode(ERRCODE_SYNTAX_ERROR),
		errmsg("\"%s\" in types is not a column and its type", item),
		errhint(
			"Write items such as: zip text, day date 'DD/MM/YYYY', price numeric ','"));
}

/* The longest start of the text that names a column, and is not all of it. */
static StepColumn *
take_column(StepSource *source, const char **text)
{
	const char *start = *text;
	const char *end = strchr(start + 1, '"');
	int first_word = strcspn(start, " \t\r\n,");

	if (*start == '"' && end != NULL)
	{
		while (end[1] == '"' && strchr(end + 2, '"') != NULL)
			end = strchr(end + 2, '"');
		*text = end + 1;
		return column_named(source->columns, pnstrdup(start, *text - start),
							"types");
	}
	for (int length = Min(strcspn(start, ","), NAMEDATALEN); length > 0;
		 length--)
	{
		StepColumn *column;

		if (!scanner_isspace(start[length]) ||
			scanner_isspace(start[length - 1]))
			continue;
		column = column_find(source->columns, pnstrdup(start, length), false);
		if (column != NULL)
		{
			*text = start + length;
			return column;
		}
	}
	if (first_word > 0)
		column_require(source->columns, pnstrdup(start, first_word), false);
	reject_item(pnstrdup(start, strcspn(start, ",")));
}

/* With its format, a type has the form of one of SQL's typed literals. */
static void
parse_type(ColumnType *entry, const char *text, bool has_format)
{
	UserSql sql;
	ResTarget *target;
	TypeCast *cast;

	user_sql_begin(&sql, "types",
				   has_format ? "SELECT " : "SELECT NULL::", text, "");
	target = linitial(
		user_sql_parse_clause(&sql, offsetof(SelectStmt, targetList)));
	cast = (TypeCast *) target->val;
	if (target->name != NULL || !IsA(cast, TypeCast) ||
		!IsA(cast->arg, A_Const) ||
		(has_format && !IsA(&((A_Const *) cast->arg)->val, String)))
		reject_item(psprintf("%s%s", entry->column->name, text));
	typenameTypeIdAndMod(NULL, cast->typeName, &entry->type, &entry->typmod);
	if (has_format)
		entry->format = strVal(&((A_Const *) cast->arg)->val);
	user_sql_end(&sql);
}

List *
column_types_parse(StepSource *source, const char *types)
{
	UserList list = {.argument = "types"};
	List *entries = NIL;

	if (types == NULL)
		return NIL;
	do
	{
		ColumnType *entry = palloc0(sizeof(ColumnType));
		char *last_token = NULL;
		int length;

		while (scanner_isspace(*types))
			types++;
		entry->column = take_column(source, &types);
		if (column_types_find(entries, entry->column) != NULL)
			ereport(ERROR, errcode(ERRCODE_DUPLICATE_COLUMN),
					errmsg("types names column \"%s\" twice",
						   entry->column->name));
		length = user_sql_item_length(&list, types, &last_token);
		if (last_token == NULL)
			reject_item(entry->column->name);
		parse_type(entry, pnstrdup(types, length),
				   memchr(types, '\'', length) != NULL);
		entries = lappend(entries, entry);
		types += length;
	} while (*types++ == ',');
	return entries;
}

const ColumnType *
column_types_find(List *types, const StepColumn *column)
{
	ListCell *cell;

	foreach(cell, types)
		if (((ColumnType *) lfirst(cell))->column == column)
			return lfirst(cell);
	return NULL;
}
