/*
 * Splits lists of names and pairs of names.  SQL's parser cannot read them,
 * since the steps allow spaces in an unquoted name.  columns.c reads each
 * name that comes of it, and refuses one that is malformed.
 */
#include "postgres.h"

#include "parser/scansup.h"

#include "sqlgen/asof/name_pairs.h"

/* The length of the separator if it is here.  Its spaces match any spaces. */
static int
separator_length(const char *text, const char *separator)
{
	int length = strlen(separator);

	for (int i = 0; i < length; i++)
		if (separator[i] == ' '
				? !scanner_isspace(text[i])
				: (char) pg_ascii_tolower(text[i]) != separator[i])
			return 0;
	return length;
}

/*
 * Ends the text at the first separator outside quotes, and returns the rest.
 */
static char *
cut_at(char *text, const char *separator)
{
	bool in_quotes = false;

	for (; *text != '\0'; text++)
	{
		int length = in_quotes ? 0 : separator_length(text, separator);

		if (length > 0)
		{
			*text = '\0';
			return text + length;
		}
		in_quotes ^= *text == '"';
	}
	return NULL;
}

List *
name_pairs_split(const char *list, const char *separator, List *columns)
{
	List *pairs = NIL;

	for (char *item = pstrdup(list), *rest; item != NULL; item = rest)
	{
		NamePair *pair = palloc0(sizeof(NamePair));

		rest = cut_at(item, ",");
		pair->first = column_trim_name(item);
		if (column_find(columns, pair->first, false) == NULL)
			pair->second = cut_at(pair->first, separator);
		pairs = lappend(pairs, pair);
	}
	return pairs;
}

char *
name_pairs_new_name(const char *written, const char *argument)
{
	char *name = linitial(column_split_list(written, argument));

	return column_trim_name(written)[0] == '"'
			   ? name
			   : downcase_identifier(name, strlen(name), false, false);
}
