/*
 * Makes names that PostgreSQL can hold out of a recipe's, which may be of any
 * length.
 */
#include "postgres.h"

#include "mb/pg_wchar.h"

#include "recipe/query/short_names.h"

typedef struct UsedName
{
	char name[NAMEDATALEN];
	int uses;
} UsedName;

HTAB *
short_names_start(void)
{
	HASHCTL options = {.keysize = NAMEDATALEN,
					   .entrysize = sizeof(UsedName),
					   .hcxt = CurrentMemoryContext};

	return hash_create("recipe's column names", 64, &options,
					   HASH_ELEM | HASH_STRINGS | HASH_CONTEXT);
}

static char *
clip_before(const char *name, const char *suffix)
{
	int length = pg_mbcliplen(name, strnlen(name, NAMEDATALEN),
							  NAMEDATALEN - 1 - strlen(suffix));

	return psprintf("%s%s", pnstrdup(name, length), suffix);
}

char *
short_names_clip(const char *name)
{
	return clip_before(name, "");
}

const char *
short_names_claim(HTAB *used, const char *wish)
{
	bool is_taken;
	UsedName *first =
		hash_search(used, short_names_clip(wish), HASH_ENTER, &is_taken);
	UsedName *claimed = first;

	while (is_taken)
		claimed = hash_search(
			used, clip_before(wish, psprintf("_%d", ++first->uses)),
			HASH_ENTER, &is_taken);
	claimed->uses = 1;
	return claimed->name;
}
