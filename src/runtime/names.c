/*
 * Matching a name that a user typed against those that exist.
 */
#include "postgres.h"

#include "catalog/pg_collation.h"
#include "common/string.h"
#include "lib/stringinfo.h"
#include "mb/pg_wchar.h"
#include "utils/formatting.h"
#include "utils/varlena.h"

#include "runtime/names.h"

#define MAX_LISTED_NAMES 15

/*
 * ASCII letters are folded first, so that no locale can treat them otherwise,
 * as Turkish does with I.  SQL folds its own names in that way.
 */
char *
name_fold_case(const char *name)
{
	char *folded = asc_tolower(name, strlen(name));
	char *ascii_folded = folded;

	if (!pg_is_ascii(folded))
	{
		folded = str_tolower(folded, strlen(folded), DEFAULT_COLLATION_OID);
		pfree(ascii_folded);
	}
	return folded;
}

int
name_nearest(List *names, const char *name)
{
	char *wanted = name_fold_case(name);
	int length = pg_mbcliplen(wanted, strlen(wanted), NAMEDATALEN);
	int nearest = 0;
	int least = PG_INT32_MAX;
	ListCell *cell;

	foreach(cell, names)
	{
		char *folded = name_fold_case(lfirst(cell));
		/* A cheap insertion lets "date" find "order_date" before "name". */
		int distance = varstr_levenshtein(wanted, length, folded,
										  strlen(folded), 1, 4, 4, true);

		if (distance < least)
		{
			least = distance;
			nearest = foreach_current_index(cell);
		}
	}
	return nearest;
}

static const char *
name_of_row(const void *table, size_t row_size, int index)
{
	return *(const char *const *) ((const char *) table + index * row_size);
}

int
name_look_up(const char *what, const char *name, const void *table,
			 size_t row_size)
{
	List *known = NIL;
	StringInfoData hint;
	const char *row;

	for (int i = 0; (row = name_of_row(table, row_size, i)) != NULL; i++)
		if (pg_strcasecmp(row, name) == 0)
			return i;

	initStringInfo(&hint);
	for (int i = 0; (row = name_of_row(table, row_size, i)) != NULL; i++)
	{
		known = lappend(known, pstrdup(row));
		appendStringInfo(&hint, "%s%s", i == 0 ? " Supported: " : ", ", row);
	}
	ereport(ERROR, errcode(ERRCODE_FEATURE_NOT_SUPPORTED),
			errmsg("%s \"%s\" is not supported", what, name),
			known == NIL
				? errhint("There are none.")
				: errhint("The nearest is \"%s\".%s",
						  (char *) list_nth(known, name_nearest(known, name)),
						  list_length(known) <= MAX_LISTED_NAMES
							  ? psprintf("%s.", hint.data)
							  : ""));
}
